package verify

import (
	"crypto/sha256"
	"io"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Derived runs rebuild, and names the parts of the graph that it changed. The caller rolls the transaction back.
func Derived(r *records.Reader, rebuild func() error) (problems []string, err error) {
	before, err := digests(r)
	if err != nil {
		return nil, err
	}
	if err := rebuild(); err != nil {
		return nil, err
	}
	after, err := digests(r)
	for _, part := range sets.Sorted(after) {
		if before[part] != after[part] {
			problems = append(problems, "the "+part+" differ from what the readings and decisions give; a rebuild repairs this")
		}
	}
	return problems, err
}

// digests sums up each part of the derived graph.
func digests(r *records.Reader) (map[string]string, error) {
	digests := map[string]string{}
	for part, walk := range map[string]func(io.Writer) error{
		"entities": func(w io.Writer) error {
			return r.WalkEntities(digester(w, func(e graph.Entity) []any { return []any{e, e.Terms, e.State} }))
		},
		"links": func(w io.Writer) error {
			return r.WalkLinks(digester(w, func(l graph.Link) []any { return []any{l, l.State} }))
		},
		"claims": func(w io.Writer) error {
			return r.WalkEvidence(digester(w, func(e graph.Evidence) []any { return []any{e} }))
		},
		"indexes": func(w io.Writer) error {
			return r.WalkDerived(digester(w, func(record graph.Record) []any { return []any{record} }))
		},
	} {
		hash := sha256.New()
		if err := walk(hash); err != nil {
			return nil, err
		}
		digests[part] = string(hash.Sum(nil))
	}
	return digests, nil
}

func digester[T any](w io.Writer, parts func(T) []any) func([]T) error {
	return func(page []T) error {
		for _, item := range page {
			for _, part := range parts(item) {
				if _, err := io.WriteString(w, records.Encode(part)); err != nil {
					return err
				}
			}
		}
		return nil
	}
}
