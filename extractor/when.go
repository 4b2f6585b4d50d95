package extractor

import (
	"slices"
	"strings"

	"hearsay/extractor/internal/dates"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// dateSurroundings is how many characters on each side can change a date: "last", "until", "of last year".
const dateSurroundings = 24

// dateOf reads the date that the network points at in the claim's own sentence.
func (a *article) dateOf(f model.Claim, c *claim, mentions []*mention) string {
	inSentence := func(m *mention) bool { return m.Type == model.Date && m.Start >= c.Start && m.End <= c.End }
	for i, m := range mentions {
		if f.Date[i] > 0.5 && inSentence(m) {
			before, after := a.text[max(m.Start-dateSurroundings, c.Start):m.Start], a.text[m.End:min(m.End+dateSurroundings, c.End)]
			return dates.OfClaim(string(before), a.words(m.Stretch), string(after), a.date)
		}
	}
	// The network seldom tags "yesterday". Beside a speaker it may date the speech, so only a stated happening takes it.
	if !c.happening || c.Stance != graph.Stated || slices.ContainsFunc(mentions, inSentence) {
		return ""
	}
	sentence := string(a.text[c.Start:c.End])
	if found := dates.Relative.FindAllStringIndex(sentence, -1); len(found) == 1 {
		before, phrase := sentence[:found[0][0]], sentence[found[0][0]:found[0][1]]
		if before == "" || phrase == strings.ToLower(phrase) { // not "USA Today"
			return dates.OfClaim(before, phrase, sentence[found[0][1]:], a.date)
		}
	}
	return ""
}
