package derive

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/importing"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// Import is a list to store.
type Import struct {
	// Name and Format are the graph.List's.
	Name, Format string
	// Items may come in any order. An error among them ends the import, and leaves the store as it was.
	Items iter.Seq2[graph.ListItem, error]
	// Skipped, if not nil, hears of each row that is left out, and Progress of the rows stored so far.
	Skipped  func(where, cause string)
	Progress func(done, total int)
}

func (g *Graph) transactions(ctx context.Context) importing.Store {
	return func(change func(*update.Transaction) error) error { return g.update(ctx, change) }
}

// Import stores a list in place of any with its name, and screens the articles against it. Decisions about its
// records hold. It takes many transactions: a list that was cut short is Unfinished until it is imported again.
func (g *Graph) Import(ctx context.Context, list Import) (graph.List, error) {
	report := importing.Reporter{Skipped: list.Skipped, Progress: list.Progress}
	if report.Skipped == nil {
		report.Skipped = func(string, string) {}
	}
	if report.Progress == nil {
		report.Progress = func(int, int) {}
	}
	return importing.Import(g.transactions(ctx), graph.List{Name: list.Name, Format: list.Format, Author: graph.Author(ctx)}, list.Items, report)
}

// Lists returns the analyst's lists by name.
func (g *Graph) Lists(ctx context.Context) ([]graph.List, error) {
	return read(ctx, g, (*query.Reader).Lists)
}

// List returns the list with a name, whatever its case.
func (g *Graph) List(ctx context.Context, name string) (graph.List, error) {
	return read(ctx, g, func(q *query.Reader) (graph.List, error) { return q.List(name) })
}

// RemoveList takes a list out of the store, and returns it as it was. The decisions about its records hold again if it comes back.
func (g *Graph) RemoveList(ctx context.Context, name string) (graph.List, error) {
	list, err := g.List(ctx, name)
	if err != nil {
		return list, err
	}
	return list, importing.Remove(g.transactions(ctx), list)
}

// ListRecords returns a page of the entities that a list's records are part of.
func (g *Graph) ListRecords(ctx context.Context, name string, page Page) (List[graph.Entity], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Entity], error) {
		return q.ListRecords(name, records.Page(page))
	})
	return List[graph.Entity](answer), err
}

// Listed returns by rank the entities of the articles that a filter counts as on a list.
func (g *Graph) Listed(ctx context.Context, filter graph.ListFilter) ([]graph.Entity, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.Entity, error) { return q.Listed(filter) })
}

// Match is an entity of the articles and a record that it may be.
type Match struct {
	Entity graph.Entity  `json:"entity"`
	Record MatchedRecord `json:"record"`
	Score  float64       `json:"score"`
	Reason string        `json:"reason"`
	// Confirmed is set when the two are one entity, by a decision or by an identifier that follows from one.
	Confirmed bool `json:"confirmed"`
}

// MatchedRecord is a record of a list, with an id of its own entity.
type MatchedRecord struct {
	// ID is the publisher's.
	ID     string `json:"id"`
	Name   string `json:"name"`
	List   string `json:"list"`
	Entity string `json:"entity"`
}

// MatchQuery chooses matches. Its zero value takes the possible ones on all lists.
type MatchQuery struct {
	Lists []string
	// Confirmed takes the confirmed ones instead.
	Confirmed bool
}

// Matches returns the entities of the articles that may be on a list, the best first. The decision
// graph.Merge of Entity.ID and Record.Entity confirms one, and graph.NotSame rules it out.
func (g *Graph) Matches(ctx context.Context, ask MatchQuery) ([]Match, error) {
	filter := graph.ListFilter{Lists: ask.Lists}
	entities, err := g.Listed(ctx, filter)
	all := []Match{}
	for _, entity := range entities {
		for _, match := range matchesOf(entity) {
			if match.Confirmed == ask.Confirmed && filter.OnList(graph.Entity{Records: []graph.Listing{{List: match.Record.List}}}) {
				all = append(all, match)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return all, err
}

func matchesOf(entity graph.Entity) (all []Match) {
	matches := entity.Matches
	entity.Matches = nil // each would repeat all the others
	for _, m := range matches {
		all = append(all, Match{entity, MatchedRecord{m.ID, m.Name, m.List, m.Entity}, m.Score, m.Reason, false})
	}
	for _, r := range entity.Records {
		all = append(all, Match{entity, MatchedRecord{r.ID, r.Name, r.List, entity.ID}, 1, "confirmed by the analyst", true})
	}
	return all
}
