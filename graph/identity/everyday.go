package identity

import (
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/names"
)

// commonName reports whether many people are likely to bear a name.
func commonName(words []string) bool {
	if len(words) > 2 {
		return len(words) == 3 && names.FamilyNameFirst.Has(words[0]) && len(words[1]) < 6 && len(words[2]) < 6
	}
	first, last := words[0], words[len(words)-1]
	return names.FamilyNameFirst.Has(first) && len(last) < 6 || names.CommonSurname.Has(last) && names.CommonSurname.Has(first) ||
		(names.CommonSurname|names.FamilyNameFirst).Has(last) && names.GivenName(first)
}

// everydayName holds for a listed given name and a listed surname, which is less common but still has its namesakes.
func everydayName(words []string) bool {
	return len(words) == 2 && names.GivenName(words[0]) && names.Surname.Has(words[1])
}

// manyBear holds for a common or everyday name, whatever stands between its first and last words.
func manyBear(words []string) bool {
	ends := []string{words[0], words[len(words)-1]}
	return commonName(ends) || everydayName(ends)
}

// ordinarySurname holds when a shorter form of the name may well be someone else's.
func (n *naming) ordinarySurname() bool {
	return n.kind == graph.Person && (names.CommonSurname | names.Surname).Has(n.person.Words[len(n.person.Words)-1])
}

// told holds for a use in a story of some subject or state. A few lines that tell of neither are like any.
func (t *traits) told() bool { return t.has(about) || t.has(setInRegion) }

// unconnected holds for two uses in whole stories that share no state, line of work or age.
func unconnected(x, y *traits) bool {
	gap, aged := ageGap(x, y)
	return x.told() && y.told() && !x.sharesRegion(y) && !x.shares(walkOfLife, y) && (!aged || gap > yearsOfAStory)
}

// unlikeStories holds for such uses when the subjects differ too.
func unlikeStories(x, y *traits) bool { return unconnected(x, y) && !x.shares(about, y) }

// otherAge holds when a story brings someone in by age or home town, as news does a member of the public,
// and the other is years older or younger, or unconnected and described otherwise. A household name's age is given too.
func otherAge(a, b *cluster) bool {
	x, y := &a.traits, &b.traits
	gap, aged := ageGap(x, y)
	return max(a.size, b.size) < renown && (aged && gap > yearsOfAStory && !x.shares(walkOfLife, y) || (x.has(age) && y.addsTo(x) || y.has(age) && x.addsTo(y) || x.has(age) != y.has(age) && x.has(tiedTo) != y.has(tiedTo)) && unconnected(x, y))
}

// addsTo reports whether a use tells anything of a person or a story that another does not.
func (t *traits) addsTo(other *traits) bool {
	return slices.ContainsFunc([]trait{setIn, ownCountry, tiedTo, office, walkOfLife, about, setInRegion}, func(kind trait) bool { return t.has(kind) && !t.shares(kind, other) })
}

// yearsOfAStory is how long a case may take from arrest to sentence.
const yearsOfAStory = 4

// ageGap is the least difference between the ages of the two, if both have any.
func ageGap(x, y *traits) (gap int, aged bool) {
	var gaps []int
	for _, one := range x[age] {
		for _, other := range y[age] {
			if one != noAge && other != noAge {
				m, _ := strconv.Atoi(one)
				n, _ := strconv.Atoi(other)
				gaps = append(gaps, max(m-n, n-m))
			}
		}
	}
	if len(gaps) == 0 {
		return 0, false
	}
	return slices.Min(gaps), true
}

// otherCareer holds for a Richard Hale and a Rick Hale of whom the articles give different posts or lines of work, however well known either is.
// Unless one is a household name, it holds too for a Tom A. Hale and a Tom Hale who are unconnected.
func otherCareer(fullName *naming, full *cluster, shortName *naming, short *cluster) bool {
	x, y, by := &full.traits, &short.traits, names.ComparePeople(fullName.person, shortName.person).By
	if !shortName.ordinarySurname() && !manyBear(shortName.person.Words) {
		return by.Has(names.ByNickname) && x.differs(walkOfLife, y)
	}
	if by.Has(names.ByNickname) && (x.differs(walkOfLife, y) || x.differs(tiedTo, y) && !x.shares(walkOfLife, y)) {
		return true
	}
	return (by.Has(names.ByNickname) || by.Has(names.ByNoMiddleName)) && manyBear(shortName.person.Words) && max(full.size, short.size) < renown && unconnected(x, y)
}
