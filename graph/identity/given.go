package identity

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// typesOf lists the types that a name from the analyst may have. An empty Type is any that has names.
func typesOf(given graph.Name) []graph.EntityType {
	if given.Type != "" {
		return []graph.EntityType{given.Type}
	}
	return []graph.EntityType{graph.Person, graph.Organization, graph.Place}
}

// GivenKeys are the few keys under which to look for what the analyst means by a name. Each profile that it fits has one of them.
func GivenKeys(given graph.Name) (keys []string) {
	var plain []string
	for _, kind := range typesOf(given) {
		typed := graph.Name{Type: kind, Text: given.Text}
		kind, text := readAs(typed)
		if kind == graph.Person {
			person := names.ParsePerson(text)
			plain = append(plain, "="+personKey(person, text))
			if words := person.Parts(); len(words) > 1 {
				plain = append(plain, "="+names.Formal(words[0])[0]+words[len(words)-1])
			}
		} else if b := parseBody(kind, text); kind.Named() && b.listed == nil && !b.generic {
			plain = append(plain, "="+b.key, "="+b.stem)
		} else {
			plain = append(plain, Prepare(typed).id)
		}
	}
	slices.Sort(plain)
	for _, key := range slices.Compact(plain) {
		keys = append(keys, graph.Digest(key))
	}
	return keys
}

// Given is a name from the analyst, which has no context, made ready for comparing.
type Given struct {
	readings []*Profile
	keys     []string
}

// PrepareGiven makes one.
func PrepareGiven(name graph.Name) Given {
	g := Given{keys: slices.Sorted(slices.Values(GivenKeys(name)))}
	for _, kind := range typesOf(name) {
		g.readings = append(g.readings, Prepare(graph.Name{Type: kind, Text: name.Text}))
	}
	return g
}

// Fits reports whether the analyst may mean a profile.
func (g Given) Fits(p *Profile) bool { return g.fit(p) > 0 }

// fit is 2 for an equal name, 1 for one that needs no context to be joined, and otherwise 0.
func (g Given) fit(p *Profile) (best int) {
	if shared(g.keys, p.keys) == "" {
		return 0
	}
	for _, reading := range g.readings {
		if reading.id == p.id {
			return 2
		}
		if found := compare(&reading.naming, &p.naming); found.reason != "" && found.needs <= notFarApart && !reading.bare {
			best = 1
		}
	}
	return best
}

// Meant picks out the entities that the names of one thing stand for, as indexes into profiles, in the order of the names.
// A name that several entities bear means the one that is far the best known, or none. A surname means all its strays.
func Meant(row []Given, profiles []*Profile, partition Partition) (meant []int) {
	size := func(i int) int { return len(partition.Members(i)) }
	stray := func(i int) bool {
		return !slices.ContainsFunc(partition.Members(i), func(j int) bool { return !profiles[j].bare })
	}
	candidates := make([][]int, len(row))
	var kinds []graph.EntityType
	for n, given := range row {
		if candidates[n] = given.closest(profiles, partition); len(candidates[n]) == 1 {
			kinds = append(kinds, profiles[candidates[n][0]].kind)
		}
	}
	for _, found := range candidates {
		if alike := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return !slices.Contains(kinds, profiles[i].kind) }); len(alike) > 0 {
			found = alike
		}
		strays := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return !stray(i) })
		found = slices.DeleteFunc(found, stray)
		slices.SortStableFunc(found, func(a, b int) int { return size(b) - size(a) })
		// A surname that has found its bearer is that person's, unless the row means nobody else.
		if (len(found) == 1 || len(found) > 1 && size(found[0]) >= dominance*size(found[1])) && (!profiles[found[0]].bare || len(meant) == 0) {
			meant = append(meant, found[0])
		}
		meant = append(meant, strays...)
	}
	return meant
}

// closest has one profile of each entity that fits best.
func (g Given) closest(profiles []*Profile, partition Partition) (found []int) {
	best, seen := 1, map[int]bool{}
	for i, p := range profiles {
		fit := g.fit(p)
		if fit > best {
			best, found, seen = fit, nil, map[int]bool{}
		}
		if root := partition.Find(i); fit == best && !seen[root] {
			found, seen[root] = append(found, i), true
		}
	}
	return found
}
