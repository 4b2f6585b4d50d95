package ingest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/graph/derive"
)

// ForgetDeleted takes the files that no longer exist off the list of skipped
// inputs. What they gave stays in the graph. A file whose folder is missing too
// may be another machine's, so it goes only if it lay under one of paths.
func (p *Pipeline) ForgetDeleted(ctx context.Context, paths ...string) error {
	seen := map[string]bool{}
	for page := (derive.Page{Limit: keptSkips}); ; {
		skipped, err := p.graph.Skipped(ctx, page)
		if err != nil {
			return err
		}
		for _, skip := range skipped.Items {
			// A skip has the name that the user wrote, and after it that of any archive member.
			path, err := filepath.Abs(skip.Input)
			for ; err == nil && !seen[path]; path = filepath.Dir(path) {
				seen[path] = true
				if isMissing(path) && (!isMissing(filepath.Dir(path)) || liesUnder(path, paths)) {
					err = p.clearSkips(ctx, path)
				}
			}
			if err != nil {
				return err
			}
		}
		if page.Cursor = skipped.Next; page.Cursor == "" {
			return nil
		}
	}
}

func (p *Pipeline) clearSkips(ctx context.Context, path string) error {
	stored, _, err := p.graph.Input(ctx, path)
	if err != nil || len(stored.Skipped) == 0 {
		return err
	}
	return p.graph.SkipInput(ctx, derive.Input{Path: path})
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func liesUnder(path string, folders []string) bool {
	const separator = string(filepath.Separator)
	return slices.ContainsFunc(folders, func(folder string) bool {
		folder, err := filepath.Abs(folder)
		return err == nil && strings.HasPrefix(path, strings.TrimSuffix(folder, separator)+separator)
	})
}
