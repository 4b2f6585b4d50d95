package extractor

import (
	"regexp"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// The network can put someone who is in a case or a deal on its wrong side.

const (
	// toVerb is what can stand between a subject and its active verb.
	toVerb = `^(?:,[^,]+,)? (?:(?:is|are|has|have|had|also|later|then|now|agreed to) )*['‘]?`
	// toName is what can stand between a preposition and its name: "the Danish shipping firm".
	toName = `(?: the)?(?: [\pL.-]+){0,3} $`
	staff  = `(?:executive|employee|officer|manager|director|banker|trader|boss|chief|head|chairman|president|founder|worker|member|partner|owner|leader)s?`
)

var (
	suesAfter  = regexp.MustCompile(toVerb + `(?:sues|suing|(?:filed|filing|brought|bringing|lodged) (?:an?|its|his|her|their|suit|for)\b)`)
	suesBefore = regexp.MustCompile(`(?:suit|action|claim|complaint|appeal|challenge|attempt|bid)(?: was| is)?(?: filed| brought| lodged)? (?:by` + toName + `|on behalf of [^.;]*$)`)
	against    = regexp.MustCompile(`\b(?:against|sued|sues|suing)\b[^;]*$`)
	ownSuit    = regexp.MustCompile(`^['’]s?(?: \w+)? (?:allegations?|accusations?|claims?|(?:law)?suit|complaint)\b`)

	staffBefore = regexp.MustCompile(`(?i)\b` + staff + ` (?:at|of|from)` + toName)
	staffAfter  = regexp.MustCompile(`(?i)^(?:['’]s)?(?: (?:ex|former|top|senior))?[ -]` + staff + `\b`)

	buying     = regexp.MustCompile(`(?i)\b(?:buy|bought|purchas|acqui|tak(?:e|ing)|took|merg|pay|paid|bid|snap|swallow|absorb|invest|deal|won\b|pick)`)
	selling    = regexp.MustCompile(`(?i)\b(?:sold|sell|sale\b|offload|divest|dispos|auction)`)
	sellsAfter = regexp.MustCompile(toVerb + `(?:sold|sells?|selling|offload\w+|divest\w+|disposed of) (?:[^t]|t[^o])`)
	soldTo     = regexp.MustCompile(`\b(?:sold|sells) [^,;]+ to(?: [^ ,;]+){0,5} $`)
	unitAfter  = regexp.MustCompile(`^(?:['’]s?)?(?: [\pL-]+){0,2} (?:unit|division|operations|business|arm|subsidiary)\b`)
	toBefore   = regexp.MustCompile(`\b(?:to|by)\b[^.;]*$`)
)

// around gives the words of a mention's sentence before it, and those after it.
func (a *article) around(m *mention) (before, after string) {
	return string(a.text[min(m.Sentence.Start, m.Start):m.Start]), string(a.text[m.End:max(m.End, m.Sentence.End)])
}

// mayFace reports whether a step can have been taken against a mention. Whoever brings a suit
// is neither sued nor cleared by it, and a firm is not charged because its executive is.
func (a *article) mayFace(m *mention, step graph.Act) bool {
	before, after := a.around(m)
	switch step {
	case graph.ActSued, graph.ActCleared:
		brings := suesBefore.MatchString(before) || suesAfter.MatchString(after) || ownSuit.MatchString(after)
		return !brings || against.MatchString(before)
	case graph.ActArrested, graph.ActCharged, graph.ActPleadedGuilty, graph.ActConvicted, graph.ActSentenced:
		return m.Type != model.Organization || !staffBefore.MatchString(before) && !staffAfter.MatchString(after)
	}
	return true
}

// onlyItsUnit holds for the "Norvik" of "Norvik's shipping arm", whose buyer does not own Norvik.
func (a *article) onlyItsUnit(m *mention) bool {
	_, after := a.around(m)
	return unitAfter.MatchString(after) && (after[0] != ' ' || possessive.MatchString(a.words(m.Stretch)))
}

// heedSale keeps a purchase and its price for the buyer. The seller's holding has ended, and
// it never held the one that it sold to, for which the result is false.
func (a *article) heedSale(c *assemble.Claim, owner, owned *mention) bool {
	if c.Act == graph.ActBought {
		before, after := a.around(owner)
		sentence := a.quote(*c)
		sale := selling.MatchString(sentence)
		if sellsAfter.MatchString(after) || !buying.MatchString(sentence) && (!sale || !toBefore.MatchString(before)) {
			c.Act, c.Former, c.Happening = "", c.Former || sale, false
			if before, _ := a.around(owned); soldTo.MatchString(before) {
				return false
			}
		}
	}
	if c.Act != graph.ActBought {
		c.Amount = graph.Amount{}
	}
	return true
}
