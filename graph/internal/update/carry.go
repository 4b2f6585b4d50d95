package update

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// A decision points at names, and new rules can name the same words of an article otherwise. So that it
// does not lapse, an upgrade logs a merge of the old name with the new, which stays through any rebuild.

// use is a document's use of a name, by the name's id.
type use struct{ document, name string }

// pastUses is what older rules derived about the entities that decisions point at.
type pastUses struct {
	names    map[string]graph.Name
	entityOf map[string]string
	byEntity map[string][]use
}

func readPastUses(r *records.Reader, log *decisions.Log) (pastUses, error) {
	past := pastUses{names: map[string]graph.Name{}, entityOf: map[string]string{}, byEntity: map[string][]use{}}
	pinned, err := records.Names.Load(r, sets.Sorted(log.Pinned))
	for id, stored := range pinned {
		past.entityOf[id], past.byEntity[stored.Entity] = stored.Entity, nil
	}
	return past, err
}

func (past pastUses) note(document, entity, name string) {
	if uses, wanted := past.byEntity[entity]; wanted && document != graph.AnalystDocument {
		past.byEntity[entity] = append(uses, use{document, name})
	}
}

// of gives the uses of some names, and the documents of their entity. Names that no document had stood for all of it.
func (past pastUses) of(ids []string) (uses []use, documents sets.Set) {
	all := past.byEntity[past.entityOf[ids[0]]]
	wanted := sets.Of(ids...)
	if uses = lists.Filter(all, func(u use) bool { return wanted[u.name] }); len(uses) == 0 {
		uses = all
	}
	return uses, sets.Of(lists.Map(all, func(u use) string { return u.document })...)
}

// carryDecisions keeps each decision in force on what it was made about.
func (t *Transaction) carryDecisions(past pastUses) error {
	for _, d := range t.Log.All {
		if d.Undone || d.Kind == graph.ImportAliases {
			continue
		}
		subjects := slices.Clip(d.Names)
		if d.Added != nil {
			subjects = append(subjects, []graph.Name{d.Added.Subject}, []graph.Name{d.Added.Object})
		}
		for _, names := range subjects {
			if err := t.carry(d, names, past); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Transaction) carry(d graph.Decision, names []graph.Name, past pastUses) error {
	if len(names) == 0 || names[0].Type == graph.Event {
		return nil
	}
	ids := lists.Map(names, graph.Name.ID)
	uses, documents := past.of(ids)
	strays, err := t.strays(ids, uses, past.names)
	if err != nil || len(strays) == 0 {
		return err
	}
	foreign, err := t.foreign(ids, strays, documents)
	if strays = lists.Filter(strays, func(name *records.Name) bool { return !foreign[name.Entity] }); err != nil || len(strays) == 0 {
		return err
	}
	// It has the decision's time, so that a store and its backup log the same.
	err = t.Record(graph.Decision{
		Kind: graph.Merge, Author: decisions.Upgrade, Time: d.Time,
		Names:   [][]graph.Name{names[:1], lists.Map(strays, func(name *records.Name) graph.Name { return name.Name })},
		Summary: fmt.Sprintf("Kept decision %d on %s, which this release names otherwise", d.ID, names[0].Text),
	})
	if err != nil {
		return err
	}
	return t.settle()
}

// strays gives the names that documents now have in place of some old ones, or none if any is still of the same entity.
func (t *Transaction) strays(ids []string, uses []use, old map[string]graph.Name) (strays []*records.Name, err error) {
	homes, err := t.entitiesOf(ids)
	if err != nil {
		return nil, err
	}
	seen := sets.Of("")
	for _, u := range uses {
		documents, err := annotation.Load(t.Reader, t.Log, []string{u.document})
		if err != nil {
			return nil, err
		}
		document := documents[u.document]
		if document == nil {
			continue
		}
		id := document.Successor(old[u.name])
		if seen[id] {
			continue
		}
		seen.Add(id)
		stored, err := records.Names.Load(t.Reader, []string{id})
		switch name := stored[id]; {
		case err != nil:
			return nil, err
		case name != nil && homes[name.Entity]:
			return nil, nil
		case name != nil:
			strays = append(strays, name)
		}
	}
	return strays, nil
}

// foreign gives the entities to which a decision must not spread: those that other articles have too, as when
// a scrap that the analyst hid is now read as a well-known name, and those that the analyst set apart from it.
func (t *Transaction) foreign(ids []string, strays []*records.Name, documents sets.Set) (sets.Set, error) {
	var apart []string
	for _, id := range ids {
		for _, constraint := range t.Log.ByName[id] {
			if side := slices.IndexFunc(constraint.Apart[:], func(side []string) bool { return slices.Contains(side, id) }); side >= 0 {
				apart = append(apart, constraint.Apart[1-side]...)
			}
		}
	}
	foreign, err := t.entitiesOf(apart)
	if err != nil {
		return nil, err
	}
	appearances, err := t.Appearances(sets.Sorted(sets.Of(lists.Map(strays, func(name *records.Name) string { return name.Entity })...)))
	for _, appearance := range appearances {
		if !documents[appearance.Document] {
			foreign.Add(appearance.Entity)
		}
	}
	return foreign, err
}

func (t *Transaction) entitiesOf(names []string) (sets.Set, error) {
	stored, err := records.Names.Load(t.Reader, sets.Sorted(sets.Of(names...)))
	entities := sets.Set{}
	for _, name := range stored {
		entities.Add(name.Entity)
	}
	return entities, err
}
