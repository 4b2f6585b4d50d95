// Package stories sorts an archive into stories: articles that share actors, events and dates.
package stories

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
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
	// Partial is never set, as the index has all the links.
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

// Find sorts a store's articles into stories. It does the work once for each state of the graph.
func Find(ctx context.Context, g *derive.Graph) (Archive, error) {
	selection, err := g.Select(ctx, graph.Filter{})
	if err != nil {
		return Archive{}, err
	}
	archive := sorted(selection)
	archive.Stories = slices.Clone(archive.Stories)
	for i := range archive.Stories {
		story := &archive.Stories[i]
		story.Outlets, story.Actors, story.Articles = slices.Clone(story.Outlets), slices.Clone(story.Actors), slices.Clone(story.Articles)
	}
	return archive, nil
}

// sorting is the key under which a table keeps its archive.
type sorting struct{}

// sorted gives the archive of a selection with no filter. It is shared, so it must not be changed.
func sorted(selection *index.Selection) Archive {
	return index.Once(selection.Table, sorting{}, func() Archive {
		selection.Also = func(_ *index.Link, shown []index.Claim) bool { return !selection.OnlyImported(shown) }
		return sort(selection)
	})
}

// Sort finds the stories among the documents of a subgraph that has its claims. The order of arrival does not matter.
func Sort(sub graph.Subgraph) Archive {
	sub.Links = slices.Clone(sub.Links)
	slices.SortFunc(sub.Links, func(a, b graph.Link) int { return cmp.Or(b.Weight-a.Weight, strings.Compare(a.ID, b.ID)) })
	for i := range sub.Links {
		claims := lists.Filter(sub.Links[i].Claims, func(claim graph.Evidence) bool { return claim.Counts(math.SmallestNonzeroFloat64) })
		slices.SortFunc(claims, func(a, b graph.Evidence) int { return strings.Compare(a.ID, b.ID) })
		sub.Links[i].Claims = claims
	}
	return sort(index.MirrorOf(sub).Selection)
}

func sort(selection *index.Selection) Archive {
	s := &sorter{Selection: selection, scale: weight.NewScale(selection)}
	articles := s.profiles()
	groups := cluster(articles, len(s.ByID))
	archive := Archive{Stories: make([]Story, len(groups)), Ungrouped: -len(articles)}
	for _, document := range s.Documents {
		if document.IsArticle {
			archive.Ungrouped++
		}
	}
	actors, storyOf := make([][]feature, len(groups)), make([]int32, len(s.Documents))
	for i, g := range groups {
		archive.Stories[i], actors[i] = s.story(g)
		for _, a := range g.articles {
			storyOf[a.number] = int32(i)
		}
	}
	s.lead(archive.Stories, actors, storyOf)
	slices.SortFunc(archive.Stories, func(a, b Story) int {
		return cmp.Or(b.Documents-a.Documents, cmp.Compare(b.weight, a.weight), strings.Compare(a.ID, b.ID))
	})
	return archive
}

// story tells of a group, but for its lead. It also weighs all its named actors.
func (s *sorter) story(g *group) (Story, []feature) {
	slices.SortFunc(g.articles, func(a, b *article) int { return a.place - b.place })
	story := Story{ID: g.articles[0].id, Documents: len(g.articles)}
	actors, outlets := s.room[:0], map[string]int{}
	story.Articles = make([]string, 0, len(g.articles))
	for _, a := range g.articles {
		story.Articles, story.First, story.Last = append(story.Articles, a.id), cmp.Or(story.First, a.date), max(story.Last, a.date)
		outlets[a.outlet]++
		actors = append(actors, a.cast...)
	}
	delete(outlets, "")
	story.Outlets = greatest(sets.Sorted(outlets), func(outlet string) int { return outlets[outlet] })
	s.room = slices.DeleteFunc(s.summed(actors), func(f feature) bool { return !s.named[f.entity] })
	actors = slices.Clone(s.room)
	main := greatest(s.room, func(f feature) float64 { return f.weight })
	story.Actors, story.Title = lists.Map(main, func(f feature) string { return s.EntityID(s.ByID[f.entity]) }), s.title(main, g.articles)
	return story, actors
}

// lead gives each story the link that its articles make most of.
func (s *sorter) lead(stories []Story, actors [][]feature, storyOf []int32) {
	leads := make([]struct {
		link                  *index.Link
		merit, foremost, size float64
	}, len(stories))
	for i := range leads {
		leads[i].size = 0.1 + float64(stories[i].Documents)
		for _, f := range actors[i] {
			leads[i].foremost = max(leads[i].foremost, f.weight)
		}
	}
	s.eachShare(storyOf, func(i int32, t *telling, weight float64, asserted bool) {
		best := &leads[i]
		if !asserted || weight*(0.1+best.foremost+best.foremost)/best.size < best.merit { // it could not lead, whoever its ends were
			return
		}
		merit := weight * (0.1 + weightOf(actors[i], t.subject) + weightOf(actors[i], t.object)) / best.size
		if merit > best.merit || merit == best.merit && best.link != nil && t.link.ID.Compare(&best.link.ID) < 0 {
			best.link, best.merit = t.link, merit
		}
	})
	for i, best := range leads {
		if best.link != nil {
			stories[i].Lead, stories[i].weight = best.link.ID.String(), best.merit
		}
	}
}

// greatest gives the items with the highest figures, and of equals the first. It writes them over the list.
func greatest[T any, N cmp.Ordered](items []T, figure func(T) N) []T {
	best := items[:0]
	for _, item := range items {
		place := len(best)
		for place > 0 && figure(best[place-1]) < figure(item) {
			place--
		}
		if place < mostListed {
			best = slices.Insert(best[:min(len(best), mostListed-1)], place, item)
		}
	}
	return best
}

// title is a lone article's own, or else the names of those who stand out. It claims nothing, since a title has no room for who says so.
func (s *sorter) title(main []feature, articles []*article) string {
	first, _ := s.Article(articles[0].number)
	if len(articles) == 1 && first.Title != "" {
		return first.Title
	}
	var leading []string
	for _, f := range main[:min(len(main), 3)] {
		if name := s.Name(s.ByID[f.entity]); f.weight >= main[0].weight/4 && !slices.Contains(leading, name) {
			leading = append(leading, name)
		}
	}
	return cmp.Or(english.All(leading), first.Title, first.Name)
}
