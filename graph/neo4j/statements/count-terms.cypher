CALL db.index.fulltext.queryNodes('hearsay_entity_terms', $in.search) YIELD node
WITH node LIMIT $in.limit
RETURN count(*)
