// Each seek in an index costs as much as the nodes that its transaction has deleted. So until
// the transaction ends, a deleted node only loses its labels, which takes it out of the indexes.
MATCH (gone:HearsayGone)
DETACH DELETE gone
