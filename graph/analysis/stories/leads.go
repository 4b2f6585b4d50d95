package stories

import (
	"cmp"
	"context"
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

// LeadUnder gives a story's own lead if it passes a filter of the story's articles, or else the weightiest link that does.
func LeadUnder(ctx context.Context, g *derive.Graph, story Story, filter graph.Filter) (string, error) {
	const weighed = 100
	sub, _, err := analysis.Strongest(ctx, g, filter, weighed)
	switch {
	case err != nil || len(sub.Links) == 0:
		return "", err
	case slices.ContainsFunc(sub.Links, func(link graph.Link) bool { return link.ID == story.Lead }):
		return story.Lead, nil
	}
	return slices.MaxFunc(sub.Links, func(a, b graph.Link) int { return cmp.Compare(weight.Of(a), weight.Of(b)) }).ID, nil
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
	sub, err := analysis.Cite(ctx, g, leads, actors, filter)
	found := sets.Set{}
	for i, link := range sub.Links {
		assertions, denials := claims.Sides(claims.BestFirst(link.Claims))
		var best []graph.Evidence
		for _, story := range stories {
			if story.Lead != link.ID {
				continue
			}
			own := sets.Of(story.Articles...)
			if at := slices.IndexFunc(assertions, func(claim graph.Evidence) bool { return own[claim.Document] && !claim.Answers() }); at >= 0 {
				best = append(best, assertions[at])
			}
		}
		if best == nil {
			best = assertions[:min(1, len(assertions))]
		}
		sub.Links[i].Claims, found[link.ID] = slices.Concat(best, denials[:min(1, len(denials))]), true
	}
	for i := range stories {
		if !found[stories[i].Lead] {
			stories[i].Lead = ""
		}
	}
	return analysis.Trim(sub, sub.Links, actors...), err
}
