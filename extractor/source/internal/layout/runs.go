package layout

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Glyph is a character of a text layer.
type Glyph struct {
	Box
	Char rune
	// AfterSpace means that a space comes first. AfterBreak means only that the baseline moves.
	AfterSpace, AfterBreak bool
	// Quarters is the text's direction, or -1 for a slant, as of a watermark.
	Quarters int
}

// Typeset makes a page of glyphs in the order of their drawing. links are the areas that are links.
func Typeset(bounds Box, glyphs []Glyph, links []Box) Page {
	var directions [4][]Glyph
	for _, g := range glyphs {
		if g.Quarters >= 0 {
			g.Box = g.Turned(g.Quarters)
			directions[g.Quarters] = append(directions[g.Quarters], g)
		}
	}
	upright := 0
	for quarters := range directions {
		if len(directions[quarters]) > len(directions[upright]) {
			upright = quarters
		}
	}
	p := Page{Box: bounds.Turned(upright)}
	for quarters, glyphs := range directions {
		if runs := runsOf(placeAccents(glyphs)); quarters == upright {
			p.runs = runs
		} else if len(runs) > 0 {
			p.sideways = append(p.sideways, runs)
		}
	}
	for i, r := range p.runs {
		covered := 0.0
		for _, link := range links {
			if link = link.Turned(upright); r.SharesRow(link) {
				covered += max(min(r.Right, link.Right)-max(r.Left, link.Left), 0)
			}
		}
		// All but a bullet or a separator.
		p.runs[i].linked = covered > 0.8*r.Width()
	}
	return p
}

func runsOf(glyphs []Glyph) []run {
	var runs []run
	start, afterGap := 0, false
	for i, g := range glyphs {
		sameRow := false
		if i+1 < len(glyphs) {
			next := glyphs[i+1]
			size := max(g.Height(), next.Height())
			sameRow = g.SharesRow(next.Box) && next.Left > g.Left-size
			// A dropped capital is a run of its own, and so is whatever was drawn before it.
			isDropped := unicode.IsUpper(g.Char) && i-start < 2 && g.Height() > droppedSize*next.Height() || next.Height() > 2.5*g.Height()
			if sameRow && next.Left-g.Right < 0.7*size && !isDropped {
				continue
			}
		}
		if r := newRun(glyphs[start : i+1]); r.Height() > 0 && r.text != "" {
			r.afterGap = afterGap
			runs = append(runs, r)
		}
		start, afterGap = i+1, sameRow
	}
	return runs
}

func newRun(glyphs []Glyph) run {
	// The median glyph, so that a footnote mark does not count.
	byHeight := slices.SortedFunc(slices.Values(glyphs), func(a, b Glyph) int { return cmp.Compare(a.Height(), b.Height()) })
	usual := byHeight[len(glyphs)/2]
	return run{Box: Box{glyphs[0].Left, glyphs[len(glyphs)-1].Right, usual.Top, usual.Bottom}, text: spell(glyphs, usual.Box)}
}

// droppedSize is the least that a dropped capital is, in heights of the type beside it.
const droppedSize = 1.7

// joinInitials puts each dropped capital at the start of the first line beside it.
func joinInitials(runs []run) []run {
	tried := 0
	for i, initial := range runs {
		letters := strings.TrimLeft(initial.text, `"'“‘`)
		if letter, size := utf8.DecodeRuneInString(letters); size != len(letters) || !unicode.IsUpper(letter) {
			continue
		}
		// This keeps the work on a page of single letters in line with its size.
		if tried++; tried > 100 {
			break
		}
		var beside []*run
		for j, r := range runs {
			if gap := r.Left - initial.Right; len(r.text) > 1 && initial.Height() > droppedSize*r.Height() && r.SharesRow(initial.Box) &&
				r.Left > initial.Left && gap > -0.5*initial.Width() && gap < 1.5*r.Height() {
				beside = append(beside, &runs[j])
			}
		}
		if len(beside) == 0 {
			continue
		}
		slices.SortFunc(beside, func(a, b *run) int { return cmp.Compare(a.Top, b.Top) })
		first := beside[0]
		// A word of one letter has the first line set further from it than the next.
		if strings.Contains("AIO", letters) && len(beside) > 1 && first.Left-beside[1].Left > 0.15*first.Height() {
			initial.text += " "
		}
		first.text, runs[i].text = initial.text+first.text, ""
		for _, r := range beside {
			r.Left = initial.Left
		}
	}
	return slices.DeleteFunc(runs, func(r run) bool { return r.text == "" })
}

var label = regexp.MustCompile(`^(?:[•◦▪‣]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]+)[.)])$`)

// joinLabels keeps a list's number with its item, so that the numbers are not taken for a column.
func joinLabels(runs []run) []run {
	var joined []run
	for _, row := range rowsOf(runs) {
		for i, r := range row {
			if i+1 < len(row) && label.MatchString(r.text) && math.Abs(row[i+1].Left-r.Right) < 3*r.Height() && (i == 0 || r.Left-row[i-1].Right > 2*r.Height()) {
				row[i+1].Left, row[i+1].text, row[i+1].afterGap = r.Left, r.text+" "+row[i+1].text, r.afterGap
			} else {
				joined = append(joined, r)
			}
		}
	}
	return joined
}
