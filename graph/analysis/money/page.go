package money

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/internal/first"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/wording"
)

// Query asks for a page of sums.
type Query struct {
	// Entity is an id, or empty for all. No Kinds means all too.
	Entity string
	Kinds  []Kind
	Filter graph.Filter
	Order  Order
	// Limit is at least 1.
	Skip, Limit int
}

// Page gives a page of the sums that List would with no bound on their number, and how many there are.
// It ranks them in the index, and words only those on the page.
func Page(ctx context.Context, g *derive.Graph, query Query) (page []Sum, total int, err error) {
	if len(query.Kinds) == 0 {
		query.Kinds = Kinds()
	}
	filter, some := analysis.Only(query.Filter, ofKinds(query.Kinds))
	if !some {
		return nil, 0, filter.Validate()
	}
	s, err := g.Select(ctx, filter, query.Entity)
	if err != nil {
		return nil, 0, err
	}
	kinds := map[graph.Predicate]Kind{}
	for _, predicate := range filter.Predicates {
		kinds[predicate] = kindOf(predicate.Definition())
	}
	best := first.New(query.Skip+query.Limit, func(a, b *sketch) int {
		if order := query.Order.compare(a.rank, b.rank); order != 0 {
			return order
		}
		if a.link != b.link {
			return a.link.ID.Compare(&b.link.ID)
		}
		return strings.Compare(a.digest(), b.digest())
	})
	var found []sketch
	for link, shown := range s.Links(index.Of(query.Entity)) {
		found = sketches(found[:0], s, link, shown, kinds[link.Predicate.Word()])
		for i := range found {
			if amount := (graph.Amount{Value: found[i].value, Currency: found[i].currency, Text: found[i].text}); analysis.HasAmount(filter, amount) {
				best.Add(&found[i])
			}
		}
	}
	groups := map[*index.Link][][]graph.Evidence{}
	names := wording.Names(s.Entity)
	for _, o := range best.From(query.Skip) {
		kind := kinds[o.link.Predicate.Word()]
		if groups[o.link] == nil {
			groups[o.link] = byFigure(s.Evidence(o.link, s.Show(o.link)), kind)
		}
		page = append(page, newSum(s.Bare(o.link), kind, groups[o.link][o.group], names))
	}
	return page, best.Total, nil
}

// sketch is a sum as the index has it.
type sketch struct {
	rank
	link *index.Link
	// group is its place among those that byFigure gives.
	group int
	text  string
	// places are those of its assertions among the link's, unless it is the link's only sum.
	places []int
}

// sketches appends the sums of a link, as byFigure and newSum make them.
func sketches(all []sketch, s *index.Selection, link *index.Link, shown []index.Claim, kind Kind) []sketch {
	assertions, denials := index.Sides(shown)
	start := len(all)
	var groupOf map[figure]int
	for i := range assertions {
		d := s.Details(&assertions[i])
		f := figure{d.Amount.Value, d.Amount.Currency, d.Share}
		if f == (figure{}) || kind == Penalty && (!slices.Contains(penalties, d.Act) || d.Amount.IsZero()) {
			continue
		}
		if len(assertions) == 1 {
			return append(all, sketch{rank: rank{f, s.Origins(assertions), assertions[0].Date()}, link: link, text: d.Amount.Text})
		}
		if _, known := groupOf[f]; !known {
			if groupOf == nil {
				groupOf = map[figure]int{}
			}
			groupOf[f], all = len(groupOf), append(all, sketch{rank: rank{figure: f}, link: link, group: len(groupOf), text: d.Amount.Text})
		}
		o := &all[start+groupOf[f]]
		o.places, o.date = append(o.places, i), earlier(o.date, assertions[i].Date())
	}
	if groupOf == nil && kind != Penalty {
		o := sketch{rank: rank{origins: s.Origins(assertions)}, link: link}
		for i := range assertions {
			o.date = earlier(o.date, assertions[i].Date())
		}
		if len(assertions) == 0 { // what is only denied has the figure of its best denial
			best := claims.Best(s.Evidence(link, denials))[0]
			o.figure, o.text = figureOf(best), best.Amount.Text
		}
		return append(all, o)
	}
	origins := s.Trace(assertions)
	for i := start; i < len(all); i++ {
		seen := s.Scratch()
		for _, place := range all[i].places {
			if seen.Add(origins[place]) && origins[place] != index.Analyst {
				all[i].origins++
			}
		}
	}
	return all
}

func earlier(a, b index.Day) index.Day { return min(cmp.Or(a, b), cmp.Or(b, a)) }
