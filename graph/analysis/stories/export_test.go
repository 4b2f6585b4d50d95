package stories

import "hearsay/graph/internal/index"

// Kept gives the archive that a table has been sorted into, or else an empty one.
func Kept(table *index.Table) Archive {
	return index.Once(table, sorting{}, func() Archive { return Archive{} })
}
