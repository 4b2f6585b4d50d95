package derive

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// splitScope starts the scope of a name that the analyst split off by document. Only a decision joins it to another.
const splitScope = "split:"

// profile is a name made ready for comparing, as a thing or as an event.
type profile struct {
	id    string
	name  graph.Name
	keys  []string
	thing *identity.Profile
	event *provenance.Event
}

func (c *caches) profile(id string, name graph.Name) *profile {
	if p, cached := c.profiles.Get(id); cached {
		return p
	}
	p := &profile{id: id, name: name}
	var keys []string
	switch {
	case strings.HasPrefix(name.Scope, splitScope):
	case name.Type == graph.Event:
		p.event = provenance.ReadEvent(name)
		keys = p.event.Keys()
	default:
		p.thing = identity.Prepare(name)
		keys = p.thing.Keys()
	}
	p.keys = slices.Compact(slices.Sorted(slices.Values(mapped(keys, func(key string) string { return graph.Digest(key) }))))
	c.profiles.Add(id, p)
	return p
}

// loadProfiles returns the profiles of stored names, by id.
func (r *reader) loadProfiles(ids []string) (map[string]*profile, error) {
	profiles := make(map[string]*profile, len(ids))
	missing := sets.Set{}
	for _, id := range ids {
		if p, cached := r.profiles.Get(id); cached {
			profiles[id] = p
		} else {
			missing.Add(id)
		}
	}
	records, err := load[nameRecord](r, nameKeys, sets.Sorted(missing))
	for id, record := range records {
		profiles[id] = r.profile(id, record.Name)
	}
	return profiles, err
}

// related is asked only of two profiles that share a key.
func related(a, b *profile) bool {
	if a.event != nil && b.event != nil {
		return provenance.SameEvent(a.event, b.event)
	}
	return a.thing != nil && b.thing != nil && identity.Related(a.thing, b.thing)
}

// plainer orders names by how well they serve as an entity's id. The plainest
// is the likeliest to come early, so a much-mentioned entity seldom changes its id.
func plainer(a, b *profile) int {
	clutter := func(n graph.Name) int { return 100*min(1, len(n.Scope)) + len(n.Aliases) + len(n.Context) }
	if difference := clutter(a.name) - clutter(b.name); difference != 0 {
		return difference
	}
	return strings.Compare(a.id, b.id)
}
