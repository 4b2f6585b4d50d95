package news_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mmcdole/gofeed/atom"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/news"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const (
	funding = "Norvik Shipping/O FUNDS Harbour Party/O"
	filler  = "The harbour board met on a wet Tuesday and went through the accounts of the past three years line by line, " +
		"while the dockers waited outside the gates for word of their wages and the ferries stood idle at the quay."
)

// onBothStores runs a test on a graph of one article.
func onBothStores(t *testing.T, test func(*testing.T, *derive.Graph)) {
	run := func(t *testing.T, store graph.Store) {
		g := derive.New(store)
		t.Cleanup(func() { _ = g.Close() })
		must(g.AddReadings(t.Context(), storetest.Article("first", funding, filler, `Ana Ruiz/P INVOLVED_IN:charged case over "fraud"`)))
		test(t, g)
	}
	t.Run("sqlite", func(t *testing.T) {
		run(t, must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{})))
	})
	t.Run("neo4j", func(t *testing.T) { run(t, must(neo4j.Open(t.Context(), neo4jtest.Empty(t)))) })
}

func told(ctx context.Context, g *derive.Graph) (all []string) {
	for _, item := range must(news.Read(ctx, g)).Items {
		all = append(all, string(item.Change)+" "+strings.Join(item.Follows, "+"))
	}
	return all
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatIsNewsAndWhatIsNot(t *testing.T) {
	for name, c := range map[string]struct{ lines, want []string }{
		"a copy":            {[]string{funding, filler}, nil},
		"someone else":      {[]string{"Calder Freight/O FUNDS Ivo Kranz/P"}, nil},
		"a second report":   {[]string{funding}, []string{"origin Norvik Shipping"}},
		"a first denial":    {[]string{funding + " denied"}, []string{"denial Norvik Shipping"}},
		"a new link":        {[]string{"Ivo Kranz/P LEADS Norvik Shipping/O"}, []string{"new Norvik Shipping"}},
		"an acquittal":      {[]string{`Ana Ruiz/P INVOLVED_IN:cleared case over "fraud"`}, []string{"step Ana Ruiz"}},
		"a followed search": {[]string{"Calder Freight/O FUNDS Ivo Kranz/P", "It concerns dredging."}, []string{"new dredging"}},
	} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, g *derive.Graph) {
				ctx := t.Context()
				must(news.Follow(ctx, g, graph.FollowEntity, "Norvik Shipping"))
				must(news.Follow(ctx, g, graph.FollowEntity, "Ana Ruiz"))
				must(news.Follow(ctx, g, graph.FollowSearch, "dredging"))
				expect(t, told(ctx, g))
				must(g.AddReadings(ctx, storetest.Article("second", c.lines...)))
				expect(t, told(ctx, g), c.want...)
			})
		})
	}
}

func TestEachAnalystHasTheirOwnNewsUntilTheyMarkIt(t *testing.T) { onBothStores(t, ownNews) }

func ownNews(t *testing.T, g *derive.Graph) {
	one, other := graph.WithAuthor(t.Context(), "desk 1"), graph.WithAuthor(t.Context(), "desk 2")
	must(g.Import(one, derive.Import{Name: "watch", Items: func(yield func(graph.ListItem, error) bool) {
		yield(graph.ListItem{Record: &graph.ListRecord{Name: "Ivo Kranz"}}, nil)
	}}))
	must(news.Follow(one, g, graph.FollowList, "Watch"))
	must(news.Follow(other, g, graph.FollowEntity, "Harbour Party"))
	stale := must(news.Read(one, g)).Mark
	must(g.AddReadings(one, storetest.Article("second", "Ivo Kranz/P FUNDS Harbour Party/O", "<b>bold</b>")))
	expect(t, told(one, g), "match watch", "new watch")

	var text strings.Builder
	if err := must(news.Read(one, g)).WriteAtom(&text, "http://localhost/", "desk 1", time.Now()); err != nil {
		t.Fatal(err)
	}
	if feed := must(new(atom.Parser).Parse(strings.NewReader(text.String()))); len(feed.Entries) != 2 || !strings.HasPrefix(feed.Entries[0].Title, "Possible match: ") ||
		!strings.HasSuffix(feed.Entries[1].Content.Value, "Ivo Kranz is only a possible match with the list watch, and may be a namesake.") {
		t.Errorf("the feed is %s", &text)
	}

	if err := news.MarkSeen(one, g, stale); !errors.Is(err, graph.ErrInvalid) {
		t.Errorf("news that was never shown was marked: %v", err)
	}
	if err := news.MarkSeen(one, g, must(news.Read(one, g)).Mark); err != nil {
		t.Fatal(err)
	}
	expect(t, told(one, g))
	expect(t, told(other, g), "new Harbour Party")

	match := must(g.Matches(one, derive.MatchQuery{}))[0]
	must(g.Decide(one, derive.Request{Kind: graph.Merge, Entities: []string{match.Entity.ID, match.Record.Entity}}))
	must(g.AddReadings(one, storetest.Article("third", "Ivo Kranz/P OWNS Harbour Party/O")))
	if items := must(news.Read(one, g)).Items; len(items) != 1 || items[0].Caveat != "" {
		t.Errorf("the news of a confirmed match is %+v", items)
	}
}

func TestAFollowedStoryBringsItsLaterArticlesAndNoOthers(t *testing.T) {
	const bribe = "Orecorp/O FUNDS:bribed Ivo Marek/P alleged"
	dated := func(name, date string, lines ...string) graph.Reading {
		reading := storetest.Article(name, lines...)
		reading.Date = date
		return reading
	}
	onBothStores(t, func(t *testing.T, g *derive.Graph) {
		ctx, opening := t.Context(), dated("opening", "2015-03-01", bribe, "Tomas Reyl/P OWNS Orecorp/O")
		must(g.AddReadings(ctx, opening))
		if _, err := news.Follow(ctx, g, graph.FollowStory, "no such id"); !errors.Is(err, graph.ErrNotFound) {
			t.Errorf("an unknown story gave %v", err)
		}
		title := must(news.Follow(ctx, g, graph.FollowStory, opening.ID)).Name
		must(g.AddReadings(ctx, dated("elsewhere", "2015-03-02", "Red Dawn/O ARMS Dock Guard/O")))
		expect(t, told(ctx, g))
		must(g.AddReadings(ctx, dated("answer", "2015-03-03", "Orecorp/O FUNDS:bribed Ivo Marek/P denied by Ivo Marek/P", "Ivo Marek/P LEADS Mining Agency/O")))
		expect(t, told(ctx, g), "denial "+title, "new "+title)
		must(0, news.MarkSeen(ctx, g, ""))

		// An earlier article gives the story another id, and it is still the one that is followed.
		earlier := dated("earlier", "2015-02-20", bribe, "Orecorp/O OWNS Blue Shell/O")
		must(g.AddReadings(ctx, earlier))
		expect(t, told(ctx, g), "new "+title, "origin "+title)
		must(news.Follow(ctx, g, graph.FollowStory, earlier.ID))
		if follows := must(news.Follows(ctx, g)); len(follows) != 1 {
			t.Errorf("one story is followed as %v", follows)
		}
		must(0, news.Unfollow(ctx, g, title))
		expect(t, told(ctx, g))
	})
}
