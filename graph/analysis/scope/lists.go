package scope

import (
	"context"
	"math"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// Ends is the entities at an end of a link that passes a filter, and the number of those links.
type Ends struct {
	// Entities are ids, by rank.
	Entities []string
	Links    int
	// Partial is never set, as the index has all the links.
	Partial bool
}

// EndsOf finds the Ends under a filter.
func EndsOf(ctx context.Context, g *derive.Graph, filter graph.Filter) (Ends, error) {
	s, err := g.Select(ctx, filter)
	if err != nil {
		return Ends{}, err
	}
	linked, links := s.Ends()
	ends := Ends{Entities: make([]string, 0, min(2*links, len(s.Ranked))), Links: links}
	for _, number := range s.Ranked {
		if linked[number] {
			ends.Entities = append(ends.Entities, s.EntityID(number))
		}
	}
	return ends, nil
}

// Cited is the sources and articles behind the links that pass a filter.
type Cited struct {
	// Sources are ids, those with the most claims first, and Said counts each one's.
	Sources []string
	Said    map[string]int
	// Documents holds ids.
	Documents map[string]bool
	// Partial is never set, as the index has all the links.
	Partial bool
}

// CitedBy finds what is Cited under a filter. A link that passes keeps its denials, wherever they
// stand, but they do not bring in a source or an article that the filter rules out.
func CitedBy(ctx context.Context, g *derive.Graph, filter graph.Filter) (Cited, error) {
	s, err := g.Select(ctx, filter)
	if err != nil {
		return Cited{}, err
	}
	said := make([]int32, len(s.Entities))
	documents := citations(s, func(source int32) { said[source]++ })
	sources := lists.Filter(s.ByID, func(number int32) bool { return said[number] > 0 })
	order := make([]int64, len(sources)) // the most first, and then by place
	for i, number := range sources {
		order[i] = -int64(said[number])<<32 | int64(i)
	}
	slices.Sort(order)
	cited := Cited{Sources: make([]string, len(sources)), Said: make(map[string]int, len(sources)), Documents: documents}
	for i, key := range order {
		number := sources[key&math.MaxInt32]
		cited.Sources[i] = s.EntityID(number)
		cited.Said[cited.Sources[i]] = int(said[number])
	}
	return cited, nil
}

// ArticlesCitedBy is CitedBy without the sources.
func ArticlesCitedBy(ctx context.Context, g *derive.Graph, filter graph.Filter) (Cited, error) {
	s, err := g.Select(ctx, filter)
	if err != nil {
		return Cited{}, err
	}
	return Cited{Documents: citations(s, func(int32) {})}, nil
}

// citations visits the source of each claim that is cited, and gives the ids of their documents.
func citations(s *index.Selection, visit func(source int32)) map[string]bool {
	cites, count := make([]bool, len(s.Documents)), 0
	for _, shown := range s.Links(index.Scope{}) {
		for i := range shown {
			if claim := &shown[i]; s.Covers(claim) {
				visit(claim.Source)
				cites[claim.Document], count = true, count+1
			}
		}
	}
	documents := make(map[string]bool, min(count, len(cites)))
	for number, is := range cites {
		if is {
			documents[s.DocumentID(int32(number))] = true
		}
	}
	return documents
}

// Articles gives the ids of the articles that a filter leaves, or nil for all. Under a filter that does no
// more than choose articles, those that claim nothing pass too. Under any other it calls cited.
func Articles(filter graph.Filter, cited func() (Cited, error)) (ids map[string]bool, partial bool, err error) {
	rest := filter
	switch rest.Documents = nil; {
	case analysis.Unfiltered(filter):
		return nil, false, nil
	case analysis.Unfiltered(rest):
		return sets.Of(filter.Documents...), false, nil
	}
	found, err := cited()
	return found.Documents, found.Partial, err
}

// Leads is stories.Leads, after giving each story a lead that passes a filter: its own if that does, or else
// the weightiest of its articles' links. It no longer calls its last argument, which may be nil.
func Leads(ctx context.Context, g *derive.Graph, shown []stories.Story, filter graph.Filter, _ func() (Cited, error)) (graph.Subgraph, error) {
	if analysis.Unfiltered(filter) {
		return stories.Leads(ctx, g, shown, filter)
	}
	s, err := g.Select(ctx, filter)
	if err != nil {
		return graph.Subgraph{}, err
	}
	type lead struct {
		own    index.LinkID
		passes bool
		best   *index.Link
		weight float64
		// article is the place in the story of the first to tell of the best.
		article int32
	}
	type place struct {
		*lead
		article int32
	}
	leads, places, scale := make([]lead, len(shown)), make([]place, len(s.Documents)), weight.NewScale(s)
	for i, story := range shown {
		leads[i].own = index.IDOf(story.Lead)
		for n, article := range story.Articles {
			places[s.DocumentNumber(article)] = place{&leads[i], int32(n)}
		}
	}
	for link, claims := range s.Links(index.Scope{}) {
		weighs := 0.0
		for i := range claims {
			at := places[claims[i].Document]
			if at.lead == nil || at.passes || !s.Covers(&claims[i]) {
				continue
			}
			if at.passes = at.own == link.ID; weighs == 0 {
				weighs = scale.Of(link, claims)
			}
			if at.passes || weighs > at.weight || weighs == at.weight && at.article < at.lead.article {
				at.best, at.weight, at.lead.article = link, weighs, at.article
			}
		}
	}
	for i, lead := range leads {
		if shown[i].Lead = ""; lead.best != nil {
			shown[i].Lead = lead.best.ID.String()
		}
	}
	return stories.Leads(ctx, g, shown, filter)
}

// chooser tests a claim against the parts of a filter that say whose word counts, where and when.
func chooser(ctx context.Context, g *derive.Graph, filter graph.Filter) (func(graph.Evidence) bool, error) {
	documents, sources, outlets := sets.Of(filter.Documents...), sets.Of(filter.Sources...), sets.Set{}
	for _, outlet := range filter.Outlets {
		outlets.Add(provenance.OutletKey(outlet))
	}
	today, err := g.Entities(ctx, filter.Sources)
	for _, source := range today {
		sources.Add(source.ID)
	}
	return func(claim graph.Evidence) bool {
		when := claim.When()
		return (len(documents) == 0 || documents[claim.Document]) && (len(sources) == 0 || sources[claims.Source(claim)]) &&
			(len(outlets) == 0 || outlets[provenance.OutletKey(claim.Outlet)] || outlets[provenance.OutletKey(claim.Credit)]) &&
			(filter.From+filter.To == "" || when != "" && when+"~" >= filter.From && when <= filter.To+"~")
	}, err
}
