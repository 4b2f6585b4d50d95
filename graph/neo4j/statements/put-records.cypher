UNWIND $in.rows AS row
MERGE (record:HearsayRecord {id: row[0]})
SET record.value = row[1]
