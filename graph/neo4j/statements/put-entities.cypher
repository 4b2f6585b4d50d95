UNWIND $in.rows AS row
CALL (row) {
  MATCH (retired:RetiredEntity {hearsayId: row.id}) USING INDEX SEEK retired:RetiredEntity(hearsayId)
  REMOVE retired:RetiredEntity
  SET retired:Entity
}
MERGE (entity:Entity {hearsayId: row.id})
SET entity += row
WITH entity, row WHERE NOT row.type IN labels(entity)
REMOVE entity:$($in.types)
SET entity:$(row.type)
