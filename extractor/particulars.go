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

func (a *article) bearsOut(c assemble.Claim) bool {
	words := gravest[c.Act]
	return words == nil || words.MatchString(a.quote(c))
}

// checked holds a payment's act to its sentence's words, since a bribe is the gravest thing to call one.
func (a *article) checked(act graph.Act, c assemble.Claim) graph.Act {
	sentence := a.quote(c)
	_, after, found := strings.Cut(sentence, c.Amount.Text)
	switch {
	case c.Predicate == graph.Funds && !c.Amount.IsZero() && found && inBribes.MatchString(after):
		return graph.ActBribed
	case act == graph.ActBribed && !bribery.MatchString(sentence):
		return ""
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
	if figure.PerUnit || figure.Share != 0 && !holds {
		return graph.Amount{}, 0
	}
	return figure.Amount, figure.Share
}

// matterOf gives the wrongdoing as it reads in a sentence, without the capitals of a headline.
func (a *article) matterOf(f model.Claim, sentence model.Stretch) string {
	matter := strings.Trim(a.words(f.Matter), ` ,;:."“”`)
	if layout.InHeadlineCase(a.text[sentence.Start:sentence.End]) {
		return strings.ToLower(matter)
	}
	return matter
}
