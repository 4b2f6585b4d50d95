package scope

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// Ends is the entities at an end of a link that passes a filter, and the number of those links.
type Ends struct {
	// Entities are ids, by rank.
	Entities []string
	Links    int
	// Partial is set when only the strongest analysis.SurveyedLinks were looked at.
	Partial bool
}

// EndsOf finds the Ends under a filter.
func EndsOf(ctx context.Context, g *derive.Graph, filter graph.Filter) (Ends, error) {
	sub, complete, err := analysis.Strongest(ctx, g, filter, analysis.SurveyedLinks)
	slices.SortFunc(sub.Entities, func(a, b graph.Entity) int { return cmp.Or(b.Rank-a.Rank, strings.Compare(a.ID, b.ID)) })
	ends := Ends{Entities: make([]string, len(sub.Entities)), Links: len(sub.Links), Partial: !complete}
	for i, entity := range sub.Entities {
		ends.Entities[i] = entity.ID
	}
	return ends, err
}

// Cited is the sources and articles behind the links that pass a filter.
type Cited struct {
	// Sources are ids, those with the most claims first, and Said counts each one's.
	Sources []string
	Said    map[string]int
	// Documents holds ids.
	Documents map[string]bool
	// Partial is set when only the strongest links' analysis.SurveyedClaims were looked at.
	Partial bool

	// links holds each document's.
	links map[string][]weighed
}

type weighed struct {
	id     string
	weight float64
}

// CitedBy finds what is Cited under a filter. A link that passes keeps its denials, wherever they
// stand, but they do not bring in a source or an article that the filter rules out.
func CitedBy(ctx context.Context, g *derive.Graph, filter graph.Filter) (Cited, error) {
	sub, complete, err := analysis.Survey(ctx, g, filter)
	if err != nil {
		return Cited{}, err
	}
	chosen, err := chooser(ctx, g, filter)
	cited := Cited{Said: map[string]int{}, Documents: map[string]bool{}, Partial: !complete, links: map[string][]weighed{}}
	for _, link := range sub.Links {
		entry := weighed{link.ID, weight.Of(link)}
		for _, claim := range link.Claims {
			if chosen(claim) {
				cited.Said[claims.Source(claim)]++
				cited.Documents[claim.Document] = true
				cited.links[claim.Document] = append(cited.links[claim.Document], entry)
			}
		}
	}
	delete(cited.Said, "")
	cited.Sources = sets.Sorted(cited.Said)
	slices.SortStableFunc(cited.Sources, func(a, b string) int { return cited.Said[b] - cited.Said[a] })
	return cited, err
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
// the weightiest of its articles' links. It calls cited unless the filter sets nothing.
func Leads(ctx context.Context, g *derive.Graph, shown []stories.Story, filter graph.Filter, cited func() (Cited, error)) (graph.Subgraph, error) {
	if analysis.Unfiltered(filter) {
		return stories.Leads(ctx, g, shown, filter)
	}
	found, err := cited()
	if err != nil {
		return graph.Subgraph{}, err
	}
	for i, story := range shown {
		var passing []weighed
		for _, article := range story.Articles {
			passing = append(passing, found.links[article]...)
		}
		switch {
		case passing == nil:
			shown[i].Lead = ""
		case !slices.ContainsFunc(passing, func(link weighed) bool { return link.id == story.Lead }):
			shown[i].Lead = slices.MaxFunc(passing, func(a, b weighed) int { return cmp.Compare(a.weight, b.weight) }).id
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
