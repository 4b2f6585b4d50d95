UNWIND $in.rows AS id
MATCH (link:HearsayLink {id: id})
OPTIONAL MATCH (a:Entity {hearsayId: link.subject})
OPTIONAL MATCH (b:Entity {hearsayId: link.object})
OPTIONAL MATCH (a)-[r {id: id}]->(b)
DELETE r
DETACH DELETE link
