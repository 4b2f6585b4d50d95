package plain

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

//go:embed words.txt
var wordLists string

var words = func() (w struct{ joiners, titles, heads, tails, endings map[string]bool }) {
	lists := map[string]map[string]bool{}
	for line := range strings.Lines(wordLists) {
		if name, list, found := strings.Cut(line, ":"); found && name[0] != '#' {
			if lists[name] == nil {
				lists[name] = map[string]bool{}
			}
			for word := range strings.FieldsSeq(list) {
				lists[name][word] = true
			}
		}
	}
	w.joiners, w.titles, w.heads, w.tails, w.endings =
		lists["joiners"], lists["titles"], lists["heads"], lists["tails"], lists["endings"]
	return w
}()

// Typeset cleans paragraphs of printed lines, in which a hyphen at the end of
// a line more often splits a word than joins two.
func Typeset(paragraphs [][]string) string {
	for _, lines := range paragraphs {
		for i, line := range lines {
			lines[i] = tidy(line)
		}
	}
	return join(paragraphs, hyphenation(paragraphs))
}

// splitting is how readily a text splits words at the end of a line.
type splitting int

const (
	never splitting = iota
	seldom
	often
)

// hyphenation counts the lines that end in a hyphen. Compounds alone account for one in fifty.
func hyphenation(paragraphs [][]string) splitting {
	all, hyphened := 0, 0
	for _, lines := range paragraphs {
		for _, line := range lines {
			if all++; endsInHyphen(line) {
				hyphened++
			}
		}
	}
	if 30*hyphened < all {
		return seldom
	}
	return often
}

func join(paragraphs [][]string, splits splitting) string {
	var text strings.Builder
	var spelled map[string]bool
	initial := false
	for _, lines := range paragraphs {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
		for i, line := range lines {
			if i == 0 && text.Len() > 0 {
				text.WriteString(parting(initial, line))
			}
			initial = len(lines) == 1 && isInitial(line)
			switch {
			case i+1 == len(lines), strings.HasSuffix(line, softHyphen):
				line = strings.TrimRight(line, softHyphen+" ")
			case endsInHyphen(line):
				if spelled == nil {
					spelled = vocabulary(paragraphs)
				}
				line = line[:len(line)-1] + hyphenBetween(lastWord(line), lines[i+1], spelled, splits)
			case !endsInClosedDash(line):
				line += " "
			}
			text.WriteString(line)
		}
	}
	return norm.NFC.String(text.String())
}

// parting returns what stands before a paragraph. A dropped capital, in a block of its own, starts its first word.
func parting(afterInitial bool, line string) string {
	if first, _, _ := strings.Cut(line, " "); afterInitial && isLower(first) {
		return ""
	}
	return "\n\n"
}

func isInitial(line string) bool {
	line = strings.TrimLeft(line, `"'“‘`)
	letter, size := utf8.DecodeRuneInString(line)
	return size == len(line) && unicode.IsUpper(letter)
}

func endsInHyphen(line string) bool {
	before, found := strings.CutSuffix(line, "-")
	last, _ := utf8.DecodeLastRuneInString(before)
	return found && (unicode.IsLetter(last) || unicode.IsDigit(last) || last == '.')
}

func endsInClosedDash(line string) bool {
	return strings.HasSuffix(line, "—") && lastWord(line) != "—"
}

// hyphenBetween returns what stands for the hyphen that ends a line. The text's
// own spelling elsewhere is the best guide.
func hyphenBetween(last, next string, spelled map[string]bool, splits splitting) string {
	first, _, _ := strings.Cut(next, " ")
	before, after := bareWord(last), bareWord(first)
	head := before[strings.LastIndexByte(before, '-')+1:]
	tail, _, _ := strings.Cut(after, "-")
	initial, _ := utf8.DecodeRuneInString(first)
	final, _ := utf8.DecodeLastRuneInString(last[:len(last)-1])
	switch {
	case spelled[before+"-"+after]:
		return "-"
	case spelled[before+after]:
		return ""
	case after == "and", after == "or" && splits == never:
		return "- " // "pro- and anti-government"
	case !unicode.IsLower(initial) || !unicode.IsLower(final), len(head) == 1:
		return "-"
	case words.endings[tail]:
		return ""
	case splits == never, words.heads[head], words.tails[tail]:
		return "-"
	case len(head) > 3 && len(tail) > 3 && (spelled[head] && spelled[tail] || splits == seldom && isLower(last)):
		return "-"
	}
	return ""
}

// vocabulary gathers the whole words: those that no line break splits.
func vocabulary(paragraphs [][]string) map[string]bool {
	spelled := map[string]bool{}
	for _, lines := range paragraphs {
		split := false
		for _, line := range lines {
			for word := range strings.FieldsSeq(line) {
				if !split && !strings.HasSuffix(word, "-") {
					spelled[bareWord(word)] = true
				}
				split = false
			}
			split = endsInHyphen(line)
		}
	}
	return spelled
}

func bareWord(word string) string {
	word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(word), "'s"), "’s")
}
