UNWIND $in.rows AS id
MATCH (record:HearsayRecord {id: id})
DETACH DELETE record
