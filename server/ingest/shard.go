package ingest

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"hearsay/extractor/source"
)

// Shard is one of several parts of the same inputs, which together hold each article once. The zero Shard is the whole.
//
// A file or URL goes whole to one shard, by its path. A file of several articles, standard input and a file of readings are
// gone through by every shard, and each article goes to one, by its text. So no part depends on what else is among the inputs.
type Shard struct {
	// Index counts from 0, and is below Count.
	Index, Count int
}

// Set reads a shard written as K/N.
func (s *Shard) Set(text string) error {
	index, count, _ := strings.Cut(text, "/")
	k, badIndex := strconv.Atoi(index)
	n, badCount := strconv.Atoi(count)
	if badIndex != nil || badCount != nil || k < 0 || k >= n {
		return errors.New("use K/N with K from 0 to N-1, such as 0/4")
	}
	*s = Shard{k, n}
	return nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

func (s Shard) holds(key string) bool {
	if s.Count <= 1 {
		return true
	}
	sum := sha256.Sum256([]byte(key))
	return binary.BigEndian.Uint64(sum[:])%uint64(s.Count) == uint64(s.Index)
}

// deal gives the inputs that the pipeline's shard goes through, and the paths of those that it shares with the others.
func (p *Pipeline) deal(ctx context.Context, inputs []source.Input) (own []source.Input, shared map[string]bool) {
	if p.shard.Count <= 1 {
		return inputs, nil
	}
	shared = map[string]bool{}
	for _, input := range inputs {
		if input.Path == "" || p.sources.Count(ctx, input) > 1 {
			shared[input.Path] = true
		}
		if shared[input.Path] || p.shard.holds(input.Path) {
			own = append(own, input)
		}
	}
	return own, shared
}

// mark sets apart the articles of shared paths that are another shard's.
func (s Shard) mark(tasks iter.Seq[*task], shared map[string]bool) iter.Seq[*task] {
	return func(yield func(*task) bool) {
		for t := range tasks {
			t.foreign = shared[t.path] && t.problem == nil && !s.holds(t.reading.Text)
			if !yield(t) {
				return
			}
		}
	}
}
