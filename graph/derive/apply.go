package derive

import (
	"cmp"
	"reflect"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// totals count the whole graph at DefaultConfidence.
type totals struct {
	Documents   int     `json:"documents"`
	Claims      int     `json:"claims"`
	Contested   int     `json:"contested"`
	Suggestions int     `json:"suggestions"`
	Types       counter `json:"types,omitempty"`
	Predicates  counter `json:"predicates,omitempty"`
}

// counter holds no zeros, so that equal counts are stored as equal bytes.
type counter map[string]int

func (c *counter) add(key string, n int) {
	if *c == nil {
		*c = counter{}
	}
	if (*c)[key] += n; (*c)[key] == 0 {
		delete(*c, key)
	}
}

// linkChange is what happened to the claims that count for one link.
type linkChange struct {
	added []graph.Evidence
	// recount is set unless the only change is claims from reports that are new to the link.
	recount bool
}

// application is the difference that some new projections make.
type application struct {
	*session
	// touched holds the entities with a share or a claim that differs. Only they have tallies.
	touched sets.Set
	tallies map[string]*tally
	changes map[string]*linkChange
	outlets counter
}

// replaceProjections swaps in some documents' projections, where nil takes one
// away, and updates the entities and links that differ as a result.
func (s *session) replaceProjections(projections map[string]*projection) error {
	ids := sets.Sorted(projections)
	old, err := s.loadProjections(ids)
	if err != nil {
		return err
	}
	a := &application{session: s, touched: s.relabel, changes: map[string]*linkChange{}}
	s.relabel = sets.Set{}
	for _, id := range ids {
		a.writeProjection(id, old[id], projections[id])
		a.writeClaims(valueOf(old[id]), valueOf(projections[id]))
	}
	if a.tallies, err = s.loadTallies(sets.Sorted(a.touched)); err != nil {
		return err
	}
	for _, id := range ids {
		a.count(id, old[id], -1)
		a.count(id, projections[id], +1)
	}
	for _, step := range []func() error{s.flush, a.writeOutlets, a.labelEntities, a.writeLinks} {
		if err := step(); err != nil {
			return err
		}
	}
	a.writeEntities()
	return nil
}

func (r *reader) loadProjections(ids []string) (map[string]*projection, error) {
	projections, err := load[projection](r, projectionKeys, ids)
	if err != nil || len(projections) == 0 {
		return projections, err
	}
	claims, err := r.queries.Evidence(r.ctx, graph.EvidenceQuery{Documents: sets.Sorted(projections)})
	for _, claim := range claims {
		projections[claim.Document].claims = append(projections[claim.Document].claims, claim)
	}
	return projections, err
}

// count adds a projection to the totals and its entities, or with a sign of -1 takes it away.
func (a *application) count(document string, p *projection, sign int) {
	if p == nil {
		return
	}
	articles := sign
	if document == graph.AnalystDocument {
		articles = 0
	}
	a.totals.Documents += articles
	if p.Outlet != "" {
		a.outlets.add(p.Outlet, sign)
	}
	for entity, share := range p.Shares {
		t := a.tallies[entity]
		if t == nil {
			continue
		}
		t.entity.Documents += articles
		t.entity.Mentions += sign * share.Mentions
		for _, name := range share.Names {
			t.Uses.add(name, sign)
			if sign < 0 {
				a.released.Add(name)
			}
		}
	}
	for _, claim := range p.claims {
		if !counts(claim, graph.DefaultConfidence) {
			continue
		}
		a.totals.Claims += sign
		if t := a.tallies[valueOf(claim.Source)]; t != nil {
			t.entity.Said += sign
		}
	}
}

func (a *application) writeProjection(document string, before, after *projection) {
	if after != nil {
		a.put(projectionKeys+document, after)
	} else if before != nil {
		a.drop(projectionKeys + document)
	}
	was, now := valueOf(before).Shares, valueOf(after).Shares
	for _, entity := range slices.Concat(sets.Sorted(was), sets.Sorted(now)) {
		if !reflect.DeepEqual(was[entity], now[entity]) {
			a.touched.Add(entity)
		}
	}
	old := before.postings(document)
	for key, value := range after.postings(document) {
		if known, stored := old[key]; !stored || known != value {
			a.putText(key, value)
		}
		delete(old, key)
	}
	for key := range old {
		a.drop(key)
	}
}

func (a *application) writeClaims(before, after projection) {
	change := func(claim graph.Evidence) *linkChange {
		a.touched.Add(claim.Subject, claim.Object, cmp.Or(valueOf(claim.Source), claim.Subject))
		if a.changes[claim.Link] == nil {
			a.changes[claim.Link] = &linkChange{}
		}
		return a.changes[claim.Link]
	}
	old, known := indexed(before.claims, evidenceID), sets.Set{}
	for _, claim := range before.claims {
		known.Add(claim.Link)
	}
	for _, claim := range after.claims {
		was, stored := old[claim.ID]
		delete(old, claim.ID)
		if stored && reflect.DeepEqual(was, claim) {
			continue
		}
		a.pending.Evidence = append(a.pending.Evidence, claim)
		if stored || counts(claim, graph.DefaultConfidence) {
			c := change(claim)
			c.recount = c.recount || known[claim.Link] || after.copied
			if counts(claim, graph.DefaultConfidence) {
				c.added = append(c.added, claim)
			}
		}
	}
	for id, claim := range old {
		a.pending.DeleteEvidence = append(a.pending.DeleteEvidence, id)
		change(claim).recount = true
	}
}

func (a *application) writeOutlets() error {
	names := sets.Sorted(a.outlets)
	digest := func(name string) string { return graph.Digest(name) }
	stored, err := load[Count](a.reader, outletKeys, mapped(names, digest))
	for _, name := range names {
		if count := valueOf(stored[digest(name)]).Count + a.outlets[name]; count > 0 {
			a.put(outletKeys+digest(name), Count{name, count})
		} else {
			a.drop(outletKeys + digest(name))
		}
	}
	return err
}
