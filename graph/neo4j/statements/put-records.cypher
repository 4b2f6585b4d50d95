// The write lock keeps ids unique. Records are most of what is written, and a constraint would make them cost half as much again.
UNWIND $in.rows AS row
OPTIONAL MATCH (record:HearsayRecord {id: row[0]}) USING INDEX SEEK record:HearsayRecord(id)
SET record.value = row[1]
WITH row WHERE record IS NULL
CREATE (:HearsayRecord {id: row[0], value: row[1]})
