UNWIND $in.rows AS id
MATCH (claim:HearsayClaim {id: id})
DETACH DELETE claim
