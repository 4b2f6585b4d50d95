package graph

// TextMatch is a condition on the words of an article. It has one of Phrase, Any and All.
type TextMatch struct {
	// Phrase is words that stand side by side in the title or the text, whatever their
	// case and accents. Each is lower-case letters and digits.
	Phrase []string
	// Prefix lets a Phrase of one word be the start of a word.
	Prefix bool
	// Title keeps a Phrase to the title.
	Title bool

	Any []TextMatch
	All []TextMatch
	// None goes only beside All.
	None []TextMatch
}

// Text gives the query's Match or Words as one condition. It reports false if there is none.
func (q DocumentQuery) Text() (match TextMatch, some bool) {
	if q.Match != nil {
		return *q.Match, true
	}
	for _, word := range q.Words {
		match.All = append(match.All, TextMatch{Phrase: []string{word}})
	}
	return match, match.All != nil
}
