package listfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/export"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func emptyGraph(t *testing.T) *derive.Graph {
	g := derive.New(must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{})))
	t.Cleanup(func() { _ = g.Close() })
	return g
}

func claimsIn(t *testing.T, g *derive.Graph) (all []string) {
	name := func(id *string) string {
		if id == nil {
			return ""
		}
		e := must(g.Entity(t.Context(), *id))
		return e.Name + "/" + string(e.Type)
	}
	sub := must(g.WithEvidence(t.Context(), must(g.Links(t.Context(), graph.Filter{}, derive.Page{})), graph.Filter{}))
	for _, link := range sub.Links {
		for _, c := range link.Claims {
			all = append(all, fmt.Sprintln(name(&c.Subject), c.Predicate, name(&c.Object), link.Status, link.Origins, c.Stance, name(c.Source), c.Details, c.Role, c.Quote))
		}
	}
	slices.Sort(all)
	return all
}

func TestOurOwnExportsComeBackWithTheirStances(t *testing.T) {
	from := emptyGraph(t)
	must(from.AddReadings(t.Context(),
		storetest.Article("one", "Norvik/O FUNDS:bribed Ana Ruiz/P $5000 alleged by two officials/G", "Ana Ruiz/P LEADS Kenya/L", `Ana Ruiz/P INVOLVED_IN:charged case over "fraud"`),
		storetest.Article("two", "Norvik/O FUNDS Ana Ruiz/P denied by Ivo Kranz/P", "Norvik/O ARMS Quay Militia/O denied", "Ana Ruiz/P LEADS Kenya/L"),
	))
	for format, file := range map[string]string{"json": "a.json", "xlsx": "a.xlsx", "csv": "a.csv", "ftm": "a.ijson"} {
		var content strings.Builder
		must(0, export.Write(t.Context(), &content, from, export.Request{Format: format}))
		list, into := Find(t.Context(), []string{folderOf(t, map[string]string{file: content.String()})}, "", Options{}).Lists[0], emptyGraph(t)
		must(into.Import(t.Context(), derive.Import{Name: list.Name, Items: list.Items(t.Context()), Skipped: func(where, cause string) { t.Errorf("%s: %s", where, cause) }}))
		if diff := cmp.Diff(claimsIn(t, from), claimsIn(t, into)); diff != "" {
			t.Errorf("%s (-exported +imported):\n%s", format, diff)
		}
	}
}
