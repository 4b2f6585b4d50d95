package chat

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hearsay/extractor/internal/layout"
)

// span counts code points of the article.
type span struct{ start, end int }

func (s span) length() int        { return s.end - s.start }
func (s span) holds(in span) bool { return s.start <= in.start && in.end <= s.end }

// text finds a model's words in an article, whatever it did to their case, spacing, quotation marks and composition.
type text struct {
	runes []rune
	// folded is the form that is searched, and origins has the code point that each of its bytes came from.
	folded  string
	origins []int32
	// starts has each sentence's start, and then the text's end.
	starts []int
}

func newText(whole string) (*text, error) {
	t := &text{runes: []rune(whole)}
	t.folded, t.origins = fold(t.runes)
	starts, err := layout.SentenceStarts(layout.Prose(t.runes))
	for i, r := range t.runes {
		if r > unicode.MaxLatin1 && unicode.Is(unicode.Sentence_Terminal, r) { // the splitter knows only the English marks
			starts = append(starts, i+1)
		}
	}
	starts = append(starts, len(t.runes))
	slices.Sort(starts)
	t.starts = slices.Compact(starts)
	return t, err
}

func fold(runes []rune) (string, []int32) {
	var folded []byte
	var origins []int32
	for i, r := range runes {
		switch {
		case unicode.Is(unicode.Cf, r), unicode.IsSpace(r) && (len(folded) == 0 || folded[len(folded)-1] == ' '):
			continue
		case unicode.IsSpace(r):
			r = ' '
		case unicode.Is(unicode.Quotation_Mark, r):
			r = '"'
		case unicode.Is(unicode.Dash, r):
			r = '-'
		}
		for folded = norm.NFKD.AppendString(folded, string(unicode.ToLower(r))); len(origins) < len(folded); {
			origins = append(origins, int32(i))
		}
	}
	return string(folded), origins
}

func folded(words string) string {
	form, _ := fold([]rune(words))
	return strings.TrimSpace(form)
}

// find gives each place where some words stand whole, within a span.
func (t *text) find(words string, within span) []span {
	sought := folded(words)
	if !strings.ContainsFunc(sought, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return nil
	}
	from, _ := slices.BinarySearch(t.origins, int32(within.start))
	to, _ := slices.BinarySearch(t.origins, int32(within.end))
	var found []span
	for {
		i := strings.Index(t.folded[from:to], sought)
		if i < 0 {
			return found
		}
		last := from + i + len(sought) - 1
		at := span{int(t.origins[from+i]), int(t.origins[last]) + 1}
		cutsLetter := last+1 < len(t.origins) && t.origins[last+1] == t.origins[last]
		if !cutsLetter && !t.midWord(at.start) && !t.midWord(at.end) {
			found = append(found, at)
		}
		from += i + 1
	}
}

// spaced are the scripts in which a name is a word of its own. Others run words together, or join particles to them.
var spaced = []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit, unicode.Inherited}

func (t *text) midWord(i int) bool {
	return i > 0 && i < len(t.runes) && unicode.IsOneOf(spaced, t.runes[i-1]) && unicode.IsOneOf(spaced, t.runes[i])
}

func (t *text) whole() span { return span{0, len(t.runes)} }

func (t *text) at(s span) string { return string(t.runes[s.start:s.end]) }

// words gives a span on one line.
func (t *text) words(s span) string { return strings.Join(strings.Fields(t.at(s)), " ") }

// sentences widens a quote to whole sentences, so that a model cannot cut "denied that" from it.
func (t *text) sentences(s span) span {
	s = span{t.starts[sort.SearchInts(t.starts, s.start+1)-1], t.starts[sort.SearchInts(t.starts, s.end)]}
	for unicode.IsSpace(t.runes[s.start]) {
		s.start++
	}
	for unicode.IsSpace(t.runes[s.end-1]) {
		s.end--
	}
	return s
}
