package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/plain"
)

// compose turns pages into clean text. title is the one in the file's properties.
func compose(pages []page, title string, keep func(string) bool) (headline, text string) {
	size := bodySize(pages)
	dropMargins(pages, size, keep)
	var lines []line
	for _, p := range pages {
		lines = append(lines, order(p.runs, 0)...)
	}
	pitch := linePitch(lines)
	var paragraphs []paragraph
	for i, l := range lines {
		if i == 0 || keep(l.text) || keep(lines[i-1].text) || !runsOn(lines[i-1], l, size, pitch) {
			paragraphs = append(paragraphs, nil)
		}
		paragraphs[len(paragraphs)-1] = append(paragraphs[len(paragraphs)-1], l)
	}
	// In a download from a news database, each article's headline is a link.
	if len(paragraphs) > 1 && !slices.ContainsFunc(lines, func(l line) bool { return keep(l.text) }) {
		paragraphs = dropFrame(paragraphs, title, size)
	}
	if len(paragraphs) > 1 && paragraphs[0].isHeading(size) {
		headline, paragraphs = typeset(paragraphs[0]), paragraphs[1:]
	}
	return headline, typeset(paragraphs...)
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
func bodySize(pages []page) float64 {
	var runs []run
	half := 0
	for _, p := range pages {
		runs = append(runs, p.runs...)
	}
	slices.SortFunc(runs, func(a, b run) int { return cmp.Compare(a.height(), b.height()) })
	for _, r := range runs {
		half += len(r.text)
	}
	for _, r := range runs {
		if half -= 2 * len(r.text); half <= 0 {
			return r.height()
		}
	}
	return 0
}

// linePitch is the distance between the lines of a paragraph, in heights of the type.
func linePitch(lines []line) float64 {
	var pitches []float64
	for i := 1; i < len(lines); i++ {
		if !lines[i].first && !plain.EndsSentence(lines[i-1].text) && lines[i-1].width() > 0.7*lines[i-1].column.width() {
			pitches = append(pitches, (lines[i].bottom-lines[i-1].bottom)/lines[i].height())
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
	height := l.height()
	spaced := !l.first && l.bottom-above.bottom > 1.25*pitch*height
	word, _, _ := strings.Cut(l.text, " ")
	room := above.column.right - above.right - l.width()*float64(len(word)+1)/float64(len(l.text))
	switch {
	case math.Abs(above.height()-height) > 0.12*height:
		return false
	case plain.Continues(above.text, l.text):
		return true
	case height > largeType*size:
		return !l.first && l.bottom-above.bottom < 1.6*height
	case spaced, above.width() < narrowestColumn*height:
		return false
	case plain.EndsSentence(above.text):
		indented := l.left-l.column.left > above.left-above.column.left+0.5*height
		return room < height && !indented
	}
	return room < 0.25*above.column.width()
}
