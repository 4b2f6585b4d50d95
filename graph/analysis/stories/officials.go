package stories

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/internal/index"
)

// officialdom finds those who turn up in unrelated stories by virtue of their office: whoever
// mostly takes legal steps against others, and the parts and staff of those who do nothing else.
type officialdom struct {
	enforced, acted []int32
	posts           []*index.Link
	definitions     [256]*graph.Definition
}

func newOfficialdom(s *index.Selection) *officialdom {
	return &officialdom{enforced: make([]int32, len(s.Entities)), acted: make([]int32, len(s.Entities))}
}

func (o *officialdom) note(link *index.Link, nature *weight.Nature) {
	d := o.definitions[link.Predicate]
	if d == nil {
		d = new(link.Predicate.Word().Definition())
		o.definitions[link.Predicate] = d
	}
	switch {
	case d.Family == graph.Legal:
		o.enforced[link.Subject]++
		o.acted[link.Object]++
	case nature.Deed && !nature.Remark && nature.Role != graph.Victim && d.Family != graph.Backing:
		o.acted[link.Subject]++
	}
	if d.Post || d.Predicate == graph.PartOf {
		o.posts = append(o.posts, link)
	}
}

// officials marks them by number.
func (o *officialdom) officials() []bool {
	officials := make([]bool, len(o.enforced))
	for number, count := range o.enforced {
		officials[number] = count > 2*o.acted[number]
	}
	posts := slices.DeleteFunc(o.posts, func(link *index.Link) bool { return o.acted[link.Subject] > 0 })
	slices.SortFunc(posts, func(a, b *index.Link) int { return a.ID.Compare(&b.ID) })
	for range 2 { // an office, its divisions, and their staff
		for _, link := range posts {
			officials[link.Subject] = officials[link.Subject] || officials[link.Object]
		}
	}
	return officials
}
