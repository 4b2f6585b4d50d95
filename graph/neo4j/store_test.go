package neo4j_test

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
)

func put(t *testing.T, store graph.Store, change graph.Change) error {
	return store.Update(t.Context(), func(tx graph.Tx) error { return tx.Write(t.Context(), change) })
}

func note(key string) graph.Change { return graph.Change{Records: []graph.Record{{Key: key}}} }

func expectError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestANewerFormatIsRefusedAndLeftAlone(t *testing.T) {
	options := neo4jtest.Empty(t)
	running := open(t, options)
	neo4jtest.Run(t, "MATCH (s:HearsayStore) SET s.format = s.format + 1", nil)
	expectError(t, second(neo4j.Open(t.Context(), options)), neo4j.ErrNewer)
	expectError(t, put(t, running, note("a")), neo4j.ErrNewer)
	expectError(t, running.Snapshot(t.Context(), func(graph.Queries) error { return nil }), neo4j.ErrNewer)
	expectRows(t, running, "MATCH (n) RETURN n.format", "2")
}

func TestReadOnlyMakesAndChangesNothing(t *testing.T) {
	options := neo4jtest.Empty(t)
	readOnly := options
	readOnly.ReadOnly = true
	expectError(t, second(neo4j.Open(t.Context(), readOnly)), graph.ErrNotFound)
	if nodes := neo4jtest.Run(t, "MATCH (n) RETURN n", nil); len(nodes) > 0 {
		t.Errorf("it made %v", nodes)
	}
	must(derive.New(open(t, options)).AddReadings(t.Context(), harbour()...))(t)
	store, backup := open(t, readOnly), inSQLite(t)
	expectError(t, put(t, store, note("a")), graph.ErrReadOnly)
	check(t, derive.New(store).CopyTo(t.Context(), backup, nil))
	expectSame(t, inSQLite(t, harbour()...), backup)
}

func TestASnapshotWithoutTheLockNoticesAChange(t *testing.T) {
	store := open(t, neo4jtest.Empty(t))
	check(t, store.UnlockedSnapshot(t.Context(), func(graph.Queries) error { return nil }))
	err := store.UnlockedSnapshot(t.Context(), func(graph.Queries) error { return put(t, store, note("a")) })
	if err == nil || !strings.Contains(err.Error(), "changed while") {
		t.Errorf("got %v", err)
	}
}

func TestTheCallersOwnErrorIsNotTakenForALostConnection(t *testing.T) {
	calls := 0
	expectError(t, open(t, neo4jtest.Empty(t)).Update(t.Context(), func(graph.Tx) error { calls++; return io.EOF }), io.EOF)
	if calls != 1 {
		t.Errorf("the change ran %d times", calls)
	}
}

func TestVerifyFindsWhatWasDeletedByHand(t *testing.T) {
	store, g := withHarbour(t)
	check(t, store.Verify(t.Context()))

	neo4jtest.Run(t, "DROP INDEX hearsay_link_pair", nil)
	expectError(t, store.Verify(t.Context()), neo4j.ErrDamaged)
	check(t, open(t, neo4jtest.Server(t)).Verify(t.Context()))

	neo4jtest.Run(t, "MATCH (n:Person {name: 'Ana Ruiz'}) DETACH DELETE n", nil)
	expectError(t, store.Verify(t.Context()), neo4j.ErrDamaged)
	check(t, g.Rebuild(t.Context()))
	check(t, store.Verify(t.Context()))
	expectSame(t, inSQLite(t, harbour()...), g)
}

func TestTheAnalystsOwnDataIsNeitherReadNorTouched(t *testing.T) {
	store, g := withHarbour(t)
	neo4jtest.Run(t, `MATCH (ruiz:Person {name: 'Ana Ruiz'})-[r:LEADS]->(norvik)
		CREATE (:Entity:Person {id: ruiz.id, name: ruiz.name, mine: 1})-[:LEADS {id: r.id, mine: 2}]->(:Entity {id: norvik.id, mine: 3}),
			(:Claim {id: r.id + '-x', link: r.id, mine: 4}), (:Document {id: 'd', mine: 5})`, nil)
	expectSame(t, inSQLite(t, harbour()...), g)
	check(t, g.Rebuild(t.Context()))
	for _, reading := range harbour() {
		must(g.Remove(t.Context(), graph.DocumentID(reading.Text)))(t)
	}
	expectRows(t, store, "MATCH (n:Entity|Claim|Document) OPTIONAL MATCH (n)-[r]->() RETURN n.mine, r.mine ORDER BY n.mine",
		"1 | 2\n3 | null\n4 | null\n5 | null")
}

func TestWhatAnAnalystAddsToAnEntityOutlivesIt(t *testing.T) {
	store, g := withHarbour(t)
	neo4jtest.Run(t, `MATCH (ruiz:Person {name: 'Ana Ruiz'}), (berg:Person {name: 'Tomas Berg'}), (varga:Person {name: 'Ilse Varga'})
		CREATE (:Phone {number: '555'})-[:USED_BY]->(ruiz) SET berg.born = 1970, varga:Watched`, nil)
	const annotated = `MATCH (n:%s) WHERE n:Watched OR n.born = 1970 OR EXISTS { (:Phone)-[:USED_BY]->(n) } RETURN n.name ORDER BY n.name`
	expect := func(label string) {
		t.Helper()
		expectRows(t, store, strings.Replace(annotated, "%s", label, 1), "Ana Ruiz\nIlse Varga\nTomas Berg")
	}
	check(t, g.Rebuild(t.Context()))
	expect("Entity&Person&!RetiredEntity")
	for _, reading := range harbour() {
		must(g.Remove(t.Context(), graph.DocumentID(reading.Text)))(t)
	}
	expect("RetiredEntity&!Entity&!Person")
	expectRows(t, store, "MATCH (n:Entity|RetiredEntity) RETURN count(n)", "3")
	must(g.AddReadings(t.Context(), harbour()...))(t)
	expect("Entity&Person&!RetiredEntity")
	expectSame(t, inSQLite(t, harbour()...), g)
}

func TestWhatIsDeletedLeavesNoNodeBehind(t *testing.T) {
	store, g := withHarbour(t)
	const nodes = "MATCH (n) WHERE NOT (n:HearsayRecord AND n.id STARTS WITH 'change/') RETURN toString(count(n))"
	before := must(store.Query(t.Context(), nodes))(t).Rows[0][0].(string)
	check(t, g.Rebuild(t.Context()))
	expectRows(t, store, nodes, before)
}

func TestALinkWithOnlyDenialsLeftIsNoLongerAFact(t *testing.T) {
	store, g := withHarbour(t)
	const between = "MATCH (:Organization {name: 'Norvik Shipping'})-[r]->({name: 'Harbour Party'}) RETURN type(r), r.predicate, r.status, size(r.quotes)"
	for _, row := range must(store.Query(t.Context(), "MATCH (c:Claim {predicate: 'FUNDS'}) WHERE c.stance <> 'denied' AND c.quote CONTAINS 'Party' RETURN c.id"))(t).Rows {
		must(g.Decide(t.Context(), derive.Request{Kind: graph.Reject, Claim: row[0].(string)}))(t)
	}
	expectRows(t, store, between, "DENIED | FUNDS | denied | 0")
	expectRows(t, store, "RETURN COUNT { (:RejectedClaim&!Claim) }, COUNT { (:WeakClaim&!Claim) }", "2 | 1")
	must(g.Undo(t.Context(), 0, ""))(t)
	expectRows(t, store, between, "FUNDS | FUNDS | contested | 1")
}

func TestTextTooLongForAnIndexIsStoredWhole(t *testing.T) {
	store, long := open(t, neo4jtest.Empty(t)), strings.Repeat("語", 40_000)
	check(t, put(t, store, graph.Change{
		Entities: []graph.Entity{{ID: "a", Type: graph.Person, Name: long, Terms: []string{long}}},
		Readings: []graph.Reading{{Document: graph.Document{ID: "d", Title: long, Text: long}}},
	}))
	check(t, store.View(t.Context(), func(q graph.Queries) error {
		entities := must(q.Entities(t.Context(), graph.EntityQuery{Words: []string{long}}))(t)
		documents := must(q.Documents(t.Context(), graph.DocumentQuery{Words: []string{long}}))(t)
		if len(entities) != 1 || entities[0].Name != long || len(documents) != 1 || documents[0].Title != long {
			t.Errorf("found %d entities and %d documents, or they were cut", len(entities), len(documents))
		}
		for _, syntax := range []string{"a/b (", "AND", `\`, "*", `"`, "U", "x:y~"} {
			if found := must(q.Entities(t.Context(), graph.EntityQuery{Words: []string{syntax}}))(t); len(found) > 0 {
				t.Errorf("%q found an entity", syntax)
			}
			must(q.Documents(t.Context(), graph.DocumentQuery{Words: []string{syntax}}))(t)
		}
		return nil
	}))
}

func TestReadersMeetNoErrorWhileTheirRowsAreDeleted(t *testing.T) {
	ctx, store := t.Context(), open(t, neo4jtest.Empty(t))
	var made, gone graph.Change
	for i := range 40 {
		id := strconv.Itoa(i)
		made.Entities = append(made.Entities, graph.Entity{ID: id, Type: graph.Person, Name: strings.Repeat(id, 500), Terms: []string{"ana"}})
		made.Links = append(made.Links, graph.Link{ID: id, Subject: "0", Predicate: graph.Met, Object: id, Status: graph.StatusStated})
		gone.DeleteEntities, gone.DeleteLinks = append(gone.DeleteEntities, id), append(gone.DeleteLinks, id)
	}
	var readers errgroup.Group
	var done atomic.Bool
	for range 3 {
		readers.Go(func() (err error) {
			for err == nil && !done.Load() {
				err = store.View(ctx, func(q graph.Queries) error {
					return errors.Join(
						second(q.Entities(ctx, graph.EntityQuery{Limit: 100})),
						second(q.Entities(ctx, graph.EntityQuery{Words: []string{"an"}, Limit: 100})),
						second(q.Links(ctx, graph.LinkQuery{Touching: []string{"0"}, Limit: 100})))
				})
			}
			return err
		})
	}
	var err error
	for range 15 {
		err = errors.Join(err, put(t, store, made), put(t, store, gone))
	}
	done.Store(true)
	check(t, errors.Join(err, readers.Wait()))
}
