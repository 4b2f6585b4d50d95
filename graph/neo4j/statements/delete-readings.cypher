UNWIND $in.rows AS id
MATCH (reading:HearsayReading {id: id}) USING INDEX SEEK reading:HearsayReading(id)
OPTIONAL MATCH (document:Document {hearsayId: id}) USING INDEX SEEK document:Document(hearsayId)
DETACH DELETE reading, document
