package wording

import (
	"cmp"
	"strings"

	"hearsay/graph"
)

// widened has the predicates whose own phrase would say more than some of the
// sentences that they cover: to be sued or investigated is not to be prosecuted.
var widened = map[graph.Predicate]string{
	graph.Prosecutes: "took legal or police action against",
	graph.Owns:       "owns or has a stake in",
	graph.Met:        "met or spoke with",
	graph.Opposes:    "opposes or criticises",
}

var rolePhrases = map[graph.Role]string{
	graph.Perpetrator: "was a perpetrator of",
	graph.Victim:      "was a victim of",
	graph.Location:    "was the location of",
}

// forms gives the plural and the past of the present-tense verbs in the phrases.
var forms = map[string]struct{ plural, past string }{
	"leads": {"lead", "led"}, "works": {"work", "worked"}, "owns": {"own", "owned"}, "has": {"have", "had"},
	"funds": {"fund", "funded"}, "trains": {"train", "trained"}, "arms": {"arm", "armed"}, "supplies": {"supply", "supplied"},
	"supports": {"support", "supported"}, "cooperates": {"cooperate", "cooperated"}, "accuses": {"accuse", "accused"},
	"opposes": {"oppose", "opposed"}, "criticises": {"criticise", "criticised"}, "pressures": {"pressure", "pressured"},
	"sanctions": {"sanction", "sanctioned"}, "is": {"are", "was"},
}

var pluralPhrases = strings.NewReplacer("was ", "were ", "a member", "members", "a perpetrator", "perpetrators", "a victim", "victims")

// verb is what reads between the two names.
func verb(link graph.Link, role graph.Role, many, former bool) string {
	if link.Phrase != "" {
		if former {
			return "formerly " + link.Phrase
		}
		return link.Phrase
	}
	words := strings.Fields(cmp.Or(rolePhrases[role], widened[link.Predicate], link.Predicate.Phrase()))
	ended := false
	for i, word := range words {
		if form, present := forms[word]; present && former {
			words[i], ended = form.past, true
		} else if present && many {
			words[i] = form.plural
		}
	}
	if ended && words[0] == "was" {
		words[0] = "was formerly"
	} else if ended {
		words[0] = "formerly " + words[0]
	}
	if many {
		return pluralPhrases.Replace(strings.Join(words, " "))
	}
	return strings.Join(words, " ")
}

// shortened keeps a label short enough for a line of a figure.
var shortened = map[graph.Predicate]string{graph.Prosecutes: "legal action against", graph.Owns: "owns or part-owns"}

func label(link graph.Link, role graph.Role, former bool) string {
	phrase := cmp.Or(link.Phrase, strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(rolePhrases[role], "was "), "a "), "the "),
		shortened[link.Predicate], link.Predicate.Phrase())
	if former {
		return phrase + " (formerly)"
	}
	return phrase
}
