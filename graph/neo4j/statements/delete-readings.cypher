UNWIND $in.rows AS id
MATCH (reading:HearsayReading {id: id})
OPTIONAL MATCH (document:Document {hearsayId: id})
DETACH DELETE reading, document
