package selection

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Uses gathers the ids that links name.
type Uses struct{ Ends, Sources, Documents sets.Set }

// Add notes a link's ends, and its claims' sources and documents.
func (u *Uses) Add(link graph.Link) {
	if u.Ends == nil {
		*u = Uses{sets.Set{}, sets.Set{}, sets.Set{}}
	}
	u.Ends.Add(link.Subject, link.Object)
	for _, claim := range link.Claims {
		if u.Documents.Add(claim.Document); claim.Source != nil {
			u.Sources.Add(*claim.Source)
		}
	}
}

// narrow keeps the links that were chosen, adds the answers to their charges, and keeps the entities and documents that these need.
func (s *Selection) narrow(ctx context.Context, g *derive.Graph, request Request) error {
	hidden := sets.Of(request.Hidden...)
	s.Links = s.Links.where(func(link graph.Link) bool { return !hidden[link.Subject] && !hidden[link.Object] })
	if request.hasRows() {
		if err := s.keepRows(request); err != nil {
			return err
		}
	}
	var uses Uses
	charged, cases := sets.Set{}, sets.Set{}
	err := s.Links(func(link graph.Link) error {
		if uses.Add(link); Charged(link) != "" {
			charged.Add(Charged(link))
		}
		if link.Role == graph.Accused {
			cases.Add(link.ID)
		}
		return nil
	})
	if err != nil {
		return err
	}
	// On a screen, a party's standing in its case is under its name.
	shown := sets.Set{}
	if request.Drawn && !s.Around && !s.Listed() {
		shown.Add(IDs(s.Asked)...)
	}
	answers, err := casesOf(ctx, g, charged, shown, request.Filter)
	if err != nil {
		return err
	}
	s.Answered, s.Brought, s.BroughtEnds = Of(answers.Links).where(Answered), sets.Set{}, sets.Set{}
	for _, link := range answers.Links {
		if !cases[link.ID] {
			s.BroughtEnds[link.Object] = s.BroughtEnds[link.Object] || !uses.Ends[link.Object]
			uses.Add(link)
			s.Brought[link.ID] = !shown[link.Subject]
		}
	}
	// Only an unconfirmed link may have put a name on the screen.
	actor := func(entity graph.Entity) bool {
		return uses.Ends[entity.ID] || s.chosen(entity) && !hidden[entity.ID] && !s.OnlyConfirmed
	}
	s.SourceOnly = func(entity graph.Entity) bool { return !actor(entity) }
	s.Links = s.Links.then(answers.Links, func(link graph.Link) string { return link.ID })
	s.Entities = s.Entities.then(slices.Concat(answers.Entities, answers.Sources), func(entity graph.Entity) string { return entity.ID }).
		where(func(entity graph.Entity) bool { return actor(entity) || uses.Sources[entity.ID] })
	if !s.Streamed || choosesLinks(request.Filter) {
		s.Documents = s.Documents.then(answers.Documents, func(document graph.Document) string { return document.ID }).
			where(func(document graph.Document) bool { return uses.Documents[document.ID] })
	}
	return nil
}

// keepRows holds the links that a request names, and from a screen, in its order.
func (s *Selection) keepRows(request Request) error {
	place := map[string]int{}
	for i, id := range slices.Backward(request.Links) {
		place[id] = i + 1
	}
	rows, err := s.Links.where(func(link graph.Link) bool { return place[link.ID] > 0 }).All()
	if request.Scope != "" {
		slices.SortFunc(rows, func(a, b graph.Link) int { return place[a.ID] - place[b.ID] })
	}
	s.Links, s.Rows, s.Streamed = Of(rows), true, false
	return err
}
