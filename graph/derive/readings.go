package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// Arrival is a reading and the input that it came from.
type Arrival struct {
	// Input is an absolute path or a URL. It is empty for an upload, which no later input replaces.
	Input string
	// Reading needs only its Document when the text is stored already.
	Reading graph.Reading
}

// Tally counts what a change did to documents.
type Tally struct {
	Added, Replaced, Unchanged, Removed int
}

// AddReadings is Add for readings that come from no input.
func (g *Graph) AddReadings(ctx context.Context, readings ...graph.Reading) (Tally, error) {
	return g.Add(ctx, lists.Map(readings, func(reading graph.Reading) Arrival { return Arrival{Reading: reading} })...)
}

// Add stores readings and updates the graph, all or nothing. A document's id
// becomes graph.DocumentID of its text. A reading of a stored text replaces the old
// one if its Model differs, and the decisions about it hold.
func (g *Graph) Add(ctx context.Context, arrivals ...Arrival) (Tally, error) {
	accepted := lists.Map(arrivals, func(a Arrival) inputs.Arrival { return inputs.Arrival(a) })
	for i := range accepted {
		if err := accepted[i].Accept(); err != nil {
			return Tally{}, err
		}
	}
	return g.changeReadings(ctx, func(t *update.Transaction) (inputs.Change, error) { return t.Add(accepted) })
}

// Remove erases documents for good, but for what decisions quote of them. The decision graph.RemoveDocument can be undone instead.
func (g *Graph) Remove(ctx context.Context, ids ...string) (Tally, error) {
	return g.changeReadings(ctx, func(t *update.Transaction) (inputs.Change, error) { return inputs.Remove(t.Writer, ids) })
}

func (g *Graph) changeReadings(ctx context.Context, change func(*update.Transaction) (inputs.Change, error)) (Tally, error) {
	tally, err := write(ctx, g, func(t *update.Transaction) (inputs.Tally, error) { return t.Apply(change(t)) })
	return Tally(tally), err
}

// Stored maps those of some document ids that are stored to the model that read them.
func (g *Graph) Stored(ctx context.Context, ids []string) (map[string]string, error) {
	return read(ctx, g, func(q *query.Reader) (map[string]string, error) { return q.Stored(ids) })
}

// EachReading visits every stored reading by id. Outside a snapshot it holds no
// transaction while visit runs, so visit may change the store.
func (g *Graph) EachReading(ctx context.Context, visit func(graph.Reading) error) error {
	next := func(last *graph.Reading) ([]graph.Reading, error) {
		return read(ctx, g, func(q *query.Reader) ([]graph.Reading, error) { return q.ReadingsAfter(maybe.Value(last).ID) })
	}
	return records.Pages(next, func(readings []graph.Reading) error {
		for _, reading := range readings {
			if err := visit(reading); err != nil {
				return err
			}
		}
		return nil
	})
}
