package identity

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Profile is a name made ready for comparing. It never changes, so it can be cached and shared.
type Profile struct {
	Name graph.Name
	naming
	traits traits
	keys   []string
}

// naming is a name's words, apart from its context.
type naming struct {
	// id is the same for names that are written alike and may be one entity.
	id   string
	kind graph.EntityType
	text string
	body
	person names.Person
	// bare marks a person's name of one word.
	bare bool
	// aliases are the sorted keys of the other names that the same article gives it, and acronyms those that are acronyms.
	aliases, acronyms []string
	initials          []string
}

func isBare(person names.Person) bool {
	return len(person.Words) < 2 && (len(person.Words) == 0 || strings.Trim(person.Generation, "ivx") != "" || person.Generation == "")
}

// Prepare makes a name ready for comparing.
func Prepare(name graph.Name) *Profile {
	p := &Profile{Name: name, traits: parseTraits(name.Context)}
	p.kind, p.text = readAs(name)
	switch p.kind {
	case graph.Person:
		p.preparePerson()
	case graph.Organization, graph.Place:
		p.prepareBody()
	default:
		p.prepareGroup()
	}
	for _, key := range p.traits[fullerName] {
		p.keys = append(p.keys, "="+key)
	}
	slices.Sort(p.aliases)
	slices.Sort(p.acronyms)
	for i, key := range p.keys {
		// A digest is short, and free of any character that a store may give a meaning.
		p.keys[i] = graph.Digest(key)
	}
	slices.Sort(p.keys)
	p.keys = slices.Compact(p.keys)
	return p
}

// Keys are where to look for related names: any two that are Related share one.
func (p *Profile) Keys() []string { return p.keys }

// Sought are the keys under which to look: any name that is Related to this one has one of them among its Keys.
// They differ from its own for a local body, which has a namesake in every article and is related to none of them.
func (p *Profile) Sought() []string {
	if !p.local || p.formerlyShared() {
		return p.keys
	}
	local := graph.Digest("local:" + p.key)
	return append(slices.DeleteFunc(slices.Clone(p.keys), func(key string) bool { return key == local }), graph.Digest("former:"+p.key))
}

// readAs corrects the type that one article gave a name: a government is its ruler, and what is known everywhere,
// or is only named after someone, is no person.
func readAs(name graph.Name) (graph.EntityType, string) {
	if ruler := rulerOf(name.Type, name.Text); ruler != "" {
		return graph.Person, ruler
	}
	if key := names.Key(name.Text); name.Type == graph.Person && wellKnown[key] != "" && !names.GivenName(key) && landmarks[names.Key(wellKnown[key])] == "" &&
		(len(key) > 4 || names.Capitals(name.Text) && len(key) > 2) {
		return graph.Organization, name.Text
	}
	if first, _, more := strings.Cut(name.Text, " "); name.Type == graph.Person && more && memorials[names.Key(first)] {
		return graph.Organization, name.Text
	}
	return name.Type, name.Text
}

// Countries are those to which the text gives a person or a body, as against those that its story is about.
func Countries(name graph.Name) []string { return parseTraits(name.Context)[ownCountry] }

func (p *Profile) countries() []string { return slices.Concat(p.traits[ownCountry], p.traits[setIn]) }

// Related reports whether two names that share a key must be clustered together,
// because they may be joined or suggested, or one bears on the other's fate. It is symmetric.
func Related(a, b *Profile) bool {
	switch {
	case shared(a.keys, b.keys) == "":
		return false
	case a.id == b.id, a.mayBePartOf(b), b.mayBePartOf(a):
		return true
	case a.local || b.local:
		return a.formerlyShared() || b.formerlyShared()
	case (a.bare || a.mayBeASurname()) && b.kind == graph.Person && !b.bare:
		return b.goesBy(a.key) || !a.bare && compare(&a.naming, &b.naming).reason != ""
	case (b.bare || b.mayBeASurname()) && a.kind == graph.Person && !a.bare:
		return a.goesBy(b.key) || !b.bare && compare(&a.naming, &b.naming).reason != ""
	}
	return compare(&a.naming, &b.naming).reason != ""
}
