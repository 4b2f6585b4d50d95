package index

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/records"
)

const (
	// settling is how long a commit may take to show whole, in a store whose views are no snapshots. Neo4j can show its head before all its rows.
	settling = 250 * time.Millisecond
	// mostAwaited is the most changed documents that a question waits for, if the store could answer it.
	mostAwaited = 1000
)

// Keeper keeps the table of one store up to date, whichever process changes it. It is safe for concurrent use.
type Keeper struct {
	store graph.Store
	// isolated is set when the store's views are snapshots.
	isolated bool
	latest   atomic.Pointer[version]

	// The work is done apart from any question, so that one that runs out of time does not waste it.
	ctx     context.Context
	stop    context.CancelFunc
	working sync.WaitGroup
	mutex   sync.Mutex
	job     *job
}

// version is a table, and the head that it follows from.
type version struct {
	*Table
	head records.Head
	seen time.Time
	// settled is false while the last change may have been read in part. It is then read again, a little later.
	settled bool
}

func (v *version) serves(head records.Head) bool {
	return v != nil && v.head == head && (v.settled || time.Since(v.seen) < settling)
}

// job is one catching up.
type job struct {
	// long is closed once it is known to have much to read.
	long, done chan struct{}
	err        error
}

// NewKeeper reads nothing until a table is asked for.
func NewKeeper(store graph.Store) *Keeper {
	views, tells := store.(interface{ ViewsAreSnapshots() bool })
	k := &Keeper{store: store, isolated: tells && views.ViewsAreSnapshots()}
	k.ctx, k.stop = context.WithCancel(context.Background())
	return k
}

// Close ends any reading of the store.
func (k *Keeper) Close() {
	k.mutex.Lock()
	k.stop()
	k.mutex.Unlock()
	k.working.Wait()
}

// Await returns a table that is no older than a view, and builds the first if need be.
func (k *Keeper) Await(ctx context.Context, view *records.Reader) (*Table, error) {
	return k.await(ctx, view, false)
}

// Settle is Await, and then waits for the second reading of a change that may have been read in part.
func (k *Keeper) Settle(ctx context.Context, view *records.Reader) (*Table, error) {
	table, err := k.Await(ctx, view)
	latest := k.latest.Load()
	if err != nil || latest.settled {
		return table, err
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(settling - time.Since(latest.seen)):
		return k.Await(ctx, view)
	}
}

// IfReady is Await, but gives nil in place of a long wait.
func (k *Keeper) IfReady(ctx context.Context, view *records.Reader) (*Table, error) {
	if k.latest.Load() == nil {
		return nil, nil
	}
	return k.await(ctx, view, true)
}

// Exactly returns the table of a snapshot.
func (k *Keeper) Exactly(snapshot *records.Reader) (*Table, error) {
	head, _, err := snapshot.Head()
	if err != nil {
		return nil, err
	}
	if latest := k.latest.Load(); latest != nil && latest.head == head && latest.settled && k.isolated {
		return latest.Table, nil
	}
	return Build(snapshot)
}

func (k *Keeper) await(ctx context.Context, view *records.Reader, hurried bool) (*Table, error) {
	head, _, err := view.Head()
	if err != nil {
		return nil, err
	}
	// A job that is under way may have started before the view did. The next cannot have.
	for range 2 {
		if latest := k.latest.Load(); latest.serves(head) {
			return latest.Table, nil
		}
		j := k.start()
		var tooLong chan struct{}
		if hurried {
			tooLong = j.long
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-tooLong:
			return nil, nil
		case <-j.done:
		}
		if j.err != nil {
			return nil, j.err
		}
	}
	return k.latest.Load().Table, nil
}

// start returns the job that is under way, or else a new one.
func (k *Keeper) start() *job {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.job != nil {
		return k.job
	}
	j := &job{long: make(chan struct{}), done: make(chan struct{}), err: k.ctx.Err()}
	if j.err != nil {
		close(j.done)
		return j
	}
	k.job = j
	k.working.Go(func() {
		j.err = k.store.View(k.ctx, func(queries graph.Queries) error { return k.catchUp(records.NewReader(k.ctx, queries), j) })
		k.mutex.Lock()
		defer k.mutex.Unlock()
		k.job = nil
		close(j.done)
	})
	return j
}

func (k *Keeper) catchUp(r *records.Reader, j *job) error {
	head, _, err := r.Head()
	old := k.latest.Load()
	if err != nil || old.serves(head) {
		return err
	}
	next := &version{head: head, seen: time.Now(), settled: k.isolated || old != nil && old.head == head}
	change, known, err := old.changeUpTo(r, head)
	if err == nil && !known && !next.settled {
		time.Sleep(settling)
		next.settled = true
		change, known, err = old.changeUpTo(r, head)
	}
	if err == nil && (!known || len(change.Documents) > mostAwaited) {
		close(j.long)
	}
	switch {
	case err != nil:
	case known:
		next.Table, err = old.After(r, change)
	default:
		next.Table, err = Build(r)
	}
	if err == nil {
		k.latest.Store(next)
	}
	return err
}

// changeUpTo reports false if only reading the whole graph can bring the version up to a head.
func (v *version) changeUpTo(r *records.Reader, head records.Head) (records.Change, bool, error) {
	switch {
	case v == nil, head != v.head && head.Revision <= v.head.Revision: // it is another store now
		return records.Change{}, false, nil
	case v.settled:
		return r.ChangeBetween(v.head.Revision, head.Revision)
	}
	return r.ChangeBetween(v.head.Revision-1, head.Revision)
}
