package totals

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// entityCounts is an entity's running counts. Its exported fields are the entity's State.
type entityCounts struct {
	// Uses counts the documents that use each of its names.
	Uses records.Counter `json:"uses"`
	// Strength sums that of its links, and Interviews counts those who spoke to it.
	Strength   int `json:"strength,omitempty"`
	Interviews int `json:"interviews,omitempty"`
	// Undated counts the parts in an event that have no date but the event's.
	Undated int `json:"undated,omitempty"`
	listCounts

	entity graph.Entity
	// dated is what the stored entity added to Totals.Dated.
	dated int
	// stored is nil for a new entity.
	stored *graph.Entity
}

func countsOf(entity graph.Entity) *entityCounts {
	t := &entityCounts{entity: entity, stored: &entity}
	_ = json.Unmarshal([]byte(entity.State), t) // Check reports a damaged state, and Rebuild repairs it
	t.dated = t.datedParts()
	return t
}

func (t *entityCounts) datedParts() int {
	if t.entity.Date == "" {
		return 0
	}
	return t.Undated
}

// loadCounts gives empty counts for an entity that is not stored.
func loadCounts(r *records.Reader, ids []string) (map[string]*entityCounts, error) {
	stored, err := r.EntitiesByID(ids)
	counts := make(map[string]*entityCounts, len(ids))
	for _, id := range ids {
		if entity, exists := stored[id]; exists {
			counts[id] = countsOf(entity)
		} else {
			counts[id] = &entityCounts{entity: graph.Entity{ID: id}}
		}
	}
	return counts, err
}

// Uses counts the documents that use each of an entity's names, by id.
func Uses(entity graph.Entity) map[string]int { return countsOf(entity).Uses }

// MostUsed lists the ids of some names by their uses, the most used first.
func MostUsed(uses map[string]int) []string {
	type use struct {
		id    string
		count int
	}
	ranked := make([]use, 0, len(uses))
	for id, count := range uses {
		ranked = append(ranked, use{id, count})
	}
	slices.SortFunc(ranked, func(a, b use) int { return cmp.Or(b.count-a.count, strings.Compare(a.id, b.id)) })
	return lists.Map(ranked, func(u use) string { return u.id })
}

// Unused returns those of some names that are stored, and which of them no document uses.
func Unused(r *records.Reader, ids []string) (map[string]*records.Name, sets.Set, error) {
	names, err := records.Names.Load(r, ids)
	if err != nil {
		return nil, nil, err
	}
	owners := sets.Set{}
	for _, name := range names {
		owners.Add(name.Entity)
	}
	counts, err := loadCounts(r, sets.Sorted(owners))
	unused := sets.Set{}
	for id, name := range names {
		if counts[name.Entity].Uses[id] == 0 {
			unused.Add(id)
		}
	}
	return names, unused, err
}

func (d *difference) writeEntities() {
	for _, id := range sets.Sorted(d.entities) {
		t := d.entities[id]
		d.markUnscreened(id, t)
		d.Totals.Dated += t.datedParts() - t.dated
		if t.stored != nil && t.stored.Rank > 0 {
			d.Totals.Types.Add(string(t.stored.Type), -1)
		}
		if len(t.Uses) == 0 {
			if t.stored != nil {
				d.Pending.DeleteEntities = append(d.Pending.DeleteEntities, id)
			}
			continue
		}
		e := &t.entity
		if e.Type == graph.Organization && (provenance.IsOutlet(e.Name) || t.Interviews > 1 && 2*t.Interviews > e.Links) {
			e.Kind = graph.OutletKind
		}
		e.Rank, e.State = t.rank(), records.Encode(t)
		if e.Rank > 0 {
			d.Totals.Types.Add(string(e.Type), +1)
		}
		if !reflect.DeepEqual(t.stored, e) {
			d.Pending.Entities = append(d.Pending.Entities, *e)
		}
	}
}
