// Package news tells an analyst what is new, among the things that they follow, since they last marked it as seen.
// What is kept is which articles they had then, so a merge or a new reading of an old article is never news.
package news

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// Change is the way in which something is news.
type Change string

// The changes, in the order in which they are told.
const (
	Matched     Change = "match"  // an entity may be on a list
	FirstDenial Change = "denial" // a link that nobody had denied is denied
	Step        Change = "step"   // a case has a new step
	NewLink     Change = "new"
	NewOrigin   Change = "origin" // an independent report asserts a known link
)

var order = []Change{Matched, FirstDenial, Step, NewLink, NewOrigin}

// Item is one piece of news: of a link, or else of a match.
type Item struct {
	// ID stays the same until the item is seen.
	ID     string `json:"id"`
	Change Change `json:"change"`
	// Sentence tells it, with who says so.
	Sentence string `json:"sentence"`
	// Link has only the claims that are the news. Its figures count them all.
	Link  *graph.Link   `json:"link,omitempty"`
	Match *derive.Match `json:"match,omitempty"`
	// Follows names what is followed that it bears on.
	Follows []string `json:"follows"`
	// Caveat says which of a link's ends are only possible matches with a list that is followed. Show it wherever Follows is.
	Caveat string `json:"caveat,omitempty"`
}

// News is all that is new to one analyst.
type News struct {
	Items []Item
	// Cited has the items' links whole, with their ends, sources and articles.
	Cited graph.Subgraph
	// Mark names the state of the store, for MarkSeen.
	Mark string
	// Partial is set when so many articles are new that only their strongest links were looked at.
	Partial bool
}

// state is what a store holds that can be news.
type state struct {
	articles []string
	matches  []derive.Match
}

func look(ctx context.Context, g *derive.Graph) (now state, err error) {
	for page := (derive.Page{Limit: 2000}); ; {
		found, err := g.Documents(ctx, "", page)
		if err != nil {
			return now, err
		}
		now.articles = append(now.articles, lists.Map(found.Items, func(d graph.Document) string { return d.ID })...)
		if page.Cursor = found.Next; page.Cursor == "" {
			break
		}
	}
	now.matches, err = g.Matches(ctx, derive.MatchQuery{})
	return now, err
}

func (s state) mark() string { return graph.Digest(s.articles...) }

// markIn adds to what is seen, so that an article or a list that leaves and comes back is not news twice.
func (s state) markIn(watch *graph.Watch) {
	watch.Documents = slices.Compact(slices.Sorted(slices.Values(slices.Concat(watch.Documents, s.articles))))
	for _, match := range s.matches {
		watch.Matches = append(watch.Matches, [2]string{match.Entity.ID, match.Record.Entity})
	}
	slices.SortFunc(watch.Matches, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	watch.Matches = slices.Compact(watch.Matches)
}

// MarkSeen marks the news as seen. Given a News.Mark, it refuses if articles have come or gone since.
func MarkSeen(ctx context.Context, g *derive.Graph, mark string) error {
	now, err := look(ctx, g)
	if err != nil {
		return err
	}
	if mark != "" && now.mark() != mark {
		return graph.Invalidf("the articles have changed since this news was made; look at it again")
	}
	return g.ChangeWatch(ctx, func(watch *graph.Watch) error {
		now.markIn(watch)
		return nil
	})
}

// Read gives the news of the context's author.
func Read(ctx context.Context, g *derive.Graph) (News, error) {
	news := News{Items: []Item{}}
	watch, err := g.Watch(ctx)
	if err != nil {
		return news, err
	}
	follows, err := Follows(ctx, g)
	if err != nil {
		return news, err
	}
	now, err := look(ctx, g)
	if news.Mark = now.mark(); err != nil || len(follows) == 0 {
		return news, err
	}
	wanted, err := interests(ctx, g, follows)
	if err != nil {
		return news, err
	}
	if err := news.addMatches(ctx, g, wanted, now.matches, watch.Matches); err != nil {
		return news, err
	}
	seen := sets.Of(watch.Documents...)
	err = news.addLinks(ctx, g, wanted, lists.Filter(now.articles, func(id string) bool { return !seen[id] }))
	slices.SortStableFunc(news.Items, func(a, b Item) int { return slices.Index(order, a.Change) - slices.Index(order, b.Change) })
	return news, err
}

func (n *News) add(item Item, wanted []interest, bears func(interest) bool) bool {
	item.Follows = lists.Map(lists.Filter(wanted, bears), func(i interest) string { return i.Name })
	if len(item.Follows) > 0 {
		n.Items = append(n.Items, item)
	}
	return len(item.Follows) > 0
}

func (n *News) addMatches(ctx context.Context, g *derive.Graph, wanted []interest, matches []derive.Match, seenPairs [][2]string) error {
	today, err := g.Redirects(ctx, lists.Map(seenPairs, func(pair [2]string) string { return pair[0] }))
	seen := sets.Set{}
	for _, pair := range seenPairs {
		seen.Add(pair[0]+pair[1], today[pair[0]]+pair[1])
	}
	for _, match := range matches {
		if pair := match.Entity.ID + match.Record.Entity; !seen[pair] {
			sentence := match.Entity.Name + " may be " + match.Record.Name + " on the list " + match.Record.List + ". Nobody has confirmed it."
			n.add(Item{ID: graph.Digest(pair), Change: Matched, Sentence: sentence, Match: &match}, wanted, func(i interest) bool { return i.inMatch(match) })
		}
	}
	return err
}

func (n *News) addLinks(ctx context.Context, g *derive.Graph, wanted []interest, articles []string) error {
	if len(articles) == 0 {
		return nil
	}
	touched, complete, err := analysis.Strongest(ctx, g, graph.Filter{Documents: articles}, analysis.SurveyedLinks)
	if err != nil {
		return err
	}
	n.Partial = !complete
	names := wording.NamesIn(touched)
	ends := func(link graph.Link) [2]graph.Entity { return [2]graph.Entity{names(link.Subject), names(link.Object)} }
	touched.Links = lists.Filter(touched.Links, func(link graph.Link) bool {
		return slices.ContainsFunc(wanted, func(i interest) bool { return len(i.articles) > 0 || i.inLink(ends(link), nil) })
	})
	whole, err := analysis.Cite(ctx, g, lists.Map(touched.Links, func(link graph.Link) string { return link.ID }), nil, graph.Filter{})
	if err != nil {
		return err
	}
	unseen, everyone := sets.Of(articles...), wording.NamesIn(whole)
	var told []string
	for _, link := range whole.Links {
		for change, claims := range changes(link, unseen) {
			part := link
			part.Claims = claims
			documents := lists.Map(claims, func(claim graph.Evidence) string { return claim.Document })
			item := Item{ID: graph.Digest(link.ID, string(change), documents[0]), Change: change, Link: &part, Sentence: wording.Tell(link, everyone).Sentence()}
			item.Caveat = caveat(wanted, ends(link))
			if n.add(item, wanted, func(i interest) bool { return i.inLink(ends(link), documents) }) {
				told = append(told, link.ID)
			}
		}
	}
	n.Cited, err = analysis.Cite(ctx, g, told, nil, graph.Filter{})
	return err
}

// changes compares a link's claims from unseen articles with the rest, and gives those behind each change. A copy has its original's origin.
func changes(link graph.Link, unseen sets.Set) map[Change][]graph.Evidence {
	var fresh []graph.Evidence
	origins, steps, known, denied := sets.Set{}, sets.Set{}, false, false
	for _, claim := range link.Claims {
		switch {
		case unseen[claim.Document]:
			fresh = append(fresh, claim)
			continue
		case claim.Stance == graph.Denied:
			denied = true
		default:
			origins.Add(claim.Origin)
			steps.Add(string(claim.Act))
		}
		known = true
	}
	found := map[Change][]graph.Evidence{}
	for _, claim := range fresh {
		change := NewOrigin
		switch isStep := claim.Act != "" && (link.Predicate == graph.InvolvedIn || link.Predicate == graph.Prosecutes); {
		case !known:
			change = NewLink
		case claim.Stance == graph.Denied && !denied:
			change = FirstDenial
		case claim.Stance == graph.Denied:
			continue
		case isStep && !steps[string(claim.Act)]:
			change = Step
		case origins[claim.Origin]:
			continue
		}
		found[change] = append(found[change], claim)
	}
	return found
}
