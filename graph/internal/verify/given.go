// Package verify finds damage in a store.
package verify

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
)

const mostProblems = 50

// Given checks what a rebuild cannot repair: the readings and the log.
func Given(r *records.Reader) (problems []string, err error) {
	report := func(format string, args ...any) {
		if len(problems) < mostProblems {
			problems = append(problems, fmt.Sprintf(format, args...))
		}
	}
	for _, check := range []func(*records.Reader, func(string, ...any)) error{checkReadings, checkLog} {
		if err := check(r, report); err != nil {
			return nil, err
		}
	}
	return problems, nil
}

func checkReadings(r *records.Reader, report func(string, ...any)) error {
	found, stored := 0, 0
	next := func(last *graph.Reading) ([]graph.Reading, error) { return r.ReadingsAfter(maybe.Value(last).ID) }
	err := records.Pages(next, func(page []graph.Reading) error {
		found += len(page)
		for _, reading := range page {
			if reading.ID != graph.DocumentID(reading.Text) {
				report("the text of %s has changed since it was stored; remove it and ingest it again", reading.Label())
			} else if err := reading.CheckReferences(); err != nil {
				report("the reading of %s is damaged (%v); remove it and ingest it again", reading.Label(), err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = records.DocumentInputs.Walk(r, func(page []records.Provenance) error {
		stored += len(page)
		return nil
	})
	if err == nil && stored != found {
		report("%d documents were stored and %d are there; restore the store from a backup", stored, found)
	}
	return err
}

func checkLog(r *records.Reader, report func(string, ...any)) error {
	head, _, err := r.Head()
	if err != nil {
		return err
	}
	count, digest := 0, ""
	err = records.Decisions.Walk(r, func(page []graph.Decision) error {
		for _, d := range page {
			count, digest = count+1, decisions.Chain(digest, d)
		}
		return nil
	})
	if err == nil && (count != head.Decisions || digest != head.Log) {
		report("the log of %d decisions has been altered; restore the store from a backup", head.Decisions)
	}
	return err
}
