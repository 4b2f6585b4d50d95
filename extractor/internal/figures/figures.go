// Package figures finds sums of money and percentages in text, and reads their values.
package figures

import (
	_ "embed" // for the pattern
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
)

// Figure is a sum or, where Amount is zero, a share in per cent. Offsets count code points.
type Figure struct {
	Start, End int
	Amount     graph.Amount
	Share      float64
	// PerUnit is for the price of one share or the like, which is not what changed hands.
	PerUnit bool
	// Garbled is for a sum whose digits run on past a misprint, so that its value is unknown.
	Garbled bool
}

// Usable reports whether a claim can take the figure as its own.
func (f Figure) Usable() bool { return !f.PerUnit && !f.Garbled }

//go:embed pattern.txt
var patternFile string

var pattern = sync.OnceValue(func() *regexp.Regexp {
	parts := map[string]string{}
	for line := range strings.Lines(patternFile) {
		if name, expression, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " "); name != "#" {
			parts["<"+name+">"] = regexp.MustCompile(`<[A-Z]+>`).ReplaceAllStringFunc(expression, func(part string) string { return "(?:" + parts[part] + ")" })
		}
	}
	return regexp.MustCompile(parts["<FIGURE>"])
})

var (
	percent = regexp.MustCompile(`(?i)(%|per ?cent)$`)
	hedge   = regexp.MustCompile(`(?i)\b(about|around|approximately|roughly|some|nearly|almost|(just )?over|just under|close to|(more|less) than|at least|up to|as much as|in excess of|an estimated)\s$`)
)

var (
	perUnit   = regexp.MustCompile(`^(?: \([^)]{0,24}\))? (?:a|per|for each) (?:\w+ )?(?:share|unit|barrel|ton|tonne|ounce)\b`)
	runsOn    = regexp.MustCompile(`^(?:[.,]?\d| ?, ?\d{3}\b| \d+[.,]\d)`)
	perPeriod = regexp.MustCompile(`^(?: \([^)]{0,24}\))?( (?:an?|per) (?:hour|day|week|month|year)\b| annually\b)( (?:ago|later|earlier|before|after)\b)?`)
)

// period gives the " a month" that follows a recurring sum, without which it would read as the whole.
func period(after string) string {
	if found := perPeriod.FindStringSubmatch(after); found != nil && found[2] == "" {
		return found[1]
	}
	return ""
}

var groupOfDigits = regexp.MustCompile(`(\d) (\d)`)

// onOneLine joins groups of digits by a no-break space, since "$4" at a line's end would read as the sum.
func onOneLine(sum string) string {
	return groupOfDigits.ReplaceAllString(strings.Join(strings.Fields(sum), " "), "$1\u00a0$2")
}

// lowerBound is what comes before the upper end of a range. In "from 10 to 15%" there is none: the stake has grown.
var lowerBound = regexp.MustCompile(`\bbetween [^\s\d]{0,4}\d[\d,.]*(?:%| ?[a-z]+)? and $`)

// In bytes.
const (
	longestHedge = 16
	longestBound = 40
)

// Find gives a text's figures, in order.
func Find(text string) []Figure {
	var found []Figure
	bytes, points := 0, 0
	for _, at := range pattern().FindAllStringIndex(text, -1) {
		words := text[at[0]:at[1]]
		start := points + utf8.RuneCountInString(text[bytes:at[0]])
		bytes, points = at[1], start+utf8.RuneCountInString(words)
		lower := lowerBound.FindString(text[max(at[0]-longestBound, 0):at[0]])
		words = lower + words
		figure, value := Figure{Start: start, End: points}, valueOf(words)
		switch {
		case value <= 0:
			continue
		case !percent.MatchString(words):
			before := strings.ToLower(hedge.FindString(text[max(at[0]-longestHedge, 0):at[0]]))
			figure.Amount = graph.Amount{Value: value, Currency: currencyOf(strings.TrimPrefix(words, "between ")), Text: onOneLine(before + words + period(text[at[1]:]))}
			figure.PerUnit = perUnit.MatchString(text[at[1]:])
			figure.Garbled = unicode.IsDigit(rune(words[len(words)-1])) && runsOn.MatchString(text[at[1]:])
		case value <= 100:
			figure.Share = value
		default:
			continue
		}
		if last := len(found) - 1; last >= 0 && found[last].End > start-utf8.RuneCountInString(lower) {
			found[last].Amount, found[last].Share = figure.Amount, figure.Share // either end stands for the range
		}
		found = append(found, figure)
	}
	return found
}
