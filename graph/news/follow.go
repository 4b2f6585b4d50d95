package news

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// storyAnchors is how many of a story's articles are kept to find it again.
const storyAnchors = 5

// Follows lists what the context's author follows, the earliest first.
func Follows(ctx context.Context, g *derive.Graph) ([]graph.Follow, error) {
	watch, err := g.Watch(ctx)
	if err != nil {
		return nil, err
	}
	all := append([]graph.Follow{}, watch.Follows...)
	for i, follow := range all {
		if follow.Kind != graph.FollowEntity {
			continue
		}
		// A new reading may retire the id, and an entity that has left the graph may come back under its name.
		entity, err := g.Entity(ctx, follow.Entity)
		if errors.Is(err, graph.ErrNotFound) {
			entity, err = g.Find(ctx, follow.Name)
		}
		if err == nil {
			all[i].Entity, all[i].Name = entity.ID, entity.Name
		} else if !errors.Is(err, graph.ErrNotFound) && !errors.Is(err, graph.ErrInvalid) {
			return nil, err
		}
	}
	return all, nil
}

// Follow follows an entity by its id or name, a list by its name, a story by its id, or the words of a search.
// The first thing that an author follows marks all that the store holds as seen.
func Follow(ctx context.Context, g *derive.Graph, kind graph.FollowKind, what string) (graph.Follow, error) {
	follow, err := describe(ctx, g, kind, words.Trim(what))
	if err != nil {
		return follow, err
	}
	now, err := look(ctx, g)
	if err != nil {
		return follow, err
	}
	return follow, g.ChangeWatch(ctx, func(watch *graph.Watch) error {
		if len(watch.Follows) == 0 {
			now.markIn(watch)
		}
		// A story takes a new id when an earlier article joins it.
		if !slices.ContainsFunc(watch.Follows, func(f graph.Follow) bool { return f.ID == follow.ID || lists.Overlap(f.Documents, follow.Documents) }) {
			watch.Follows = append(watch.Follows, follow)
		}
		return nil
	})
}

func describe(ctx context.Context, g *derive.Graph, kind graph.FollowKind, what string) (follow graph.Follow, err error) {
	follow = graph.Follow{Kind: kind, Name: what}
	key := strings.ToLower(what)
	switch kind {
	case graph.FollowEntity:
		var entity graph.Entity
		entity, err = g.Find(ctx, what)
		follow.Entity, follow.Name, key = entity.ID, entity.Name, entity.ID
	case graph.FollowList:
		var list graph.List
		list, err = g.List(ctx, what)
		follow.Name = list.Name
	case graph.FollowStory:
		var archive stories.Archive
		if archive, err = stories.Find(ctx, g); err != nil {
			return follow, err
		}
		var story stories.Story
		story, err = archive.Of(what)
		follow.Name, follow.Documents, key = story.Title, story.Articles[:min(len(story.Articles), storyAnchors)], story.ID
	case graph.FollowSearch:
		if len(words.Split(what)) == 0 {
			return follow, graph.Invalidf("a search needs a word")
		}
		_, err = g.SearchDocuments(ctx, what)
	default:
		err = graph.Invalidf("%q is not an entity, list, story or search", kind)
	}
	follow.ID = graph.Digest(string(kind), key)
	return follow, err
}

// Unfollow stops following what has an id or a name.
func Unfollow(ctx context.Context, g *derive.Graph, what string) error {
	current, err := Follows(ctx, g)
	if err != nil {
		return err
	}
	named := lists.Filter(current, func(f graph.Follow) bool {
		return f.ID == what || f.Entity == what && what != "" || strings.EqualFold(f.Name, what)
	})
	if len(named) == 0 {
		return graph.NotFoundf("you do not follow %q", what)
	}
	return g.ChangeWatch(ctx, func(watch *graph.Watch) error {
		watch.Follows = slices.DeleteFunc(watch.Follows, func(f graph.Follow) bool {
			return slices.ContainsFunc(named, func(gone graph.Follow) bool { return gone.ID == f.ID })
		})
		return nil
	})
}

// interest says what bears on one thing that is followed.
type interest struct {
	graph.Follow
	// articles are a story's or a search's.
	articles []string
}

func interests(ctx context.Context, g *derive.Graph, follows []graph.Follow) (all []interest, err error) {
	var archive *stories.Archive
	for _, follow := range follows {
		i := interest{Follow: follow}
		switch follow.Kind {
		case graph.FollowSearch:
			i.articles, err = g.SearchDocuments(ctx, follow.Name)
		case graph.FollowStory:
			if archive == nil {
				archive = &stories.Archive{}
				*archive, err = stories.Find(ctx, g)
			}
			for _, story := range archive.Stories {
				if lists.Overlap(story.Articles, follow.Documents) {
					i.articles = append(i.articles, story.Articles...)
				}
			}
		}
		if err != nil {
			return nil, err
		}
		slices.Sort(i.articles)
		all = append(all, i)
	}
	return all, nil
}

func (i interest) takesIn(entity graph.Entity) bool {
	return i.Kind == graph.FollowEntity && i.Entity == entity.ID || i.Kind == graph.FollowList && graph.ListFilter{Lists: []string{i.Name}}.OnList(entity)
}

// caveat keeps a namesake's news from reading as news of someone who is on a list.
func caveat(wanted []interest, ends [2]graph.Entity) string {
	var sentences []string
	for _, end := range ends {
		for _, i := range wanted {
			if i.Kind == graph.FollowList && i.takesIn(end) && !(graph.ListFilter{Lists: []string{i.Name}, SurelyListed: true}).OnList(end) {
				sentences = append(sentences, end.Name+" is only a possible match with the list "+i.Name+", and may be a namesake.")
			}
		}
	}
	return strings.Join(sentences, " ")
}

func (i interest) inLink(ends [2]graph.Entity, articles []string) bool {
	return i.takesIn(ends[0]) || i.takesIn(ends[1]) || slices.ContainsFunc(articles, func(id string) bool {
		_, found := slices.BinarySearch(i.articles, id)
		return found
	})
}

func (i interest) inMatch(match derive.Match) bool {
	return i.Kind == graph.FollowEntity && (i.Entity == match.Entity.ID || i.Entity == match.Record.Entity) ||
		i.Kind == graph.FollowList && strings.EqualFold(i.Name, match.Record.List)
}
