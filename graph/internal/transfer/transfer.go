// Package transfer copies what a user gave from one store into another, which derives its own graph.
package transfer

import (
	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// Target runs a change in a transaction of the store that is copied into.
type Target func(change func(*update.Transaction) error) error

// Copy copies a log and all else that from holds. progress, if not nil, gets the number of documents copied so far.
func Copy(from *records.Reader, log *decisions.Log, to Target, progress func(documents int)) error {
	if err := to(func(t *update.Transaction) error { return adoptLog(t, log.All) }); err != nil {
		return err
	}
	copied := 0
	err := from.WalkDocuments(records.DocumentBatch, func(documents []graph.Document) error {
		if err := copyDocuments(from, to, lists.Map(documents, records.IDOfDocument)); err != nil {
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
	if err := copyLists(from, to); err != nil {
		return err
	}
	if err := records.Views.Copy(from, to.write); err != nil {
		return err
	}
	if err := records.Forwards.Copy(from, to.write); err != nil {
		return err
	}
	if err := inheritPast(from, log, to); err != nil {
		return err
	}
	// Inputs come last: their stamps say that all their documents are stored.
	return records.Inputs.Walk(from, func(page []records.Input) error { return copyInputs(from, to, page) })
}

func (to Target) write(put func(*records.Writer)) error {
	return to(func(t *update.Transaction) error {
		put(t.Writer)
		return nil
	})
}

// inheritPast does for the copy of an earlier release's store what an upgrade would do for the store itself.
func inheritPast(from *records.Reader, log *decisions.Log, to Target) error {
	if outdated, err := update.Outdated(from); err != nil || !outdated {
		return err
	}
	past, err := update.ReadPast(from, log)
	if err != nil {
		return err
	}
	return to(func(t *update.Transaction) error { return t.Inherit(past) })
}

func adoptLog(t *update.Transaction, log []graph.Decision) error {
	own := t.Log.All
	for i := range min(len(own), len(log)) {
		if decisions.Chain("", own[i]) != decisions.Chain("", log[i]) {
			return graph.Invalidf("the target has decisions of its own, from decision %d on; copy into a new store", i+1)
		}
	}
	if len(own) >= len(log) {
		return nil
	}
	return t.Record(log[len(own):]...)
}

func copyDocuments(from *records.Reader, to Target, ids []string) error {
	readings, err := from.ReadingsByID(ids)
	if err != nil {
		return err
	}
	theirs, err := records.DocumentInputs.Load(from, ids)
	if err != nil {
		return err
	}
	return to(func(t *update.Transaction) error {
		_, err := t.Apply(inputs.Adopt(t.Writer, readings, theirs))
		return err
	})
}

// copyInputs also takes from the target the documents that an input no longer holds.
func copyInputs(from *records.Reader, to Target, page []records.Input) error {
	paths := lists.Map(page, func(input records.Input) string { return input.Path })
	skips, err := from.SkipsOf(paths)
	if err != nil {
		return err
	}
	held, err := records.InputDocuments.Entries(from, paths)
	if err != nil {
		return err
	}
	documents := map[string][]string{}
	for _, entry := range held {
		documents[entry.Group] = append(documents[entry.Group], entry.Member)
	}
	outcomes := lists.Map(page, func(input records.Input) inputs.Outcome {
		return inputs.Outcome{Input: input, Skipped: skips[input.Path], Documents: documents[input.Path]}
	})
	return to(func(t *update.Transaction) error {
		_, err := t.Apply(inputs.Finish(t.Writer, outcomes))
		return err
	})
}
