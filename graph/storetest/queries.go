package storetest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

// awkward is text that a query language or an encoding might trip on.
const awkward = "\"O'Neil\" `x` <b>&\\ $p %_ \x00\n\t 🙂 محمد"

func ask[Q, T any](t *testing.T, store graph.Store, method func(graph.Queries, context.Context, Q) ([]T, error), query Q) (answer []T) {
	t.Helper()
	ok(t, store.View(t.Context(), func(queries graph.Queries) (err error) {
		answer, err = method(queries, t.Context(), query)
		return err
	}))
	return answer
}

// question is a query and the ids of its answer, with spaces between.
type question[Q any] struct {
	query Q
	want  string
}

func answers[Q, T any](t *testing.T, store graph.Store, method func(graph.Queries, context.Context, Q) ([]T, error), id func(T) string, questions []question[Q]) {
	t.Helper()
	for _, q := range questions {
		var ids []string
		for _, item := range ask(t, store, method, q.query) {
			ids = append(ids, id(item))
		}
		if got := strings.Join(ids, " "); got != q.want {
			t.Errorf("%+v gave %q, want %q", q.query, got, q.want)
		}
	}
}

func ids(list string) []string { return append([]string{}, strings.Fields(list)...) }

func readingsComeBackWhole(t *testing.T, store graph.Store) {
	a := Article("a", "Ana Ruiz/P KILLED Bo Lind/P denied by officials/G on 2012-01-11", awkward, strings.Repeat("long ", 5000))
	a.ID, a.Title, a.Date, a.Outlet, a.Author, a.URL = "a", awkward, "2012-02", "Harbour Post", "Ida Berg", "https://example.org/a"
	b := Article("b")
	b.ID = "b"
	write(t, store, graph.Change{Readings: []graph.Reading{b, a}})
	equal(t, "readings", ask(t, store, graph.Queries.Readings, ids("b x a a")), []graph.Reading{a, b})
	bare := a.Document
	bare.Text = ""
	equal(t, "document", ask(t, store, graph.Queries.Documents, graph.DocumentQuery{IDs: ids("a")}), []graph.Document{bare})
	if got := ask(t, store, graph.Queries.Documents, graph.DocumentQuery{IDs: ids("a b"), WithText: true}); got[0].Text != "" {
		equal(t, "documents with their texts", got, []graph.Document{a.Document, b.Document})
	}
	answers(t, store, graph.Queries.Documents, func(d graph.Document) string { return d.ID }, []question[graph.DocumentQuery]{
		{graph.DocumentQuery{}, "a b"}, {graph.DocumentQuery{Limit: 1}, "a"}, {graph.DocumentQuery{After: "a"}, "b"}, {graph.DocumentQuery{IDs: ids("")}, ""},
	})
	a.Model, a.Claims, a.Title = "better", a.Claims[:1], ""
	write(t, store, graph.Change{Readings: []graph.Reading{a}, DeleteReadings: ids("b x")})
	equal(t, "after a change", ask(t, store, graph.Queries.Readings, ids("a b")), []graph.Reading{a})
}

func textIsFoundByItsWords(t *testing.T, store graph.Store) {
	reading := func(id, title, text string) graph.Reading {
		return graph.Reading{Document: graph.Document{ID: id, Title: title, Text: text}}
	}
	write(t, store, graph.Change{Readings: []graph.Reading{
		reading("a", "Harbour strike", "José Peña did not sail."),
		reading("b", "", "Ferry, ferry and FERRY."),
		reading("c", "", "After a long and slow winter in the north, one old ferry left the harbour."),
	}})
	id := func(d graph.Document) string { return d.ID }
	words := func(list string) graph.DocumentQuery { return graph.DocumentQuery{Words: ids(list)} }
	answers(t, store, graph.Queries.Documents, id, []question[graph.DocumentQuery]{
		{words("pena"), "a"}, {words("peña"), "a"}, {words("strike sail"), "a"}, {words("not"), "a"}, {words("ferry"), "b c"},
		{words("ferry harbour"), "c"}, {words("ferr"), ""}, {words(""), ""}, {graph.DocumentQuery{Words: ids("ferry"), Limit: 1}, "b"},
	})
	write(t, store, graph.Change{Readings: []graph.Reading{reading("a", "Dock strike", "José Peña did not sail.")}, DeleteReadings: ids("b")})
	answers(t, store, graph.Queries.Documents, id, []question[graph.DocumentQuery]{{words("harbour"), "c"}, {words("dock"), "a"}, {words("ferry"), "c"}})
}

func recordsAreAnOrderedMap(t *testing.T, store graph.Store) {
	records := []graph.Record{{Key: "a/1", Value: awkward}, {Key: "a/2"}, {Key: "a/~", Value: strings.Repeat("long", 10_000)}, {Key: "a0"}, {Key: "b/%"}, {Key: "b/1"}}
	write(t, store, graph.Change{Records: records})
	equal(t, "records", ask(t, store, graph.Queries.Records, graph.RecordQuery{Prefixes: ids("b a")}), records)
	answers(t, store, graph.Queries.Records, func(r graph.Record) string { return r.Key }, []question[graph.RecordQuery]{
		{graph.RecordQuery{Keys: ids("b/1 x a/1 b/1")}, "a/1 b/1"},
		{graph.RecordQuery{Keys: ids("")}, ""},
		{graph.RecordQuery{Prefixes: ids("")}, ""},
		{graph.RecordQuery{Prefixes: ids("a/")}, "a/1 a/2 a/~"},
		{graph.RecordQuery{Prefixes: ids("b/%")}, "b/%"},
		{graph.RecordQuery{Prefixes: ids("a/"), After: "a/1", Limit: 1}, "a/2"},
		{graph.RecordQuery{Prefixes: ids("b/"), After: "a/1"}, "b/% b/1"},
	})
	write(t, store, graph.Change{Records: []graph.Record{{Key: "a/1"}}, DeleteRecords: ids("a/2 a/~ x")})
	equal(t, "after a change", ask(t, store, graph.Queries.Records, graph.RecordQuery{Prefixes: ids("a/")}), []graph.Record{{Key: "a/1"}})
}

func someEntities() []graph.Entity {
	return []graph.Entity{
		{ID: "c", Type: graph.Place, Name: "Kenya", Kind: graph.CountryKind, Rank: 9, Terms: ids("_kn kenya"), Documents: 3, Mentions: 4, Links: 2},
		{ID: "a", Type: graph.Person, Name: awkward, Aliases: []string{awkward, "Ruiz"}, Rank: 5, Said: 1, Terms: ids("ana ruiz محمد"), State: `{"a": 1}`},
		{ID: "b", Type: graph.Organization, Name: "Ruiz Shipping", Rank: 5, Said: 4, Terms: ids("ruiz shipping")},
		{ID: "d", Type: graph.Event, Name: "Attack", Kind: "attack", Date: "2012", Hidden: true},
	}
}

func entitiesComeByRank(t *testing.T, store graph.Store) {
	entities, id := someEntities(), func(e graph.Entity) string { return e.ID }
	write(t, store, graph.Change{Entities: entities})
	equal(t, "entities", ask(t, store, graph.Queries.Entities, graph.EntityQuery{}), entities)
	answers(t, store, graph.Queries.Entities, id, []question[graph.EntityQuery]{
		{graph.EntityQuery{IDs: ids("d x c c")}, "c d"},
		{graph.EntityQuery{IDs: ids("")}, ""},
		{graph.EntityQuery{After: &graph.Position{Score: 5, ID: "a"}, Limit: 1}, "b"},
		{graph.EntityQuery{Types: []graph.EntityType{graph.Event, graph.Person}}, "a d"},
		{graph.EntityQuery{Words: ids("ru")}, "a b"},
		{graph.EntityQuery{Words: ids("ru"), Limit: 1}, "a"},
		{graph.EntityQuery{Words: ids("ship r")}, "b"},
		{graph.EntityQuery{Words: ids("uiz")}, ""},
		{graph.EntityQuery{Words: ids("_k")}, "c"},
		{graph.EntityQuery{Words: ids("مح")}, "a"},
		{graph.EntityQuery{Words: ids("ruiz"), Types: []graph.EntityType{graph.Organization}}, "b"},
		{graph.EntityQuery{Speakers: true}, "b a"},
		{graph.EntityQuery{Speakers: true, After: &graph.Position{Score: 4, ID: "b"}}, "a"},
	})
	changed := graph.Entity{ID: "a", Type: graph.Place, Name: "Lind", Rank: 20, Terms: ids("lind")}
	write(t, store, graph.Change{Entities: []graph.Entity{changed}, DeleteEntities: ids("b x")})
	equal(t, "after a change", ask(t, store, graph.Queries.Entities, graph.EntityQuery{Words: ids("l")}), []graph.Entity{changed})
	answers(t, store, graph.Queries.Entities, id, []question[graph.EntityQuery]{
		{graph.EntityQuery{}, "a c d"}, {graph.EntityQuery{Words: ids("ruiz")}, ""}, {graph.EntityQuery{Types: []graph.EntityType{graph.Person}}, ""},
	})
}

func linksComeByWeight(t *testing.T, store graph.Store) {
	links := []graph.Link{
		{
			ID: "ab", Subject: "a", Predicate: graph.Leads, Object: "b", Status: graph.StatusContested, Weight: 9, Origins: 2, DenialOrigins: 1, Documents: 3,
			Stances: map[graph.Stance]int{graph.Stated: 3, graph.Denied: 1}, Confidence: 0.9, Confirmed: true, Former: true, Post: "chair", First: "2011", Last: "2012-02",
			Date: "2011", Sources: []string{awkward}, Deniers: ids("Ruiz"), Quotes: []string{awkward}, DenialQuotes: ids("No."), State: `{"b": 2}`,
		},
		{ID: "ba", Subject: "b", Predicate: graph.Funds, Object: "a", Status: graph.StatusDenied, Weight: 5},
		{ID: "bc", Subject: "b", Predicate: graph.RelatedTo, Object: "c", Phrase: awkward, Status: graph.StatusStated, Weight: 5},
		{ID: "cd", Subject: "c", Predicate: graph.InvolvedIn, Object: "d", Role: graph.Victim, Status: graph.StatusStated, Weight: 1},
	}
	write(t, store, graph.Change{Entities: someEntities(), Links: links})
	equal(t, "links", ask(t, store, graph.Queries.Links, graph.LinkQuery{}), links)
	id, funds, stated := func(l graph.Link) string { return l.ID }, []graph.Predicate{graph.Funds}, []graph.Status{graph.StatusStated}
	crowd := ids("a b c")
	for i := range 1000 {
		crowd = append(crowd, fmt.Sprint("x", i))
	}
	answers(t, store, graph.Queries.Links, id, []question[graph.LinkQuery]{
		{graph.LinkQuery{IDs: ids("cd x ba ba")}, "ba cd"},
		{graph.LinkQuery{IDs: ids("")}, ""},
		{graph.LinkQuery{After: &graph.Position{Score: 5, ID: "ba"}, Limit: 1}, "bc"},
		{graph.LinkQuery{Predicates: funds}, "ba"},
		{graph.LinkQuery{Statuses: stated}, "bc cd"},
		{graph.LinkQuery{Touching: ids("b")}, "ab ba bc"},
		{graph.LinkQuery{Touching: ids("")}, ""},
		{graph.LinkQuery{Touching: ids("a b c"), Limit: 1}, "ab bc"},
		{graph.LinkQuery{Touching: ids("b"), After: &graph.Position{Score: 9, ID: "ab"}, Limit: 1}, "ba"},
		{graph.LinkQuery{Touching: ids("b"), Statuses: stated, Limit: 1}, "bc"},
		{graph.LinkQuery{Touching: ids("a"), Predicates: funds, Limit: 1}, "ba"},
		{graph.LinkQuery{Among: ids("a b d")}, "ab ba"},
		{graph.LinkQuery{Among: crowd, After: &graph.Position{Score: 9, ID: "ab"}}, "ba bc"},
		{graph.LinkQuery{Among: ids("a b c"), Limit: 2}, "ab ba"},
	})
	changed := []graph.Link{
		{ID: "ba", Subject: "b", Predicate: graph.Funds, Object: "a", Status: graph.StatusAlleged, Weight: 7},
		{ID: "ab", Subject: "a", Predicate: graph.Leads, Object: "b", Status: graph.StatusDenied, Weight: 2},
	}
	write(t, store, graph.Change{Links: changed, DeleteLinks: ids("bc cd x"), DeleteEntities: ids("d")})
	equal(t, "after a change", ask(t, store, graph.Queries.Links, graph.LinkQuery{}), changed)
	answers(t, store, graph.Queries.Links, id, []question[graph.LinkQuery]{{graph.LinkQuery{Touching: ids("a c")}, "ba ab"}})
}

func evidenceComesByID(t *testing.T, store graph.Store) {
	claims := []graph.Evidence{
		{
			ID: "k-0", Link: "k", Subject: "a", Predicate: graph.RelatedTo, Object: "b", Phrase: "knows", Document: "x", Quote: awkward + strings.Repeat("long", 3000),
			Start: 3, End: 9, SubjectSpan: &graph.Span{End: 2}, ObjectSpan: &graph.Span{Start: 4, End: 6}, Stance: graph.Denied, Source: new("s"), SourceWords: "two aides",
			Confidence: 0.8125, Former: true, Post: "chair", Role: graph.Victim, Date: "2011", Published: "2012-02-09", Outlet: "Harbour Post",
			Review: graph.Confirmed, Decision: 4, Note: awkward, Report: "r", Credit: "Reuters",
		},
		{ID: "k-1", Link: "k", Predicate: graph.Funds, Document: "y", Stance: graph.Stated, Confidence: 0.21},
		{ID: "kk-1", Link: "kk", Predicate: graph.Funds, Document: "x", Stance: graph.Stated, Source: new("s"), Confidence: 1, Review: graph.Rejected},
	}
	write(t, store, graph.Change{Evidence: claims})
	equal(t, "evidence", ask(t, store, graph.Queries.Evidence, graph.EvidenceQuery{}), claims)
	answers(t, store, graph.Queries.Evidence, func(e graph.Evidence) string { return e.ID }, []question[graph.EvidenceQuery]{
		{graph.EvidenceQuery{IDs: ids("kk-1 x k-1")}, "k-1 kk-1"},
		{graph.EvidenceQuery{Links: ids("k")}, "k-0 k-1"},
		{graph.EvidenceQuery{Links: ids("kk k k")}, "k-0 k-1 kk-1"},
		{graph.EvidenceQuery{Links: ids("")}, ""},
		{graph.EvidenceQuery{Links: ids("k"), After: "k-0"}, "k-1"},
		{graph.EvidenceQuery{Links: ids("k"), Limit: 1}, "k-0"},
		{graph.EvidenceQuery{Documents: ids("x")}, "k-0 kk-1"},
		{graph.EvidenceQuery{Documents: ids("x"), Naming: ids("s nobody")}, "k-0 kk-1"},
		{graph.EvidenceQuery{Sources: ids("s")}, "k-0 kk-1"},
		{graph.EvidenceQuery{After: "k-0", Limit: 1}, "k-1"},
	})
	changed := slices.Clone(claims[2:])
	changed[0].Review, changed[0].Source = "", nil
	write(t, store, graph.Change{Evidence: changed, DeleteEvidence: ids("k-0 k-1 x")})
	equal(t, "after a change", ask(t, store, graph.Queries.Evidence, graph.EvidenceQuery{}), changed)
}
