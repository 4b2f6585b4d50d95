package identity

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/names"
)

// compareBodies compares two organizations or two places.
func compareBodies(full, short *naming) likeness {
	if full.owner != "" && short.owner != "" && full.owner != short.owner {
		return likeness{}
	}
	for _, way := range []func(full, short *naming) likeness{byParent, bySpelling, byEnding, byAlias, bySharedAcronym, byCountry, byInitials} {
		if found := way(full, short); found.reason != "" {
			return found
		}
	}
	return likeness{}
}

func bySpelling(a, b *naming) likeness {
	// A long word that some articles put in capitals is a name like any other.
	initials := a.acronym && b.acronym || (a.acronym || b.acronym) && min(len(a.key), len(b.key)) < 7
	if len(a.core) != len(b.core) || initials || a.generic || b.generic {
		return likeness{}
	}
	c := names.CompareOrganizations(a.parsed, b.parsed)
	by := c.By &^ (names.ByLegalForm | names.ByOtherLegalForm)
	own := len(slices.DeleteFunc(slices.Clone(a.core), names.KindOfPlace.Has))
	reason := "names that differ by " + by.String()
	switch slight := names.BySpacing | names.ByScript | names.ByAbbreviation; {
	case by == 0 || c.Loose > 1 || !by.Within(slight|names.ByPlural|names.BySpelling|names.BySound|names.ByMisprint|names.ByKnownNames):
		return likeness{}
	case own < 2 && (min(len(a.core[0]), len(b.core[0])) < 5 || !strings.ContainsFunc(a.text, unicode.IsUpper) || !strings.ContainsFunc(b.text, unicode.IsUpper)):
		return likeness{}
	case by.Has(names.ByKnownNames), c.By.Has(names.ByOtherLegalForm):
	case by.Within(slight), own > 1 && (a.known != "" || b.known != ""):
		return likeness{reason: reason, needs: notFarApart}
	case own > 1 && by.Within(slight|names.ByPlural):
		return likeness{reason: reason, needs: sameCountry}
	case c.Loose == 0 && !by.Has(names.ByPlural) && (own > 1 || a.kind == graph.Organization || len(a.core[0]) > 5):
		return likeness{reason: reason, needs: moreThanCountry}
	case own > 2, a.kind == graph.Organization && len(a.core) == 1 && len(b.key) > 11 && !by.Has(names.ByPlural):
		return likeness{reason: reason, needs: moreThanCountry}
	case own > 1 || len(a.key) > 8 && a.kind == graph.Organization:
		return likeness{reason: reason, needs: samePost}
	}
	return likeness{reason: reason, needs: analystsWord}
}

// byEnding joins "Norvik" to "Norvik Shipping", but not that to "Norvik Airlines".
func byEnding(full, short *naming) likeness {
	n := len(short.core)
	if full.stem != short.stem || full.generic || short.generic || n >= len(full.core) || !slices.Equal(full.core[:n], short.core) {
		return likeness{}
	}
	ending := full.core[n:]
	switch {
	case full.kind == graph.Place && slices.Contains(full.aliases, short.key) && !countyWords.hasAny(ending) && !areaWords.hasAny(ending) &&
		(landmarks[short.key] == "" || ending[0] == "city" && regions[short.key] == ""):
		return likeness{"an article uses both names for one thing", notFarApart, true}
	case full.kind == graph.Place && !plainEndings.hasAll(ending) || full.kind == graph.Place && landmarks[short.key] != "" && ending[0] != "region":
		return likeness{"a name without its last word", analystsWord, true}
	case n == 1 && stockWords[short.key], regions[short.key] != "" && full.kind == graph.Organization,
		!slices.Contains(full.aliases, short.key) && (separateEndings.hasAny(ending) || otherForm(full, short)):
		return likeness{"a name without its last word", analystsWord, true}
	case (armEndings.hasAny(ending) || short.acronym && len(short.key) < 3) && !slices.Contains(full.aliases, short.key):
		return likeness{"a name without its last word", commonTie, true}
	case full.kind == graph.Organization && names.Idle.HasAll(ending) && (len(ending) == 1 || ending[1] != "news"):
		return likeness{reason: "the same name but for a word such as Group or News", needs: notFarApart}
	case slices.Contains(full.aliases, short.key):
		return likeness{"an article uses both names for one thing", notFarApart, true}
	case len(ending) > 1 && ending[1] == "news":
		return likeness{}
	case full.kind == graph.Organization:
		return likeness{"a name without its last word", onlyCountry, true}
	}
	return likeness{"a name without its last word", sameCountry, true}
}

func otherForm(a, b *naming) bool {
	return a.parsed.Form != "" && b.parsed.Form != "" && a.parsed.Form != b.parsed.Form
}

// byAlias trusts what one article showed, so far as it can hold outside that article.
func byAlias(full, short *naming) likeness {
	if !slices.Contains(full.aliases, short.key) && !slices.Contains(short.aliases, full.key) {
		return likeness{}
	}
	part := !slices.ContainsFunc(short.core, func(word string) bool { return !slices.Contains(full.core, word) })
	switch {
	case short.known != "" || full.known != "":
		if common, _ := wordsInCommon(full, short); common < 2 || part || common*2 <= len(full.core) && slices.ContainsFunc(full.core, names.Unit.Has) || common*4 < min(len(full.core), len(short.core))*3 {
			return likeness{}
		}
		return likeness{reason: "an article uses both names for one thing"}
	case short.acronym && len(short.key) < 3:
		return likeness{"an article gives this acronym for it", sameCountry, true}
	case short.acronym:
		return likeness{"an article gives this acronym for it", notFarApart, true}
	case full.kind == graph.Organization && len(short.key) < 4 && slices.Contains(full.acronyms, short.key): // the word Mic is not the acronym
		return likeness{}
	case !part:
		return likeness{"an article uses both names for one thing", notFarApart, true}
	case !slices.ContainsFunc(short.core, distinctive) || short.plain() || full.kind == graph.Place || landmarks[short.key] != "":
		return likeness{}
	case countryOf(slices.DeleteFunc(slices.Clone(full.core), func(word string) bool { return slices.Contains(short.core, word) })) != "":
		// "Kenyan Red Cross" is one of many.
		return likeness{"an article shortens one name to the other", onlyCountry, true}
	case len(short.core) == 1 || short.isBranch || distinctive(full.core[0]) && !slices.Contains(short.core, full.core[0]) && wellKnown[full.core[0]] == "" || chapterOf(full, short):
		// Outside their articles, the Norvik of "Norvik Marine Engines" is its parent or a stranger, and the Sailing Club of "Tarvo Sailing Club" any town's.
		return likeness{"an article shortens one name to the other", commonTie, true}
	}
	return likeness{"an article shortens one name to the other", sameCountry, true}
}

// bySharedAcronym joins two translations or wordings of a name, which articles explain by one acronym.
func bySharedAcronym(a, b *naming) likeness {
	acronym := shared(a.acronyms, b.acronyms)
	if len(acronym) < 3 {
		return likeness{}
	}
	common, telling := wordsInCommon(a, b)
	translated := !slices.Contains(a.initials, acronym) || !slices.Contains(b.initials, acronym)
	switch {
	case len(a.core) > 1 && branchWords[a.core[1]] && ownWord(a, b): // the Denver Regional Office of a body is not the body
	case common == len(b.core) && chapterOf(a, b):
	case common == len(b.core) && common > 2:
		return likeness{reason: "articles give one acronym for both, and the words agree", needs: notFarApart}
	case (!translated || common > 2) && ownWord(a, b) && ownWord(b, a): // the police of Albany and Austin, the district courts for Ohio and Utah
	case telling && translated || common*3 >= len(a.core)*2 && common > 1 || translated && len(acronym) > 3:
		return likeness{reason: "articles give one acronym for both", needs: sameCountry}
	case translated:
		return likeness{reason: "articles give one acronym for both", needs: analystsWord}
	}
	return likeness{}
}

// chapterOf holds for a name that is another's with a place or a name of its own before it: "North Tarvo Sailors Guild".
func chapterOf(full, short *naming) bool {
	n := len(full.core) - len(short.core)
	if n < 1 || !slices.Equal(full.core[n:], short.core) || wellKnown[names.CoreKey(full.core[:n])] != "" && landmarks[names.CoreKey(full.core[:n])] == "" {
		return false
	}
	parent := full.parent != "" || slices.ContainsFunc(full.core[:n], names.Body.Has) || strings.ContainsAny(full.text, "'’")
	return regions[names.CoreKey(full.core[:n])] != "" || !parent && slices.ContainsFunc(full.core[:n], distinctive)
}

// ownWord reports whether a name has a distinctive word that another lacks.
func ownWord(n, other *naming) bool {
	return slices.ContainsFunc(n.core, func(own string) bool {
		return distinctive(own) && !everydayWord(own) && !slices.ContainsFunc(other.core, func(word string) bool { return names.Alike(word, own) })
	})
}

// wordsInCommon counts them, and reports whether any is distinctive.
func wordsInCommon(a, b *naming) (common int, telling bool) {
	for _, word := range b.core {
		if slices.ContainsFunc(a.core, func(other string) bool {
			return names.Alike(word, other) || len(word) > 7 && strings.HasPrefix(other, word[:7])
		}) {
			common, telling = common+1, telling || distinctive(word)
		}
	}
	return common, telling
}

func byCountry(full, short *naming) likeness {
	if full.stateless != short.key {
		return likeness{}
	}
	if slices.ContainsFunc(short.core, names.Body.Has) {
		return likeness{"a name without its country", sameNews, true}
	}
	return likeness{"a name without its country", onlyCountry, true}
}

func byInitials(full, short *naming) likeness {
	if !short.acronym || !slices.Contains(full.initials, short.key) {
		return likeness{}
	}
	// Four do too, if a legal form lends its letters.
	if len(short.key) > 3 && (full.parsed.Form == "" || len(full.core) > 2) {
		return likeness{"an acronym of its initials", sameCountry, true}
	}
	// Within one country, three letters often spell another name by chance.
	return likeness{"an acronym of its initials", commonTie, true}
}
