UNWIND $in.rows AS id
MATCH (record:HearsayRecord {id: id}) USING INDEX SEEK record:HearsayRecord(id)
REMOVE record:HearsayRecord
SET record:HearsayGone
