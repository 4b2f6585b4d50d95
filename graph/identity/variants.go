package identity

import (
	"cmp"
	"slices"
)

// variant is a group of fuller names that one group resembles.
type variant struct {
	*group
	likeness
}

// variantsOf lists them, the closest first.
func variantsOf(g *group, byKey map[string][]*group) (variants []variant) {
	seen := map[*group]bool{}
	for _, key := range g.keys {
		for _, other := range byKey[key] {
			if seen[other] {
				continue
			}
			seen[other] = true
			if found := compare(&other.naming, &g.naming); found.reason != "" {
				variants = append(variants, variant{other, found})
			}
		}
	}
	slices.SortFunc(variants, func(a, b variant) int { return cmp.Or(cmp.Compare(a.needs, b.needs), fuller(&a.naming, &b.naming)) })
	return variants
}

// rivals reports whether articles give an acronym to different things in different countries.
func rivals(variants []variant) bool {
	var bearers []member
	for _, v := range variants {
		if v.short && v.needs <= notFarApart && len(v.acronyms) > 0 {
			bearers = append(bearers, v.entities...)
		}
	}
	return slices.ContainsFunc(bearers, func(m member) bool { return m.root().traits.farApart(&bearers[0].root().traits) })
}

// joinVariants joins an entity to its other spellings, and to the one fuller name for which it can stand.
func (c clustering) joinVariants(m member, variants []variant) {
	var fullForms, doubts []member
	reasons, closest := map[int]string{}, analystsWord
	for _, v := range variants {
		for _, other := range v.entities {
			full, short := other.root(), m.root()
			if full == short {
				continue
			}
			how, met := v.needs.met(&full.traits, &short.traits)
			why := conflict(full, short, false)
			switch {
			case why != "" && (v.needs > notFarApart || full.traits.farApart(&short.traits)):
			case why != "":
				doubts, reasons[other.index] = append(doubts, other), v.reason+", but "+why
			case !met && (v.needs <= notFarApart || !full.traits.farApart(&short.traits)):
				doubts, reasons[other.index] = append(doubts, other), v.reason
			case !met:
			case !v.short:
				c.join(other, m, score(v.needs), v.reason+how)
			case v.needs <= closest: // what an article showed outranks a guess
				fullForms, reasons[other.index], closest = append(fullForms, other), v.reason+how, v.needs
			}
		}
	}
	fullForms = distinct(fullForms)
	if chosen, sure := choose(fullForms, &m.root().traits); sure {
		c.join(chosen, m, score(closest), reasons[chosen.index])
	}
	doubts = distinct(append(bestKnownFirst(fullForms), doubts...))
	doubts = slices.DeleteFunc(doubts, func(other member) bool { return other.root() == m.root() })
	for _, other := range doubts[:min(len(doubts), mostSuggestions)] {
		likelihood := 0.5
		if other.root().traits.sharedCountry(&m.root().traits) != "" {
			likelihood = 0.7
		}
		c.suggest(other, m, likelihood, reasons[other.index])
	}
}

func score(needs proof) float64 {
	if needs <= notFarApart {
		return 0.9
	}
	return 0.8
}
