package derive

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
	"hearsay/graph/internal/words"
)

// hashOf needs no salt and no stretching, since a token is 128 random bits.
func hashOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// AddColleague gives someone a new token, in place of any that they had. The token cannot be shown again.
func (g *Graph) AddColleague(ctx context.Context, name string, edits bool) (token string, err error) {
	if name = words.Trim(name); name == "" || strings.ContainsFunc(name, unicode.IsControl) {
		return "", graph.Invalidf("a colleague needs a name on one line")
	}
	token = rand.Text()
	colleague := records.Colleague{Colleague: graph.Colleague{Name: name, Edits: edits, Added: time.Now().UTC().Truncate(time.Second)}, Hash: hashOf(token)}
	return token, g.update(ctx, func(t *update.Transaction) error {
		_, err := dropColleague(t, name)
		records.Colleagues.Put(t.Writer, colleague.Hash, colleague)
		return err
	})
}

// RemoveColleague revokes someone's token. Their decisions keep their name.
func (g *Graph) RemoveColleague(ctx context.Context, name string) error {
	return g.update(ctx, func(t *update.Transaction) error {
		found, err := dropColleague(t, words.Trim(name))
		if err == nil && !found {
			return graph.NotFoundf("there is no colleague %q", name)
		}
		return err
	})
}

func dropColleague(t *update.Transaction, name string) (found bool, err error) {
	all, err := records.Colleagues.First(t.Reader, 0)
	for _, colleague := range all {
		if strings.EqualFold(colleague.Name, name) {
			records.Colleagues.Drop(t.Writer, colleague.Hash)
			found = true
		}
	}
	return found, err
}

// Colleagues lists by name those who hold a token.
func (g *Graph) Colleagues(ctx context.Context) ([]graph.Colleague, error) {
	stored, err := read(ctx, g, func(q *query.Reader) ([]records.Colleague, error) { return records.Colleagues.First(q.Reader, 0) })
	all := lists.Map(stored, func(c records.Colleague) graph.Colleague { return c.Colleague })
	slices.SortFunc(all, func(a, b graph.Colleague) int { return cmp.Compare(a.Name, b.Name) })
	return all, err
}

// Holder returns the colleague who holds a token, and whether anyone does.
func (g *Graph) Holder(ctx context.Context, token string) (colleague graph.Colleague, found bool, err error) {
	err = g.view(ctx, func(q *query.Reader) error {
		stored, known, err := records.Colleagues.Get(q.Reader, hashOf(token))
		colleague, found = stored.Colleague, known
		return err
	})
	return colleague, found, err
}

// Watch returns what the context's author follows and has seen. Package news is the way to use it.
func (g *Graph) Watch(ctx context.Context) (graph.Watch, error) {
	return read(ctx, g, func(q *query.Reader) (graph.Watch, error) {
		watch, _, err := records.Watches.Get(q.Reader, graph.Author(ctx))
		return watch, err
	})
}

// ChangeWatch edits the author's Watch in one transaction, which may call change twice.
func (g *Graph) ChangeWatch(ctx context.Context, change func(*graph.Watch) error) error {
	return g.update(ctx, func(t *update.Transaction) error {
		watch, _, err := records.Watches.Get(t.Reader, graph.Author(ctx))
		if err == nil {
			err = change(&watch)
		}
		records.Watches.Put(t.Writer, graph.Author(ctx), watch)
		return err
	})
}
