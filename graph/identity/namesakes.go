package identity

import "slices"

// mostSuggestions bounds those made for one cluster, so that a common name does not flood the queue.
const mostSuggestions = 2

// joinNamesakes sorts equal names into entities. Those with the most context go
// first, so that a name with little cannot bridge two namesakes.
func (c clustering) joinNamesakes(g *group, common bool) {
	slices.SortStableFunc(g.indexes, func(a, b int) int { return telling(c.profiles[b]) - telling(c.profiles[a]) })
	spread := c.spreadOf(g)
	reason := "the same name"
	switch {
	case g.listed != nil || g.known != "":
		reason = "listed names of one thing"
	case g.generic && g.owner != "":
		reason = "the same body of " + g.owner
	}
	var unsure []member
	for _, index := range g.indexes {
		m := c.begin(index)
		m.spread = spread
		fits := fitting(m, g.entities, common)
		if chosen, sure := choose(fits, &m.traits); !sure && len(fits) > 0 {
			unsure = append(unsure, m)
		} else if !sure || !c.joinAny(m, append([]member{chosen}, fits...), reason) {
			g.entities = append(g.entities, m)
		}
	}
	g.entities = c.reconcile(g.entities, common, reason)
	var unplaced []member
	for _, m := range unsure {
		if chosen, sure := choose(fitting(m, g.entities, common), &m.traits); (!sure || !c.join(chosen, m, 0.9, reason)) && !c.joinAny(m, fitting(m, unplaced, common), reason) {
			unplaced = append(unplaced, m)
		}
	}
	g.entities = append(g.entities, unplaced...)
	// Many articles that fit either namesake suggest one well-known person with two careers.
	if !common && slices.ContainsFunc(unplaced, func(m member) bool { return m.root().size >= wellAttested }) {
		g.entities = c.reconcile(g.entities, common, reason)
	}
	c.suggestNamesakes(g.entities, common)
}

// spread sums up all the uses of one name. Unlike a cluster's size, it does not depend on which have been joined so far.
type spread struct {
	contexts, countries int
	// namesakes is set when articles put it in different states or countries.
	namesakes bool
}

func (c clustering) spreadOf(g *group) spread {
	var all traits
	for _, index := range g.indexes {
		for _, kind := range []trait{setIn, ownCountry, ownRegion} {
			all.add(kind, c.profiles[index].traits[kind]...)
		}
	}
	return spread{len(g.indexes), len(all[setIn]), len(all[ownRegion]) > 1 || len(all[ownCountry]) > 1}
}

func fitting(m member, among []member, common bool) []member {
	return slices.DeleteFunc(slices.Clone(among), func(other member) bool { return conflict(other.root(), m.root(), common) != "" })
}

// reconcile joins namesakes that later names have shown to be one after all.
func (c clustering) reconcile(entities []member, common bool, reason string) []member {
	for before := -1; before != len(entities); {
		before, entities = len(entities), bestKnownFirst(entities)
		for i, m := range entities {
			if chosen, sure := choose(distinct(fitting(m, entities[:i], common)), &m.root().traits); sure {
				c.join(chosen, m, 0.95, reason)
			}
		}
		entities = distinct(entities)
	}
	return entities
}

// telling ranks a profile by how much its context can tell it from a namesake.
func telling(p *Profile) int { return 2*p.traits.count() - len(p.traits[setIn]) }

// joinAny joins the first candidate that the analyst allows.
func (c clustering) joinAny(m member, candidates []member, reason string) bool {
	return slices.ContainsFunc(candidates, func(other member) bool { return c.join(other, m, 1, reason) })
}

func (c clustering) suggestNamesakes(entities []member, common bool) {
	for i, m := range entities {
		for _, other := range entities[:min(i, mostSuggestions)] {
			if why := conflict(other.root(), m.root(), common); why != "" {
				c.suggest(other, m, 0.4, "the same name, but "+why)
			} else {
				c.suggest(other, m, 0.6, "the same name, which more than one entity bears")
			}
		}
	}
}
