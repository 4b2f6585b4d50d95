package records

import (
	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Index lists members under groups. Neither has a slash in it, unless the groups are digested.
type Index struct {
	prefix   string
	digested bool
}

// Entry is one member of one group.
type Entry struct{ Group, Member string }

// MemberOf returns an entry's member.
func MemberOf(entry Entry) string { return entry.Member }

func (x Index) folder(group string) string {
	if x.digested {
		return digest(group)
	}
	return group
}

func (x Index) key(group, member string) string { return x.prefix + x.folder(group) + "/" + member }

// Add lists a member.
func (x Index) Add(w *Writer, group, member string) { w.put(x.key(group, member), "") }

// Remove takes a member off its list.
func (x Index) Remove(w *Writer, group, member string) { w.drop(x.key(group, member)) }

// Entries returns the members of some groups, in order of key.
func (x Index) Entries(r *Reader, groups []string) ([]Entry, error) {
	groupOf := lists.ByKey(groups, x.folder)
	stored, err := r.under(x.prefix, sets.Sorted(groupOf))
	return lists.Map(stored, func(record graph.Record) Entry { return Entry{groupOf[segment(record.Key, 1)], segment(record.Key, 0)} }), err
}
