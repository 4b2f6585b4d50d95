UNWIND $in.rows AS row
MERGE (claim:HearsayClaim {id: row.shown.id})
SET claim += row.shown
WITH claim, row WHERE NOT row.label IN labels(claim)
REMOVE claim:Claim:WeakClaim:RejectedClaim
SET claim:$(row.label)
