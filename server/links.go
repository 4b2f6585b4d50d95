package server

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/derive"
)

func (s *server) routeLinks(r routes) {
	r.queries.GET("/links", s.answer(s.links))
	r.queries.GET("/links/:id", s.answer(s.link))
	r.queries.GET("/evidence", s.answer(s.evidence))
	r.queries.GET("/single-sourced", s.answer(s.singleSourced))
	r.queries.GET("/unchecked", s.answer(s.unchecked))
	r.queries.GET("/rejected", s.answer(s.rejected))
	r.queries.POST("/timeline", s.answer(s.timeline))
}

func (s *server) links(ctx context.Context, r *request) (any, error) {
	page, evidence, filter := r.page(), r.flag("evidence"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Links(ctx, filter, page)
	if err != nil {
		return nil, err
	}
	shown, err := s.showEvidenced(ctx, sub, filter, evidence)
	if err != nil {
		return nil, err
	}
	return shown.counted(page, func() (int, error) { return s.linksUnder(ctx, filter) })
}

func (s *server) singleSourced(ctx context.Context, r *request) (any, error) {
	page, _, filter := r.page(), r.flag("evidence"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.SingleSourced(ctx, filter, page)
	if err != nil {
		return nil, err
	}
	shown, err := s.show(ctx, sub)
	if err != nil {
		return nil, err
	}
	return shown.counted(page, func() (int, error) { return s.Graph.CountSingleSourced(ctx, filter) })
}

// counted tells one page of links how many there are on all. It calls count unless the page is the only one.
func (g shownGraph) counted(page derive.Page, count func() (int, error)) (_ shownGraph, err error) {
	if g.Matching = new(len(g.Links)); page.Cursor+g.Next != "" {
		*g.Matching, err = count()
	}
	return g, err
}

func (s *server) link(ctx context.Context, r *request) (any, error) {
	page, filter := r.page(), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	sub, err := s.Graph.Link(ctx, r.id, filter, page)
	if err != nil {
		return nil, err
	}
	return s.show(ctx, sub)
}

func (s *server) evidence(ctx context.Context, r *request) (any, error) {
	ends, page, filter := []string{r.text("a"), r.text("b")}, derive.Page{Limit: r.count("limit", 200, maxPage)}, r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	pair, err := s.Graph.Among(ctx, ends, filter)
	if err != nil {
		return nil, err
	}
	parts, claims := []graph.Subgraph{{Entities: pair.Entities}}, 0
	for _, link := range pair.Links {
		one, err := s.Graph.Link(ctx, link.ID, filter, page)
		if err != nil {
			return nil, err
		}
		parts, claims = append(parts, one), claims+one.Total
	}
	pair = analysis.Join(parts...)
	pair.Total = claims
	return s.show(ctx, pair)
}

// unchecked pages by position and not by count, since each answer of the analyst's shortens the queue.
func (s *server) unchecked(ctx context.Context, r *request) (any, error) {
	page, evidence, filter := r.page(), r.flag("evidence"), r.filter(ctx)
	from := scope.Unchecked{Harm: math.MaxInt}
	if _, err := fmt.Sscanf(page.Cursor, "%d.%s", &from.Harm, &from.Link); err != nil && page.Cursor != "" {
		r.note(badCursor(page.Cursor))
	}
	if r.err != nil {
		return nil, r.err
	}
	queue, total, err := scope.NextToCheck(ctx, s.Graph, filter, from, page.Limit+1)
	if err != nil {
		return nil, err
	}
	found := list[scope.Unchecked]{Items: queue, Total: total}
	if len(queue) > page.Limit {
		next := queue[page.Limit]
		found.Items, found.Next = queue[:page.Limit], fmt.Sprintf("%d.%s", next.Harm, next.Link)
	}
	answer, err := cite(ctx, s, found, filter, func(u scope.Unchecked) (links, _ []string) { return []string{u.Link}, nil })
	if answer.Matching = &found.Total; !evidence {
		answer.dropClaims()
	}
	return answer.shownGraph, err
}

func (g *shownGraph) dropClaims() {
	g.Documents, g.Sources = nil, nil
	for i := range g.Links {
		g.Links[i].Claims = nil
	}
}

func (s *server) rejected(ctx context.Context, r *request) (any, error) {
	w, filter := r.window(), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	all, err := scope.Rejected(ctx, s.Graph, filter)
	if err != nil {
		return nil, err
	}
	page := pageOf(all.Links, w)
	answer, err := showCiting(ctx, s, page, analysis.Trim(all, page.Items))
	answer.Matching = &page.Total
	return answer.shownGraph, err
}

func (s *server) timeline(ctx context.Context, r *request) (any, error) {
	body := struct {
		selection
		Limit    int    `json:"limit"`
		Cursor   string `json:"cursor"`
		Evidence bool   `json:"evidence"`
	}{Limit: 500}
	r.decode(&body)
	w := r.windowOf(derive.Page{Cursor: body.Cursor, Limit: r.between("limit", body.Limit, 1, maxEntities)})
	filter := r.chosen(ctx, body.selection, 0, maxEntities)
	if r.err != nil {
		return nil, r.err
	}
	strongest := func(count int) (graph.Subgraph, error) {
		return remember(ctx, s, []any{"timeline", body.Entities, filter, count}, func() (graph.Subgraph, error) {
			return s.Graph.Timeline(ctx, body.Entities, filter, count)
		})
	}
	sub, err := strongest(w.skip + w.limit)
	if err != nil {
		return nil, err
	}
	if total := sub.Total; w.skip > 0 {
		before, err := strongest(w.skip)
		if err != nil {
			return nil, err
		}
		sub = analysis.Trim(sub, analysis.Join(before, sub).Links[len(before.Links):])
		sub.Total = total
	}
	if w.skip+w.limit < sub.Total {
		sub.Next = strconv.Itoa(w.skip + w.limit)
	}
	shown, err := s.showEvidenced(ctx, sub, filter, body.Evidence)
	shown.Matching = &sub.Total
	return shown, err
}
