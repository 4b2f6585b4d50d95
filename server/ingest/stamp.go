package ingest

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"hearsay/extractor/source"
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

// changed leaves out the files that were stored without a problem and have not
// changed since, so that they are not even parsed, and counts their documents.
func (p *Pipeline) changed(ctx context.Context, inputs []source.Input) (changed []source.Input, stamps map[string]stamp, unchanged int, err error) {
	stamps = map[string]stamp{}
	for _, input := range inputs {
		if info, err := os.Stat(input.Path); err == nil && info.Mode().IsRegular() {
			now := stamp(fmt.Sprintf("%d %d %s ", info.Size(), info.ModTime().UnixNano(), p.settings))
			stored, _, err := p.graph.Input(ctx, input.Path)
			if err != nil {
				return nil, nil, 0, err
			}
			if documents, same := now.matches(stored.Stamp); same {
				unchanged += documents
				continue
			}
			stamps[input.Path] = now
		}
		changed = append(changed, input)
	}
	return changed, stamps, unchanged, nil
}
