package blocking

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Place is where a name stands. Block is empty for a name that is related to no other.
type Place struct{ Block, Entity string }

// Pool is the names that one change resolves again: some whole blocks, and the new names.
type Pool struct {
	Profiles map[string]*Profile
	// Before has no entry for a new name.
	Before map[string]Place
	// Blocks are the stored blocks that the pool replaces.
	Blocks map[string]*records.Block
	Rows   AliasRows

	reader *records.Reader
	cache  *Cache
	// loose holds the names whose relations are not known from their old block.
	loose sets.Set
	// lost are the things among the names that were removed.
	lost []*identity.Profile
}

// Earlier is the stored block that had the most of a new block's names, if any did, and the things that have been removed since.
type Earlier struct {
	Block *records.Block
	Lost  []*identity.Profile
}

// Earlier finds it for one of the blocks that Split gives.
func (p *Pool) Earlier(block []*Profile) Earlier {
	counts, most := map[string]int{}, ""
	for _, member := range block {
		if id := p.Before[member.ID].Block; id != "" {
			if counts[id]++; counts[id] > counts[most] {
				most = id
			}
		}
	}
	return Earlier{p.Blocks[most], p.lost}
}

// Gather pools new names with the blocks of their relatives and of some disturbed names, less
// those that are removed. It brings the index of blocking keys up to date.
func Gather(w *records.Writer, cache *Cache, log *decisions.Log, added map[string]graph.Name, disturbed map[string]*records.Name, removed sets.Set) (*Pool, error) {
	p := &Pool{
		Profiles: map[string]*Profile{}, Before: map[string]Place{}, Blocks: map[string]*records.Block{},
		reader: w.Reader, cache: cache, loose: sets.Set{},
	}
	if err := p.addBlocks(disturbed); err != nil {
		return nil, err
	}
	p.loose.Add(sets.Sorted(p.Before)...)
	for id, name := range added {
		p.Profiles[id] = cache.profile(id, name)
		p.loose.Add(id)
	}
	if err := p.addRelatives(sets.Sorted(added)); err != nil {
		return nil, err
	}
	if err := p.addAliases(log, added); err != nil {
		return nil, err
	}
	for id := range added {
		for _, key := range p.Profiles[id].Keys {
			records.NamesByKey.Add(w, key, id)
		}
	}
	for id := range removed {
		for _, key := range p.Profiles[id].Keys {
			records.NamesByKey.Remove(w, key, id)
		}
		if thing := p.Profiles[id].Thing; thing != nil {
			p.lost = append(p.lost, thing)
		}
		delete(p.Profiles, id)
	}
	var err error
	p.Rows, err = FindAliasRows(p.reader, log, p.Profiles)
	return p, err
}

// addBlocks brings the whole blocks of some stored names into the pool.
func (p *Pool) addBlocks(names map[string]*records.Name) error {
	wanted := sets.Set{}
	for id, record := range names {
		if record.Block == "" {
			p.Profiles[id], p.Before[id] = p.cache.profile(id, record.Name), Place{"", record.Entity}
		} else if p.Blocks[record.Block] == nil {
			wanted.Add(record.Block)
		}
	}
	blocks, err := p.reader.LoadBlocks(sets.Sorted(wanted))
	if err != nil {
		return err
	}
	var members []string
	for _, block := range blocks {
		members = append(members, block.Names...)
	}
	if len(members) > len(p.Before) { // a map that grows by itself is made again many times
		before := make(map[string]Place, len(p.Before)+len(members))
		maps.Copy(before, p.Before)
		p.Before = before
	}
	for id, block := range blocks {
		p.Blocks[id] = block
		for i, name := range block.Names {
			p.Before[name] = Place{id, block.Entities[i]}
		}
	}
	profiles, err := p.cache.Load(p.reader, members)
	if len(profiles) > len(p.Profiles) {
		p.Profiles, profiles = profiles, p.Profiles
	}
	maps.Copy(p.Profiles, profiles)
	return err
}

// addBlocksOf is addBlocks for those of some ids that are not in the pool yet.
func (p *Pool) addBlocksOf(ids []string) error {
	names, err := records.Names.Load(p.reader, lists.Filter(ids, func(id string) bool { return p.Profiles[id] == nil }))
	if err != nil {
		return err
	}
	return p.addBlocks(names)
}

// addRelatives brings in the blocks of the stored names that are related to the added ones, or are their parties.
func (p *Pool) addRelatives(added []string) error {
	var parties []string
	seekers := map[string][]*Profile{}
	for _, id := range added {
		if party := p.Profiles[id].Party; party != "" {
			parties = append(parties, party)
		}
		for _, key := range p.Profiles[id].sought() {
			seekers[key] = append(seekers[key], p.Profiles[id])
		}
	}
	postings, err := records.NamesByKey.Entries(p.reader, sets.Sorted(seekers))
	if err != nil {
		return err
	}
	candidates, err := p.cache.Load(p.reader, lists.Map(postings, records.MemberOf))
	if err != nil {
		return err
	}
	// One relative for each key brings in the block of a hub, and spares comparing its other names and loading their records.
	relative := func(posting records.Entry) bool {
		candidate := candidates[posting.Member]
		return candidate != nil && p.Profiles[candidate.ID] == nil &&
			slices.ContainsFunc(seekers[posting.Group], func(seeker *Profile) bool { return related(seeker, candidate) })
	}
	var first []string
	var rest []records.Entry
	found := sets.Set{}
	for _, posting := range postings {
		if found[posting.Group] {
			rest = append(rest, posting)
		} else if relative(posting) {
			first, found[posting.Group] = append(first, posting.Member), true
		}
	}
	if err := p.addBlocksOf(first); err != nil {
		return err
	}
	return p.addBlocksOf(append(lists.Map(lists.Filter(rest, relative), records.MemberOf), parties...))
}
