// Package stories sorts an archive into stories: articles that share actors, events and dates.
package stories

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// Story is some articles about the same thing.
type Story struct {
	// ID is that of its first article.
	ID        string `json:"id"`
	Title     string `json:"title"`
	Documents int    `json:"documents"`
	// First and Last span the dates of its articles.
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
	// Outlets and Actors (ids) hold up to five each, the main ones first.
	Outlets []string `json:"outlets"`
	Actors  []string `json:"actors"`
	// Lead is the id of the link that its articles make most of.
	Lead string `json:"lead,omitempty"`
	// Articles are ids, the earliest first.
	Articles []string `json:"articles,omitempty"`

	weight float64
}

const mostListed = 5

// Archive is the stories of a store.
type Archive struct {
	// Stories has the largest first.
	Stories []Story
	// Ungrouped counts the articles that are in no story, as they claim nothing.
	Ungrouped int
	// Partial is set when the store is so large that only its strongest links were used.
	Partial bool
}

// Of returns the story that has an article. So a story's id still leads to it after the story has grown or joined another.
func (a Archive) Of(article string) (Story, error) {
	for _, story := range a.Stories {
		if slices.Contains(story.Articles, article) {
			return story, nil
		}
	}
	return Story{}, graph.NotFoundf("there is no story %q", article)
}

// Find sorts a store's articles into stories.
func Find(ctx context.Context, g *derive.Graph) (Archive, error) {
	sub, complete, err := analysis.Survey(ctx, g, graph.Filter{})
	if err != nil {
		return Archive{}, err
	}
	err = g.EachDocument(ctx, func(document graph.Document) error {
		if document.ID != graph.AnalystDocument && document.List == "" {
			sub.Documents = append(sub.Documents, document)
		}
		return nil
	})
	sub.Links = slices.DeleteFunc(sub.Links, graph.Link.OnlyImported)
	archive := Sort(sub)
	archive.Partial = !complete
	return archive, err
}

// Sort finds the stories among the documents of a subgraph that has its claims. The order of arrival does not matter.
func Sort(sub graph.Subgraph) Archive {
	names := wording.NamesIn(sub)
	articles := profiles(sub, names)
	archive := Archive{Stories: []Story{}, Ungrouped: len(sub.Documents) - len(articles)}
	for _, c := range cluster(articles) {
		archive.Stories = append(archive.Stories, c.story(names))
	}
	slices.SortFunc(archive.Stories, func(a, b Story) int {
		return cmp.Or(b.Documents-a.Documents, cmp.Compare(b.weight, a.weight), strings.Compare(a.ID, b.ID))
	})
	return archive
}

func (c *group) story(names wording.Names) Story {
	slices.SortFunc(c.articles, byDate)
	s := Story{ID: c.articles[0].ID, Documents: len(c.articles), Outlets: []string{}, Actors: []string{}}
	outlets, actors, links := map[string]float64{}, map[string]float64{}, map[string]graph.Link{}
	for _, a := range c.articles {
		s.Articles, s.First, s.Last = append(s.Articles, a.ID), cmp.Or(s.First, a.Date), max(s.Last, a.Date)
		outlets[a.Outlet]++
		for _, f := range a.cast {
			actors[f.entity] += f.weight
		}
		for _, link := range a.links {
			link.Claims = slices.Concat(links[link.ID].Claims, link.Claims)
			links[link.ID] = link
		}
	}
	delete(outlets, "")
	s.Outlets = append(s.Outlets, greatest(outlets)...)
	for id := range actors {
		if !names(id).Type.Named() {
			delete(actors, id)
		}
	}
	s.Actors = append(s.Actors, greatest(actors)...)

	for _, id := range sets.Sorted(links) {
		link := links[id]
		merit := weight.Of(link) * (0.1 + actors[link.Subject] + actors[link.Object]) / (0.1 + float64(s.Documents))
		if assertions, _ := claims.Sides(link.Claims); merit > s.weight && len(assertions) > 0 {
			s.Lead, s.weight = id, merit
		}
	}
	s.Title = title(s.Actors, actors, c.articles, names)
	return s
}

// greatest lists the keys with the highest figures.
func greatest(figures map[string]float64) []string {
	keys := sets.Sorted(figures)
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(figures[b], figures[a]) })
	return keys[:min(len(keys), mostListed)]
}

// title is a lone article's own, or else the names of those who stand out. It claims nothing, since a title has no room for who says so.
func title(main []string, weights map[string]float64, articles []*article, names wording.Names) string {
	var leading []string
	for _, id := range main[:min(len(main), 3)] {
		if weights[id] >= weights[main[0]]/4 && !slices.Contains(leading, names(id).Name) {
			leading = append(leading, names(id).Name)
		}
	}
	if len(articles) == 1 && articles[0].Title != "" {
		return articles[0].Title
	}
	return cmp.Or(english.All(leading), articles[0].Title, articles[0].Name)
}
