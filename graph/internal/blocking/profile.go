// Package blocking finds the names that may be one entity. They form a block, which can be resolved apart from all others.
package blocking

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

const (
	cachedProfiles = 40_000
	cachedNames    = 10_000
)

// Profile is a name made ready for comparing, as a thing, an event or a case. It never changes.
type Profile struct {
	ID   string
	Name graph.Name
	// Keys are where it is listed, for related names to find.
	Keys  []string
	Thing *identity.Profile
	Event *provenance.Event
	Case  *cases.Account
	// Party is the id of the name of a case's party.
	Party string
}

// Cache keeps profiles by the ids of their names. It is safe for concurrent use.
type Cache struct {
	profiles *lru.Cache[string, *Profile]
	// names holds those that were wanted only to be shown.
	names *lru.Cache[string, graph.Name]
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	profiles, _ := lru.New[string, *Profile](cachedProfiles) // fails only for a size below 1
	names, _ := lru.New[string, graph.Name](cachedNames)
	return &Cache{profiles, names}
}

func (c *Cache) profile(id string, name graph.Name) *Profile {
	if p, cached := c.profiles.Get(id); cached {
		return p
	}
	p := &Profile{ID: id, Name: name}
	var keys []string
	switch account := cases.Read(name); {
	case records.IsSplitOff(name):
	case listed.Is(name):
		keys = listed.Keys(name)
	case account != nil:
		p.Case, p.Party = account, account.Party.ID()
	case name.Type == graph.Event:
		p.Event = provenance.ReadEvent(name)
		keys = p.Event.Keys()
	default:
		p.Thing = identity.Prepare(name)
		keys = p.Thing.Keys()
	}
	p.Keys = digests(keys)
	c.profiles.Add(id, p)
	return p
}

func digests(keys []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(lists.Map(keys, func(key string) string { return graph.Digest(key) }))))
}

// sought are the keys under which to look for related names.
func (p *Profile) sought() []string {
	if p.Thing == nil {
		return p.Keys
	}
	return digests(p.Thing.Sought())
}

// Load returns the profiles of stored names, by id.
func (c *Cache) Load(r *records.Reader, ids []string) (map[string]*Profile, error) {
	profiles := make(map[string]*Profile, len(ids))
	missing := sets.Set{}
	for _, id := range ids {
		if p, cached := c.profiles.Get(id); cached {
			profiles[id] = p
		} else {
			missing.Add(id)
		}
	}
	stored, err := records.Names.Load(r, sets.Sorted(missing))
	for id, record := range stored {
		profiles[id] = c.profile(id, record.Name)
	}
	return profiles, err
}

// Names returns stored names, by id. It does not make them ready for comparing, which costs more than loading them.
func (c *Cache) Names(r *records.Reader, ids []string) (map[string]graph.Name, error) {
	names := make(map[string]graph.Name, len(ids))
	var missing []string
	for _, id := range ids {
		if p, cached := c.profiles.Get(id); cached {
			names[id] = p.Name
		} else if name, cached := c.names.Get(id); cached {
			names[id] = name
		} else {
			missing = append(missing, id)
		}
	}
	stored, err := records.Names.Load(r, missing)
	for id, record := range stored {
		names[id] = record.Name
		c.names.Add(id, record.Name)
	}
	return names, err
}

// related is asked only of two profiles that share a key.
func related(a, b *Profile) bool {
	if listed.Is(a.Name) && listed.Is(b.Name) {
		return listed.Same(a.Name, b.Name) != ""
	}
	if a.Event != nil && b.Event != nil {
		return provenance.SameEvent(a.Event, b.Event)
	}
	return a.Thing != nil && b.Thing != nil && identity.Related(a.Thing, b.Thing)
}
