// Package identity decides which names are one entity. Everything in it is a
// pure function, so that the graph does not depend on the order of arrival.
package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// Describe gives each entity of a reading, Events aside, its name and context, by the reading's own ids.
func Describe(reading graph.Reading) map[string]graph.Name {
	text := []rune(reading.Text)
	names := map[string]graph.Name{}
	for _, entity := range reading.Entities {
		if entity.Type != graph.Event {
			names[entity.ID] = graph.Name{Type: entity.Type, Text: entity.Name}
		}
	}
	for _, mention := range reading.Mentions {
		name, known := names[mention.Entity]
		if alias := string(text[mention.Start:mention.End]); known && mention.Kind == graph.NameMention && alias != name.Text {
			name.Aliases = slices.Compact(slices.Sorted(slices.Values(append(name.Aliases, alias))))
			names[mention.Entity] = name
		}
	}
	return names
}

// Profile is a name made ready for comparing. It never changes, so it can be cached and shared.
type Profile struct {
	Name graph.Name
	keys []string
}

// Prepare makes a name ready for comparing.
func Prepare(name graph.Name) *Profile {
	profile := &Profile{Name: name}
	for i, text := range append([]string{name.Text}, name.Aliases...) {
		if i == 0 || name.Type != graph.Person || strings.Contains(text, " ") {
			profile.keys = append(profile.keys, string(name.Type)+":"+name.Scope+":"+strings.ToLower(text))
		}
	}
	return profile
}

// Keys are where to look for related names: any two that are Related share one.
func (p *Profile) Keys() []string { return p.keys }

// Related reports whether two names that share a key must be clustered together,
// because they may be joined or suggested, or one bears on the other's fate. It is symmetric.
func Related(a, b *Profile) bool {
	return slices.ContainsFunc(a.keys, func(key string) bool { return slices.Contains(b.keys, key) })
}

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

// Cluster joins the profiles that are one entity, the surest joins first. The
// profiles are distinct, sorted by Name.ID, and closed under Related.
func Cluster(profiles []*Profile, partition Partition) {
	first := map[string]int{}
	for i, profile := range profiles {
		for _, key := range profile.keys {
			if j, seen := first[key]; seen {
				partition.Join(Join{A: j, B: i, Score: 1, Reason: "same name"})
			} else {
				first[key] = i
			}
		}
	}
}

// Usage is a name with the number of documents that use it.
type Usage struct {
	Name      graph.Name
	Documents int
}

// Label is how an entity is shown.
type Label struct {
	Name    string
	Type    graph.EntityType
	Aliases []string
	// Kind is graph.CountryKind or empty.
	Kind string
}

// Present labels an entity from the names in its cluster, which come the most used first.
func Present(usages []Usage) Label {
	label := Label{Name: usages[0].Name.Text, Type: usages[0].Name.Type}
	counts := map[string]int{}
	for _, usage := range usages {
		for _, text := range append([]string{usage.Name.Text}, usage.Name.Aliases...) {
			if counts[text] == 0 && text != label.Name {
				label.Aliases = append(label.Aliases, text)
			}
			counts[text] += usage.Documents
		}
	}
	slices.SortStableFunc(label.Aliases, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	return label
}
