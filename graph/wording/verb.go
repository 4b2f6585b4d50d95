package wording

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// A victim is never merely "involved in" a killing.
var roleVerbs = map[graph.Role]string{
	graph.Perpetrator: "was a perpetrator of",
	graph.Victim:      "was a victim of",
	graph.Location:    "was the location of",
	graph.Accused:     "is the party to",
}

// isCase reports whether a link is told by its steps, which take no object.
func isCase(link graph.Link) bool { return link.Predicate == graph.InvolvedIn && len(link.Acts) > 0 }

// Step is a step of a case, without a name: "charged", "pleaded guilty".
func Step(step graph.Act) string {
	return strings.TrimPrefix(plainVerb(graph.Link{Predicate: graph.InvolvedIn}, step), "was ")
}

// plainVerb is that of an act or, without one, the widest that the predicate needs: to be sued is not to be prosecuted.
func plainVerb(link graph.Link, act graph.Act) string {
	defined, _ := link.Predicate.Act(act)
	return cmp.Or(link.Phrase, defined.Verb, roleVerbs[link.Role], link.Predicate.Definition().Verb)
}

// verb agrees with its subject, and says if the tie has ended. The analyst's own phrase is never inflected.
func verb(link graph.Link, act graph.Act, many bool) string {
	words := plainVerb(link, act)
	if link.Phrase != "" {
		return english.Joined(" ", pick(link.Former, "formerly", ""), words)
	}
	ended := link.Former && english.Present(words)
	if ended {
		words = english.Past(words)
	}
	if many {
		words = english.OfMany(words)
	}
	if ended {
		return english.WithAdverb("formerly", words)
	}
	return words
}

// about brings in a matter: "with wire fraud". It is empty if the act takes none.
func about(predicate graph.Predicate, act graph.Act, matter string) string {
	if defined, _ := predicate.Act(act); defined.Matter != "" && matter != "" {
		return defined.Matter + " " + matter
	}
	return ""
}

// acts returns a link's acts, after a blank one if its status rests on claims that give none.
// Without that, a stated payment that is an alleged bribe would be worded by the bribe alone.
func acts(link graph.Link) []graph.LinkAct {
	if isCase(link) || slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool {
		return act.Status == link.Status || act.Status == graph.StatusContested || link.Status == graph.StatusContested && act.Status != graph.StatusDenied
	}) {
		return link.Acts
	}
	return append([]graph.LinkAct{{Status: link.Status}}, link.Acts...)
}

// hedge marks an act that stands otherwise than its link does.
func hedge(link graph.Link, act graph.LinkAct, words string, many bool) string {
	switch {
	case act.Status == link.Status, act.Status == graph.StatusStated:
		return words
	case act.Status == graph.StatusDenied:
		return pick(many, "are", "is") + " said not to " + english.Infinitive(plainVerb(link, act.Act))
	case act.Status == graph.StatusContested:
		return english.WithAdverb("by some accounts", words)
	case act.Act == graph.ActAccused, act.Act == graph.ActDisputed: // these are someone's word by nature
		return words
	}
	return english.WithAdverb(string(act.Status)+"ly", words)
}

func phrase(link graph.Link, many bool) string {
	var verbs []string
	for _, act := range acts(link) {
		verbs = append(verbs, hedge(link, act, verb(link, act.Act, many), many))
	}
	return english.All(verbs)
}

// mostInLabel is how many acts a label has room for, beside answers and denials.
const mostInLabel = 2

// Short is a link's phrase for a line of a picture, without its status: "paid, allegedly bribed".
// Of many acts it keeps the latest, and every one that speaks for the party.
func Short(link graph.Link) string {
	var verbs []string
	room := mostInLabel
	for _, act := range slices.Backward(acts(link)) {
		defined, known := link.Predicate.Act(act.Act)
		if !defined.Answer && act.Status != graph.StatusDenied {
			if room--; room < 0 && known {
				continue
			}
		}
		words := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(cmp.Or(defined.Verb, roleVerbs[link.Role]), "was "), "a "), "the ")
		verbs = append(verbs, hedge(link, act, cmp.Or(link.Phrase, words, link.Predicate.Definition().Label), false))
	}
	slices.Reverse(verbs)
	return strings.Join(verbs, ", ") + pick(link.Former, " (formerly)", "")
}

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
