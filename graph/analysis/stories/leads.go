package stories

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/sets"
)

// Having lists the stories that have any of some articles, or all of them for nil.
func (a Archive) Having(articles map[string]bool) []Story {
	if articles == nil {
		return a.Stories
	}
	return slices.DeleteFunc(slices.Clone(a.Stories), func(story Story) bool {
		return !slices.ContainsFunc(story.Articles, func(id string) bool { return articles[id] })
	})
}

// Leads returns some stories' actors and leading links. A link has its best assertion from each story that it leads, and its best denial.
// A story whose lead has just left the graph loses it.
func Leads(ctx context.Context, g *derive.Graph, stories []Story, filter graph.Filter) (graph.Subgraph, error) {
	var leads, actors []string
	for _, story := range stories {
		if actors = append(actors, story.Actors...); story.Lead != "" {
			leads = append(leads, story.Lead)
		}
	}
	sub, err := analysis.CiteSome(ctx, g, leads, actors, filter, func(link graph.Link) graph.Link { return asLead(link, stories) })
	found := sets.Set{}
	for _, link := range sub.Links {
		found.Add(link.ID)
	}
	for i := range stories {
		if !found[stories[i].Lead] {
			stories[i].Lead = ""
		}
	}
	return sub, err
}

// asLead cuts a link down to what its stories make most of. A headline has no room for doubt, so an act
// that only a stray sentence gives stays out of it. The party's answers all stay.
func asLead(link graph.Link, stories []Story) graph.Link {
	assertions, denials := claims.Sides(link.Claims)
	var best []graph.Evidence
	for _, story := range stories {
		if story.Lead != link.ID {
			continue
		}
		own := sets.Of(story.Articles...)
		var told []graph.Evidence
		for i := range assertions {
			if claim := &assertions[i]; own[claim.Document] && !claim.Answers() {
				told = append(told, *claim)
			}
		}
		if len(told) > 0 {
			best = append(best, mostTold(claims.BestFirst(told)))
		}
	}
	if best == nil {
		best = claims.Best(assertions)
	}
	shown := slices.DeleteFunc(slices.Clone(link.Acts), func(act graph.LinkAct) bool {
		defined, _ := link.Predicate.Act(act.Act)
		return !defined.Answer && !slices.ContainsFunc(best, func(claim graph.Evidence) bool { return claim.Act == act.Act })
	})
	if len(shown) > 0 {
		link.Acts, link.Matters = shown, claims.Distinct(best, func(claim graph.Evidence) string { return claim.Matter })
	}
	link.Claims = slices.Concat(best, claims.Best(denials))
	return link
}

// mostTold is the first of some claims with the act that most origins give. Of equal acts it takes the one that its articles lead with.
func mostTold(told []graph.Evidence) graph.Evidence {
	byAct, prominence := map[graph.Act][]graph.Evidence{}, map[graph.Act]float64{}
	for _, claim := range told {
		byAct[claim.Act], prominence[claim.Act] = append(byAct[claim.Act], claim), prominence[claim.Act]+weight.Prominence(claim)*claim.Confidence
	}
	if len(byAct) > 1 {
		delete(byAct, "")
	}
	act := slices.MaxFunc(slices.Sorted(maps.Keys(byAct)), func(a, b graph.Act) int {
		return cmp.Or(claims.Origins(byAct[a])-claims.Origins(byAct[b]), cmp.Compare(prominence[a], prominence[b]))
	})
	return byAct[act][0]
}
