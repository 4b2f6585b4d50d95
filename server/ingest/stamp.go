package ingest

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
)

// stamp tells one version of a file, read with one set of options, from the next.
type stamp string

// with is the stamp as it is stored, with the count of the file's documents.
func (s stamp) with(documents int) string { return string(s) + strconv.Itoa(documents) }

// matches reports whether a stored stamp is this one, and gives its count.
func (s stamp) matches(stored string) (documents int, ok bool) {
	count, found := strings.CutPrefix(stored, string(s))
	documents, err := strconv.Atoi(count)
	return documents, found && err == nil
}

// survey is what is known of a job's inputs before they are read.
type survey struct {
	// changed leaves out the files that were stored without a problem and have
	// not changed since, so that they are not even parsed. unchanged counts their documents.
	changed   []source.Input
	unchanged int
	stamps    map[string]stamp
}

func (p *Pipeline) survey(ctx context.Context, inputs []source.Input) (survey, error) {
	s := survey{stamps: map[string]stamp{}}
	for _, input := range inputs {
		stored, _, err := p.graph.Input(ctx, input.Path)
		if err != nil {
			return s, err
		}
		if info, missing := os.Stat(input.Path); missing == nil && info.Mode().IsRegular() {
			now := stamp(fmt.Sprintf("%d %d %s ", info.Size(), info.ModTime().UnixNano(), p.settings))
			if documents, same := now.matches(stored.Stamp); same {
				s.unchanged += documents
				continue
			}
			s.stamps[input.Path] = now
		} else if len(stored.Skipped) > 0 {
			// A feed that works again gives nothing under its own URL to replace these.
			if err := p.graph.SkipInput(ctx, derive.Input{Path: input.Path}); err != nil {
				return s, err
			}
		}
		s.changed = append(s.changed, input)
	}
	return s, nil
}
