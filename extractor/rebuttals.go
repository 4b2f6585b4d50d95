package extractor

import (
	"regexp"
	"slices"
	"sort"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// rebuttal matches what follows the denier in "Norvik has denied the charges." It must end
// there, or with a clause of its own: "denied the charge that …" says what it denies.
var rebuttal = regexp.MustCompile(`^(?:,[^,]{1,80},)?(?: (?:has|have|had|also|always|since|both|[a-z]+ly))* ` +
	`(?:den(?:y|ies|ied) (?:this|it|that|(?:any |all )?(?:involvement|responsibility|wrongdoing))|` +
	`(?:den(?:y|ies|ied)|reject(?:s|ed)?|dismiss(?:es|ed)?) (?:the|these|those|such|all|all the|this) (?:allegation|accusation|charge|claim|report)s?)` +
	`(?:[.,;:]|$| and | but | as | against )`)

const (
	// rebuttalReach is how far back, in characters, the denied sentence may end: about one sentence may come between.
	rebuttalReach     = 200
	rebuttalCertainty = 0.9
)

// deniable are the deeds and ties that a bare denial can be about. Posts and places are a sentence's background.
var deniable = []graph.Predicate{
	graph.Owns, graph.MemberOf, graph.Funds, graph.Trains, graph.Arms, graph.Supplies, graph.Supports,
	graph.CooperatesWith, graph.Met, graph.Pressures, graph.Attacked, graph.Killed,
}

// addRebuttals ties a denial that only points back to the hearsay before it, which the network
// cannot do, as it pairs mentions within a sentence. The denial's quote takes in both sentences.
func (a *article) addRebuttals() {
	found := slices.Clone(a.claims)
	slices.SortStableFunc(found, func(x, y *claim) int { return x.Start - y.Start })
	for _, m := range a.mentions {
		if m.entity == nil || !rebuttal.MatchString(a.after(m)) {
			continue
		}
		upTo := sort.Search(len(found), func(i int) bool { return found[i].Start > m.Sentence.Start })
		sentence := -1
		for _, c := range slices.Backward(found[:upTo]) {
			if c.End < m.Sentence.Start-rebuttalReach || c.Start < sentence {
				break
			}
			if c.deniableBy(m.entity) && !a.denies(c) {
				sentence = c.Start
				a.addDenial(c, m)
			}
		}
	}
}

// after is the rest of a mention's sentence, so far as a rebuttal could reach.
func (a *article) after(m *mention) string {
	rest := model.Stretch{Start: m.End, End: max(m.End, min(m.Sentence.End, m.End+200))}
	if rest.Start < rest.End && a.text[rest.Start] == ',' {
		return a.words(rest)
	}
	return " " + a.words(rest)
}

// deniableBy holds for hearsay about someone, unless it is their own word or they are its victim.
func (c *claim) deniableBy(denier *entity) bool {
	victim := c.Predicate == graph.Attacked || c.Predicate == graph.Killed || c.Predicate == graph.Pressures
	return (c.Stance == graph.Alleged || c.Stance == graph.Reported) && slices.Contains(deniable, c.Predicate) &&
		c.source != denier && c.subject != c.object && (c.subject == denier || c.object == denier && !victim)
}

// denies reports whether a claim's own sentence already has its denial.
func (a *article) denies(c *claim) bool {
	return slices.ContainsFunc(a.claims, func(other *claim) bool {
		return other.Stance == graph.Denied && other.Start == c.Start && other.Predicate == c.Predicate && other.subject == c.subject && other.object == c.object
	})
}

func (a *article) addDenial(c *claim, denier *mention) {
	denial := *c
	denial.Stance, denial.source, denial.End = graph.Denied, denier.entity, denier.Sentence.End
	if denial.Confidence *= rebuttalCertainty * float64(denier.certainty); denial.Confidence >= graph.LowestConfidence {
		a.claims = append(a.claims, &denial)
	}
}
