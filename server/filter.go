package server

import (
	"context"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/analysis/stories"
)

// filter reads the parameters of openapi/filter.yaml.
func (r *request) filter(ctx context.Context) graph.Filter {
	filter := scope.Filter{Story: r.query.Get("story"), Text: r.query.Get("text"), Filter: graph.Filter{
		Types:       repeated[graph.EntityType](r, "type"),
		Predicates:  repeated[graph.Predicate](r, "predicate"),
		Stances:     repeated[graph.Stance](r, "stance"),
		Statuses:    repeated[graph.Status](r, "status"),
		Confidence:  r.number("confidence"),
		Origins:     r.integer("origins"),
		Sources:     r.query["source"],
		Outlets:     r.query["outlet"],
		From:        r.query.Get("since"),
		To:          r.query.Get("until"),
		Documents:   r.query["document"],
		Acts:        repeated[graph.Act](r, "act"),
		Steps:       repeated[graph.Act](r, "step"),
		LeastAmount: r.number("minAmount"),
		MostAmount:  r.number("maxAmount"),
		Currency:    r.query.Get("currency"),
		Confirmed:   r.flag("confirmed"),
		ListFilter: graph.ListFilter{
			Listed: r.integer("listed"), Lists: r.query["list"], Attributes: r.query["attribute"], SurelyListed: r.flag("surelyListed"),
		},
	}}
	// To a Filter zero means the default, and here it means everything.
	if r.query.Get("confidence") != "" && filter.Confidence == 0 {
		filter.Confidence = graph.LowestConfidence
	}
	return r.resolve(ctx, filter)
}

func (r *request) resolve(ctx context.Context, filter scope.Filter) graph.Filter {
	if r.between("the length of text", utf8.RuneCountInString(filter.Text), 0, maxQuery); r.err != nil {
		return graph.Filter{}
	}
	resolved, err := filter.Resolve(ctx, r.server.Graph, func() (stories.Archive, error) { return r.server.archiveForFilter(ctx) })
	r.note(err)
	return resolved
}

// selection is the part of a body that chooses a subgraph.
type selection struct {
	Entities []string     `json:"entities"`
	Filter   scope.Filter `json:"filter"`
}

// chosen checks the size of a selection, and gives its filter.
func (r *request) chosen(ctx context.Context, s selection, least, most int) graph.Filter {
	r.between("the number of entities", len(s.Entities), least, most)
	return r.resolve(ctx, s.Filter)
}

// required is chosen for a selection that means nothing without its list, empty though that may be.
func (r *request) required(ctx context.Context, s selection) graph.Filter {
	if s.Entities == nil {
		r.reject("the body needs entities, a list of ids")
	}
	return r.chosen(ctx, s, 0, maxEntities)
}

// articlesUnder gives the ids of the articles that a filter leaves, or nil for all.
func (s *server) articlesUnder(ctx context.Context, filter graph.Filter) (map[string]bool, error) {
	ids, _, err := scope.Articles(filter, func() (scope.Cited, error) { return scope.ArticlesCitedBy(ctx, s.Graph, filter) })
	return ids, err
}

// linksUnder counts the links that pass a filter.
func (s *server) linksUnder(ctx context.Context, filter graph.Filter) (int, error) {
	if analysis.Unfiltered(filter) {
		stats, err := s.Graph.Stats(ctx)
		return stats.Links, err
	}
	return s.Graph.CountLinks(ctx, "", filter)
}
