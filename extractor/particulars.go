package extractor

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/internal/layout"
	"hearsay/extractor/model"
	"hearsay/graph"
)

const (
	leastAct    = 0.4
	leastFigure = 0.5
	// A sentence can tell of several steps ("arrested and charged"), but each beyond the first must be sure.
	leastFurtherAct = 0.7
)

// actsOf gives a claim's acts, the likeliest first. With none, it gives the empty act.
func actsOf(f model.Claim, predicate graph.Predicate) []graph.Act {
	acts, best := []graph.Act{""}, float32(leastAct)
	for _, act := range predicate.Acts() {
		if p := f.Acts[string(act)]; p > best {
			acts[0], best = act, p
		}
	}
	for _, act := range predicate.Acts() {
		if act != acts[0] && f.Acts[string(act)] > leastFurtherAct && predicate.Definition().Family == graph.Legal && !rivals(act, acts[0]) {
			acts = append(acts, act)
		}
	}
	return acts
}

// rivals are two readings of one word: a regulator's suit also "charges".
func rivals(a, b graph.Act) bool {
	return a == graph.ActSued && b == graph.ActCharged || a == graph.ActCharged && b == graph.ActSued
}

var (
	inBribes  = regexp.MustCompile(`^ in (cash )?(bribes|kickbacks)\b`)
	bribery   = regexp.MustCompile(`(?i)brib|kick|corrupt|graft|gratuit|pay-?off|paid off|backhand|improper payment|illicit payment|in (exchange|return)`)
	penalty   = regexp.MustCompile(`(?i)\b(fine[ds]?|penalt\w+|pay)\b`)
	noContest = regexp.MustCompile(`(?i)\b(neither|without) admit\w* n?or den`)
)

// gravest are the steps that say someone is guilty or has paid for it, and the words without which a sentence does not tell of one.
var gravest = map[graph.Act]*regexp.Regexp{
	graph.ActConvicted:     regexp.MustCompile(`(?i)convict|f[io]u?nd|verdict|jur(y|ies|or)|guilty (of|on|in|after|at)\b|ruled|adjudg|liable|felon`),
	graph.ActPleadedGuilty: regexp.MustCompile(`(?i)\bple[ad]|admi[ts]|confess|no contest`),
	graph.ActSentenced: regexp.MustCompile(`(?i)senten|jail|prison|years|months|days|\bterm|probation|\blife\b|death|hang|execut|punish|serv|bars|custod|cell\b|` +
		`order|impos|fine|penal|\bpa[yi]|repa[yi]|forfeit|restitut|confiscat|condemn|lock|confine|incarcer|detention|supervis`),
	graph.ActSettled: regexp.MustCompile(`(?i)settl|agree|consent|resol|\bpa[yi]|deal|judgment|penal|fine|forfeit|hand\w* over|accept|remit|disgorg|accord\b`),
}

var (
	onlySought = regexp.MustCompile(`(?i)\b(?:seek(?:s|ing)?|sought|asked for|could face|faces)(?: [\w$£€.,]+){0,4} (?:fines?|penalt(?:y|ies))\b`)
	fined      = regexp.MustCompile(`(?i)\b(?:fined|imposed|levied|ordered)\b`)
)

func (a *article) bearsOut(c assemble.Claim) bool {
	if c.Act == graph.ActFined && onlySought.MatchString(a.quote(c)) && !fined.MatchString(a.quote(c)) {
		return false
	}
	words := gravest[c.Act]
	return words == nil || words.MatchString(a.quote(c))
}

// checked holds a payment's act to its sentence's words, since a bribe is the gravest thing to call one.
// A sanction that has a sum is a fine, as a ban costs none.
func (a *article) checked(act graph.Act, c assemble.Claim) graph.Act {
	sentence := a.quote(c)
	_, after, found := strings.Cut(sentence, strings.Join(strings.Fields(c.Amount.Text), " "))
	switch {
	case c.Predicate == graph.Funds && !c.Amount.IsZero() && found && inBribes.MatchString(after):
		return graph.ActBribed
	case act == graph.ActBribed && !bribery.MatchString(sentence):
		return ""
	case c.Predicate == graph.Sanctions && !c.Amount.IsZero() && penalty.MatchString(sentence):
		return graph.ActFined
	}
	return act
}

// figureOf gives a claim's sum or stake. Only money, penalties and steps have a sum, and only a holding or an investment a stake.
func figureOf(f model.Claim, w window, predicate graph.Predicate) (graph.Amount, float64) {
	family := predicate.Definition().Family
	// The figures count together against having none, since a sum and its conversion, or a total and its parts, divide the choice.
	if family != graph.Money && family != graph.Legal && predicate != graph.InvolvedIn || 1-f.Figure.None() <= leastFigure {
		return graph.Amount{}, 0
	}
	figure := w.figures[slices.Index(f.Figure, slices.Max(f.Figure))]
	holds := predicate == graph.Owns || predicate == graph.Funds && f.Acts[string(graph.ActInvested)] > leastAct
	if !figure.Usable() || figure.Share != 0 && !holds {
		return graph.Amount{}, 0
	}
	return figure.Amount, figure.Share
}

// priceOfStake is what stands between a stake and its price: "in Norvik for", "of the firm from Ruiz for about".
var priceOfStake = regexp.MustCompile(`^ (?:(?:\pL+ ){0,2}(?:stake|interest|shares?|holding)|of|in)\b(?:[^,;]|, (?:Inc|Ltd))* (?:for|at a (?:price|cost) of)(?: \p{Ll}+){0,2} $`)

// completeDeal gives a purchase both its stake and its price, of which the network chooses one.
func (a *article) completeDeal(c *assemble.Claim, w window) {
	for i := 1; i < len(w.figures); i++ {
		stake, price := w.figures[i-1], w.figures[i]
		if stake.Start < c.Start || price.End > c.End || stake.Share == 0 || price.Share != 0 || !price.Usable() {
			continue
		}
		if (c.Share == stake.Share || c.Amount == price.Amount) && priceOfStake.MatchString(string(a.text[stake.End:price.Start])) {
			c.Share, c.Amount = stake.Share, price.Amount
			return
		}
	}
}

// matterOf gives the wrongdoing as it reads in a sentence, without the capitals of a headline.
func (a *article) matterOf(f model.Claim, sentence model.Stretch) string {
	matter := strings.Trim(a.words(f.Matter), ` ,;:."“”`)
	if layout.InHeadlineCase(a.text[sentence.Start:sentence.End]) {
		return strings.ToLower(matter)
	}
	return matter
}
