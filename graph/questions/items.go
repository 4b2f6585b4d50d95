package questions

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// item is a word of a question or, once they are found, a name or a condition such as "in 2019".
type item struct {
	// text is as it was typed, and word in lower case.
	text, word string
	// lemma is empty for a word that the lexicon lacks, a name and a condition.
	lemma string
	// quoted is set on words in quotation marks, which are one name.
	quoted bool

	name *name
	// condition narrows the step of the clause that it stands in.
	condition func(*Step)
	// gap stands in a relative clause for the noun that it describes.
	gap *phrase
}

func (i item) isWord() bool { return i.name == nil && i.condition == nil && i.gap == nil }

func (i item) is(class string) bool { return vocabulary().is(class, i.lemma) }

func (i item) among(lemmas ...string) bool { return slices.Contains(lemmas, i.lemma) }

func (i item) capital() bool { return strings.IndexFunc(i.text, unicode.IsUpper) >= 0 }

// doubtful reports whether it is a name only by matching part of one: the "tax" of "tax evasion", where there is a Tax Division.
func (i item) doubtful() bool {
	return i.name != nil && !i.name.exact && !i.capital() && len(i.name.meant) > 0 && i.name.meant[0].Type != graph.Person
}

// functional reports whether the word only holds a sentence together.
func (i item) functional() bool {
	return slices.ContainsFunc([]string{"be", "auxiliary", "preposition", "filler", "grammar"}, i.is)
}

// participle reports whether the word may be a verb's past: "paid", "funded", "run".
func (i item) participle() bool {
	if i.name != nil || strings.HasSuffix(i.word, "s") || strings.HasSuffix(i.word, "ing") {
		return false
	}
	return i.lemma != "" && i.word != i.lemma || strings.HasSuffix(i.word, "ed") || i.among("set", "put", "hit", "run", "found")
}

// noun reports whether the word is not plainly a verb.
func (i item) noun() bool {
	return i.word == i.lemma || !strings.HasSuffix(i.word, "ing") && !strings.HasSuffix(i.word, "ed")
}

func startsWith(items []item, lemmas ...string) bool {
	return len(items) >= len(lemmas) && slices.EqualFunc(items[:len(lemmas)], lemmas, func(i item, lemma string) bool { return i.lemma == lemma })
}

// at is the item at an index, or an empty one past either end.
func at(items []item, index int) item {
	if index < 0 || index >= len(items) {
		return item{}
	}
	return items[index]
}

func textOf(items []item) string {
	return strings.ReplaceAll(strings.Join(lists.Map(items, func(i item) string { return i.text }), " "), " 's", "'s")
}

func lemmasOf(items []item) []string { return lists.Map(items, func(i item) string { return i.lemma }) }

var (
	wordPattern = regexp.MustCompile(`"[^"]+"|'s\b|[$€£]?[\pL\pN](?:[\pL\pN\pM&]|[-./][\pL\pN]|,\d{3}|'[\pL]{2})*%?|&`)
	plainQuotes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`)
	// contractions spells out short forms, and makes one of several ways to say a thing.
	contractions = [][2]string{
		{`(?i)\b(who|what|where|when|how|that|there)'s (been|got|paid|given)\b`, "$1 has $2"}, {`(?i)\b(who|what|where|when|how|that|there)'?s\b`, "$1 is"},
		{`(?i)n't\b`, " not"}, {`(?i)'re\b`, " are"}, {`(?i)'ve\b`, " have"}, {`(?i)\bi'd\b`, "I would"}, {`(?i)\bi'm\b`, "I am"}, {`(?i)'ll\b`, " will"},
		{`s'(\s|$)`, "s's "}, {`\.'s\b`, "'s"}, {`(?i)\bco-(found|operat)`, "co$1"}, {`(?i)\b(?:co|part)-(own|conspir)`, "$1"}, {`(?i)\b(ex|vice)-`, "$1 "},
		{`(?i)\b(secretary|director)-general`, "$1 general"}, {`\bUS\$`, "$$"},
		{`(?i)\b(serv|work|act)(?:es|s) as\b`, "is"}, {`(?i)\b(?:(?:serv|work|act)(?:ed|ing) as|became|took over as)\b`, "was"},
		{`(?i)\b(?:was|been) (?:named|appointed|elected)(?: as)?\b`, "was"}, {`(?i)^(who|what) (?:is|was) it that\b`, "$1"},
		{`(?i),? and (?:(?:by |for )?how much|when|why|for what|who says so)\W*$`, ""}, {`(?i)\b(in total|so far|each other|one another|kinds? of|sorts? of|types? of)\b`, ""},
	}
	contractionPatterns = lists.Map(contractions, func(c [2]string) *regexp.Regexp { return regexp.MustCompile(c[0]) })
)

// split cuts a question into words.
func split(question string) []item {
	question = plainQuotes.Replace(question)
	if inner := strings.Trim(question, `" ?`); strings.HasPrefix(question, `"`) && strings.HasSuffix(question, `?"`) {
		question = inner
	}
	for i, pattern := range contractionPatterns {
		question = pattern.ReplaceAllString(question, contractions[i][1])
	}
	return lists.Map(wordPattern.FindAllString(question, -1), func(text string) item {
		if inner := strings.Trim(text, `"`); inner != text {
			return item{text: inner, word: strings.ToLower(inner), quoted: true}
		}
		word := strings.ToLower(text)
		return item{text: text, word: word, lemma: vocabulary().lemmas[word]}
	})
}
