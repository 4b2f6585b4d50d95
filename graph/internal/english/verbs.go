package english

import "strings"

// irregular gives the past and the participle of the verbs that do not add -ed. A verb may be listed by its past alone.
var irregular = map[string][2]string{
	"is": {"was", "been"}, "has": {"had", "had"}, "leads": {"led", "led"},
	"was": {"was", "been"}, "took": {"took", "taken"}, "spoke": {"spoke", "spoken"}, "stole": {"stole", "stolen"},
}

// inflected changes the verbs of a phrase: its first word, and each that follows "or".
// "Legal or police" is safe, since change leaves alone what is not a verb.
func inflected(phrase string, change func(verb string) string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		if i == 0 || words[i-1] == "or" {
			words[i] = change(word)
		}
	}
	return strings.Join(words, " ")
}

func present(verb string) bool { return strings.HasSuffix(verb, "s") && verb != "was" }

func base(verb string) string {
	switch {
	case verb == "has":
		return "have"
	case strings.HasSuffix(verb, "ies"):
		return strings.TrimSuffix(verb, "ies") + "y"
	}
	return strings.TrimSuffix(verb, "s")
}

// Present reports whether a phrase such as "works for" is in the present tense.
func Present(phrase string) bool {
	first, _, _ := strings.Cut(phrase, " ")
	return present(first)
}

// Past turns "owns or has a stake in" into "owned or had a stake in".
func Past(phrase string) string {
	return inflected(phrase, func(verb string) string {
		switch forms, known := irregular[verb]; {
		case known:
			return forms[0]
		case present(verb):
			return strings.TrimSuffix(strings.TrimSuffix(verb, "s"), "e") + "ed"
		}
		return verb
	})
}

// OfMany turns "is a member of" into "are members of".
func OfMany(phrase string) string {
	phrase = inflected(phrase, func(verb string) string {
		switch {
		case verb == "is":
			return "are"
		case verb == "was":
			return "were"
		case present(verb):
			return base(verb)
		}
		return verb
	})
	if words := strings.Fields(phrase); len(words) > 2 && (words[0] == "are" || words[0] == "were") && words[1] == "a" {
		words[2] += "s"
		return words[0] + " " + strings.Join(words[2:], " ")
	}
	return phrase
}

func participle(phrase string) string {
	return inflected(phrase, func(verb string) string {
		if forms, known := irregular[verb]; known {
			return forms[1]
		}
		return verb
	})
}

// Gerund is what follows "denies": "funding", "having met".
func Gerund(phrase string) string {
	if !Present(phrase) {
		return "having " + participle(phrase)
	}
	return inflected(phrase, func(verb string) string {
		if verb == "is" {
			return "being"
		}
		return strings.TrimSuffix(base(verb), "e") + "ing"
	})
}

// Infinitive is what follows "to": "fund", "have met".
func Infinitive(phrase string) string {
	if !Present(phrase) {
		return "have " + participle(phrase)
	}
	return inflected(phrase, func(verb string) string {
		if verb == "is" {
			return "be"
		}
		return base(verb)
	})
}

// WithAdverb gives "allegedly bribed", but "was allegedly charged".
func WithAdverb(adverb, phrase string) string {
	if first, rest, _ := strings.Cut(phrase, " "); first == "is" || first == "are" || first == "was" || first == "were" {
		return first + " " + adverb + " " + rest
	}
	return adverb + " " + phrase
}
