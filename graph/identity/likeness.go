package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// proof is how much the context must add before two similar names are joined.
type proof int

const (
	noProof         proof = iota // join unless something conflicts
	notFarApart                  // and unless they belong to different countries' news
	sameCountry                  // they need a country in common, or to have none at all
	onlyCountry                  // the same, and the short name must appear in few countries' news
	sameNews                     // they must be in the news of just the same countries
	moreThanCountry              // they need a common tie, or else a country in whose news one of them is well attested
	commonTie                    // they need a post, an office, or a nationality and a line of work in common
	samePost                     // only a post, an office or a parent body will do
	analystsWord                 // only suggest
)

const fewCountries = 3

// likeness is how two different names resemble each other. Without a reason, they do not.
type likeness struct {
	reason string
	needs  proof
	// short marks a name that may stand for several fuller ones, and so joins one at most.
	short bool
}

// fuller orders names so that each comes after those for which it may stand.
func fuller(a, b *naming) int {
	if longer := cmp.Or(b.length()-a.length(), len(b.key)-len(a.key)); longer != 0 {
		return longer
	}
	if a.id != b.id {
		return strings.Compare(a.id, b.id)
	}
	return strings.Compare(a.text, b.text)
}

func (n *naming) length() int {
	switch {
	case n.kind == graph.Person:
		return len(n.person.Words)
	case n.acronym:
		return 0
	}
	return len(n.core)
}

// compare is symmetric.
func compare(a, b *naming) likeness {
	if fuller(a, b) > 0 {
		a, b = b, a
	}
	switch {
	case a.kind == graph.Group && b.kind == graph.Group:
		return compareGroups(a, b)
	case !a.kind.Named() || !b.kind.Named() || a.listed != nil || b.listed != nil || a.known != "" && b.known != "":
		return likeness{}
	case a.kind != b.kind && (a.key == b.key || b.bare && slices.Contains(a.aliases, b.key)) && !a.generic && !b.generic:
		if (b.acronym || slices.Contains(a.acronyms, b.key)) && len(b.key) < 4 {
			return likeness{}
		}
		return likeness{reason: "the same name, read as another type", needs: noProof}
	case a.kind != b.kind:
		return likeness{}
	case a.kind == graph.Person:
		return comparePeople(a, b)
	}
	return compareBodies(a, b)
}

// met reports whether the context gives the proof, and says how.
func (needs proof) met(a, b *cluster) (how string, met bool) {
	full, short := &a.traits, &b.traits
	tie, country := full.tie(short), full.sharedCountry(short)
	switch {
	case needs == analystsWord, needs == samePost && !full.shares(tiedTo, short) && !full.shares(partOf, short) && !full.shares(office, short):
		return "", false
	case a.kind == graph.Group:
		return ", of whom the same is claimed", true
	case tie != "":
		return ", and " + tie, true
	case needs == moreThanCountry && country != "" && max(a.size, b.size) >= wellAttested:
		return ", and one is well known in the news of " + country, true
	case needs >= moreThanCountry || needs == sameNews && !slices.Equal(full[setIn], short[setIn]) || needs == onlyCountry && len(short[setIn]) > fewCountries:
		return "", false
	case country != "":
		return ", both in news of " + country, true
	case needs >= sameCountry:
		return "", !full.placed() && !short.placed()
	}
	return "", needs == noProof || !full.farApart(short)
}
