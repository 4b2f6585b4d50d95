package identity

import (
	"slices"
	"strings"
)

// trait is a kind of context. A Name's Context holds "kind:value" strings.
type trait int

const (
	setIn       trait = iota // a country that the article is mainly about
	ownCountry               // the country that the text gives it
	tiedTo                   // the other end of a post: a person's organization, or an organization's person
	office                   // "president"
	walkOfLife               // "sport"
	nearby                   // an organization in the same article as a bare surname
	honorific                // "mrs", before a bare surname
	usedAs                   // "place", when the text says "in" or "near" it; "town", after "the city of"; "government", for "the Ruiz administration"; "family", for "the Ruiz brothers"; "wire", in a dateline
	about                    // "politics", when a common name or one of one word is in a political story; "sport", when such a name is in a story of sport
	partOf                   // the key of the organization whose unit it is
	ownRegion                // the state or province that the text gives a place
	setInRegion              // the state or province that the article is mainly about
	employer                 // the name of a person's organization as the text gives it, to tell the analyst which namesake this is
	apart                    // one side of a pair of like names that an article sets against each other
	fullerName               // the key of a name that the words around a seldom-used one may complete
	passing                  // set on a lone given name on which no claim rests
	age                      // the age by which a story brings in a member of the public who has an everyday name, or noAge
	traitKinds
)

// The prefixes are stored, so they must not change.
var traitPrefixes = [traitKinds]string{"in:", "of:", "with:", "office:", "field:", "near:", "title:", "as:", "about:", "under:", "region:", "inregion:", "at:", "apart:", "or:", "passing:", "age:"}

// traits holds the sorted values of each kind, for a name or for a whole cluster.
type traits [traitKinds][]string

func parseTraits(context []string) (t traits) {
	for _, item := range context {
		for kind, prefix := range traitPrefixes {
			if value, found := strings.CutPrefix(item, prefix); found {
				t.add(trait(kind), value)
			}
		}
	}
	return t
}

func (t *traits) context() (items []string) {
	for kind, values := range t {
		for _, value := range values {
			items = append(items, traitPrefixes[kind]+value)
		}
	}
	slices.Sort(items)
	return items
}

func (t *traits) add(kind trait, values ...string) { t[kind] = union(t[kind], values) }

// union adds to a sorted list the values that it lacks. Like append, it leaves a clipped list as it is.
func union(sorted, values []string) []string {
	for _, value := range values {
		if at, found := slices.BinarySearch(sorted, value); !found && value != "" {
			sorted = slices.Insert(sorted, at, value)
		}
	}
	return sorted
}

func (t *traits) addAll(other *traits) {
	for kind := range other {
		if len(other[kind]) > 0 {
			t.add(trait(kind), other[kind]...)
		}
	}
}

func (t *traits) has(kind trait) bool { return len(t[kind]) > 0 }

func (t *traits) count() (n int) {
	for _, values := range t[:employer] {
		n += len(values)
	}
	return n
}

// shared returns a value that two sorted lists have in common, or "".
func shared(a, b []string) string {
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, value := range a {
		if _, found := slices.BinarySearch(b, value); found {
			return value
		}
	}
	return ""
}

func (t *traits) shares(kind trait, other *traits) bool { return shared(t[kind], other[kind]) != "" }

// differs reports whether both have traits of a kind, and none in common.
func (t *traits) differs(kind trait, other *traits) bool {
	return t.has(kind) && other.has(kind) && !t.shares(kind, other)
}

// sharedCountry is a country to which both belong, or in whose news both appear.
func (t *traits) sharedCountry(other *traits) string {
	for _, pair := range [][2]trait{{ownCountry, ownCountry}, {ownCountry, setIn}, {setIn, ownCountry}, {setIn, setIn}} {
		if country := shared(t[pair[0]], other[pair[1]]); country != "" {
			return country
		}
	}
	return ""
}

func (t *traits) placed() bool { return t.has(setIn) || t.has(ownCountry) }

// farApart reports whether both are placed, and in different countries.
func (t *traits) farApart(other *traits) bool {
	return t.placed() && other.placed() && t.sharedCountry(other) == ""
}

// tie says what the two have in common that chance would hardly give them, or "".
func (t *traits) tie(other *traits) string {
	switch {
	case t.shares(tiedTo, other):
		return "a post in common"
	case t.shares(partOf, other):
		return "the same parent body"
	case shared(t[nearby], other[tiedTo]) != "":
		return "the article names that person's organization"
	case t.shares(office, other) && t.sharedCountry(other) != "" && !t.differs(ownCountry, other):
		return "the same office, " + shared(t[office], other[office])
	case t.shares(ownCountry, other) && t.shares(walkOfLife, other):
		return "the same country and line of work"
	}
	return ""
}
