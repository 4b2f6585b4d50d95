package index

import (
	"cmp"
	"iter"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/provenance"
)

// Selection is a table under a filter. It is for one goroutine. A list of claims that it gives must not be
// changed, and lasts until it gives the next.
type Selection struct {
	*Table
	// Exempt holds the ids of entities that the filter's types do not rule out.
	Exempt map[string]bool
	// Reaches, if set, must hold for an end of each link, which it is given by number.
	Reaches func(int32) bool
	// Also, if set, is a further condition on a link and the claims that are shown.
	Also func(*Link, []Claim) bool

	// Unquoted has Whole leave out the quotes, which take the most time to choose.
	Unquoted bool

	filter   graph.Filter
	cut      float64
	from, to Day
	// Each of these is nil where the filter sets no condition.
	sources, chosenDocuments, chosenOutlets []bool
	predicates, types                       [256]bool
	stances                                 uint8
	acts, steps                             uint64
	asksFigures                             bool
	// everything is set in a Mirror.
	everything bool

	shown           []Claim
	origins, groups []int32
	credits         []bool
	scratch         Numbering
	evidence        graph.Evidence
	source          string
	// warmed keeps the compiler from dropping the loads that warm the cache.
	warmed code
}

// Select applies a valid filter, but for its conditions on lists. Its sources must have today's ids.
func (t *Table) Select(filter graph.Filter) *Selection {
	s := &Selection{
		Table: t, filter: filter, cut: cmp.Or(filter.Confidence, graph.DefaultConfidence),
		predicates: predicates.allowing(filter.Predicates), types: types.allowing(filter.Types),
	}
	if filter.From+filter.To != "" {
		s.from, s.to = max(1, DayOf(filter.From)), DayOf(cmp.Or(filter.To, "9999")).end()
	}
	if len(filter.Sources) > 0 {
		s.sources = t.entities.marks(filter.Sources, len(t.Entities))
	}
	if len(filter.Documents) > 0 {
		s.chosenDocuments = t.documents.marks(filter.Documents, len(t.Documents))
	}
	if len(filter.Outlets) > 0 {
		s.chosenOutlets = t.outlets.marks(lists.Map(filter.Outlets, provenance.OutletKey), t.outlets.size())
	}
	for _, stance := range filter.Stances {
		s.stances |= 1 << stances.code(stance)
	}
	for _, act := range filter.Acts {
		s.acts |= 1 << acts.code(act)
	}
	for _, step := range filter.Steps {
		s.steps |= 1 << acts.code(step)
	}
	s.asksFigures = filter.Confirmed || len(filter.Statuses)+len(filter.Stances)+len(filter.Acts)+len(filter.Steps) > 0
	return s
}

// Narrowed gives a selection of the same table under the same conditions, but for these predicates if there are any.
func (s *Selection) Narrowed(only []graph.Predicate) *Selection {
	filter := s.filter
	if len(only) > 0 {
		filter.Predicates = only
	}
	narrowed := s.Select(filter)
	narrowed.Exempt, narrowed.Reaches, narrowed.Also = s.Exempt, s.Reaches, s.Also
	return narrowed
}

// Covers tests a claim against the parts of the filter that say whose word counts, where and when.
func (s *Selection) Covers(c *Claim) bool {
	return (s.sources == nil || s.sources[c.Source]) && (s.to == 0 || c.when != 0 && c.when <= s.to && c.when.end() >= s.from) &&
		(s.chosenDocuments == nil || s.chosenDocuments[c.Document]) &&
		(s.chosenOutlets == nil || s.chosenOutlets[s.Documents[c.Document].outlet] || s.chosenOutlets[c.credit])
}

func (s *Selection) chooses(c *Claim) bool {
	return c.counts(s.cut) && (!s.filter.Confirmed || c.byAnalyst()) && s.Covers(c)
}

// standing counts the claims of a link that the filter shows or omits.
func (s *Selection) standing(link *Link) (count int) {
	claims, least := s.claimsOf(link), min(s.cut, graph.DefaultConfidence)
	for i := range claims {
		if claims[i].counts(least) {
			count++
		}
	}
	return count
}

// Show returns the claims of a link that the filter shows, the denials first. If it chooses any, the
// other side's come with them: a contested link stays contested, and a charge keeps its acquittal.
func (s *Selection) Show(link *Link) []Claim {
	claims := s.claimsOf(link)
	if s.everything {
		return claims
	}
	if len(claims) == 1 {
		if s.chooses(&claims[0]) {
			return claims
		}
		return nil
	}
	least, asserted, refuted := min(s.cut, graph.DefaultConfidence), false, false
	for i := 0; i < len(claims) && !asserted; i++ {
		if c := &claims[i]; s.chooses(c) {
			asserted, refuted = !c.Denied(), true
		}
	}
	if !refuted {
		return nil
	}
	// Most links show all their claims, which then need no copying.
	all := true
	for i := range claims {
		c := &claims[i]
		switch shows := c.counts(least) && (!asserted || c.Denied() || c.answers || s.chooses(c)); {
		case all && !shows:
			all, s.shown = false, append(s.shown[:0], claims[:i]...)
		case !all && shows:
			s.shown = append(s.shown, *c)
		}
	}
	if all {
		return claims
	}
	return s.shown
}

// Pass is Show for a link that passes the filter, and nil for another.
func (s *Selection) Pass(link *Link) []Claim {
	if !s.predicates[link.Predicate] {
		return nil
	}
	shown := s.Show(link)
	if shown == nil || s.asksFigures && !s.hasFigures(link, shown) || !s.hasEnds(link) {
		return nil
	}
	if f := &s.filter; f.Origins > 0 || f.LeastAmount > 0 || f.MostAmount > 0 || f.Currency != "" {
		if assertions, _ := Sides(shown); !s.hasAmount(assertions) || len(assertions) < f.Origins || f.Origins > 0 && s.Origins(assertions) < f.Origins {
			return nil
		}
	}
	if s.Also != nil && !s.Also(link, shown) {
		return nil
	}
	return shown
}

// hasFigures does not take a link for an act that it has only as a denial, unless all of it is denied.
func (s *Selection) hasFigures(link *Link, shown []Claim) bool {
	f, wanted := s.Figures(link, shown), s.acts
	if link.Predicate == InvolvedIn {
		wanted = s.steps
	}
	if f.Status == graph.StatusDenied {
		f.asserted = f.acts
	}
	return (len(s.filter.Statuses) == 0 || slices.Contains(s.filter.Statuses, f.Status)) && (s.stances == 0 || s.stances&f.stances != 0) &&
		(f.Confirmed || !s.filter.Confirmed) && (s.acts|s.steps == 0 || f.asserted&wanted != 0)
}

func (s *Selection) hasEnds(link *Link) bool {
	if len(s.filter.Types) == 0 && s.Reaches == nil {
		return true
	}
	shows := func(end int32) bool {
		return s.types[s.Entities[end].Type] || len(s.Exempt) > 0 && s.Exempt[s.EntityID(end)]
	}
	return shows(link.Subject) && shows(link.Object) && (s.Reaches == nil || s.Reaches(link.Subject) || s.Reaches(link.Object))
}

func (s *Selection) hasAmount(assertions []Claim) bool {
	f := &s.filter
	return f.LeastAmount == 0 && f.MostAmount == 0 && f.Currency == "" || slices.ContainsFunc(assertions, func(c Claim) bool {
		amount := s.Details(&c).Amount
		return !amount.IsZero() && amount.Value >= f.LeastAmount && (f.MostAmount == 0 || amount.Value <= f.MostAmount) && (f.Currency == "" || amount.Currency == f.Currency)
	})
}

// Scope is the links to look at. Its zero value is all.
type Scope struct {
	// Touching keeps the links of some entities, and Among those between them. They are ids, and nil sets no condition.
	Touching, Among []string
	// Each, unless it is 0, keeps to so many of the strongest links of each entity that is touched.
	Each  int
	After *graph.Position
}

// Links yields a scope's links that pass the filter, strongest first, each with the claims that are shown.
func (s *Selection) Links(scope Scope) iter.Seq2[*Link, []Claim] {
	return func(yield func(*Link, []Claim) bool) {
		open := s.marks(scope.Touching)
		taken := map[int32]int{}
		for link := range s.candidates(scope, open, s.Warm) {
			shown := s.Pass(link)
			if shown == nil {
				continue
			}
			if !yield(link, shown) {
				return
			}
			if scope.Each == 0 {
				continue
			}
			for _, end := range [2]int32{link.Subject, link.Object} {
				if open[end] {
					taken[end]++
					open[end] = taken[end] < scope.Each
				}
			}
		}
	}
}

// marks sets the numbers of some entities, and gives nil for nil.
func (s *Selection) marks(ids []string) []bool {
	if ids == nil {
		return nil
	}
	return s.entities.marks(ids, len(s.Entities))
}

// Of is the scope of one entity's links, or for "" of all.
func Of(entity string) Scope {
	if entity == "" {
		return Scope{}
	}
	return Scope{Touching: []string{entity}}
}

// Count counts a scope's links that pass the filter.
func (s *Selection) Count(scope Scope) (count int) {
	for range s.Links(scope) {
		count++
	}
	return count
}

// Ends marks the entities at an end of a link that passes the filter, by number, and counts those links.
func (s *Selection) Ends() (linked []bool, links int) {
	linked = make([]bool, len(s.Entities))
	for link := range s.Links(Scope{}) {
		linked[link.Subject], linked[link.Object] = true, true
		links++
	}
	return linked, links
}
