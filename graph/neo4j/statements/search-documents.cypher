CALL db.index.fulltext.queryNodes('hearsay_reading_words', $in.search) YIELD node, score
WITH node, score LIMIT $in.limit
RETURN node.document ORDER BY score DESC, node.id
