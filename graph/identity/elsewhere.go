package identity

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/names"
)

// elsewhere says why two places of one name, or two bodies that are named after such places, may not be in one spot, or "".
// Where the text puts a place outranks whose news it is in, so that a story of two countries cannot bridge their namesakes.
func elsewhere(a, b *cluster) string {
	if a.size > b.size {
		a, b = b, a
	}
	switch {
	case a.traits.differs(ownRegion, &b.traits):
		return "they are in different states or provinces"
	case a.traits.sharesRegion(&b.traits):
		return ""
	case a.profiles[0].inTheLists() || b.profiles[0].inTheLists():
		// A use in a state's news is the listed city, unless that state has a namesake.
		if (a.traits.has(ownRegion) || b.traits.has(ownRegion)) && a.traits.inARegion() && b.traits.inARegion() && !a.isTheListed() && !b.isTheListed() {
			return otherState
		}
		return ""
	case inOtherCountry(a, b):
		return "nothing puts them in one country"
	case inOtherState(a, b):
		return otherState
	}
	return ""
}

const otherState = "nothing puts them in one state or province"

// familiar reports whether so many articles use a name, and none for a namesake, that any news may mean the one place by it.
func (c *cluster) familiar(contexts int) bool {
	return !c.spread.namesakes && max(c.size, c.spread.contexts) >= contexts
}

func (c *cluster) mayBeATown() bool {
	return c.kind == graph.Place && len(c.profiles[0].core) < 3 && (!seaWords.hasAny(c.profiles[0].core) || slices.Contains(c.profiles[0].core, "coast"))
}

func inOtherCountry(small, large *cluster) bool {
	here, there := small.traits.or(ownCountry, setIn), large.traits.or(ownCountry, setIn)
	town, known := large.mayBeATown() || large.profiles[0].townService(), large.familiar(wellAttested)
	repeated := town && slices.ContainsFunc(slices.Concat(here, there), func(country string) bool { return sharedTowns[names.Key(country)] })
	switch {
	case len(here) == 0 || len(there) == 0:
		return repeated && large.kind == graph.Place && !large.familiar(renown)
	case shared(here, there) != "" || small.kind != large.kind:
		return false
	}
	return repeated && len(there) <= fewCountries || !known && (town || large.kind == graph.Place && len(here)+len(there) == 2)
}

// inOtherState asks more of a name the likelier it is to recur. A county, a street or a name with known namesakes needs the same state on both sides.
func inOtherState(small, large *cluster) bool {
	x, y, p := &small.traits, &large.traits, large.profiles[0]
	town := small.mayBeATown() || large.mayBeATown()
	recurs := town && (small.spread.namesakes || large.spread.namesakes)
	known := large.familiar(wellAttested)
	switch {
	case x.inARegion() && y.inARegion():
		return recurs || p.oneOfAState() || p.townService() || town && (!known || (x.has(ownRegion) || y.has(ownRegion)) && !large.familiar(renown))
	case x.inARegion() || y.inARegion():
		return recurs || !known && (p.oneOfAState() || town && (x.has(ownRegion) || y.has(ownRegion)) && x.placed() && y.placed())
	}
	return recurs && x.sharedCountry(y) == unitedStates && !x.has(ownCountry) && !y.has(ownCountry)
}

func (p *Profile) inTheLists() bool {
	return p.listed != nil || p.known != "" || landmarks[p.key] != ""
}

// isTheListed holds for the city that the lists mean by its name, as against a namesake abroad.
func (c *cluster) isTheListed() bool {
	return slices.Contains(c.traits[ownCountry], landmarks[c.profiles[0].key])
}

// oneOfAState holds for a name that says nothing without its state: a county or a body of one, or a street.
func (b *body) oneOfAState() bool {
	return len(b.core) > 1 && b.known == "" && !b.generic && (countyWords.hasAny(b.core) || streetWords[b.core[len(b.core)-1]])
}

// townService holds for the police, fire brigade or schools of a town that the lists do not have.
func (b *body) townService() bool {
	at := slices.IndexFunc(b.core, townBodies.has)
	return at > 0 && slices.ContainsFunc(b.core[:at], distinctive) && landmarks[names.CoreKey(b.core[:at])] == "" &&
		!slices.ContainsFunc(b.core[:at], func(word string) bool { return countryOf([]string{word}) != "" || landmarks[word] != "" })
}

// or gives the traits of one kind or, if there are none, those of another.
func (t *traits) or(kind, fallback trait) []string {
	if t.has(kind) {
		return t[kind]
	}
	return t[fallback]
}

func (t *traits) inARegion() bool { return t.has(ownRegion) || t.has(setInRegion) }

func (t *traits) sharesRegion(other *traits) bool {
	return shared(t.or(ownRegion, setInRegion), other.or(ownRegion, setInRegion)) != ""
}
