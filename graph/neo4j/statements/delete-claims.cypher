UNWIND $in.rows AS id
MATCH (claim:HearsayClaim {id: id}) USING INDEX SEEK claim:HearsayClaim(id)
REMOVE claim:HearsayClaim:Claim:WeakClaim:RejectedClaim
SET claim:HearsayGone
