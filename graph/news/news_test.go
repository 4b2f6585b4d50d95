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

func desk(t *testing.T) *derive.Graph {
	g := derive.New(must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "hearsay.db"), sqlite.Options{})))
	t.Cleanup(func() { _ = g.Close() })
	must(g.AddReadings(t.Context(), storetest.Article("first", funding, filler, `Ana Ruiz/P INVOLVED_IN:charged case over "fraud"`)))
	return g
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
			g, ctx := desk(t), t.Context()
			must(news.Follow(ctx, g, graph.FollowEntity, "Norvik Shipping"))
			must(news.Follow(ctx, g, graph.FollowEntity, "Ana Ruiz"))
			must(news.Follow(ctx, g, graph.FollowSearch, "dredging"))
			expect(t, told(ctx, g))
			must(g.AddReadings(ctx, storetest.Article("second", c.lines...)))
			expect(t, told(ctx, g), c.want...)
		})
	}
}

func TestEachAnalystHasTheirOwnNewsUntilTheyMarkIt(t *testing.T) {
	g, one, other := desk(t), graph.WithAuthor(t.Context(), "desk 1"), graph.WithAuthor(t.Context(), "desk 2")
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
	if feed := must(new(atom.Parser).Parse(strings.NewReader(text.String()))); len(feed.Entries) != 2 || !strings.HasPrefix(feed.Entries[0].Title, "Possible match: ") {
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
}
