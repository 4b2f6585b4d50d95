package derive

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"hearsay/graph"
)

// CopyTo copies one state of the store into another: decisions, readings, saved
// views and what is known of inputs. The target derives its own graph and keeps
// what else it has, so a copy that was cut short, or an old backup, is brought up
// to date by copying again. A target whose log has parted from this one is refused, unchanged.
// progress, if not nil, gets the number of documents copied so far.
func (g *Graph) CopyTo(ctx context.Context, to *Graph, progress func(documents int)) error {
	return g.Snapshot(ctx, func(g *Graph) error {
		return g.each(ctx, func(r *reader) error {
			rules, err := r.currentRules()
			if err != nil {
				return err
			}
			if err := perform(ctx, to, func(s *session) error { return s.adoptLog(rules.log) }); err != nil {
				return err
			}
			copied := 0
			err = r.walkDocuments(projectedTogether, func(documents []graph.Document) error {
				if err := r.copyDocuments(to, mapped(documents, documentID)); err != nil {
					return err
				}
				if copied += len(documents); progress != nil {
					progress(copied)
				}
				return nil
			})
			if err != nil {
				return err
			}
			// Inputs come last: their stamps say that all their documents are stored.
			return cmp.Or(r.copyViews(to), r.copyInputs(to))
		})
	})
}

func (s *session) adoptLog(log []graph.Decision) error {
	own := s.rules.log
	for i := range min(len(own), len(log)) {
		if chain("", own[i]) != chain("", log[i]) {
			return graph.Invalidf("the target has decisions of its own, from decision %d on; copy into a new store", i+1)
		}
	}
	if len(own) >= len(log) {
		return nil
	}
	return s.record(log[len(own):]...)
}

func (r *reader) copyDocuments(to *Graph, ids []string) error {
	readings, err := r.readings(ids)
	if err != nil {
		return err
	}
	theirs, err := load[holding](r, holdingKeys, ids)
	if err != nil {
		return err
	}
	return perform(r.ctx, to, func(s *session) error {
		h, err := s.loadHoldings(ids)
		if err != nil {
			return err
		}
		for id, reading := range readings {
			if h.now[id] == nil || h.now[id].Model != reading.Model {
				h.readings[id] = reading
			}
			holders := map[string]graph.Document{}
			maps.Copy(holders, valueOf(h.now[id]).Holders)
			maps.Copy(holders, valueOf(theirs[id]).Holders)
			if len(holders) == 0 { // the source lost this record, and the reading must not be lost with it
				reading.Text = ""
				holders[""] = reading.Document
			}
			h.now[id] = &holding{reading.Model, holders}
		}
		_, err = h.save()
		return err
	})
}

func (r *reader) copyViews(to *Graph) error {
	return r.walk(viewKeys, func(records []graph.Record) error {
		return perform(r.ctx, to, func(s *session) error {
			for _, record := range records {
				s.putText(record.Key, record.Value)
			}
			return nil
		})
	})
}

// copyInputs also takes from the target the documents that an input no longer holds.
func (r *reader) copyInputs(to *Graph) error {
	return r.walk(inputKeys, func(records []graph.Record) error {
		inputs, err := decodeAll[Input](records)
		if err != nil {
			return err
		}
		digests := mapped(records, func(record graph.Record) string { return segment(record.Key, 0) })
		skipRecords, err := r.under(skipKeys, digests)
		if err != nil {
			return err
		}
		skips, err := decodeAll[Skip](skipRecords)
		if err != nil {
			return err
		}
		held, err := r.under(heldKeys, digests)
		if err != nil {
			return err
		}
		finished := mapped(inputs, func(input Input) Finished { return Finished{Input: input} })
		owner := func(record graph.Record) *Finished {
			i, _ := slices.BinarySearch(digests, segment(record.Key, 1))
			return &finished[i]
		}
		for i, record := range skipRecords {
			owner(record).Skipped = append(owner(record).Skipped, skips[i])
		}
		for _, record := range held {
			owner(record).Documents = append(owner(record).Documents, segment(record.Key, 0))
		}
		_, err = to.FinishInputs(r.ctx, finished...)
		return err
	})
}
