package derive

import (
	"context"

	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// Input is a file or URL that has been read.
type Input struct {
	Path string `json:"path"`
	// Stamp tells the caller whether the input has changed since: a size and time, or an ETag.
	Stamp   string `json:"stamp"`
	Skipped []Skip `json:"skipped,omitempty"`
}

// Skip is an input, or part of one, that could not be read.
type Skip struct {
	Input string `json:"input"`
	Place string `json:"place,omitempty"`
	Cause string `json:"cause"`
}

// Finished is an input that has been read to its end, with the ids of all the documents that it now holds.
type Finished struct {
	Input
	Documents []string
}

func (f Finished) outcome() inputs.Outcome {
	skipped := lists.Map(f.Skipped, func(skip Skip) records.Skip { return records.Skip(skip) })
	return inputs.Outcome{Input: records.Input{Path: f.Path, Stamp: f.Stamp}, Skipped: skipped, Documents: f.Documents}
}

// FinishInputs records the stamp and skips of inputs after their last Add. It removes
// the documents that they held before and that no input holds now.
func (g *Graph) FinishInputs(ctx context.Context, finished ...Finished) (Tally, error) {
	return g.changeReadings(ctx, func(t *update.Transaction) (inputs.Change, error) {
		return inputs.Finish(t.Writer, lists.Map(finished, Finished.outcome))
	})
}

// SkipInput records an input that could not be read, and keeps the documents that it held before.
func (g *Graph) SkipInput(ctx context.Context, input Input) error {
	return g.update(ctx, func(t *update.Transaction) error { return inputs.Note(t.Writer, Finished{Input: input}.outcome()) })
}

// Input returns what was last recorded of a path, and whether anything was.
func (g *Graph) Input(ctx context.Context, path string) (Input, bool, error) {
	found, err := read(ctx, g, func(q *query.Reader) (*inputs.Outcome, error) { return q.Input(path) })
	if found == nil {
		return Input{}, false, err
	}
	input := Input{Path: found.Path, Stamp: found.Stamp}
	for _, skip := range found.Skipped {
		input.Skipped = append(input.Skipped, Skip(skip))
	}
	return input, true, err
}

// Skipped lists what could not be read, an input's skips together.
func (g *Graph) Skipped(ctx context.Context, page Page) (List[Skip], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[records.Skip], error) {
		return records.Skips.Page(q.Reader, records.Page(page))
	})
	return List[Skip]{lists.Map(answer.Items, func(skip records.Skip) Skip { return Skip(skip) }), answer.Next}, err
}
