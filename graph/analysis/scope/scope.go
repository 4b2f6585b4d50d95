// Package scope turns the filter that an analyst sets into a graph.Filter, and says which entities,
// sources and articles are left under it. All its lists follow from the same links, so they agree.
package scope

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Filter is a graph.Filter that may also choose articles by their story or by a search.
type Filter struct {
	graph.Filter
	// Story is the id of a story, or of any of its articles.
	Story string `json:"story,omitempty"`
	// Text is a search of the articles' text.
	Text string `json:"text,omitempty"`
}

// noDocument stands in an empty set of articles, which to a graph.Filter would mean all.
const noDocument = "none"

// Resolve gives the graph.Filter. It calls archive only if a story is named. An act that is a step too keeps the cases with that step.
func (f Filter) Resolve(ctx context.Context, g *derive.Graph, archive func() (stories.Archive, error)) (graph.Filter, error) {
	filter := f.Filter
	filter.Acts, filter.Steps = nil, slices.Clone(f.Steps)
	for _, act := range f.Acts {
		isStep := slices.Contains(graph.Steps(), act)
		if isStep && !slices.Contains(filter.Steps, act) {
			filter.Steps = append(filter.Steps, act)
		}
		if !isStep || slices.Contains(graph.Acts(), act) {
			filter.Acts = append(filter.Acts, act)
		}
	}
	if err := filter.Validate(); err != nil {
		return filter, err
	}
	if f.Story != "" {
		all, err := archive()
		if err != nil {
			return filter, err
		}
		story, err := all.Of(f.Story)
		if err != nil {
			return filter, err
		}
		filter = Within(filter, story.Articles)
	}
	if f.Text == "" {
		return filter, nil
	}
	found, err := g.SearchDocuments(ctx, f.Text)
	return Within(filter, found), err
}

// Within narrows a filter to some articles, which may be none.
func Within(filter graph.Filter, documents []string) graph.Filter {
	both := slices.Clone(documents)
	if len(filter.Documents) > 0 {
		had := sets.Of(filter.Documents...)
		both = slices.DeleteFunc(both, func(id string) bool { return !had[id] })
	}
	if filter.Documents = both; len(both) == 0 {
		filter.Documents = []string{noDocument}
	}
	return filter
}
