package namescore

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/names"
)

// Keys are what to index a party under. They are short, and in any script free of spaces and punctuation but for ":".
func Keys(p Party) []string { return keysOf(p, false) }

// Probes are the keys to look up for a party. When two parties score above the Threshold,
// the Probes of either nearly always hold one of the other's Keys.
func Probes(p Party) []string { return keysOf(p, true) }

// telling is the length from which skeletons alone are rare enough to be a key among a million names.
const telling = 7

// keyring collects the keys of one party. Each is drawn from two words, or from all of a short name, since any one word is too common.
type keyring struct {
	keys    []string
	probing bool
	// vowelless is set while a name in Arabic or Hebrew script is read, of which only the skeleton is sure.
	vowelless bool
}

func keysOf(p Party, probing bool) []string {
	k := keyring{probing: probing}
	p.Names = alternatives(p.Names)
	for _, name := range p.Names {
		if key := names.Key(name); len(key) >= shortestCut {
			k.keys = append(k.keys, "c:"+graph.Digest(key[:shortestCut]))
		}
	}
	for _, kind := range kindsToTry("", p.Type) {
		for i, name := range parseAll(kind, p.Names) {
			k.vowelless = strings.ContainsFunc(p.Names[i], func(r rune) bool { return r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew) })
			if kind == graph.Person {
				k.addPerson(*name.person)
			} else {
				k.addOrganization(name.organization, p.Names[i])
			}
		}
	}
	slices.Sort(k.keys)
	return slices.Compact(k.keys)
}

func (k *keyring) addPerson(person names.Person) {
	parts := person.Parts()
	words := slices.DeleteFunc(slices.Clone(parts), func(word string) bool { return len(word) == 1 })
	n := len(words)
	if len(parts) > 1 && rareSurname(parts[len(parts)-1]) {
		k.addSides(parts[0][:1]+":"+names.Sound(words[n-1]), len(parts[0]) == 1)
	}
	if n < 2 {
		k.addWhole(parts)
		k.addSlips(names.Sound(strings.Join(parts, "")))
		return
	}
	for _, first := range slices.Concat(names.Formal(words[0]), words[:1], strings.Fields(person.Called)) {
		k.addPair(first, words[n-1], true)
		for _, middle := range words[max(n-4, 1) : n-1] {
			k.addPair(first, middle, false)
		}
		k.addPair(first, words[1], false)
	}
	if n == 3 { // Wang Xiao Long, Mary Ann Hale
		k.addPair(words[0], words[1]+words[2], false)
		k.addPair(words[0]+words[1], words[2], false)
	}
	// An article or other particle may be attached in the other name: al-Tayfuri, Altayfuri.
	if last := words[n-1]; len(last) > 5 && (strings.HasPrefix(last, "al") || strings.HasPrefix(last, "el")) {
		k.addPair(words[0], last[2:], false)
	}
	k.addWhole(names.Words(person.Name))
	k.addSyllables(words)
}

// addSyllables finds a Chinese or Korean name in another system of spelling, where no word keeps its Sound.
func (k *keyring) addSyllables(words []string) {
	if key := names.SyllableKey(words); key != "" {
		k.keys = append(k.keys, "y:"+key)
	}
}

func (k *keyring) addOrganization(o names.Organization, text string) {
	var own []string
	parts := o.Parts()
	for _, word := range parts {
		if !commonWord(word) && !names.Number(word) {
			own = append(own, word)
		}
	}
	k.addWhole(names.Words(text))
	k.addWhole(o.Core)
	switch n := len(own); n {
	case 0:
		k.addWhole(slices.Sorted(slices.Values(parts)))
	case 1:
		k.addWhole(own)
		k.addSlips(names.Sound(own[0]))
	default:
		k.addWhole(own)
		k.addPair(own[0], own[1], true)
		k.addPair(own[0], own[n-1], false)
	}
	if len(o.Core) == 1 && len(o.Core[0]) < 8 {
		k.addSides(o.Core[0], true)
	}
	for _, initials := range names.Initials(text) {
		if len(initials) > 2 {
			k.addSides(initials, false)
		}
	}
}

// addWhole finds a name whatever its spacing.
func (k *keyring) addWhole(words []string) {
	if whole := names.Latin(strings.Join(words, "")); whole != "" {
		whole = whole[:min(len(whole), 40)]
		k.addSkeleton(names.Skeleton(whole), "w:"+names.Sound(strings.TrimSuffix(whole, "s")))
	}
}

// addPair finds two words in either order. One of them may be respelt or, if slips is set, misprinted.
func (k *keyring) addPair(a, b string, slips bool) {
	x, y := names.Skeleton(a), names.Skeleton(b)
	a, b = names.Sound(a), names.Sound(b)
	k.addSkeleton(min(x, y)+":"+max(x, y), "p:"+a+":"+y, "p:"+b+":"+x)
	if slips && !k.vowelless {
		k.addEnds(a, b)
		k.addEnds(b, a)
	}
}

// addEnds finds a whole word with either end of another, since a slip spoils only one end.
func (k *keyring) addEnds(whole, other string) {
	n := len(other)
	k.keys = append(k.keys, "s:"+whole+":"+other[:min(n, 3)])
	// A short word has a shorter end, and a slip may turn a short word into a long one.
	if n > 5 || n == 5 && k.probing {
		k.keys = append(k.keys, "e:"+whole+":"+other[n-3:])
	}
	if n > 3 && n < 6 || n == 6 && k.probing {
		k.keys = append(k.keys, "e:"+whole+":"+other[n-2:])
	}
	if n == 6 && k.probing { // its middle letters may have changed places
		k.keys = append(k.keys, "s:"+whole+":"+other[:2]+other[3:4])
	}
}

// addSides files a short form and a full one so that each finds the other, and neither its own kind.
func (k *keyring) addSides(key string, short bool) {
	if short == k.probing {
		k.keys = append(k.keys, "i:"+key)
	} else {
		k.keys = append(k.keys, "a:"+key)
	}
}

// addSlips finds a name of one word with a letter wrong: the two are equal once each has lost at most one letter.
func (k *keyring) addSlips(sound string) {
	switch n := len(sound); {
	case n < 5:
	case n > 10:
		k.keys = append(k.keys, "h:"+sound[:6], "t:"+sound[n-6:])
	default:
		k.keys = append(k.keys, "d:"+sound)
		for i := range n {
			k.keys = append(k.keys, "d:"+sound[:i]+sound[i+1:])
		}
	}
}

// addSkeleton adds finer keys in the place of a short skeleton, which only a name without vowels then looks up.
func (k *keyring) addSkeleton(skeleton string, finer ...string) {
	switch {
	case len(skeleton) > telling:
		k.keys = append(k.keys, "k:"+skeleton)
	case k.vowelless && k.probing:
		k.keys = append(k.keys, "k:"+skeleton, "v:"+skeleton)
	case k.vowelless:
		k.keys = append(k.keys, "v:"+skeleton)
	case k.probing:
		k.keys = append(append(k.keys, finer...), "v:"+skeleton)
	default:
		k.keys = append(append(k.keys, finer...), "k:"+skeleton)
	}
}
