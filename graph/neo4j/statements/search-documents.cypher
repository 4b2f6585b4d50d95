CALL db.index.fulltext.queryNodes('hearsay_reading_words', $in.search) YIELD node AS n, score
WITH n, score LIMIT $in.limit
WITH n ORDER BY score DESC, n.id
