// Package memo keeps the rows that questions have read, until the store changes. A page asks many questions
// under one filter, each of them about the same strong links, and decoding those is most of the work.
package memo

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/records"
)

// The most rows that are kept, about 250 MB in all. Nothing is evicted: the strongest links are
// asked for first and most, and a walk through a larger store would only push them out.
const (
	mostClaims   = 200_000
	mostLinks    = 60_000
	mostEntities = 60_000
)

// Cache serves one store. Its zero value is ready, and it is safe for concurrent use.
type Cache struct {
	// Settle is how long a revision must have stood before rows are kept for it. Neo4j can show
	// a reader the head of a commit before all its rows, and during an ingest nothing is worth keeping.
	Settle  time.Duration
	current atomic.Pointer[rows]
}

// rows are those of one revision.
type rows struct {
	head records.Head
	seen time.Time

	mutex sync.Mutex
	// strongest is the start of all the links by weight, or all of them if complete.
	strongest        []graph.Link
	complete         bool
	links            shelf[graph.Link]
	entities         shelf[graph.Entity]
	byLink, bySource shelf[graph.Evidence]
}

// queries is one view of a store.
type queries struct {
	graph.Queries
	cache *Cache
	// kept stays nil if the view's revision has not settled.
	kept  *rows
	asked bool
}

// Over returns queries that answer from the cache where they can. They are for one view.
func (c *Cache) Over(view graph.Queries) graph.Queries { return &queries{Queries: view, cache: c} }

func (q *queries) rows(ctx context.Context) (*rows, error) {
	if q.asked {
		return q.kept, nil
	}
	head, _, err := records.NewReader(ctx, q.Queries).Head()
	if err != nil {
		return nil, err
	}
	current := q.cache.current.Load()
	if current == nil || current.head != head {
		current = &rows{head: head, seen: time.Now()}
		q.cache.current.Store(current)
	}
	if q.asked = true; time.Since(current.seen) >= q.cache.Settle {
		q.kept = current
	}
	return q.kept, nil
}

// shelf holds rows by a key, and knows the keys that have none.
type shelf[T any] struct {
	byKey map[string][]T
	size  int
}

// fetch returns the rows of some keys, in the keys' order, and loads those that the shelf lacks. The rows are the shelf's own.
func (s *shelf[T]) fetch(mutex *sync.Mutex, most int, keys []string, keyOf func(T) string, load func([]string) ([]T, error)) ([][]T, error) {
	found, missing := make([][]T, len(keys)), []string{}
	mutex.Lock()
	for i, key := range keys {
		var known bool
		if found[i], known = s.byKey[key]; !known {
			missing = append(missing, key)
		}
	}
	mutex.Unlock()
	if len(missing) == 0 {
		return found, nil
	}
	loaded, err := load(missing)
	if err != nil {
		return nil, err
	}
	groups := make(map[string][]T, len(missing))
	for _, row := range loaded {
		groups[keyOf(row)] = append(groups[keyOf(row)], row)
	}
	for i, key := range keys {
		if found[i] == nil {
			found[i] = groups[key]
		}
	}
	mutex.Lock()
	defer mutex.Unlock()
	if s.byKey == nil {
		s.byKey = map[string][]T{}
	}
	for _, key := range missing {
		if size := s.size + max(1, len(groups[key])); size <= most {
			s.byKey[key], s.size = groups[key], size
		}
	}
	return found, nil
}
