package totals

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// writeLinks extends the links that only gained new reports, and recounts the others.
func (d *difference) writeLinks() error {
	if err := d.touchLinksOfRenamed(); err != nil {
		return err
	}
	ids := sets.Sorted(d.changes)
	stored, err := d.LinksByID(ids)
	if err != nil {
		return err
	}
	summaries := make(map[string]*Summary, len(ids))
	var recount []string
	for _, id := range ids {
		change := d.changes[id]
		if link, exists := stored[id]; !exists {
			summaries[id] = Summarize(change.added)
		} else if summaries[id] = resume(link); change.recount || !summaries[id].extend(change.added) {
			recount = append(recount, id)
		}
	}
	for part := range slices.Chunk(recount, records.Batch) {
		claims, err := d.ClaimsByLink(part)
		if err != nil {
			return err
		}
		for _, id := range part {
			summaries[id] = Summarize(slices.DeleteFunc(claims[id], func(e graph.Evidence) bool { return !e.Counts(graph.DefaultConfidence) }))
		}
	}
	names, err := d.sourceNames(summaries)
	if err != nil {
		return err
	}
	for _, id := range ids {
		old, existed := stored[id]
		if existed {
			d.countLink(old, -1)
		}
		if summaries[id] != nil {
			link := summaries[id].Link(names)
			d.countLink(link, +1)
			d.Pending.Links = append(d.Pending.Links, link)
		} else if existed {
			d.Pending.DeleteLinks = append(d.Pending.DeleteLinks, id)
		}
	}
	return nil
}

// touchLinksOfRenamed brings in the links that show the old name of a source.
func (d *difference) touchLinksOfRenamed() error {
	var renamed []string
	for id, t := range d.entities {
		if t.stored != nil && t.stored.Said > 0 && len(t.Uses) > 0 && t.stored.Name != t.entity.Name {
			renamed = append(renamed, id)
		}
	}
	if renamed == nil {
		return nil
	}
	claims, err := d.FindEvidence(graph.EvidenceQuery{Sources: renamed})
	for _, claim := range claims {
		if d.changes[claim.Link] == nil {
			d.changes[claim.Link] = &linkChange{}
		}
	}
	return err
}

func (d *difference) sourceNames(summaries map[string]*Summary) (map[string]graph.Entity, error) {
	missing := sets.Set{}
	for _, s := range summaries {
		missing.Add(s.Sources()...)
	}
	names, err := d.EntitiesByID(slices.DeleteFunc(sets.Sorted(missing), func(id string) bool { return d.entities[id] != nil }))
	for id, t := range d.entities {
		names[id] = t.entity
	}
	return names, err
}

func (d *difference) countLink(link graph.Link, sign int) {
	d.Totals.Predicates.Add(string(link.Predicate), sign)
	if link.Status == graph.StatusContested {
		d.Totals.Contested += sign
	}
	if link.Date != "" {
		d.Totals.Dated += sign
	}
	// An end is missing only when the link merely changed a source's name, and then the two counts cancel.
	for _, end := range []string{link.Subject, link.Object} {
		if t := d.entities[end]; t != nil {
			t.entity.Links += sign
			t.Strength += sign * strength(link)
			if link.Predicate == graph.SpokeTo && end == link.Object {
				t.Interviews += sign
			}
			if link.Predicate == graph.InvolvedIn && end == link.Object && link.Date == "" {
				t.Undated += sign
			}
		}
	}
}
