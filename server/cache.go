package server

import (
	"context"
	"encoding/json"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hearsay/graph"
)

const (
	cachedAnswers = 128
	// While articles arrive, an answer lasts this many times as long as it took, so that the page cannot starve the ingest.
	lastsWhileReading = 5
)

// cache keeps costly answers until the store changes, whichever process changes it.
type cache = lru.Cache[string, *cached]

type cached struct {
	// turn is held by the one request that works the answer out.
	turn                chan struct{}
	answer              any
	revision, decisions int
	until               time.Time
}

func newCache() *cache {
	answers, _ := lru.New[string, *cached](cachedAnswers) // It fails only for a size below 1.
	return answers
}

// remember returns the answer to a question, which is any value that JSON can hold. The answer
// is shared, so it must not be changed, and many are kept, so it should hold ids and not claims.
func remember[T any](ctx context.Context, s *server, question any, work func() (T, error)) (answer T, err error) {
	asked, err := json.Marshal(question)
	if err != nil {
		return answer, err
	}
	key, entry := graph.Digest(string(asked)), &cached{turn: make(chan struct{}, 1)}
	if earlier, known, _ := s.answers.PeekOrAdd(key, entry); known {
		entry = earlier
		s.answers.Get(key)
	}
	select {
	case entry.turn <- struct{}{}:
		defer func() { <-entry.turn }()
	case <-ctx.Done():
		return answer, ctx.Err()
	}
	stats, err := s.Graph.Stats(ctx)
	if err != nil {
		return answer, err
	}
	recent := entry.decisions == stats.Decisions && time.Now().Before(entry.until) && s.Pipeline.Progress().Running
	if kept, has := entry.answer.(T); has && (entry.revision == stats.Revision || recent) {
		return kept, nil
	}
	started := time.Now()
	if answer, err = work(); err == nil {
		entry.answer, entry.revision, entry.decisions = answer, stats.Revision, stats.Decisions
		entry.until = time.Now().Add(lastsWhileReading * time.Since(started))
	}
	return answer, err
}

// surveyed is a list that was worked out from the links under a filter.
type surveyed[T any] struct {
	all []T
	// partial is set when the store is so large that only its strongest links were looked at.
	partial bool
}

func rememberList[T any](ctx context.Context, s *server, question any, work func() (all []T, complete bool, err error)) (surveyed[T], error) {
	return remember(ctx, s, question, func() (surveyed[T], error) {
		all, complete, err := work()
		return surveyed[T]{all, !complete}, err
	})
}
