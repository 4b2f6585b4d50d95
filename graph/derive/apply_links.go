package derive

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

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
