package analysis

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// The most that a question about the whole graph loads. Past it, the strongest links stand for all.
const (
	SurveyedLinks  = 50_000
	SurveyedClaims = 150_000
)

// Strongest returns up to most of the links that pass a filter, without their claims, and their ends.
// complete is false if there are more.
func Strongest(ctx context.Context, g *derive.Graph, filter graph.Filter, most int) (sub graph.Subgraph, complete bool, err error) {
	return Pages(func(page derive.Page) (graph.Subgraph, error) { return g.Links(ctx, filter, page) }, most)
}

// Pages is Strongest for any list of links.
func Pages(links func(derive.Page) (graph.Subgraph, error), most int) (sub graph.Subgraph, complete bool, err error) {
	const aPage = 5000
	known := sets.Set{}
	for page := (derive.Page{}); !complete && len(sub.Links) < most; {
		page.Limit = min(aPage, most-len(sub.Links))
		found, err := links(page)
		if err != nil {
			return sub, false, err
		}
		if page.Cursor == "" && (found.Next == "" || len(found.Links) == most) { // one page needs no copying
			return graph.Subgraph{Entities: found.Entities, Links: found.Links}, found.Next == "", nil
		}
		sub.Links = append(sub.Links, found.Links...)
		sub.Entities = appendNew(sub.Entities, found.Entities, known, entityID)
		page.Cursor, complete = found.Next, found.Next == ""
	}
	return sub, complete, nil
}

var errEnough = errors.New("enough")

// Survey returns the links that pass a filter, strongest first, with their claims, ends and sources, but not their documents.
// complete is false if it stopped at SurveyedClaims.
func Survey(ctx context.Context, g *derive.Graph, filter graph.Filter) (sub graph.Subgraph, complete bool, err error) {
	claims := 0
	err = g.EachLink(ctx, filter, func(link graph.Link) error {
		if claims >= SurveyedClaims {
			return errEnough
		}
		link.State = ""
		sub.Links, claims = append(sub.Links, link), claims+len(link.Claims)
		return nil
	})
	if complete = err == nil; !complete && !errors.Is(err, errEnough) {
		return sub, false, err
	}
	ends, sources := sets.Set{}, sets.Set{}
	for _, link := range sub.Links {
		ends.Add(link.Subject, link.Object)
	}
	for _, link := range sub.Links {
		for _, claim := range link.Claims {
			if claim.Source != nil && !ends[*claim.Source] {
				sources.Add(*claim.Source)
			}
		}
	}
	if sub.Entities, err = g.Entities(ctx, sets.Sorted(ends)); err != nil {
		return sub, false, err
	}
	sub.Sources, err = g.Entities(ctx, sets.Sorted(sources))
	return sub, complete, err
}

// Cite returns some links, in order and with their claims as a filter shows them, their ends, and some other entities first.
// A link that has no such claim is left out.
func Cite(ctx context.Context, g *derive.Graph, links, entities []string, filter graph.Filter) (graph.Subgraph, error) {
	var sub graph.Subgraph
	asked := sets.Set{}
	for _, id := range links {
		if !asked[id] {
			sub.Links, asked[id] = append(sub.Links, graph.Link{ID: id}), true
		}
	}
	sub, err := g.WithEvidence(ctx, sub, filter)
	if err != nil {
		return sub, err
	}
	ids := append([]string{}, entities...)
	for _, link := range sub.Links {
		ids = append(ids, link.Subject, link.Object)
	}
	if sub.Entities, err = g.Entities(ctx, ids); err != nil {
		return sub, err
	}
	ends, sources := idSet(sub.Entities), sub.Sources
	sub.Sources = nil
	for _, source := range sources {
		if !ends[source.ID] {
			sub.Sources = append(sub.Sources, source)
		}
	}
	return sub, nil
}

// CiteSome is Cite for links that cut takes most claims off. It looks up only what the rest cite. The list of claims that cut is given lasts only for the call.
func CiteSome(ctx context.Context, g *derive.Graph, links, entities []string, filter graph.Filter, cut func(graph.Link) graph.Link) (sub graph.Subgraph, err error) {
	s, err := g.Select(ctx, filter)
	if err != nil {
		return sub, err
	}
	found, sources, documents := s.Find(links), sets.Set{}, sets.Set{}
	entities = slices.Clone(entities)
	var room []graph.Evidence
	for _, id := range links {
		if found[id] == nil {
			continue
		}
		if shown := s.Show(found[id]); shown != nil {
			link := s.Whole(found[id], shown)
			room = s.AppendEvidence(slices.Grow(room[:0], len(shown)), found[id], shown, nil)
			link.Claims = room
			link = cut(link)
			link.Claims = slices.Clone(link.Claims)
			for _, claim := range link.Claims {
				sources.Add(claims.Source(claim))
				documents.Add(claim.Document, claim.Repeats)
			}
			sub.Links, entities = append(sub.Links, link), append(entities, link.Subject, link.Object)
		}
		delete(found, id)
	}
	if slices.ContainsFunc(entities, func(id string) bool { return s.Entities[s.EntityNumber(id)].Type == 0 }) {
		if sub.Entities, err = g.Entities(ctx, entities); err != nil {
			return sub, err
		}
	} else {
		sub.Entities = appendNew([]graph.Entity{}, lists.Map(entities, s.Entity), sets.Set{}, entityID)
	}
	ends := idSet(sub.Entities)
	for _, id := range sets.Sorted(sources) {
		if source := s.Entity(id); source.ID != "" && !ends[id] {
			sub.Sources = append(sub.Sources, source)
		}
	}
	if delete(documents, ""); len(documents) > 0 {
		sub.Documents, err = g.DocumentsByID(ctx, sets.Sorted(documents))
	}
	return sub, err
}

// Only narrows a filter to the predicates whose definition is wanted. It reports false if that leaves none.
func Only(filter graph.Filter, wanted func(graph.Definition) bool) (graph.Filter, bool) {
	allowed := sets.Set{}
	for _, predicate := range filter.Predicates {
		allowed.Add(string(predicate))
	}
	filter.Predicates = nil
	for _, d := range graph.Definitions() {
		if wanted(d) && (len(allowed) == 0 || allowed[string(d.Predicate)]) {
			filter.Predicates = append(filter.Predicates, d.Predicate)
		}
	}
	return filter, filter.Predicates != nil
}

// Gather returns the links of some predicates that pass a filter, with their claims: those of one entity, or for "" as Survey does.
func Gather(ctx context.Context, g *derive.Graph, entity string, filter graph.Filter, wanted func(graph.Definition) bool) (sub graph.Subgraph, complete bool, err error) {
	filter, some := Only(filter, wanted)
	switch {
	case !some:
		return sub, true, filter.Validate()
	case entity == "":
		return Survey(ctx, g, filter)
	}
	if sub, err = g.Adjacent(ctx, []string{entity}, filter, 0); err != nil {
		return sub, false, err
	}
	sub, err = g.WithEvidence(ctx, sub, filter)
	return sub, true, err
}

// Size counts the links that pass a filter, and the entities at their ends.
type Size struct {
	Entities, Links int
	// Partial is never set, as the index counts all.
	Partial bool
}

// Count gives the size of what passes a filter. For one that sets nothing it is that of the whole graph, unlinked entities too.
func Count(ctx context.Context, g *derive.Graph, filter graph.Filter) (Size, error) {
	if Unfiltered(filter) {
		stats, err := g.Stats(ctx)
		return Size{Entities: stats.Entities, Links: stats.Links}, err
	}
	selection, err := g.Select(ctx, filter)
	if err != nil {
		return Size{}, err
	}
	linked, links := selection.Ends()
	size := Size{Links: links}
	for _, is := range linked {
		if is {
			size.Entities++
		}
	}
	return size, nil
}

// Unfiltered reports whether a filter sets nothing.
func Unfiltered(filter graph.Filter) bool {
	if filter.Confidence == graph.DefaultConfidence {
		filter.Confidence = 0
	}
	// JSON leaves out each field that is empty, whichever fields a filter comes to have.
	set, _ := json.Marshal(filter)
	return string(set) == "{}"
}
