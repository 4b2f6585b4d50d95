package storetest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/money"
	"hearsay/graph/analysis/picture"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/wording"
)

// theIndexFollowsTheStore has one graph write, as another process would, and asks another.
func theIndexFollowsTheStore(t *testing.T, store graph.Store) {
	writer, reader, random := derive.New(store), derive.New(store), rand.New(rand.NewPCG(1, 6))
	CheckIndex(t, reader, graph.Filter{})
	var readings []graph.Reading
	for i := range 20 {
		readings = append(readings, NewGenerator(20).Reading(i))
	}
	_, err := writer.AddReadings(t.Context(), readings...)
	ok(t, err)
	Play(t, writer, 1, 8, func() { CheckIndex(t, reader, pick(random, Filters(t, writer))) })
	kept, err := stories.Find(t.Context(), reader)
	ok(t, err)
	afresh, err := stories.Find(t.Context(), derive.New(store))
	ok(t, err)
	same(t, "stories", kept, afresh)
}

// Filters gives one of each kind, for the readings of Tangle and of a Generator.
func Filters(t TB, g *derive.Graph) []graph.Filter {
	filters := []graph.Filter{
		{}, {From: "2012-01-12"}, {To: "2011"}, {From: "2010-03", To: "2012-01"}, {Confidence: 0.93}, {Confidence: 0.2}, {Origins: 2}, {Confirmed: true},
		{Outlets: []string{"Reuters"}}, {Predicates: []graph.Predicate{graph.Funds}}, {Types: []graph.EntityType{graph.Person, graph.Organization}},
		{Stances: []graph.Stance{graph.Denied}}, {Statuses: []graph.Status{graph.StatusContested, graph.StatusAlleged}, From: "2011"},
		{Acts: []graph.Act{graph.ActBribed}, Steps: []graph.Act{graph.ActCharged}}, {LeastAmount: 2000, MostAmount: 500_000},
	}
	sources, err := g.Sources(t.Context(), derive.Page{Limit: 2})
	ok(t, err)
	for _, source := range sources.Items {
		filters = append(filters, graph.Filter{Sources: []string{source.ID}})
	}
	documents, err := g.Documents(t.Context(), "", derive.Page{Limit: 3})
	ok(t, err)
	return append(filters, graph.Filter{Documents: lists.Map(documents.Items, func(d graph.Document) string { return d.ID })})
}

// same compares what a client would see.
func same(t TB, what string, got, want any) {
	t.Helper()
	var texts [2]string
	for i, value := range []any{got, want} {
		text, err := json.MarshalIndent(value, "", " ")
		ok(t, err)
		texts[i] = string(text)
	}
	if texts[0] != texts[1] {
		equal(t, what, texts[0], texts[1])
	}
}

// CheckIndex holds a graph's answers from its index to those from a snapshot of its store, which has none.
func CheckIndex(t TB, g *derive.Graph, filter graph.Filter) {
	t.Helper()
	indexed := rankings(t, g, filter)
	links := linkAnswers(t, g, filter)
	found := findings(t, g, filter, links[0])
	checkPicture(t, g, filter)
	ok(t, g.Snapshot(t.Context(), func(stored *derive.Graph) error {
		same(t, fmt.Sprintf("links under %+v", filter), links, linkAnswers(t, stored, filter))
		same(t, fmt.Sprintf("findings under %+v", filter), found, findings(t, stored, filter, links[0]))
		same(t, fmt.Sprintf("rankings under %+v", filter), indexed, surveys(t, stored, filter))
		return nil
	}))
}

func linkAnswers(t TB, g *derive.Graph, filter graph.Filter) (answers []graph.Subgraph) {
	ctx := t.Context()
	note := func(sub graph.Subgraph, err error) graph.Subgraph {
		ok(t, err)
		answers = append(answers, sub)
		return sub
	}
	for page := (derive.Page{Limit: 60}); ; {
		sub := note(g.Links(ctx, filter, page))
		note(g.WithEvidence(ctx, sub, filter))
		if page.Cursor = sub.Next; sub.Next == "" {
			break
		}
	}
	for _, link := range answers[0].Links[:min(3, len(answers[0].Links))] {
		first := note(g.Link(ctx, link.ID, filter, derive.Page{Limit: 2}))
		note(g.Link(ctx, link.ID, filter, derive.Page{Cursor: first.Next}))
	}
	ids := lists.Map(note(g.Overview(ctx, filter, 6)).Entities, func(e graph.Entity) string { return e.ID })
	note(g.Among(ctx, ids, filter))
	note(g.Adjacent(ctx, ids, filter, 0))
	note(g.SingleSourced(ctx, filter, derive.Page{}))
	note(g.Timeline(ctx, nil, filter, 5))
	for _, id := range ids[:min(1, len(ids))] {
		note(g.Neighbours(ctx, id, filter, derive.Page{Limit: 3}))
		note(g.Adjacent(ctx, []string{id}, filter, 0))
	}
	return answers
}

// findings gives the parties' answers to some links, the structure among their ends, and the articles that a search finds.
func findings(t TB, g *derive.Graph, filter graph.Filter, sub graph.Subgraph) []any {
	structure, entities, err := analysis.AnalyseAmong(t.Context(), g, lists.Map(sub.Entities, func(e graph.Entity) string { return e.ID }), filter)
	ok(t, err)
	articles, err := g.SearchDocuments(t.Context(), "never OR allegedly")
	ok(t, err)
	all := []any{structure, entities, articles}
	for some := range slices.Chunk(sub.Links, 20) {
		answers, err := cases.Answers(t.Context(), g, some)
		ok(t, err)
		all = append(all, lists.Map(some, func(link graph.Link) []cases.Answer { return answers[link.ID] }))
	}
	return all
}

// checkPicture makes sure that a picture, which is chosen from sketches, shows whole links.
func checkPicture(t TB, g *derive.Graph, filter graph.Filter) {
	drawn, err := picture.Draw(t.Context(), g, filter, picture.Options{})
	ok(t, err)
	whole, err := g.WithEvidence(t.Context(), drawn.Subgraph, filter)
	ok(t, err)
	for i := range whole.Links {
		whole.Links[i].Claims = nil
	}
	same(t, fmt.Sprintf("the picture's links under %+v", filter), drawn.Links, whole.Links)
}

// ranked has the lists that take the whole graph to work out.
type ranked struct {
	Cases     []cases.Case       `json:",omitempty"`
	Sums      []money.Sum        `json:",omitempty"`
	Disputes  []analysis.Dispute `json:",omitempty"`
	Harm      map[string]int
	Ends      map[string]bool
	Links     int
	OneSource int
}

func everyPage[T any](t TB, page func(skip, limit int) ([]T, int, error)) (all []T) {
	const limit = 7
	for total := 1; len(all) < total; {
		items, count, err := page(len(all), limit)
		ok(t, err)
		equal(t, "the length of a page", len(items), min(limit, count-len(all)))
		all, total = append(all, items...), count
	}
	return all
}

// rankings works the lists out in the index.
func rankings(t TB, g *derive.Graph, filter graph.Filter) ranked {
	ctx := t.Context()
	r := ranked{
		Cases: everyPage(t, func(skip, limit int) ([]cases.Case, int, error) { return cases.Page(ctx, g, "", filter, skip, limit) }),
		Sums: everyPage(t, func(skip, limit int) ([]money.Sum, int, error) {
			return money.Page(ctx, g, money.Query{Filter: filter, Skip: skip, Limit: limit})
		}),
		Disputes: everyPage(t, func(skip, limit int) ([]analysis.Dispute, int, error) {
			return analysis.PageOfDisputes(ctx, g, filter, skip, limit)
		}),
		Harm: map[string]int{}, Ends: map[string]bool{},
	}
	queue, _, err := scope.ToCheck(ctx, g, filter)
	ok(t, err)
	for _, link := range queue {
		r.Harm[link.Link] = link.Harm
	}
	ends, err := scope.EndsOf(ctx, g, filter)
	ok(t, err)
	for _, id := range ends.Entities {
		r.Ends[id] = true
	}
	r.Links = ends.Links
	r.OneSource, err = g.CountSingleSourced(ctx, filter)
	ok(t, err)
	return r
}

// surveys works the lists out from whole links.
func surveys(t TB, g *derive.Graph, filter graph.Filter) ranked {
	ctx, r := t.Context(), ranked{Harm: map[string]int{}, Ends: map[string]bool{}}
	sub, _, err := analysis.Strongest(ctx, g, filter, analysis.SurveyedLinks)
	ok(t, err)
	names := wording.NamesIn(sub)
	for _, link := range sub.Links {
		if r.Ends[link.Subject], r.Ends[link.Object] = true, true; !link.Confirmed && !link.OnlyImported() {
			r.Harm[link.ID] = int(1000 * weight.Harm(link, names))
		}
	}
	r.Cases, _, err = cases.List(ctx, g, "", filter)
	ok(t, err)
	r.Sums, _, err = money.List(ctx, g, "", nil, filter)
	ok(t, err)
	r.Disputes, _, err = analysis.ListDisputes(ctx, g, filter)
	ok(t, err)
	single, _, err := analysis.Pages(func(page derive.Page) (graph.Subgraph, error) { return g.SingleSourced(ctx, filter, page) }, analysis.SurveyedLinks)
	ok(t, err)
	r.Links, r.OneSource = len(sub.Links), len(single.Links)
	return r
}
