// Package identity decides which names are one entity. Everything in it is a
// pure function, so that the graph does not depend on the order of arrival.
//
// Describe draws names and their context from a reading. Keys and Related
// gather them into blocks, Cluster turns a block into entities, and Present
// labels each one. When unsure it keeps two names apart and suggests the join.
package identity

// Join is a reason to take two profiles, given by index, for one entity.
type Join struct {
	A, B int
	// Score runs from 0 to 1.
	Score float64
	// Doubtful marks a join to suggest to the analyst and not to make.
	Doubtful bool
	Reason   string
}

// Partition is a set of profiles on their way to being entities. The analyst's
// decisions are already applied to it.
type Partition interface {
	// Find returns the index that stands for the cluster of profile i.
	Find(i int) int
	// Members lists the cluster of profile i.
	Members(i int) []int
	// Join makes the join or, if it is doubtful, queues a suggestion. It reports
	// whether the two are now one: the analyst may have ruled that out.
	Join(join Join) bool
}
