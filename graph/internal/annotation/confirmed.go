package annotation

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/provenance"
)

// restoreConfirmed puts back the confirmed claims that this reading lacks. What it asserts in their
// place gives way. Its denials stay, since only the analyst may take one out.
func (a *Document) restoreConfirmed() {
	for _, v := range a.Reviews {
		if v.Confirmed == nil || slices.ContainsFunc(a.Claims, func(claim graph.Claim) bool { return a.vouchesFor(v, claim) }) {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(a.Claims), func(claim graph.Claim) bool {
			return claim.Stance != graph.Denied && a.concerns(v, claim) &&
				!slices.ContainsFunc(a.Reviews, func(other decisions.Review) bool { return a.vouchesFor(other, claim) })
		})
		claim := ClaimOf(v.Confirmed)
		claim.Subject, claim.Object = a.restoreEnd(v.Confirmed.Subject, v.Subject), a.restoreEnd(v.Confirmed.Object, v.Object)
		if source := v.Confirmed.Source; source != nil {
			claim.Source = new(a.restoreEnd(*source, source.Spellings()))
		}
		a.Claims = append(kept, claim)
	}
}

// restoreEnd returns the entity that has one of these names, and adds it to the reading if there is none.
func (a *Document) restoreEnd(name graph.Name, names []string) string {
	if id := a.bearerOf(names); id != "" {
		return id
	}
	entity := graph.ReadingEntity{ID: restored + name.ID(), Type: name.Type, Name: name.Text}
	if name.Type == graph.Event {
		event := provenance.ReadEvent(name)
		entity.Kind, entity.Date = event.Kind, event.Date
	}
	a.addEntity(entity)
	return entity.ID
}
