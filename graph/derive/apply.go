package derive

import (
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
	touched := s.relabel
	s.relabel = sets.Set{}
	for _, id := range ids {
		touched.Add(sets.Sorted(valueOf(old[id]).Shares)...)
		touched.Add(sets.Sorted(valueOf(projections[id]).Shares)...)
	}
	a := &application{session: s, changes: map[string]*linkChange{}}
	if a.tallies, err = s.loadTallies(sets.Sorted(touched)); err != nil {
		return err
	}
	for _, id := range ids {
		a.count(id, old[id], -1)
		a.count(id, projections[id], +1)
		a.writeProjection(id, old[id], projections[id])
		a.writeClaims(valueOf(old[id]), valueOf(projections[id]))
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
	change := func(link string) *linkChange {
		if a.changes[link] == nil {
			a.changes[link] = &linkChange{}
		}
		return a.changes[link]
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
			c := change(claim.Link)
			c.recount = c.recount || known[claim.Link] || after.copied
			if counts(claim, graph.DefaultConfidence) {
				c.added = append(c.added, claim)
			}
		}
	}
	for id, claim := range old {
		a.pending.DeleteEvidence = append(a.pending.DeleteEvidence, id)
		change(claim.Link).recount = true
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

// writeLinks extends the links that only gained new reports, and recounts the others.
func (a *application) writeLinks() error {
	if err := a.touchLinksOfRenamed(); err != nil {
		return err
	}
	ids := sets.Sorted(a.changes)
	stored, err := a.links(ids)
	if err != nil {
		return err
	}
	summaries := make(map[string]*summary, len(ids))
	var recount []string
	for _, id := range ids {
		change := a.changes[id]
		if link, exists := stored[id]; !exists {
			summaries[id] = summarize(change.added)
		} else if summaries[id] = resume(link); change.recount || !summaries[id].extend(change.added) {
			recount = append(recount, id)
		}
	}
	for part := range slices.Chunk(recount, batch) {
		claims, err := a.claimsOf(part)
		if err != nil {
			return err
		}
		for _, id := range part {
			summaries[id] = summarize(slices.DeleteFunc(claims[id], func(e graph.Evidence) bool { return !counts(e, graph.DefaultConfidence) }))
		}
	}
	names, err := a.sourceNames(summaries)
	if err != nil {
		return err
	}
	for _, id := range ids {
		old, existed := stored[id]
		if existed {
			a.countLink(old, -1)
		}
		if summaries[id] != nil {
			link := summaries[id].link(names)
			a.countLink(link, +1)
			a.pending.Links = append(a.pending.Links, link)
		} else if existed {
			a.pending.DeleteLinks = append(a.pending.DeleteLinks, id)
		}
	}
	return nil
}

// touchLinksOfRenamed brings in the links that show the old name of a source.
func (a *application) touchLinksOfRenamed() error {
	var renamed []string
	for id, t := range a.tallies {
		if t.stored != nil && t.stored.Said > 0 && len(t.Uses) > 0 && t.stored.Name != t.entity.Name {
			renamed = append(renamed, id)
		}
	}
	if renamed == nil {
		return nil
	}
	claims, err := a.queries.Evidence(a.ctx, graph.EvidenceQuery{Sources: renamed})
	for _, claim := range claims {
		if a.changes[claim.Link] == nil {
			a.changes[claim.Link] = &linkChange{}
		}
	}
	return err
}

func (a *application) sourceNames(summaries map[string]*summary) (map[string]graph.Entity, error) {
	missing := sets.Set{}
	for _, s := range summaries {
		missing.Add(s.sources()...)
	}
	names, err := a.entities(slices.DeleteFunc(sets.Sorted(missing), func(id string) bool { return a.tallies[id] != nil }))
	for id, t := range a.tallies {
		names[id] = t.entity
	}
	return names, err
}

func (a *application) countLink(link graph.Link, sign int) {
	a.totals.Predicates.add(string(link.Predicate), sign)
	if link.Status == graph.StatusContested {
		a.totals.Contested += sign
	}
	// An end is missing only when the link merely changed a source's name, and then the two counts cancel.
	for _, end := range []string{link.Subject, link.Object} {
		if t := a.tallies[end]; t != nil {
			t.entity.Links += sign
			t.Strength += sign * strength(link)
			if link.Predicate == graph.SpokeTo && end == link.Object {
				t.Interviews += sign
			}
		}
	}
}
