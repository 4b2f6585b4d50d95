package derive_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

// record reads "id|name|attribute=value|...".
func record(kind graph.EntityType, line string) graph.ListItem {
	cells := strings.Split(line, "|")
	r := &graph.ListRecord{ID: cells[0], Name: cells[1], Type: kind}
	for _, cell := range cells[2:] {
		name, value, _ := strings.Cut(cell, "=")
		r.Attributes.Add(name, value)
	}
	return graph.ListItem{Record: r}
}

func tie(subject string, predicate graph.Predicate, object string, stance graph.Stance) graph.ListItem {
	return graph.ListItem{Link: &graph.ListLink{Subject: graph.ListEnd{Name: subject}, Predicate: predicate, Object: graph.ListEnd{Name: object}, Stance: stance}}
}

func (w world) importList(name string, items ...graph.ListItem) (list graph.List, skipped []string) {
	w.t.Helper()
	return must(w.Import(w.t.Context(), derive.Import{
		Name: name,
		Items: func(yield func(graph.ListItem, error) bool) {
			for i, item := range items {
				item.Place = fmt.Sprint("row ", i+1)
				if !yield(item, nil) {
					return
				}
			}
		},
		Skipped: func(where, cause string) { skipped = append(skipped, where+": "+cause) },
	})), skipped
}

func (w world) matches(confirmed bool) (all []string) {
	for _, m := range must(w.Matches(w.t.Context(), derive.MatchQuery{Confirmed: confirmed})) {
		all = append(all, m.Entity.Name+" ~ "+m.Record.List+"/"+m.Record.ID)
	}
	slices.Sort(all)
	return all
}

func (w world) answerMatch(kind graph.DecisionKind, record string) {
	w.t.Helper()
	all := must(w.Matches(w.t.Context(), derive.MatchQuery{}))
	m := all[slices.IndexFunc(all, func(m derive.Match) bool { return m.Record.ID == record })]
	must(w.Decide(w.t.Context(), derive.Request{Kind: kind, Entities: []string{m.Entity.ID, m.Record.Entity}}))
}

func (w world) entitiesOf(list string) []graph.Entity {
	return must(w.ListRecords(w.t.Context(), list, derive.Page{})).Items
}

var (
	portStory = article("port", "Ana Ruiz/P LEADS Norvik Shipping/O", "Norvik Shipping/O FUNDS Harbour Party/O", "Harbour Party/O SUPPORTS Tomas Berg/P")
	ruiz      = func() graph.ListItem { return record(graph.Person, "7|RUIZ, Ana|programme=PORTS|country=es") }
	norvik    = func() graph.ListItem { return record(graph.Organization, "8|NORVIK SHIPPING LTD") }
)

func TestANameAloneIsOnlyAPossibleMatchWhicheverComesFirst(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		w.importList("watch", ruiz(), norvik(), record(graph.Person, "9|Ivo Kranz"))
		equal(t, w.matches(false), []string{"Ana Ruiz ~ watch/7", "Norvik Shipping ~ watch/8"})
		ana := must(w.Find(t.Context(), "Ana Ruiz"))
		equal(t, []int{len(ana.Records), len(ana.Attributes()), ana.Documents}, []int{0, 0, 1})

		other := newWorld(t)
		other.importList("watch", ruiz(), norvik(), record(graph.Person, "9|Ivo Kranz"))
		other.add(portStory)
		equal(t, storetest.Export(t, other.Graph), storetest.Export(t, w.Graph))
		equal(t, must(w.Stats(t.Context())).Documents, 1)
		equal(t, len(must(w.Documents(t.Context(), "", derive.Page{})).Items), 1)
	})
}

func TestDecisionsOnMatchesOutliveANewEditionAndARemoval(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		w.importList("watch", ruiz(), norvik())
		w.answerMatch(graph.Merge, "7")
		w.answerMatch(graph.NotSame, "8")
		respelt := func() {
			w.importList("Watch", record(graph.Organization, "8|Norvik Shipping AS"), record(graph.Person, "7|RUIZ SOTO, Ana|programme=SHIPS"))
		}
		respelt()
		equal(t, [][]string{w.matches(false), w.matches(true)}, [][]string{nil, {"Ana Ruiz ~ Watch/7"}})
		equal(t, must(w.Find(t.Context(), "Ana Ruiz")).Attributes(), graph.Attributes{"programme": {"SHIPS"}})
		equal(t, must(w.Check(t.Context())), nil)

		must(w.RemoveList(t.Context(), "watch"))
		equal(t, w.matches(true), nil)
		equal(t, must(w.Check(t.Context())), nil)
		equal(t, must(w.Find(t.Context(), "Ana Ruiz")).Aliases, nil)

		respelt()
		equal(t, w.matches(true), []string{"Ana Ruiz ~ Watch/7"})
		must(w.Undo(t.Context(), 0, ""))
		must(w.Undo(t.Context(), 0, ""))
		equal(t, [][]string{w.matches(false), w.matches(true)}, [][]string{{"Ana Ruiz ~ Watch/7", "Norvik Shipping ~ Watch/8"}, nil})
	})
}

func TestOnlyEqualIdentifiersMergeRecords(t *testing.T) {
	for _, c := range []struct {
		a, b string
		one  bool
	}{
		{"1|Norvik|lei=529900T8BM49AURSDO55", "2|Nordvik Holding|lei=529900t8bm49aursdo55", true},
		{"1|Norvik|registration=912 345 678|country=NO", "2|Norvik AS|registration=912345678|country=Norway", true},
		{"1|Norvik|registration=912345678|country=NO", "2|Norvik|registration=912345678|country=Kenya", false},
		{"1|Norvik|registration=1234", "2|Calder Freight|registration=1234", false},
		{"1|Norvik|registration=unknown", "2|Norvik|registration=unknown", false},
		{"1|Norvik|lei=00000000", "2|Norvik|lei=00000000", false},
		{"1|Norvik", "1|Norvik", false},
	} {
		w := newWorld(t)
		w.importList("a", record(graph.Organization, c.a))
		w.importList("b", record(graph.Organization, c.b))
		if one := w.entitiesOf("a")[0].ID == w.entitiesOf("b")[0].ID; one != c.one {
			t.Errorf("%s and %s are one: %v", c.a, c.b, one)
		}
		must(w.RemoveList(t.Context(), "a"))
		equal(t, len(w.entitiesOf("b")[0].Records), 1)
		equal(t, must(w.Check(t.Context())), nil)
	}
}

func TestOneListsTwoRecordsWithOneNumberStayApartUnlessTheirNamesAgree(t *testing.T) {
	w := newWorld(t)
	const number = "|taxId=912345678"
	w.importList("a", record(graph.Organization, "1|Norvik Shipping"+number), record(graph.Organization, "2|Norvik Shipping AS"+number),
		record(graph.Organization, "3|Calder Freight"+number))
	equal(t, len(w.entitiesOf("a")), 2)
}

func TestARowIsEvidenceThatCitesItsListAndKeepsItsStance(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		items := func(first ...graph.ListItem) []graph.ListItem {
			return append(first, tie("7", graph.Owns, "Calder Freight Ltd", ""), tie("7", graph.Funds, "Ivo Kranz", graph.Denied), ruiz(),
				tie("7", graph.Funds, "7", ""), record(graph.Person, "3|"))
		}
		list, skipped := w.importList("ties", items()...)
		equal(t, []int{list.Records, list.Links, list.Skipped}, []int{3, 2, 2})
		equal(t, skipped, []string{"row 5: it has no name", "row 4: it links a record to itself"})
		calder := must(w.Find(t.Context(), "Calder Freight Ltd"))
		owns := must(w.Neighbours(t.Context(), calder.ID, graph.Filter{}, derive.Page{})).Links[0]
		sub := must(w.Link(t.Context(), owns.ID, graph.Filter{}, derive.Page{}))
		equal(t, []any{sub.Links[0].Claims[0].Review, sub.Documents[0].List, sub.Documents[0].Name, owns.Confirmed, owns.OnlyImported()},
			[]any{graph.Imported, "ties", "row 1", false, true})
		equal(t, len(must(w.Links(t.Context(), graph.Filter{Statuses: []graph.Status{graph.StatusDenied}}, derive.Page{})).Links), 1)
		if slices.ContainsFunc(must(w.Overview(t.Context(), graph.Filter{}, 0)).Entities, func(e graph.Entity) bool { return len(e.Records) > 0 }) {
			t.Error("the first screen has what only a list names")
		}

		must(w.Decide(t.Context(), derive.Request{Kind: graph.Reject, Link: owns.ID}))
		w.importList("ties", items(norvik())...)
		equal(t, must(w.Neighbours(t.Context(), calder.ID, graph.Filter{}, derive.Page{})).Links, nil)

		backup := newWorld(t)
		equal(t, w.CopyTo(t.Context(), backup.Graph, nil), nil)
		equal(t, storetest.Export(t, backup.Graph), storetest.Export(t, w.Graph))
		equal(t, must(backup.Lists(t.Context())), must(w.Lists(t.Context())))
	})
}

func TestAListThatBreaksOffChangesNothing(t *testing.T) {
	w := newWorld(t, portStory)
	w.importList("watch", ruiz())
	before, broken := storetest.Export(t, w.Graph), errors.New("cut short")
	_, err := w.Import(t.Context(), derive.Import{Name: "watch", Items: func(yield func(graph.ListItem, error) bool) {
		_ = yield(norvik(), nil) && yield(graph.ListItem{}, broken)
	}})
	refused(t, err, broken, "cut short")
	equal(t, storetest.Export(t, w.Graph), before)
}

func TestNamesakesWithoutIDsStayApart(t *testing.T) {
	w := newWorld(t)
	list, skipped := w.importList("a", record("", "|Ana Ruiz|country=Spain"), record("", "|Ana Ruiz|country=Peru"), tie("Ana Ruiz", graph.Leads, "Norvik", ""))
	equal(t, list.Records, 2)
	equal(t, skipped, []string{`row 3: several records have the name "Ana Ruiz"; give the id of one`})
}

func TestAnAgeInTheArticleRulesOutANamesake(t *testing.T) {
	text := "Ana Ruiz, 34, was there."
	w := newWorld(t, graph.Reading{
		Document: graph.Document{Text: text, Date: "2020-05-01"}, Model: "test",
		Entities: []graph.ReadingEntity{{ID: "e1", Type: graph.Person, Name: "Ana Ruiz"}},
		Mentions: []graph.Mention{{End: 8, Type: graph.Person, Kind: graph.NameMention, Entity: "e1"}},
	})
	w.importList("a", record(graph.Person, "old|Ana Ruiz|birthDate=1951-03-02"), record(graph.Person, "young|Ana Ruiz|birthDate=1984 to 1987"))
	equal(t, w.matches(false), []string{"Ana Ruiz ~ a/young"})
}

func TestAShortAliasMatchesOnlyItself(t *testing.T) {
	w := newWorld(t, article("a", "Port Trade Board=PTB/O ACCUSES Tomas Marlin=Marlin/P", "Quay Liberation Front=QLF/O ATTACKED Norvik/O"))
	w.importList("a", record(graph.Organization, "1|Pacific Timber Brokers"), record(graph.Organization, "2|MARLIN"), record(graph.Organization, "3|QLF"))
	equal(t, w.matches(false), []string{"Quay Liberation Front ~ a/3"})
}

func TestTheListFilterCountsSteps(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		w.importList("watch", ruiz())
		count := func(filter graph.ListFilter) int {
			return len(must(w.Links(t.Context(), graph.Filter{ListFilter: filter}, derive.Page{})).Links)
		}
		ports := graph.ListFilter{Attributes: []string{"Programme=ports"}}
		equal(t, []int{count(graph.ListFilter{Listed: 1}), count(graph.ListFilter{Listed: 2}), count(graph.ListFilter{Listed: 3})}, []int{1, 2, 3})
		equal(t, []int{count(graph.ListFilter{SurelyListed: true}), count(ports)}, []int{0, 0})
		w.answerMatch(graph.Merge, "7")
		equal(t, []int{count(graph.ListFilter{SurelyListed: true}), count(ports)}, []int{1, 1})
		_, err := w.Links(t.Context(), graph.Filter{ListFilter: graph.ListFilter{Lists: []string{"wach"}}}, derive.Page{})
		refused(t, err, graph.ErrNotFound, `no list "wach"`)
	})
}

func TestColleaguesSignTheirWorkAndUndoTheirOwn(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		ana := must(w.Find(t.Context(), "Ana Ruiz")).ID
		first, second := graph.WithAuthor(t.Context(), "desk 1"), graph.WithAuthor(t.Context(), "desk 2")
		must(w.Decide(first, derive.Request{Kind: graph.AddNote, Entities: []string{ana}, Note: "one"}))
		must(w.Decide(second, derive.Request{Kind: graph.AddNote, Entities: []string{ana}, Note: "two"}))
		equal(t, must(w.Undo(first, 0, "")).Undoes, 1)
		equal(t, must(w.Notes(first))[0].Author, "desk 2")
		equal(t, must(w.SaveView(second, graph.View{Name: "port", Author: "desk 1"})).Author, "desk 2")

		old, backup := must(w.AddColleague(first, "desk 1", false)), newWorld(t)
		equal(t, w.CopyTo(first, backup.Graph, nil), nil)
		token := must(w.AddColleague(first, "Desk 1", true))
		equal(t, w.CopyTo(first, backup.Graph, nil), nil)
		for _, g := range []*derive.Graph{w.Graph, backup.Graph} {
			_, stale, _ := g.Holder(first, old)
			holder, _, err := g.Holder(first, token)
			equal(t, []any{stale, holder.Name, holder.Edits, err}, []any{false, "Desk 1", true, nil})
		}
	})
}

func TestAnImportThatWasCutShortIsNoDamage(t *testing.T) {
	onBothStores(t, func(t *testing.T, w world) {
		w.add(portStory)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err := w.Import(ctx, derive.Import{
			Name: "watch", Items: func(yield func(graph.ListItem, error) bool) { yield(ruiz(), nil) }, Progress: func(int, int) { cancel() },
		})
		equal(t, []bool{err != nil, must(w.List(t.Context(), "watch")).Unfinished}, []bool{true, true})
		equal(t, must(w.Check(t.Context())), nil)
	})
}

func TestNumbersThatASpreadsheetRoundedJoinNobody(t *testing.T) {
	w := newWorld(t)
	w.importList("first", record(graph.Person, "1|Ana Ruiz|passport=1.23457E+11|desk=Sa\u0303o\u00a0Paulo"))
	_, skipped := w.importList("second", record(graph.Person, "1|Ivo Kranz|passport=1.23457E+11"), record(graph.Person, "4.2E+15|Per Holm"))
	equal(t, skipped, []string{"row 2: a spreadsheet has rounded its id to 4.2E+15; format that column as text"})
	equal(t, w.entitiesOf("first")[0].Attributes(), graph.Attributes{"desk": {"São Paulo"}, "remarks": {"passport 1.23457E+11, as a spreadsheet rounded it"}})
	equal(t, len(w.entitiesOf("first")[0].Records), 1)
}
