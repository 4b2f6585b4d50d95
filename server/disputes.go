package server

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
)

func (s *server) routeDisputes(r routes) {
	r.queries.GET("/disputes", s.answer(s.disputes))
	r.queries.GET("/links/:id/spread", s.answer(s.spread))
}

func (s *server) disputes(ctx context.Context, r *request) (any, error) {
	w, brief, filter := r.window(), r.flag("brief"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	found, total, err := analysis.PageOfDisputes(ctx, s.Graph, filter, w.skip, w.limit)
	if err != nil {
		return nil, err
	}
	var cut briefing
	if brief {
		cut = bestOfEachSide
	}
	answer, err := citeSome(ctx, s, pageAt(w, found, total), filter, func(d analysis.Dispute) (links, _ []string) { return []string{d.Link}, nil }, cut)
	// Items and links go in step, even if a link has just left the graph.
	answer.Items = slices.DeleteFunc(answer.Items, func(d analysis.Dispute) bool {
		return !slices.ContainsFunc(answer.Links, func(link shownLink) bool { return link.ID == d.Link })
	})
	answer.Matching = new(answer.Total)
	return answer, err
}

func (s *server) spread(ctx context.Context, r *request) (any, error) {
	w, filter := r.window(), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	appearances, sub, err := analysis.SpreadOf(ctx, s.Graph, r.id, filter)
	if err != nil {
		return nil, err
	}
	link := sub.Links[0]
	page, shown := pageOf(appearances, w), map[string]bool{}
	for _, appearance := range page.Items {
		for _, id := range appearance.Claims {
			shown[id] = true
		}
	}
	link.Claims = slices.DeleteFunc(link.Claims, func(claim graph.Evidence) bool { return !shown[claim.ID] })
	return showCiting(ctx, s, page, analysis.Trim(sub, []graph.Link{link}))
}
