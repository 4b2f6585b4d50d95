package derive

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// nameRecord is a name and its place in the graph.
type nameRecord struct {
	Name graph.Name `json:"name"`
	// Block is empty for a name that is related to no other.
	Block  string `json:"block,omitempty"`
	Entity string `json:"entity"`
}

// directory tells a projection what it needs to know about names.
type directory struct {
	names   map[string]*nameRecord
	rulings map[string]*ruling
}

// admitNames makes sure that some names are stored, and looks them up.
func (s *session) admitNames(names map[string]graph.Name) (d directory, err error) {
	ids := sets.Sorted(names)
	if d.names, err = load[nameRecord](s.reader, nameKeys, ids); err != nil {
		return d, err
	}
	if len(d.names) < len(ids) {
		added := maps.Clone(names)
		maps.DeleteFunc(added, func(id string, _ graph.Name) bool { return d.names[id] != nil })
		after, err := s.regroup(added, nil, nil)
		if err != nil {
			return d, err
		}
		for id, name := range names {
			if p, moved := after[id]; moved {
				d.names[id] = &nameRecord{name, p.block, p.entity}
			}
		}
	}
	entities := sets.Set{}
	for _, record := range d.names {
		entities.Add(record.Entity)
	}
	d.rulings, err = s.loadRulings(sets.Sorted(entities))
	return d, err
}

// pruneNames removes the released names that no document uses and no decision pins.
func (s *session) pruneNames() error {
	records, err := load[nameRecord](s.reader, nameKeys, sets.Sorted(s.released))
	if err != nil {
		return err
	}
	s.released = sets.Set{}
	owners := sets.Set{}
	for _, record := range records {
		owners.Add(record.Entity)
	}
	tallies, err := s.loadTallies(sets.Sorted(owners))
	if err != nil {
		return err
	}
	unused := sets.Set{}
	for id, record := range records {
		if _, pinned := s.rules.pinned[id]; !pinned && tallies[record.Entity].Uses[id] == 0 {
			unused.Add(id)
		}
	}
	return s.recluster(nil, unused)
}

// recluster redoes the blocks of some names, stored or not, and removes others.
func (s *session) recluster(names map[string]graph.Name, removed sets.Set) error {
	records, err := load[nameRecord](s.reader, nameKeys, slices.Concat(sets.Sorted(names), sets.Sorted(removed)))
	if err != nil {
		return err
	}
	added := maps.Clone(names)
	maps.DeleteFunc(added, func(id string, _ graph.Name) bool { return records[id] != nil })
	_, err = s.regroup(added, records, removed)
	return err
}
