package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/plain"
)

// Compose turns pages into clean text, without running headers and footers. title is the one in the file's
// properties. A line that keep accepts is never dropped, and is a paragraph of its own.
//
// The headline is the heading that title repeats, or else the opening text if it is in large type. The text does not repeat it.
func Compose(pages []Page, title string, keep func(string) bool) (headline, text string) {
	matchSizes(pages)
	size := bodySize(pages)
	dropMargins(pages, size, keep)
	var lines []line
	for _, p := range pages {
		lines = append(lines, p.lines()...)
	}
	paragraphs := paragraphsOf(lines, size, keep)
	// In a download from a news database, each article's headline is a link.
	if len(paragraphs) > 1 && !slices.ContainsFunc(lines, func(l line) bool { return keep(l.text) }) {
		paragraphs = dropFrame(paragraphs, title, size)
	}
	if len(paragraphs) > 1 && paragraphs[0].isHeading(size) {
		headline, paragraphs = typeset(paragraphs[0]), paragraphs[1:]
	}
	texts := []string{typeset(append(paragraphs, sideways(pages, size)...)...)}
	for _, p := range pages {
		for _, note := range p.Notes {
			texts = append(texts, plain.Text(note))
		}
	}
	return headline, strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

func paragraphsOf(lines []line, size float64, keep func(string) bool) []paragraph {
	pitch := linePitch(lines)
	var paragraphs []paragraph
	current := -1
	for i, l := range lines {
		if i == 0 || keep(l.text) || keep(lines[i-1].text) || !runsOn(lines[i-1], l, size, pitch) {
			if current = interrupted(paragraphs, l, size); current < 0 || keep(l.text) {
				paragraphs, current = append(paragraphs, nil), len(paragraphs)
			}
		}
		paragraphs[current] = append(paragraphs[current], l)
	}
	return paragraphs
}

// interrupted finds the paragraph that a line carries on after footnotes, a caption or a pulled quotation, or gives -1.
// Those are in another size of type, and come to stand after it.
func interrupted(paragraphs []paragraph, l line, size float64) int {
	const mostBetween = 12
	at := len(paragraphs) - 1
	smaller := true
	for ; at >= 0 && len(paragraphs)-at <= mostBetween && !sameSize(paragraphs[at][0].Height(), size); at-- {
		smaller = smaller && paragraphs[at][0].Height() < size
	}
	if at < 0 || at == len(paragraphs)-1 || !sameSize(l.Height(), size) || paragraphs[at].endsSentence() {
		return -1
	}
	last := paragraphs[at][len(paragraphs[at])-1]
	filled := len(paragraphs[at]) > 1 && last.column.Right-last.Right < 0.15*last.column.Width() && !last.tabular
	if sameSize(last.Height(), size) && (plain.Continues(last.text, l.text) || smaller && l.first && filled) {
		return at
	}
	return -1
}

func sameSize(a, b float64) bool { return math.Abs(a-b) <= 0.12*b }

// sideways gives the text that runs up or down the pages, each paragraph once.
func sideways(pages []Page, size float64) (paragraphs []paragraph) {
	seen := map[string]bool{}
	for _, p := range pages {
		for _, runs := range p.sideways {
			for _, found := range paragraphsOf(order(runs, 0), size, func(string) bool { return false }) {
				if text := digits.ReplaceAllString(typeset(found), "#"); !seen[text] {
					seen[text], paragraphs = true, append(paragraphs, found)
				}
			}
		}
	}
	return paragraphs
}

func typeset(paragraphs ...paragraph) string {
	texts := make([][]string, len(paragraphs))
	for i, p := range paragraphs {
		for _, l := range p {
			texts[i] = append(texts[i], l.text)
		}
	}
	return plain.Typeset(texts)
}

// bodySize is the height of the type that most of the text is set in.
func bodySize(pages []Page) float64 {
	var runs []run
	half := 0
	for _, p := range pages {
		runs = append(runs, p.runs...)
	}
	slices.SortFunc(runs, func(a, b run) int { return cmp.Compare(a.Height(), b.Height()) })
	for _, r := range runs {
		half += len(r.text)
	}
	for _, r := range runs {
		if half -= 2 * len(r.text); half <= 0 {
			return r.Height()
		}
	}
	return 0
}

// linePitch is the distance between the lines of a paragraph, in heights of the type.
func linePitch(lines []line) float64 {
	var pitches []float64
	for i := 1; i < len(lines); i++ {
		if !lines[i].first && !plain.EndsSentence(lines[i-1].text) && lines[i-1].Width() > 0.7*lines[i-1].column.Width() {
			pitches = append(pitches, (lines[i].Bottom-lines[i-1].Bottom)/lines[i].Height())
		}
	}
	if len(pitches) == 0 {
		return 1.2
	}
	slices.Sort(pitches)
	return pitches[len(pitches)/3]
}

// runsOn reports whether a line carries on the paragraph of the one before it.
func runsOn(above, l line, size, pitch float64) bool {
	height := l.Height()
	spaced := !l.first && l.Bottom-above.Bottom > 1.25*pitch*height
	word, _, _ := strings.Cut(l.text, " ")
	room := above.column.Right - above.Right - l.Width()*float64(len(word)+1)/float64(len(l.text))
	switch {
	case !l.first && l.scanned.paragraph > 0 && l.scanned.paragraph == above.scanned.paragraph:
		return true
	case !sameSize(above.Height(), height):
		return false
	case plain.Continues(above.text, l.text) && !(label.MatchString(word) && room > 0):
		return true
	case above.tabular, l.tabular, label.MatchString(word) && room > 0:
		return false
	case height > largeType*size:
		return !l.first && l.Bottom-above.Bottom < 1.6*height
	case spaced, above.Width() < narrowestColumn*height:
		return false
	case room > height && above.Left-above.column.Left > 4*height && math.Abs(above.Left-l.Left) > 0.5*height:
		// It is centred, or stands to one side.
		return false
	case plain.EndsSentence(above.text):
		indented := l.Left-l.column.Left > above.Left-above.column.Left+0.5*height
		return room < height && !indented && l.scanned.paragraph == 0
	}
	return room < 0.25*above.column.Width()
}
