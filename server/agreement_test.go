package server

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/analysis/money"
)

// condition is one part of a filter, as a parameter and as a key of a body.
type condition struct {
	parameter, key string
	values         []any
}

func conditions(s *site) []condition {
	story := ask[shownStories](s, "GET /stories", "").Items[0].ID
	one := func(values ...string) []any { return each(values, func(v string) any { return []string{v} }) }
	return []condition{
		{"type", "types", []any{[]string{"Person", "Organization"}, []string{"Organization"}}},
		{"predicate", "predicates", []any{[]string{"FUNDS"}, []string{"KILLED", "ARMS", "LEADS"}}},
		{"stance", "stances", one("alleged", "denied", "stated")},
		{"status", "statuses", one("contested", "stated")},
		{"source", "sources", one(s.withIDs("{Dana Wolf}"), s.withIDs("{Per Holm}"))},
		{"outlet", "outlets", one("The Courier", "The Ledger")},
		{"act", "acts", one("bribed", "paid")},
		{"step", "steps", one("charged")},
		{"since", "from", []any{"2012", "2015-04"}},
		{"until", "to", []any{"2015-09", "2019"}},
		{"confidence", "confidence", []any{0.1, 0.92}},
		{"origins", "origins", []any{2}},
		{"minAmount", "leastAmount", []any{1000}},
		{"story", "story", []any{story}},
		{"text", "text", []any{"orecorp", "norvik"}},
	}
}

func randomFilter(random *rand.Rand, all []condition) (query, body string) {
	parameters, keys := url.Values{}, map[string]any{}
	for _, i := range random.Perm(len(all))[:1+random.IntN(2)] {
		value := all[i].values[random.IntN(len(all[i].values))]
		values, isList := value.([]string)
		if !isList {
			values = []string{fmt.Sprint(value)}
		}
		parameters[all[i].parameter], keys[all[i].key] = values, value
	}
	encoded, _ := json.Marshal(keys)
	return parameters.Encode(), string(encoded)
}

// everyPage gathers the links of a list two at a time, and wants each page to give their true number.
func (s *site) everyPage(route string) (links []shownLink) {
	var totals []int
	for cursor := ""; totals == nil || cursor != ""; {
		page := ask[shownGraph](s, "GET "+route+"&limit=2&cursor="+url.QueryEscape(cursor), "")
		links, totals, cursor = append(links, page.Links...), append(totals, *page.Matching), page.Next
	}
	s.want("the total of "+route, slices.Compact(totals), fmt.Sprint([]int{len(links)}))
	return links
}

func idsWhere(links []shownLink, wanted func(shownLink) bool) []string {
	ids := map[string]bool{}
	for _, link := range links {
		if wanted(link) {
			ids[link.ID+" "+string(link.Status)] = true
		}
	}
	return slices.Sorted(maps.Keys(ids))
}

func TestEveryRouteHoldsToTheSameLinksUnderARandomFilter(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		all, random, rounds := conditions(s.withNews()), rand.New(rand.NewPCG(18, 1)), 40
		if testing.Short() || strings.HasSuffix(t.Name(), "neo4j") {
			rounds = 6
		}
		everyone, _ := json.Marshal(each(ask[list[graph.Entity]](s, "GET /entities", "").Items, func(e graph.Entity) string { return e.ID }))
		for range rounds {
			query, filter := randomFilter(random, all)
			s.wantAgreement(query, filter, string(everyone))
		}
	})
}

func (s *site) wantAgreement(query, filter, everyone string) {
	links := s.everyPage("/links?evidence=true&" + query)
	anyLink := func(shownLink) bool { return true }
	same := func(route string, got []shownLink, wanted func(shownLink) bool) {
		s.want(route+" under "+query, idsWhere(got, anyLink), fmt.Sprint(idsWhere(links, wanted)))
	}
	get := func(route string) shownGraph { return ask[shownGraph](s, "GET "+route+"?"+query, "") }
	post := func(route, more string) shownGraph {
		return ask[shownGraph](s, "POST "+route, fmt.Sprintf(`{"filter": %s %s}`, filter, more))
	}

	same("review", s.everyPage("/unchecked?"+query), anyLink)
	same("overview", get("/overview").Links, anyLink)
	same("disputes", s.everyPage("/disputes?"+query), func(link shownLink) bool { return link.Status == graph.StatusContested })
	same("timeline", post("/timeline", "").Links, func(link shownLink) bool { return link.Date != "" })
	same("money", ask[citing[money.Sum]](s, "GET /money?"+query, "").Links, func(link shownLink) bool { return link.Family == graph.Money })
	if !strings.Contains(query, "type=") { // An entity asked for by id is exempt from that one.
		marek := s.withIDs("{Ivo Marek}")
		same("subgraph", post("/subgraph", `, "entities": `+everyone).Links, anyLink)
		same("neighbours", s.everyPage("/entities/"+marek+"/neighbours?"+query), func(link shownLink) bool { return link.Subject == marek || link.Object == marek })
	}
	passing := idsWhere(links, anyLink)
	for _, route := range []string{"/picture", "/stories", "/single-sourced"} {
		for _, id := range idsWhere(get(route).Links, anyLink) {
			if !slices.Contains(passing, id) {
				s.t.Errorf("%s under %s has the link %s, which does not pass", route, query, id)
			}
		}
	}
	s.want("the picture's count under "+query, *get("/picture").Matching, fmt.Sprint(len(links)))

	ends, cited := map[string]bool{}, map[string]bool{}
	for _, link := range links {
		ends[link.Subject], ends[link.Object] = true, true
		for _, claim := range link.Claims {
			if claim.Source != nil {
				cited[*claim.Source] = true
			}
		}
	}
	s.want("the ranked entities under "+query, post("/analysis", "").Total, fmt.Sprint(len(ends)))
	sources := ask[list[graph.Entity]](s, "GET /sources?"+query, "").Items
	if slices.ContainsFunc(sources, func(source graph.Entity) bool { return !cited[source.ID] }) {
		s.t.Errorf("under %s the sources are %v, and not all are cited", query, sources)
	}
}
