package derive

import (
	"context"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Input is a file or URL that has been read.
type Input struct {
	Path string `json:"path"`
	// Stamp tells the caller whether the input has changed since: a size and time, or an ETag.
	Stamp   string `json:"stamp"`
	Skipped []Skip `json:"skipped,omitempty"`
}

// Skip is an input, or part of one, that could not be read.
type Skip struct {
	Input string `json:"input"`
	Place string `json:"place,omitempty"`
	Cause string `json:"cause"`
}

// Finished is an input that has been read to its end, with the ids of all the documents that it now holds.
type Finished struct {
	Input
	Documents []string
}

// FinishInputs records the stamp and skips of inputs after their last Add. It removes
// the documents that they held before and that no input holds now.
func (g *Graph) FinishInputs(ctx context.Context, inputs ...Finished) (Tally, error) {
	return update(ctx, g, func(s *session) (tally Tally, err error) {
		if err := s.noteInputs(mapped(inputs, func(f Finished) Input { return f.Input })); err != nil {
			return tally, err
		}
		paths, kept := map[string]string{}, sets.Set{}
		for _, input := range inputs {
			path := validText(input.Path)
			paths[graph.Digest(path)] = path
			for _, document := range input.Documents {
				kept.Add(heldKey(path, document))
			}
		}
		held, err := s.under(heldKeys, sets.Sorted(paths))
		if err != nil {
			return tally, err
		}
		released := map[string][]string{}
		for _, record := range held {
			if document := segment(record.Key, 0); !kept[record.Key] {
				released[document] = append(released[document], paths[segment(record.Key, 1)])
			}
		}
		h, err := s.loadHoldings(sets.Sorted(released))
		if err != nil {
			return tally, err
		}
		for document, holding := range h.now {
			for _, path := range released[document] {
				delete(holding.Holders, path)
			}
		}
		tally.Removed, err = h.save()
		return tally, err
	})
}

// SkipInput records an input that could not be read, and keeps the documents that it held before.
func (g *Graph) SkipInput(ctx context.Context, input Input) error {
	return perform(ctx, g, func(s *session) error { return s.noteInputs([]Input{input}) })
}

// noteInputs writes only what differs, so that reading a folder again changes nothing.
func (s *session) noteInputs(inputs []Input) error {
	byDigest := indexed(inputs, func(input Input) string { return graph.Digest(validText(input.Path)) })
	skips, err := s.under(skipKeys, sets.Sorted(byDigest))
	if err != nil {
		return err
	}
	stamps, err := load[Input](s.reader, inputKeys, sets.Sorted(byDigest))
	if err != nil {
		return err
	}
	old := indexed(skips, recordKey)
	s.head.Skipped -= len(old)
	for digest, input := range byDigest {
		s.head.Skipped += len(input.Skipped)
		for i, skip := range input.Skipped {
			key := fmt.Sprintf("%s%s/%09d", skipKeys, digest, i)
			if old[key].Value != encode(skip) {
				s.put(key, skip)
			}
			delete(old, key)
		}
		if stamps[digest] == nil || stamps[digest].Stamp != input.Stamp {
			s.put(inputKeys+digest, Input{Path: input.Path, Stamp: input.Stamp})
		}
	}
	for key := range old {
		s.drop(key)
	}
	return s.flush()
}

// Input returns what was last recorded of a path, and whether anything was.
func (g *Graph) Input(ctx context.Context, path string) (Input, bool, error) {
	var found bool
	input, err := view(ctx, g, func(r *reader) (input Input, err error) {
		digest := graph.Digest(validText(path))
		if input, found, err = loadOne[Input](r, inputKeys+digest); err != nil || !found {
			return input, err
		}
		skips, err := r.under(skipKeys, []string{digest})
		if err == nil && len(skips) > 0 {
			input.Skipped, err = decodeAll[Skip](skips)
		}
		return input, err
	})
	return input, found, err
}

// Skipped lists what could not be read, an input's skips together.
func (g *Graph) Skipped(ctx context.Context, page Page) (List[Skip], error) {
	return view(ctx, g, func(r *reader) (List[Skip], error) {
		records, next, err := r.page(skipKeys, page)
		if err != nil {
			return List[Skip]{}, err
		}
		skips, err := decodeAll[Skip](records)
		return List[Skip]{skips, next}, err
	})
}
