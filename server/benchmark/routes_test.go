//go:build unix

package benchmark

import (
	"fmt"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
)

// route is a request as the page makes it. In its path, HUB is the entity in the most articles, LINK the strongest link and SUBJECT and OBJECT its
// ends. SOMEONE and ANOTHER differ each time, from the best known on, and so do the last WORD of their name, the start of that NAME, and a QUESTION.
type route struct {
	name, path string
	// posted is set if the filter goes in a body, and unfiltered if the route takes none.
	posted, unfiltered bool
	// sorted is set if the request comes once "hearsay serve" would have sorted the stories.
	sorted bool
}

var routes = []route{
	{name: "overview", path: "/overview?"},
	{name: "picture", path: "/picture?"},
	{name: "entities", path: "/entities?"},
	{name: "links", path: "/links?"},
	{name: "sources", path: "/sources?"},
	{name: "documents", path: "/documents?"},
	{name: "timeline", path: "/timeline", posted: true},
	{name: "analysis", path: "/analysis", posted: true},
	{name: "single-sourced", path: "/single-sourced?"},
	{name: "unchecked", path: "/unchecked?"},
	{name: "disputes", path: "/disputes?brief=true"},
	{name: "cases", path: "/cases?limit=100&brief=true"},
	{name: "money", path: "/money?limit=200&kind=payment&brief=true"},
	{name: "stories", path: "/stories?"},
	{name: "stories-sorted", path: "/stories?", unfiltered: true, sorted: true},
	{name: "paths", path: "/paths?from=SOMEONE&to=ANOTHER&evidence=true"},
	{name: "trail", path: "/money/trail?from=SOMEONE"},
	{name: "text", path: "/search/text?q=WORD"},
	{name: "hub-neighbours", path: "/entities/HUB/neighbours?limit=100"},
	{name: "hub-cases", path: "/cases?entity=HUB&limit=3&brief=true"},
	{name: "hub-money", path: "/money?entity=HUB&brief=true"},
	{name: "hub-documents", path: "/documents?entity=HUB"},
	{name: "link", path: "/links/LINK?limit=1000"},
	{name: "spread", path: "/links/LINK/spread?"},
	{name: "evidence", path: "/evidence?a=SUBJECT&b=OBJECT&limit=1000"},
	{name: "entity", path: "/entities/SOMEONE?brief=true", unfiltered: true},
	{name: "names", path: "/entities/SOMEONE?", unfiltered: true},
	{name: "search", path: "/search?limit=8&q=NAME", unfiltered: true},
	{name: "suggestions", path: "/suggestions?", unfiltered: true},
	{name: "ask", path: "/ask?q=QUESTION", unfiltered: true},
}

var questions = []string{"Who funds %s?", "Whom did %s meet in 2012?", "Who was charged with bribery in 2015?", "Who denies that %s opposes anyone?", "Who paid more than $800,000?"}

func parameters(filter graph.Filter) string {
	switch {
	case filter.From != "":
		return "&since=" + filter.From
	case filter.Confidence > 0:
		return fmt.Sprint("&confidence=", filter.Confidence)
	case filter.Sources != nil:
		return "&source=" + filter.Sources[0]
	}
	return ""
}

// index builds the graph's index, as "hearsay serve" does when it starts.
func index(b *testing.B, g *derive.Graph) {
	heap := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1e6
	}
	before, used := heap(), processorTime()
	links := must(g.CountLinks(b.Context(), "", graph.Filter{}))
	took := processorTime() - used
	size := heap() - before
	b.Logf("the index has %d links, took %.1f s of processor time, and holds %.0f MB; a collection takes %d ms", links, took.Seconds(), size, measure(runtime.GC).processor.Milliseconds())
}

// cast gives the best-known people and bodies, and the one of them that is in the most articles.
func cast(b *testing.B, g *derive.Graph) (known []graph.Entity, hub graph.Entity) {
	known = must(g.ListEntities(b.Context(), []graph.EntityType{graph.Person, graph.Organization}, derive.Page{Limit: 1000})).Items
	hub, stats := slices.MaxFunc(known, func(x, y graph.Entity) int { return x.Documents - y.Documents }), must(g.Stats(b.Context()))
	b.Logf("%d articles, %d claims, %d links; the hub, %s, is in %d articles", stats.Documents, stats.Claims, stats.Links, hub.Name, hub.Documents)
	return known, hub
}

// BenchmarkRoutes asks each route under no filter, and under filters that differ each time, so that no
// answer is one that the server remembers. Run it with -benchtime 1x.
func BenchmarkRoutes(b *testing.B) {
	a := open(b)
	s, sources := serve(b, a.Graph), must(a.Sources(b.Context(), derive.Page{Limit: *samples})).Items
	known, hub := cast(b, a.Graph)
	index(b, a.Graph)
	for _, filter := range []struct {
		name string
		of   func(i int) graph.Filter
	}{
		{"none", func(int) graph.Filter { return graph.Filter{} }},
		{"date", func(i int) graph.Filter { return graph.Filter{From: fmt.Sprintf("%d-%02d", 2012-i/12, 1+i%12)} }},
		{"confidence", func(i int) graph.Filter { return graph.Filter{Confidence: 0.8 - float64(i)/1000} }},
		{"source", func(i int) graph.Filter { return graph.Filter{Sources: []string{sources[i%len(sources)].ID}} }},
		{"changed", func(i int) graph.Filter { // no filter, straight after one more article
			a.addAnother(b, i)
			return graph.Filter{}
		}},
	} {
		for _, route := range routes {
			if route.unfiltered && filter.name != "none" && filter.name != "changed" {
				continue
			}
			b.Run(route.name+"/"+filter.name, func(b *testing.B) {
				costs, link := make([]cost, *samples), must(a.Links(b.Context(), graph.Filter{}, derive.Page{Limit: 1})).Links[0]
				for i := range costs {
					chosen, someone := filter.of(i), known[i*i%(len(known)/2)]
					path := strings.NewReplacer(
						"HUB", hub.ID, "LINK", link.ID, "SUBJECT", link.Subject, "OBJECT", link.Object,
						"SOMEONE", someone.ID, "ANOTHER", known[len(known)-1-i*7%(len(known)/2)].ID,
						"WORD", url.QueryEscape(strings.Trim(someone.Name[strings.LastIndex(someone.Name, " ")+1:], "()")),
						"NAME", url.QueryEscape(someone.Name[:min(len(someone.Name), 2+i)]),
						"QUESTION", url.QueryEscape(strings.Replace(questions[i%len(questions)], "%s", someone.Name, 1)),
					).Replace(route.path)
					if route.sorted {
						must(0, a.SettleIndex(b.Context()))
						must(stories.Find(b.Context(), a.Graph))
					}
					if route.posted {
						costs[i] = s.ask(b, path, map[string]any{"filter": chosen})
					} else {
						costs[i] = s.ask(b, path+parameters(chosen), nil)
					}
				}
				report(b, costs...)
			})
		}
	}
}
