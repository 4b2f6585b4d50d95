package identity

import (
	"slices"

	"hearsay/graph"
)

// Qualifiers says what tells each entity of a block from the others of its name: "Kenya", "Norvik Shipping", "sport".
// entities has the entity of each profile. One that is far better known than its namesakes needs no qualifier.
func Qualifiers(profiles []*Profile, entities []string) map[string]string {
	if !slices.ContainsFunc(entities, func(entity string) bool { return entity != entities[0] }) {
		return nil
	}
	all, byName, rivals := map[string]*cluster{}, map[string][]string{}, sharingAName(profiles, entities)
	for i, p := range profiles {
		if !rivals[entities[i]] {
			continue
		}
		if all[entities[i]] == nil {
			all[entities[i]] = &cluster{}
		}
		c := all[entities[i]]
		c.size, c.profiles = c.size+1, append(c.profiles, p)
		c.traits.addAll(&p.traits)
	}
	for entity, c := range all {
		if name := c.commonest(func(p *Profile) []string {
			if p.bare || p.generic || p.listed != nil || p.known != "" || p.kind == graph.Group {
				return nil
			}
			return []string{p.id}
		}); name != "" {
			byName[name] = append(byName[name], entity)
		}
	}
	found := map[string]string{}
	for _, namesakes := range byName {
		for _, entity := range namesakes {
			var others traits
			famous := true
			for _, other := range namesakes {
				if other != entity {
					others.addAll(&all[other].traits)
					famous = famous && all[entity].size >= dominance*all[other].size
				}
			}
			if famous {
				continue
			}
			if qualifier := all[entity].unlike(&others); qualifier != "" {
				found[entity] = qualifier
			}
		}
	}
	return found
}

// sharingAName picks the entities that have a name in common with another, which in a large block are few.
func sharingAName(profiles []*Profile, entities []string) map[string]bool {
	bearer, sharing := make(map[string]string, len(profiles)), map[string]bool{}
	for i, p := range profiles {
		if p.bare {
			continue
		}
		if other, seen := bearer[p.id]; !seen {
			bearer[p.id] = entities[i]
		} else if other != entities[i] {
			sharing[other], sharing[entities[i]] = true, true
		}
	}
	return sharing
}

// unlike is the most telling of the cluster's traits that the others lack, or "".
func (c *cluster) unlike(others *traits) string {
	for _, kind := range []trait{ownRegion, ownCountry, office, employer, walkOfLife, setInRegion, setIn} {
		value := c.commonest(func(p *Profile) []string {
			return slices.DeleteFunc(slices.Clone(p.traits[kind]), func(value string) bool { return slices.Contains(others[kind], value) })
		})
		switch {
		case value == "":
		case kind == setIn || kind == setInRegion:
			return "in news of " + value
		default:
			return value
		}
	}
	return ""
}

// commonest is the value that most of the cluster's profiles give, or "".
func (c *cluster) commonest(values func(*Profile) []string) (best string) {
	counts := map[string]int{}
	for _, p := range c.profiles {
		for _, value := range values(p) {
			if counts[value]++; counts[value] > counts[best] || counts[value] == counts[best] && value < best {
				best = value
			}
		}
	}
	return best
}
