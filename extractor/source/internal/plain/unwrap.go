package plain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// widestWrap is the longest line that a program would have wrapped.
const widestWrap = 200

var listMark = regexp.MustCompile(`^(?:[•◦▪‣*]|-|\d{1,2}[.)]) +\S`)

// Text cleans a text and joins the lines of each hard-wrapped paragraph. Any
// other line is a paragraph of its own.
func Text(text string) string {
	lines := Lines(text)
	indented := make([]bool, len(lines))
	above := 0
	for i, line := range lines {
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		indented[i], above = indent > above+1 || indent > above && line[0] == '\t', indent
		lines[i] = tidy(line)
	}
	width := wrapWidth(lines)

	var paragraphs [][]string
	start := 0
	for i, line := range lines {
		switch {
		case line == "":
			start = i + 1
		case i+1 == len(lines) || lines[i+1] == "" || !wraps(line, lines[i+1], indented[i+1], width):
			paragraphs = append(paragraphs, lines[start:i+1])
			start = i + 1
		}
	}
	return join(paragraphs, never)
}

// Paragraphs cleans a text whose format marks its paragraphs. If the text was
// pasted in hard-wrapped, with a paragraph for each line, it joins the lines.
func Paragraphs(paragraphs []string) string {
	filled, broken, above := 0, 0, ""
	for _, paragraph := range paragraphs {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			if filled++; Continues(above, paragraph) {
				broken++
			}
			above = paragraph
		}
	}
	if 3*broken <= filled {
		return Text(strings.Join(paragraphs, "\n\n"))
	}
	var lines []string
	for _, line := range paragraphs {
		// Double-spaced lines have an empty paragraph inside a sentence.
		if n := len(lines); n > 1 && tidy(lines[n-1]) == "" && Continues(tidy(lines[n-2]), tidy(line)) {
			lines = lines[:n-1]
		}
		lines = append(lines, line)
	}
	return Text(strings.Join(lines, "\n"))
}

// wrapWidth estimates the column at which lines were wrapped, or gives 0.
func wrapWidth(lines []string) int {
	var broken []int
	longest := 0
	for i, line := range lines {
		length := utf8.RuneCountInString(line)
		longest = max(longest, length)
		if i+1 < len(lines) && length <= widestWrap && Continues(line, lines[i+1]) {
			broken = append(broken, length)
		}
	}
	if len(broken) == 0 {
		// Every break falls before a capital, so only a usual width can tell.
		if longest >= 60 && longest <= 80 {
			return longest
		}
		return 0
	}
	slices.Sort(broken)
	usual, width, over := broken[len(broken)/2], 0, 0
	for _, line := range lines {
		if length := utf8.RuneCountInString(line); length <= usual+usual/8+8 {
			width = max(width, length)
		} else {
			over++
		}
	}
	if over > len(broken) {
		return 0
	}
	return width
}

func wraps(line, next string, nextIndented bool, width int) bool {
	if Continues(line, next) {
		return true
	}
	length := utf8.RuneCountInString(line)
	word, _, _ := strings.Cut(next, " ")
	needed := length + 1 + utf8.RuneCountInString(word)
	switch {
	case length > width:
		return false
	case EndsSentence(line):
		return needed > width && !nextIndented && !listMark.MatchString(next)
	}
	return 5*needed > 4*width && (needed > width || !listMark.MatchString(next))
}

// Continues reports whether the words alone show that a sentence runs on from
// one line to the next.
func Continues(line, next string) bool {
	if line == "" || next == "" || EndsSentence(line) {
		return false
	}
	last := lastWord(line)
	first, _, _ := strings.Cut(next, " ")
	switch {
	case strings.HasSuffix(line, softHyphen):
		return true
	case strings.Contains(first, "://"), strings.HasPrefix(first, "www."), strings.Contains(first, "@"):
		return false
	case isLower(first):
		// A lone word above is a heading or a label.
		return last != line || endsInHyphen(line)
	}
	return !listMark.MatchString(next) && (words.joiners[last] || words.titles[last] || endsInHyphen(line) ||
		strings.HasSuffix(last, ",") && strings.Count(line, " ") > 2)
}

// EndsSentence reports whether a line ends as a sentence does, and not in an abbreviation.
func EndsSentence(line string) bool {
	bare := strings.TrimRight(line, `"'”’»)]`)
	end, _ := utf8.DecodeLastRuneInString(bare)
	if !strings.ContainsRune(".!?…", end) {
		return false
	}
	last := lastWord(line)
	initials := len(last) == 2 && unicode.IsUpper(rune(last[0])) || len(last) > 3 && last[1] == '.' && last[3] == '.'
	return bare != line || end != '.' || !initials && !words.titles[last]
}

func lastWord(line string) string { return line[strings.LastIndexByte(line, ' ')+1:] }

// isLower reports whether a word starts small and has no capital, as "al-Amin" and "eBay" do.
func isLower(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first) && !strings.ContainsFunc(word, unicode.IsUpper)
}
