package extractor

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/internal/dates"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// How many characters can change a date: before it, "last", "until" or the year that "that year" means; after it, "of last year".
const (
	beforeDate = 400
	afterDate  = 24
)

var (
	otherClause = regexp.MustCompile(`;|\b(while|whereas|but|after|before|because|although|though|when|until|since|following)\b`)
	// Beside one of these, "today" dates the telling.
	tellingBefore = regexp.MustCompile(`(?i)\b(said|announced|told \w+|reported|confirmed|revealed|unsealed|released|filed)( earlier| late)? $`)
	tellingAfter  = regexp.MustCompile(`^ (said|announced|told|reported|confirmed|revealed)\b`)
)

// dateOf reads the date that the network points at in the claim's own clause.
func (a *article) dateOf(f model.Claim, c assemble.Claim, mentions []*mention) string {
	s, o := mentions[f.Subject], mentions[f.Object]
	ends := model.Stretch{Start: min(s.Start, o.Start), End: max(s.End, o.End)}
	inSentence := func(m *mention) bool { return m.Type == model.Date && m.Start >= c.Start && m.End <= c.End }
	for i, m := range mentions {
		if f.Date[i] > 0.5 && inSentence(m) {
			return a.dateAt(m.Stretch, c.End)
		}
	}
	// The network seldom tags "yesterday" or "two years ago", so a happening or step takes the only such phrase of its clause.
	if !c.Happening && c.Predicate != graph.InvolvedIn && c.Predicate.Definition().Family != graph.Money || slices.ContainsFunc(mentions, inSentence) {
		return ""
	}
	sentence := string(a.text[c.Start:c.End])
	found := dates.Relative.FindAllStringIndex(sentence, -1)
	if len(found) != 1 {
		return ""
	}
	before, phrase, after := sentence[:found[0][0]], sentence[found[0][0]:found[0][1]], sentence[found[0][1]:]
	start := c.Start + utf8.RuneCountInString(before)
	at := model.Stretch{Start: start, End: start + utf8.RuneCountInString(phrase)}
	name := before != "" && phrase != strings.ToLower(phrase) // "USA Today"
	between := a.words(model.Stretch{Start: min(at.End, ends.Start), End: max(at.Start, ends.End)})
	if name || tellingBefore.MatchString(before) || tellingAfter.MatchString(after) || otherClause.MatchString(between) {
		return ""
	}
	return a.dateAt(at, c.End)
}

func (a *article) dateAt(phrase model.Stretch, sentenceEnd int) string {
	before, after := a.text[max(phrase.Start-beforeDate, 0):phrase.Start], a.text[phrase.End:min(phrase.End+afterDate, sentenceEnd)]
	return dates.OfClaim(string(before), a.words(phrase), string(after), a.draft.Document.Date)
}
