package source

import (
	"context"
	"path/filepath"
	"strings"
)

// Count estimates how many items Read will give, for a progress bar. It looks
// inside tables, archives and mailboxes, and takes any other input for one.
func (r *Reader) Count(ctx context.Context, inputs ...Input) int {
	count := 0
	for _, input := range inputs {
		if input.size == 0 || strings.ToLower(filepath.Ext(input.Path)) != ".jsonl" {
			count++
			continue
		}
		for range r.Read(ctx, input) {
			count++
		}
	}
	return count
}
