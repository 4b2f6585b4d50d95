package questions

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// asDeed reads a clause whose link is a noun: "took bribes from", "faces charges", "payments by Norvik to Dresk".
func (c clause) asDeed() (found [][]Step) {
	content := func(i item) bool { return !i.is("preposition") && !i.is("particle") || i.lemma == "under" }
	// The verb may be any of the words, since many can be either: "ordered the strike", "struck a deal".
	for verb := -1; verb < len(c.words) && found == nil; verb++ {
		carrier := at(c.words, verb)
		if verb >= 0 && !carrier.is("give") && !carrier.is("get") && !carrier.is("behind") {
			continue
		}
		nouns := slices.Clone(c.words)
		if verb >= 0 {
			nouns = slices.Delete(nouns, verb, verb+1)
		}
		if verb < 0 && slices.ContainsFunc(nouns, func(i item) bool { return strings.HasSuffix(i.word, "ed") }) {
			continue
		}
		if carrier.lemma == "take" && slices.Contains(lemmasOf(nouns), "place") {
			nouns = lists.Filter(nouns, func(i item) bool { return i.lemma != "place" })
		}
		for _, s := range deedSenses(lemmasOf(lists.Filter(nouns, content)), carrier) {
			if doer, target, ok := c.parties(s, verb); ok {
				found = append(found, c.link(s, doer, target)...)
			}
		}
	}
	return found
}

// deedSenses takes the finer of two nouns for one link ("bribe payments"), and lets "lent money" be a loan.
func deedSenses(nouns []string, carrier item) []sense {
	deeds := vocabulary().deeds
	senses := deeds[bag(nouns)]
	if senses == nil && len(nouns) == 2 {
		if a, b := deeds[nouns[0]], deeds[nouns[1]]; a != nil && b != nil && (a[0].predicate == b[0].predicate || a[0].predicate == graph.Arms) {
			if senses = a; a[0].act == "" && b[0].act != "" {
				senses = b
			}
		}
	}
	if len(senses) > 0 && senses[0].predicate == graph.Funds && senses[0].act == "" && carrier.among("lend", "donate") {
		return vocabulary().clipped[carrier.lemma]
	}
	return senses
}

// parties says who does a deed, and to whom.
func (c clause) parties(s sense, verb int) (doer, target *argument, ok bool) {
	carrier, word := at(c.words, verb), verb
	if verb < 0 {
		word = len(c.words)
	}
	subject, others := c.subject(word)
	// The target of harm owns it ("Dresk's arrest"), and the doer of anything else ("Norvik's donations").
	suffered := hasMatter(s.predicate) || s.predicate == graph.Killed
	receives := carrier.is("get") && (carrier.lemma != "take" || !slices.Contains(lemmasOf(c.words), "action")) ||
		verb < 0 && suffered || carrier.is("give") && c.be && carrier.participle() && subject != nil && c.bePlace >= subject.place
	if verb < 0 && subject != nil && slices.ContainsFunc(others, func(a argument) bool { return a.marker == "against" || a.marker == "on" || a.marker == "of" }) {
		receives = false
	}
	if verb < 0 && subject != nil && c.be && slices.ContainsFunc(others, func(a argument) bool { return a.marker == "'s" }) {
		return nil, nil, false
	}
	place := func(a *argument, isTarget bool) bool {
		slot := &doer
		if isTarget {
			slot = &target
		}
		free := *slot == nil
		*slot = a
		return free
	}
	if subject != nil {
		place(subject, receives)
	}
	mutual := s.predicate == "" || s.predicate.Definition().Symmetric
	var bare []*argument
	for i := range others {
		a, fits := &others[i], true
		switch {
		case a.marker == "" || a.marker == "under" || mutual || a.marker == "'s" && len(c.arguments) == 2 && subject != nil && !a.asked && !suffered && !carrier.is("get"):
			bare = append(bare, a)
		case a.marker == "'s":
			fits = place(a, suffered || carrier.among("come") && slices.Contains(lemmasOf(c.words), "from"))
		case a.marker == "from" || a.marker == "by":
			fits = place(a, false)
		case a.marker == "in" || a.marker == "at":
			fits = s.predicate.Definition().Family != graph.Legal && s.predicate != graph.Killed && place(a, true)
		default:
			fits = (a.marker != "between" || a.second.named()) && a.marker != "about" && place(a, true)
		}
		if !fits {
			return nil, nil, false
		}
	}
	for _, a := range bare {
		if !place(a, doer != nil || target == nil && !a.where) {
			return nil, nil, false
		}
	}
	return doer, target, true
}
