package server

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/picture"
	"hearsay/graph/wording"
)

// shownGraph is a subgraph with its words, so that the page never words a claim itself. Every route gives its links so.
type shownGraph struct {
	graph.Subgraph
	Entities []shownEntity `json:"entities"`
	Links    []shownLink   `json:"links"`
	// Matching is set on a page of links. It counts those that pass the filter, on all pages.
	Matching *int `json:"matching,omitempty"`
	Partial  bool `json:"partial,omitempty"`
}

type shownEntity struct {
	graph.Entity
	Caption  string `json:"caption,omitempty"`
	HiddenBy int    `json:"hiddenBy,omitempty"`
}

type shownLink struct {
	graph.Link
	Family  graph.Family   `json:"family"`
	Words   wording.Words  `json:"words"`
	Answers []cases.Answer `json:"answers,omitempty"`
	Claims  []shownClaim   `json:"claims,omitempty"`
}

type shownClaim struct {
	graph.Evidence
	Words wording.Words `json:"words"`
}

// show words a subgraph, and puts each party's answers on the charges against it.
func (s *server) show(ctx context.Context, sub graph.Subgraph) (shownGraph, error) {
	answers, err := cases.Answers(ctx, s.Graph, sub.Links)
	names := wording.NamesIn(sub)
	shown := shownGraph{Subgraph: sub, Entities: withCaptions(sub.Entities, nil), Links: make([]shownLink, len(sub.Links))}
	for i, link := range sub.Links {
		shown.Links[i] = shownLink{link, link.Family(), wording.OfLink(link, names), answers[link.ID], showClaims(link.Claims, names)}
	}
	return shown, err
}

// showEvidenced is show that first fills in the links' claims, if they are wanted.
func (s *server) showEvidenced(ctx context.Context, sub graph.Subgraph, filter graph.Filter, wanted bool) (_ shownGraph, err error) {
	if wanted {
		if sub, err = s.Graph.WithEvidence(ctx, sub, filter); err != nil {
			return shownGraph{}, err
		}
	}
	return s.show(ctx, sub)
}

func showClaims(claims []graph.Evidence, names wording.Names) []shownClaim {
	shown := make([]shownClaim, len(claims))
	for i, claim := range claims {
		shown[i] = shownClaim{claim, wording.OfClaim(claim, names)}
	}
	return shown
}

// captioned gives each entity its post, seat or nationality.
func (s *server) captioned(ctx context.Context, entities []graph.Entity) ([]shownEntity, error) {
	captions, err := picture.Captions(ctx, s.Graph, entities)
	return withCaptions(entities, captions), err
}

func withCaptions(entities []graph.Entity, captions map[string]string) []shownEntity {
	shown := make([]shownEntity, len(entities))
	for i, entity := range entities {
		shown[i] = shownEntity{Entity: entity, Caption: captions[entity.ID]}
	}
	return shown
}

// citing is a page of items, such as cases, with the links and entities that they name by id.
type citing[T any] struct {
	shownGraph
	Items []T `json:"items"`
}

// cite loads the links that a page's items name, with their claims as a filter shows them.
func cite[T any](ctx context.Context, s *server, page list[T], filter graph.Filter, names func(T) (links, entities []string)) (citing[T], error) {
	return citeSome(ctx, s, page, filter, names, nil)
}

// citeSome is cite that gives each link only the claims that brief chooses, unless that is nil.
func citeSome[T any](ctx context.Context, s *server, page list[T], filter graph.Filter, names func(T) (links, entities []string), brief briefing) (_ citing[T], err error) {
	var links, entities []string
	for _, item := range page.Items {
		moreLinks, moreEntities := names(item)
		links, entities = append(links, moreLinks...), append(entities, moreEntities...)
	}
	var sub graph.Subgraph
	if brief == nil {
		sub, err = analysis.Cite(ctx, s.Graph, links, entities, filter)
	} else {
		sub, err = analysis.CiteSome(ctx, s.Graph, links, entities, filter, brief)
	}
	if err != nil {
		return citing[T]{}, err
	}
	return showCiting(ctx, s, page, sub)
}

func showCiting[T any](ctx context.Context, s *server, page list[T], sub graph.Subgraph) (citing[T], error) {
	shown, err := s.show(ctx, sub)
	shown.Total, shown.Next, shown.Partial = page.Total, page.Next, page.Partial
	return citing[T]{shown, page.Items}, err
}
