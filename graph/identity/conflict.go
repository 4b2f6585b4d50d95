package identity

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// wellAttested is the number of Names from which an entity is taken to be in the
// news at large, so that a new post or country is likelier its own than a namesake's.
const wellAttested = 4

// renown is the number from which it is a household name, likelier to be misprinted or shortened than to have a near namesake.
const renown = 2 * wellAttested

// conflict says why two clusters of like names are different things, or "".
// A name that many bear needs less of a difference.
func conflict(a, b *cluster, common bool) string {
	x, y := &a.traits, &b.traits
	if x.opposes(y) {
		return "an article names them as two"
	}
	if a.kind == b.kind && x.shares(tiedTo, y) && !x.differs(ownCountry, y) {
		return ""
	}
	if a.kind != graph.Person && b.kind != graph.Person && a.kind.Named() && !x.differs(ownCountry, y) {
		if why := elsewhere(a, b); why != "" {
			return why
		}
	}
	if a.kind != b.kind {
		return typeConflict(a, b)
	}
	// One misread nationality must not split an entity, so it has to be foreign to the other's news as well.
	foreign := x.differs(ownCountry, y) &&
		(a.kind == graph.Place || shared(x[ownCountry], y[setIn]) == "" && shared(y[ownCountry], x[setIn]) == "" || max(a.size, b.size) < wellAttested && common)
	famous := max(a.size, b.size) >= wellAttested
	switch filed, alsoFiled := slices.Contains(x[usedAs], wire), slices.Contains(y[usedAs], wire); {
	case filed && alsoFiled:
		return ""
	case filed != alsoFiled && a.profiles[0].acronym && b.profiles[0].acronym:
		return "only one is the agency that files its story"
	case foreign && !x.shares(tiedTo, y) && (common || !branchOf(a, b) && !branchOf(b, a) && !misreadNationality(a, b) && !misreadNationality(b, a)):
		return "they belong to different countries"
	case x.farApart(y) && (common && (a.kind == graph.Organization || !famous) ||
		a.kind == graph.Organization && a.profiles[0].plain() && max(len(x[setIn]), len(y[setIn]), a.spread.countries-1) <= fewCountries):
		return "they are in different countries' news"
	case common && a.kind == graph.Organization && a.profiles[0].acronym && otherHomes(a, b):
		return "each is in the home news of another country"
	case common && !famous && a.kind == graph.Organization && x.placed() != y.placed():
		return "only one is in a known country's news"
	case common && a.oneWord && stockWords[a.profiles[0].key] && !slices.Equal(x[setIn], y[setIn]):
		return "they are in different countries' news"
	case a.kind == graph.Organization && len(a.profiles[0].key) < 3 && a.profiles[0].known == "" && names.LegalForm.Has(a.profiles[0].key) && x.placed() && y.placed():
		return "it may be the legal form of any firm"
	case !famous && a.spread.contexts < renown && a.kind == graph.Organization && a.profiles[0].shortWord() && b.oneWord && (x.has(fullerName) || y.has(fullerName)) && !x.shares(fullerName, y) && x.tie(y) == "":
		return "one may be part of a longer name"
	case !famous && a.profiles[0].numbered() && !slices.Equal(x[setIn], y[setIn]):
		return "they are in different countries' news"
	case !famous && a.profiles[0].plainUnit() && b.profiles[0].plainUnit() && x.placed() && y.placed() && x.tie(y) == "":
		return "nothing makes them units of one organization"
	case x.differs(partOf, y):
		return "they are units of different organizations"
	case a.profiles[0].isBranch && b.profiles[0].isBranch && !x.shares(partOf, y):
		return "nothing makes them branches of one organization"
	case a.campaign && x.differs(tiedTo, y):
		return "they are the campaigns of different people"
	case a.kind != graph.Person || x.tie(y) != "":
		return ""
	case otherAge(a, b):
		return "one is a member of the public, and many have this name"
	case x.has(office) && y.has(office) && x.shares(ownCountry, y): // few of one country's high officers share a name
		return ""
	case x.differs(walkOfLife, y) && (common || !famous && (!publicLife(x) || !publicLife(y) || x.farApart(y))):
		return "they have different lines of work"
	case x.differs(tiedTo, y) && !famous && !nested(x[tiedTo], y[tiedTo]) && (common || x.farApart(y)):
		return "they have posts in different organizations"
	case (common || everydayName(a.profiles[0].person.Words)) && !famous && !nested(x[tiedTo], y[tiedTo]) && unlikeStories(x, y):
		return "they are in stories that have nothing in common"
	}
	return ""
}

// otherHomes goes by the articles that are about one country, so that a story of two cannot bridge their namesakes.
func otherHomes(a, b *cluster) bool {
	homes := func(c *cluster) (t traits) {
		for _, p := range c.profiles {
			if len(p.traits[setIn]) == 1 {
				t.add(setIn, p.traits[setIn]...)
			}
		}
		return t
	}
	x, y := homes(a), homes(b)
	return x.differs(setIn, &y)
}

// misreadNationality holds for one passing use of a household name, which is likelier given the wrong country than a namesake's.
func misreadNationality(stray, known *cluster) bool {
	return known.kind == graph.Person && known.size >= renown && stray.size == 1 && !stray.showsType()
}

// nested holds when one employer's name is within another's, as a university's is within its institute's.
func nested(a, b []string) bool {
	return slices.ContainsFunc(a, func(x string) bool {
		return slices.ContainsFunc(b, func(y string) bool {
			return min(len(x), len(y)) > 9 && (strings.Contains(x, y) || strings.Contains(y, x))
		})
	})
}

// branchOf holds for a stray use of a brand that many countries' news knows, as in "Kenya's Norvik". It is the local arm, and no namesake.
func branchOf(stray, brand *cluster) bool {
	return brand.kind == graph.Organization && brand.oneWord && !brand.institution &&
		stray.size < wellAttested && brand.size >= renown && len(brand.traits[setIn]) > fewCountries
}

// publicLife holds for the walks of life among which one career often moves.
func publicLife(t *traits) bool {
	return shared(t[walkOfLife], []string{"business", "force", "law", "politics", "press", "science"}) != ""
}

// typeConflict tells a misread type from a club that is named after its town, or a firm after its founder.
func typeConflict(a, b *cluster) string {
	if a.size > b.size || a.size == b.size && b.kind != graph.Organization && !b.showsType() {
		a, b = b, a
	}
	switch {
	case namedAfterAPerson(a, b), namedAfterAPerson(b, a):
		return "it may be named after a person"
	case a.oneWord && (stockWords[a.profiles[0].key] || everydayWord(a.profiles[0].key) && b.size < renown):
		return "many things have this name"
	case a.kind != graph.Person && b.kind != graph.Person && a.institution:
		return ""
	case a.kind == graph.Organization && b.kind == graph.Place && a.hasShortName(), a.kind == graph.Place && b.kind == graph.Organization && a.oneWord && b.hasShortName():
		return "an article gives the organization a fuller name"
	case a.kind == graph.Organization && b.kind == graph.Place && misread(a, b):
		return ""
	case a.showsType(), a.traits.farApart(&b.traits):
		return "the articles use them in different ways"
	case a.kind == graph.Organization && b.showsType(), a.oneWord && b.size < 2*a.size && !slices.Equal(a.traits[setIn], b.traits[setIn]):
		return "an organization may be named after a person or a place"
	}
	return ""
}

// namedAfterAPerson holds when a firm or a place need not be the misread person of its name: it has a legal form, or the name is common.
func namedAfterAPerson(thing, person *cluster) bool {
	p := person.profiles[0]
	return person.kind == graph.Person && p.kind == graph.Person && !p.bare && (thing.legal || p.common() && person.size < dominance*renown)
}

// misread holds for a few uses as an organization, outside sport, of what the store knows far better as something else.
func misread(few, many *cluster) bool {
	known := many.size >= renown || many.kind == graph.Place && landmarks[many.profiles[0].key] != ""
	return known && many.size >= dominance*few.size && !slices.Contains(few.traits[about], "sport") && !few.traits.has(tiedTo) && !few.legal &&
		(few.traits.sharedCountry(&many.traits) != "" || !few.traits.placed() && many.size >= dominance*renown)
}

// hasShortName holds for "Salem Mutual" once it has taken in "Salem".
func (c *cluster) hasShortName() bool {
	return slices.ContainsFunc(c.profiles, func(p *Profile) bool { return len(p.core) != len(c.profiles[0].core) && !p.acronym && p.known == "" })
}

// showsType reports whether the text bears out the cluster's type.
func (c *cluster) showsType() bool {
	t := &c.traits
	return t.has(usedAs) || t.has(office) || t.has(walkOfLife) || t.has(tiedTo) || t.has(honorific) || c.kind == graph.Place && t.has(ownCountry)
}
