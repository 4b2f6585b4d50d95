package export

import (
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func TestAPossibleMatchNeverReadsAsConfirmed(t *testing.T) {
	g := harbour(t)
	items := []graph.ListItem{
		{Place: "row 1", Record: &graph.ListRecord{ID: "7", Type: graph.Person, Name: "Ana Ruiz", Attributes: graph.Attributes{"programme": {"PORTS"}}}},
		{Place: "row 2", Link: &graph.ListLink{Subject: graph.ListEnd{ID: "7"}, Predicate: graph.Owns, Object: graph.ListEnd{Name: "Gull Finance", Type: graph.Organization}}},
	}
	must(g.Import(t.Context(), derive.Import{Name: "Watch", Items: func(yield func(graph.ListItem, error) bool) {
		_ = yield(items[0], nil) && yield(items[1], nil)
	}}))
	entities := exportedGraph(t, g, Request{}).Entities
	ruiz := entities[slices.IndexFunc(entities, func(e graph.Entity) bool { return len(e.Matches) > 0 })]
	request := Request{Entities: []string{ruiz.ID}, Depth: 1}
	for format, mark := range map[string]string{
		"md": "Possible match, not confirmed", "ftm": "Possible match, not confirmed", "cypher": `lists: [], possibleLists: ["Watch"]`,
		"graphml": `"node-possibleLists">Watch`, "gexf": `"possibleLists" value="Watch"`, "csv": ",,Watch,",
	} {
		file := exported(t, g, format, request)
		says(t, file, mark)
		lacks(t, file, "On the list", "PORTS")
	}

	must(g.Decide(t.Context(), derive.Request{Kind: graph.Merge, Entities: []string{ruiz.ID, ruiz.Matches[0].Entity}}))
	report := prose(t, g, request)
	says(t, report, "The list “Watch”, row 2", "One imported row.", "On the list “Watch” as “Ana Ruiz” (programme PORTS).")
	lacks(t, report, "Possible match")
	for _, format := range []string{"csv", "graphml", "cypher"} {
		says(t, exported(t, g, format, request), "programme=PORTS")
	}
	says(t, exported(t, g, "ftm", request), `"program":["PORTS"]`)
}
