// The ids come in lists, as a record for each would cost ten times as much.
CALL db.index.fulltext.queryNodes('hearsay_reading_words', $in.search) YIELD node
WITH collect([node.id]) AS rows
UNWIND range(0, size(rows) - 1, 1000) AS first
RETURN rows[first..first + 1000]
