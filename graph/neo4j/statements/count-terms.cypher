CALL db.index.fulltext.queryNodes('hearsay_entity_terms', $in.search, {limit: $in.limit}) YIELD node
RETURN count(*)
