package derive

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// blockRecord is a connected set of related names. Its id is that of its first name.
type blockRecord struct {
	Names []string `json:"names"`
	// Entities holds each name's entity, so that re-clustering need not load the names' records.
	Entities    []string `json:"entities"`
	Suggestions []string `json:"suggestions,omitempty"`
}

// place is where a name stands.
type place struct{ block, entity string }

// pool is the names that one change re-clusters: some whole blocks, and the new names.
type pool struct {
	profiles map[string]*profile
	// before has no entry for a new name.
	before map[string]place
	blocks map[string]*blockRecord
	// loose holds the names whose relations are not known from their old block.
	loose sets.Set
}

// regroup adds new names and redoes the blocks of disturbed ones, less those
// that are removed. It returns the place of every name that it looked at.
func (s *session) regroup(added map[string]graph.Name, disturbed map[string]*nameRecord, removed sets.Set) (map[string]place, error) {
	p := &pool{profiles: map[string]*profile{}, before: map[string]place{}, blocks: map[string]*blockRecord{}, loose: sets.Set{}}
	if err := s.gather(p, disturbed); err != nil {
		return nil, err
	}
	p.loose.Add(sets.Sorted(p.before)...)
	for id, name := range added {
		p.profiles[id] = s.profile(id, name)
		p.loose.Add(id)
	}
	neighbours, err := s.relatives(p, sets.Sorted(added))
	if err != nil {
		return nil, err
	}
	if err := s.gather(p, neighbours); err != nil {
		return nil, err
	}
	for id := range added {
		for _, key := range p.profiles[id].keys {
			s.putText(blockingKeys+key+"/"+id, "")
		}
	}
	for id := range removed {
		for _, key := range p.profiles[id].keys {
			s.drop(blockingKeys + key + "/" + id)
		}
		s.drop(nameKeys + id)
		delete(p.profiles, id)
	}
	after, err := s.rewrite(p)
	if err != nil {
		return nil, err
	}
	return after, s.flush()
}

// gather brings the whole blocks of some stored names into the pool.
func (s *session) gather(p *pool, records map[string]*nameRecord) error {
	wanted := sets.Set{}
	for id, record := range records {
		if record.Block == "" {
			p.profiles[id], p.before[id] = s.profile(id, record.Name), place{"", record.Entity}
		} else if p.blocks[record.Block] == nil {
			wanted.Add(record.Block)
		}
	}
	blocks, err := load[blockRecord](s.reader, blockKeys, sets.Sorted(wanted))
	if err != nil {
		return err
	}
	var members []string
	for id, block := range blocks {
		p.blocks[id] = block
		members = append(members, block.Names...)
		for i, name := range block.Names {
			p.before[name] = place{id, block.Entities[i]}
		}
	}
	profiles, err := s.loadProfiles(members)
	maps.Copy(p.profiles, profiles)
	return err
}

// relatives finds stored names outside the pool that are related to the added
// ones, at least one for each block.
func (s *session) relatives(p *pool, added []string) (map[string]*nameRecord, error) {
	seekers := map[string][]*profile{}
	for _, id := range added {
		for _, key := range p.profiles[id].keys {
			seekers[key] = append(seekers[key], p.profiles[id])
		}
	}
	postings, err := s.under(blockingKeys, sets.Sorted(seekers))
	if err != nil {
		return nil, err
	}
	candidates, err := s.loadProfiles(mapped(postings, func(r graph.Record) string { return segment(r.Key, 0) }))
	if err != nil {
		return nil, err
	}
	// One relative for each key brings in the block of a hub, and spares loading its other names' records.
	var first, rest []string
	found, keys := sets.Set{}, sets.Set{}
	for _, posting := range postings {
		key, id := segment(posting.Key, 1), segment(posting.Key, 0)
		if candidate := candidates[id]; candidate != nil && !found[id] && p.profiles[id] == nil &&
			slices.ContainsFunc(seekers[key], func(seeker *profile) bool { return related(seeker, candidate) }) {
			found.Add(id)
			if keys[key] {
				rest = append(rest, id)
			} else {
				first, keys[key] = append(first, id), true
			}
		}
	}
	records, err := load[nameRecord](s.reader, nameKeys, first)
	if err == nil {
		err = s.gather(p, records)
	}
	if err != nil {
		return nil, err
	}
	return load[nameRecord](s.reader, nameKeys, slices.DeleteFunc(rest, func(id string) bool { return p.profiles[id] != nil }))
}

// connect splits the pool into blocks, each in order of id.
func (p *pool) connect(rules *rules) [][]*profile {
	ids := sets.Sorted(p.profiles)
	joined := sets.NewDisjoint(len(ids))
	position, oldBlocks, byKey := map[string]int{}, map[string]int{}, map[string][]int{}
	for i, id := range ids {
		position[id] = i
		for _, key := range p.profiles[id].keys {
			byKey[key] = append(byKey[key], i)
		}
		if block := p.before[id].block; block != "" && !p.loose[id] {
			if j, seen := oldBlocks[block]; seen {
				joined.Union(i, j)
			}
			oldBlocks[block] = i
		}
	}
	for i, id := range ids {
		if !p.loose[id] {
			continue
		}
		for _, rule := range rules.byName[id] {
			if rule.together != nil {
				joined.Union(i, position[rule.together[0]])
			} else if rule.Kind == graph.Split { // rulings pass from one side to the other
				joined.Union(i, position[rule.apart[1][0]])
			}
		}
		for _, key := range p.profiles[id].keys {
			for _, j := range byKey[key] {
				if joined.Find(i) != joined.Find(j) && related(p.profiles[id], p.profiles[ids[j]]) {
					joined.Union(i, j)
				}
			}
		}
	}
	return mapped(joined.All(), func(members []int) []*profile {
		return mapped(members, func(i int) *profile { return p.profiles[ids[i]] })
	})
}
