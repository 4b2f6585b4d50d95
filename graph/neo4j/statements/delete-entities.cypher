// A node that carries an analyst's own relationship, label or property is retired, and
// comes back with them if the entity does: after an undone merge, or in a rebuild.
UNWIND $in.rows AS id
MATCH (entity:Entity {hearsayId: id}) USING INDEX SEEK entity:Entity(hearsayId)
WITH entity, EXISTS { (entity)--() } OR size(labels(entity)) > 2 OR any(key IN keys(entity) WHERE NOT key IN $in.keys) AS annotated
REMOVE entity:Entity REMOVE entity:$($in.types)
SET entity:$(CASE WHEN annotated THEN 'RetiredEntity' ELSE 'HearsayGone' END)
