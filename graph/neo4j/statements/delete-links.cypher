UNWIND $in.rows AS id
MATCH (link:HearsayLink {id: id}) USING INDEX SEEK link:HearsayLink(id)
OPTIONAL MATCH (a:Entity {hearsayId: link.subject}) USING INDEX SEEK a:Entity(hearsayId)
OPTIONAL MATCH (b:Entity {hearsayId: link.object}) USING INDEX SEEK b:Entity(hearsayId)
OPTIONAL MATCH (a)-[r:ANY_LINK_TYPE {id: id}]->(b)
DELETE r
REMOVE link:HearsayLink
SET link:HearsayGone
