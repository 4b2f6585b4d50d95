package weight

import (
	"math"

	"hearsay/graph"
	"hearsay/graph/internal/index"
)

// Scale weighs the links of a selection from the index, as the package's functions weigh whole ones. It is for one goroutine.
type Scale struct {
	selection   *index.Selection
	natures     map[index.Kind]*Nature
	lastKind    index.Kind
	last        *Nature
	best, count []float64
}

// Nature is what follows from a link's predicate, role and acts.
type Nature struct {
	Gravity      float64
	Family       graph.Family
	Deed, Remark bool
	Role         graph.Role
	Wrongdoer    graph.End
}

// NewScale is for the packages under graph/analysis.
func NewScale(selection *index.Selection) *Scale {
	return &Scale{selection: selection, natures: map[index.Kind]*Nature{}}
}

// Nature describes a kind of link.
func (s *Scale) Nature(kind index.Kind) *Nature {
	if kind == s.lastKind && s.last != nil {
		return s.last
	}
	nature := s.natures[kind]
	if nature == nil {
		link := kind.Example()
		nature = &Nature{Gravity(link), link.Family(), Deed(link), Remark(link), link.Role, graph.End(link.Wrongdoer())}
		s.natures[kind] = nature
	}
	s.lastKind, s.last = kind, nature
	return nature
}

// Harm is the function of that name.
func (s *Scale) Harm(link *index.Link, f *index.Figures) float64 {
	nature, wrongdoer := s.Nature(f.Kind), link.Subject
	if nature.Wrongdoer == graph.ObjectEnd {
		wrongdoer = link.Object
	}
	if nature.Wrongdoer == "" || f.Status == graph.StatusDenied {
		return harm(0, nature.Gravity, f.Confidence)
	}
	return harm(tierOf(s.selection.Entities[wrongdoer].Type.Word()), nature.Gravity, f.Confidence)
}

// Of is the function of that name, for a link with the claims that are shown.
func (s *Scale) Of(link *index.Link, shown []index.Claim) float64 {
	f := s.selection.Figures(link, shown)
	return s.Merit(&f, shown) * s.Attention(shown, s.selection.Trace(shown))
}

// Merit is the factor of a link's weight that follows from its figures.
func (s *Scale) Merit(f *index.Figures, shown []index.Claim) float64 {
	assertions, _ := index.Sides(shown)
	return merit(s.Nature(f.Kind).Gravity, f.Confidence, f.Confirmed, f.Status, s.selection.Largest(assertions))
}

// Attention is the other factor, which follows from any of its claims and their origins.
func (s *Scale) Attention(claims []index.Claim, origins []int32) float64 {
	if len(claims) == 1 {
		return damped(prominence(int(claims[0].Start)))
	}
	places := s.selection.Scratch()
	s.best, s.count = s.best[:0], s.count[:0]
	for i, origin := range origins {
		if places.Add(origin) {
			s.best, s.count = append(s.best, 0), append(s.count, 0)
		}
		place := places.Place(origin)
		s.best[place], s.count[place] = math.Max(s.best[place], prominence(int(claims[i].Start))), s.count[place]+1
	}
	return damped(attentionOf(s.best, s.count))
}
