package ingest

import (
	"context"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// Line is a reading as "hearsay extract" prints it.
type Line struct {
	// ID hides the reading's, so that a JSONL row's id keeps its type: a number stays a number.
	ID any `json:"id"`
	graph.Reading
}

// Extract reads the inputs and stores nothing. It gives the readings to emit
// in the order of the input, and counts them as Added.
func (p *Pipeline) Extract(ctx context.Context, inputs []source.Input, emit func(Line) error, report Report) (Summary, error) {
	ctx, run := p.meter.start(ctx)
	defer run.end()
	run.estimate(len(inputs), func() int { return p.sources.Count(ctx, inputs...) })
	var summary Summary
	for t := range p.inOrder(ctx, fromItems(p.sources.Read(ctx, inputs...)), p.read) {
		run.advance()
		switch {
		case t.err != nil:
			return summary, t.err
		case t.problem != nil:
			report(*t.problem)
			if !t.problem.Warning {
				summary.Skipped++
			}
		default:
			line := Line{t.jsonID, t.reading}
			if line.ID == nil {
				line.ID = t.reading.ID
			}
			if err := emit(line); err != nil {
				return summary, err
			}
			summary.Added++
		}
	}
	return summary, ctx.Err()
}

// Confident returns the reading without its claims below a confidence, and
// without the groups and events that only those claims gave a place.
func Confident(reading graph.Reading, least float64) graph.Reading {
	needed := map[string]bool{}
	reading.Claims = keep(reading.Claims, func(c graph.Claim) bool { return c.Confidence >= least })
	for _, claim := range reading.Claims {
		needed[claim.Subject], needed[claim.Object] = true, true
		if claim.Source != nil {
			needed[*claim.Source] = true
		}
	}
	for _, entity := range reading.Entities {
		needed[entity.ID] = needed[entity.ID] || entity.Type.Named()
	}
	reading.Entities = keep(reading.Entities, func(e graph.ReadingEntity) bool { return needed[e.ID] })
	reading.Mentions = keep(reading.Mentions, func(m graph.Mention) bool { return needed[m.Entity] })
	return reading
}

// keep returns a new list that is never nil, so that it prints as [].
func keep[T any](all []T, wanted func(T) bool) []T {
	kept := make([]T, 0, len(all))
	for _, item := range all {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
