package plain

import (
	"regexp"
	"strings"
)

var (
	noteMark = regexp.MustCompile(`^(?:[\[(]?(?:\d{1,3}|[*∗†‡§¶]+)(?:[,–-] ?\d{1,3})*[\])]?,?|\[[a-z]\])+$`)
	// power matches the end of a text and a raised number that is its exponent.
	power = regexp.MustCompile(`(?:(?:^|[\s\d/])(?:[kcm]?m|ft)\^[23]|(?:^|[\s×x])10\^[-−]?\d\d?)$`)
	// typedMark matches the end of a name and a footnote's number in raised characters.
	typedMark = regexp.MustCompile(`(\p{Lu}\pL{2,}[.,;:”’]*)[⁰¹²³⁴-⁹]+`)
	exponents = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻", "−", "⁻")
)

// Raised returns what stands for superscript that follows some text. A footnote's mark
// goes, so that it is no part of a name or a number. An exponent and the "th" of "4th" stay.
func Raised[Text string | []byte](before Text, raised string) string {
	mark := strings.TrimSpace(raised)
	switch {
	case power.MatchString(string(before[max(len(before)-4, 0):]) + "^" + mark):
		return exponents.Replace(raised)
	case noteMark.MatchString(mark):
		return strings.Replace(raised, mark, "", 1)
	}
	return raised
}
