// Package totals adds projections up: a link's status and weight, an entity's label and rank, and the counts of the whole graph.
package totals

import (
	"cmp"
	"reflect"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// linkChange is what happened to the claims that count for one link.
type linkChange struct {
	added []graph.Evidence
	// recount is set unless the only change is claims from reports that are new to the link.
	recount bool
}

// difference is what some new projections change.
type difference struct {
	*records.Writer
	profiles *blocking.Cache
	// touched holds the entities with a share or a claim that differs. Only they are in entities.
	touched sets.Set
	// relabel holds those of them whose names or override may differ.
	relabel  sets.Set
	entities map[string]*entityCounts
	changes  map[string]*linkChange
	outlets  records.Counter
	released map[string]string
}

// Replace swaps in some documents' projections for their old ones, where nil takes one away. It updates the entities and
// links that differ as a result, and labels some more entities again. It returns the names that were let go, each with a document that did.
func Replace(w *records.Writer, profiles *blocking.Cache, old, projections map[string]*records.Projection, relabel []string) (released map[string]string, err error) {
	ids := sets.Sorted(projections)
	d := &difference{Writer: w, profiles: profiles, touched: sets.Of(relabel...), relabel: sets.Of(relabel...), changes: map[string]*linkChange{}, released: map[string]string{}}
	for _, id := range ids {
		before, after := maybe.Value(old[id]), maybe.Value(projections[id])
		w.ReplaceProjection(id, old[id], projections[id])
		d.touchShares(before.Shares, after.Shares)
		d.writeClaims(before, after)
	}
	if d.entities, err = loadCounts(w.Reader, sets.Sorted(d.touched)); err != nil {
		return nil, err
	}
	for _, id := range ids {
		d.count(id, old[id], -1)
		d.count(id, projections[id], +1)
	}
	for _, p := range projections { // most names are only let go to be taken up again
		for _, share := range maybe.Value(p).Shares {
			for _, name := range share.Names {
				delete(d.released, name)
			}
		}
	}
	for _, step := range []func() error{w.Flush, d.writeOutlets, d.labelEntities, d.writeLinks} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	d.writeEntities()
	return d.released, w.Flush()
}

func (d *difference) touchShares(was, now map[string]*records.Share) {
	for _, entity := range slices.Concat(sets.Sorted(was), sets.Sorted(now)) {
		if !reflect.DeepEqual(was[entity], now[entity]) {
			d.touched.Add(entity)
			d.relabel.Add(entity)
		}
	}
}

// count adds a projection to the totals and its entities, or with a sign of -1 takes it away.
func (d *difference) count(document string, p *records.Projection, sign int) {
	if p == nil {
		return
	}
	articles := sign
	if document == graph.AnalystDocument || graph.IsRow(document) {
		articles = 0
	}
	d.Totals.Documents += articles
	if p.Outlet != "" {
		d.outlets.Add(p.Outlet, sign)
	}
	for entity, share := range p.Shares {
		t := d.entities[entity]
		if t == nil {
			continue
		}
		t.entity.Documents += articles
		t.count(document, sign)
		t.entity.Mentions += sign * share.Mentions
		for _, name := range share.Names {
			t.Uses.Add(name, sign)
			if sign < 0 {
				d.released[name] = document
			}
		}
	}
	for _, claim := range p.Claims {
		if !claim.Counts(graph.DefaultConfidence) {
			continue
		}
		d.Totals.Claims += sign
		if t := d.entities[maybe.Value(claim.Source)]; t != nil {
			t.entity.Said += sign
		}
	}
}

func (d *difference) writeClaims(before, after records.Projection) {
	change := func(claim graph.Evidence) *linkChange {
		d.touched.Add(claim.Subject, claim.Object, cmp.Or(maybe.Value(claim.Source), claim.Subject))
		if d.changes[claim.Link] == nil {
			d.changes[claim.Link] = &linkChange{}
		}
		return d.changes[claim.Link]
	}
	old, known := lists.ByKey(before.Claims, records.IDOfClaim), sets.Set{}
	for _, claim := range before.Claims {
		known.Add(claim.Link)
	}
	for _, claim := range after.Claims {
		was, stored := old[claim.ID]
		delete(old, claim.ID)
		if stored && reflect.DeepEqual(was, claim) {
			continue
		}
		d.Pending.Evidence = append(d.Pending.Evidence, claim)
		if stored || claim.Counts(graph.DefaultConfidence) {
			c := change(claim)
			c.recount = c.recount || known[claim.Link] || after.Copied
			if claim.Counts(graph.DefaultConfidence) {
				c.added = append(c.added, claim)
			}
		}
	}
	for id, claim := range old {
		d.Pending.DeleteEvidence = append(d.Pending.DeleteEvidence, id)
		change(claim).recount = true
	}
}

func (d *difference) writeOutlets() error {
	stored, err := records.Outlets.Load(d.Reader, sets.Sorted(d.outlets))
	for name, more := range d.outlets {
		if count := maybe.Value(stored[name]).Count + more; count > 0 {
			records.Outlets.Put(d.Writer, name, records.Count{Name: name, Count: count})
		} else {
			records.Outlets.Drop(d.Writer, name)
		}
	}
	return err
}
