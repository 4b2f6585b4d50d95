// Written by Hearsay. Run it with: cypher-shell --file FILE
// It is safe to run twice. A link that is only denied is a DENIED relationship.
CREATE INDEX IF NOT EXISTS FOR (n:Entity) ON (n.id);
CREATE INDEX IF NOT EXISTS FOR (n:Entity) ON (n.name);
CREATE INDEX IF NOT EXISTS FOR (n:Document) ON (n.id);
CREATE INDEX IF NOT EXISTS FOR (n:Claim) ON (n.link);
CREATE INDEX IF NOT EXISTS FOR (n:Claim) ON (n.id);
CREATE INDEX IF NOT EXISTS FOR (n:WeakClaim) ON (n.id);
CALL db.awaitIndexes();
