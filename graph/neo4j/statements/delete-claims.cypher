UNWIND $in.rows AS id
MATCH (claim:HearsayClaim {id: id}) USING INDEX SEEK claim:HearsayClaim(id)
DETACH DELETE claim
