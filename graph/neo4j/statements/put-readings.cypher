UNWIND $in.rows AS row
MERGE (reading:HearsayReading {id: row.shown.id})
SET reading += row.stored
MERGE (document:Document {hearsayId: row.shown.id})
SET document += row.shown
