package source

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
)

var collections = strings.Fields(".jsonl .ndjson .json .csv .tsv .xlsx .mbox .zip .gz .tgz .tar .rss .atom")

// Count estimates how many items Read will give, for a progress bar. It looks
// inside tables, archives and mailboxes, and takes any other input for one.
func (r *Reader) Count(ctx context.Context, inputs ...Input) int {
	count := 0
	out := &output{ctx: ctx, counting: true, yield: func(item Item) bool {
		if item.Problem == nil || !item.Problem.Warning {
			count++
		}
		return true
	}}
	for _, input := range inputs {
		// Only a regular file can be read twice.
		if input.size > 0 && slices.Contains(collections, strings.ToLower(filepath.Ext(input.Path))) && !out.stopped() {
			r.readInput(out, input)
		} else {
			count++
		}
	}
	return count
}
