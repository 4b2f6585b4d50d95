// A link is a node, which indexes can order across predicates, and a relationship for analysts.
UNWIND $in.rows AS row
MATCH (a:Entity {hearsayId: row.stored.subject}) USING INDEX SEEK a:Entity(hearsayId)
MATCH (b:Entity {hearsayId: row.stored.object}) USING INDEX SEEK b:Entity(hearsayId)
MERGE (link:HearsayLink {id: row.shown.id})
SET link += row.stored
WITH a, b, row
OPTIONAL MATCH (a)-[old:ANY_LINK_TYPE {id: row.shown.id}]->(b)
CALL (old, row) {
  WITH * WHERE type(old) = row.type
  SET old += row.shown
}
CALL (a, b, old, row) {
  WITH * WHERE old IS NULL OR type(old) <> row.type
  CREATE (a)-[new:$(row.type)]->(b)
  SET new += coalesce(properties(old), {}), new += row.shown
  DELETE old
}
RETURN count(DISTINCT row.shown.id)
