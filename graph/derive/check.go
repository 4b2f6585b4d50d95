package derive

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Rebuild derives the whole graph afresh from the readings and decisions, in one transaction.
func (g *Graph) Rebuild(ctx context.Context) error { return perform(ctx, g, (*session).rebuild) }

func (s *session) rebuild() error {
	erase := func(list *[]string, ids []string) error {
		*list = ids
		return s.flush()
	}
	for _, step := range []func() error{
		func() error {
			return s.walkEvidence(func(page []graph.Evidence) error { return erase(&s.pending.DeleteEvidence, mapped(page, evidenceID)) })
		},
		func() error {
			return s.walkLinks(func(page []graph.Link) error { return erase(&s.pending.DeleteLinks, mapped(page, linkID)) })
		},
		func() error {
			return s.walkEntities(func(page []graph.Entity) error { return erase(&s.pending.DeleteEntities, mapped(page, entityID)) })
		},
		func() error {
			return s.walk(derivedKeys, func(page []graph.Record) error {
				for _, record := range page {
					s.drop(record.Key)
				}
				return s.flush()
			})
		},
		func() error {
			return s.walkDocuments(batch, func(page []graph.Document) error {
				s.stale.Add(mapped(page, documentID)...)
				return nil
			})
		},
	} {
		if err := step(); err != nil {
			return err
		}
	}
	s.totals = totals{}
	s.stale.Add(graph.AnalystDocument)
	if err := s.recluster(s.rules.pinned, nil); err != nil {
		return err
	}
	return s.settle()
}

func (r *reader) walkLinks(visit func([]graph.Link) error) error {
	return pages(func(last *graph.Link) ([]graph.Link, error) {
		query := graph.LinkQuery{Limit: batch}
		if last != nil {
			query.After = positionOf(*last)
		}
		return r.queries.Links(r.ctx, query)
	}, visit)
}

func (r *reader) walkEvidence(visit func([]graph.Evidence) error) error {
	return pages(func(last *graph.Evidence) ([]graph.Evidence, error) {
		return r.queries.Evidence(r.ctx, graph.EvidenceQuery{After: valueOf(last).ID, Limit: batch})
	}, visit)
}

var errTrial = errors.New("a trial that is rolled back")

// Check verifies the store, its readings and its decisions. Then it derives the
// graph afresh, compares, and rolls back. It changes nothing, but needs a store that
// it could write to. An error means that the check could not be finished.
func (g *Graph) Check(ctx context.Context) (problems []string, err error) {
	if err := g.store.Verify(ctx); err != nil {
		return []string{err.Error()}, ctx.Err()
	}
	err = g.Snapshot(ctx, func(g *Graph) error {
		problems, err = g.checkEvidence(ctx)
		return err
	})
	if err != nil || len(problems) > 0 {
		return problems, err
	}
	err = g.store.Update(ctx, func(tx graph.Tx) error {
		r := &reader{ctx, tx, g.caches}
		before, err := r.digests()
		if err != nil {
			return err
		}
		s, err := begin(r, tx)
		if err != nil {
			return err
		}
		if err := errors.Join(s.rebuild(), s.finish()); err != nil {
			return err
		}
		after, err := r.digests()
		if err != nil {
			return err
		}
		problems = nil
		for _, part := range sets.Sorted(after) {
			if before[part] != after[part] {
				problems = append(problems, "the "+part+" differ from what the readings and decisions give; a rebuild repairs this")
			}
		}
		return errTrial
	})
	if errors.Is(err, errTrial) {
		err = nil
	}
	return problems, err
}

// checkEvidence verifies what a rebuild cannot repair.
func (g *Graph) checkEvidence(ctx context.Context) (problems []string, err error) {
	const mostProblems = 50
	report := func(format string, args ...any) {
		if len(problems) < mostProblems {
			problems = append(problems, fmt.Sprintf(format, args...))
		}
	}
	readings := 0
	err = g.EachReading(ctx, func(reading graph.Reading) error {
		readings++
		if reading.ID != graph.DocumentID(reading.Text) {
			report("the text of %s has changed since it was stored; remove it and ingest it again", title(reading.Document))
		} else if err := reading.CheckReferences(); err != nil {
			report("the reading of %s is damaged (%v); remove it and ingest it again", title(reading.Document), err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = g.each(ctx, func(r *reader) error {
		h, _, err := loadOne[head](r, headKey)
		if err != nil {
			return err
		}
		decisions, digest, holdings := 0, "", 0
		err = r.walk(decisionKeys, func(records []graph.Record) error {
			page, err := decodeAll[graph.Decision](records)
			for _, d := range page {
				decisions, digest = decisions+1, chain(digest, d)
			}
			return err
		})
		if err != nil {
			return err
		}
		if decisions != h.Decisions || digest != h.Log {
			report("the log of %d decisions has been altered; restore the store from a backup", h.Decisions)
		}
		err = r.walk(holdingKeys, func(records []graph.Record) error {
			holdings += len(records)
			return nil
		})
		if err == nil && holdings != readings {
			report("%d documents were stored and %d are there; restore the store from a backup", holdings, readings)
		}
		return err
	})
	return problems, err
}

// digests sums up each part of the derived graph.
func (r *reader) digests() (map[string]string, error) {
	digests := map[string]string{}
	for part, walk := range map[string]func(io.Writer) error{
		"entities": func(w io.Writer) error {
			return r.walkEntities(digester(w, func(e graph.Entity) []any { return []any{e, e.Terms, e.State} }))
		},
		"links": func(w io.Writer) error {
			return r.walkLinks(digester(w, func(l graph.Link) []any { return []any{l, l.State} }))
		},
		"claims": func(w io.Writer) error {
			return r.walkEvidence(digester(w, func(e graph.Evidence) []any { return []any{e} }))
		},
		"indexes": func(w io.Writer) error { return r.walk(derivedKeys, digester(w, indexEntry)) },
	} {
		hash := sha256.New()
		if err := walk(hash); err != nil {
			return nil, err
		}
		digests[part] = string(hash.Sum(nil))
	}
	return digests, nil
}

func indexEntry(record graph.Record) []any {
	if record.Key == totalsKey && record.Value == encode(totals{}) { // the same as none
		return nil
	}
	return []any{record}
}

func digester[T any](w io.Writer, parts func(T) []any) func([]T) error {
	return func(page []T) error {
		for _, item := range page {
			for _, part := range parts(item) {
				if _, err := io.WriteString(w, encode(part)); err != nil {
					return err
				}
			}
		}
		return nil
	}
}
