package decisions

import (
	"fmt"
	"slices"
	"sync/atomic"

	"hearsay/graph"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Cache holds the log that was last used. It is known by its digest, so a failed transaction cannot spoil it.
type Cache struct{ last atomic.Pointer[Log] }

// Current returns a store's log.
func (c *Cache) Current(r *records.Reader) (*Log, error) {
	head, _, err := r.Head()
	if err != nil {
		return nil, err
	}
	return c.At(r, head)
}

// At is Current for a caller that has the store's head.
func (c *Cache) At(r *records.Reader, head records.Head) (_ *Log, err error) {
	if cached := c.last.Load(); cached != nil && cached.digest == head.Log {
		return cached, nil
	}
	var all []graph.Decision
	if head.Decisions > 0 {
		if all, err = records.Decisions.First(r, head.Decisions); err != nil {
			return nil, err
		}
	}
	if len(all) != head.Decisions || len(all) > 0 && all[len(all)-1].ID != len(all) {
		return nil, fmt.Errorf("the store is damaged: some of its %d decisions are missing; restore it from a backup", head.Decisions)
	}
	loaded := newLog(all, head.Log)
	c.last.Store(loaded)
	return loaded, nil
}

// Append writes decisions at the end of a log, and returns the longer log.
func (c *Cache) Append(w *records.Writer, before *Log, added []graph.Decision) *Log {
	all := slices.Clone(before.All)
	for _, d := range added {
		d.ID, d.Undone = len(all)+1, false
		all = append(all, d)
		records.Decisions.Put(w, records.DecisionID(d.ID), d)
		w.Head.Decisions, w.Head.Log = d.ID, Chain(w.Head.Log, d)
	}
	after := before.extended(all, w.Head.Log)
	c.last.Store(after)
	return after
}

// Chain extends the digest of a log by one decision.
func Chain(digest string, d graph.Decision) string {
	d.Undone = false
	return graph.Digest(digest, records.Encode(d))
}

// Reach is what some decisions bear on.
type Reach struct {
	Documents sets.Set
	Names     map[string]graph.Name
	// Passages find the other versions of those documents.
	Passages   []passages.Sought
	AliasFiles []*graph.Decision
}

// Since returns the reach of the decisions that came into force, or went out of it, since an earlier log.
func (l *Log) Since(before *Log) Reach {
	reach := Reach{Documents: sets.Set{}, Names: map[string]graph.Name{}}
	for i := range l.All {
		if wasInForce := i < len(before.All) && !before.All[i].Undone; wasInForce == l.All[i].Undone {
			reach.add(&l.All[i])
			l.addReviewed(&reach, &l.All[i])
		}
	}
	return reach
}

// addReviewed adds the documents that have the analyst's claims which a decision reviews, or the claims that those corrected.
func (l *Log) addReviewed(r *Reach, d *graph.Decision) {
	for _, ref := range d.Claims {
		if ref.Added != 0 {
			r.addDocuments(&l.All[ref.Added-1])
			l.addReviewed(r, &l.All[ref.Added-1])
		}
	}
}

func (r *Reach) addDocuments(d *graph.Decision) {
	r.Documents.Add(documentsOf(d)...)
	for _, hold := range HoldsOf(d) {
		if hold.Of != "" || hold.Rule != passages.SameFile || d.Edit != nil {
			r.Documents.Add(hold.Document)
			r.Passages = append(r.Passages, hold.Sought)
		}
	}
}

func (r *Reach) add(d *graph.Decision) {
	if d.Kind == graph.ImportAliases {
		r.AliasFiles = append(r.AliasFiles, d)
		return
	}
	r.addDocuments(d)
	for _, name := range NamesOf(d) {
		r.Names[name.ID()] = name
		if name.Scope != "" && !records.IsSplitOff(name) {
			r.Documents.Add(name.Scope)
		}
	}
}
