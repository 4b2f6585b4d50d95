package pdf

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
)

const (
	// narrowestColumn is in heights of the type. Anything narrower is a label or a list's number.
	narrowestColumn = 6
	// These two keep the work on a page of tables in line with its size.
	maxNesting = 8
	maxGutters = 12
)

// line is a row of one column.
type line struct {
	run
	// column is the extent of the lines that it stands among.
	column box
	// first means that it starts a column, so the line before it is elsewhere.
	first bool
}

// rowsOf groups runs from top to bottom, each row from left to right.
func rowsOf(runs []run) [][]run {
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.top, b.top) })
	var rows [][]run
	for _, r := range runs {
		last := len(rows) - 1
		if last < 0 || !rows[last][len(rows[last])-1].sharesRow(r.box) || !rows[last][0].sharesRow(r.box) {
			rows = append(rows, nil)
			last++
		}
		rows[last] = append(rows[last], r)
	}
	for _, row := range rows {
		slices.SortStableFunc(row, func(a, b run) int { return cmp.Compare(a.left, b.left) })
	}
	return rows
}

// order puts runs in reading order: bands from top to bottom, and in a band
// that a gutter parts, the left side before the right.
func order(runs []run, nesting int) []line {
	rows := rowsOf(runs)
	var best []band
	if nesting < maxNesting {
		bestScore := 0
		for _, edge := range commonEdges(runs) {
			if bands, score := bandsAt(rows, edge); score > bestScore {
				best, bestScore = bands, score
			}
		}
	}
	if best == nil {
		return linesOf(rows)
	}
	var lines []line
	for _, b := range best {
		lines = append(lines, order(b.left, nesting+1)...)
		lines = append(lines, order(b.right, nesting+1)...)
	}
	return lines
}

// commonEdges lists where runs most often start, which is where a column might.
func commonEdges(runs []run) []float64 {
	counts := map[float64]int{}
	for _, r := range runs {
		counts[math.Floor(r.left)] += r.weight()
	}
	edges := slices.SortedFunc(maps.Keys(counts), func(a, b float64) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return edges[:min(len(edges), maxGutters)]
}

// weight is how well a run shows the edge of a column. One after a gap may
// only be the next word of a loosely justified line.
func (r run) weight() int {
	if r.afterGap {
		return 1
	}
	return 3
}

// band is a stretch of rows. Without columns, all of it is on the left.
type band struct{ left, right []run }

// bandsAt splits rows at a gutter that ends at edge, and counts the runs that this puts in columns.
func bandsAt(rows [][]run, edge float64) (bands []band, score int) {
	var whole, open []run
	closeBand := func() {
		if b, ok := columnsAt(open, edge); ok {
			bands = append(bands, band{left: whole}, b)
			whole, score = nil, score+len(open)
		} else {
			whole = append(whole, open...)
		}
		open = nil
	}
	for _, row := range rows {
		if slices.ContainsFunc(row, func(r run) bool { return r.left < edge-2 && r.right > edge-2 }) {
			closeBand()
			whole = append(whole, row...)
		} else {
			open = append(open, row...)
		}
	}
	closeBand()
	return append(bands, band{left: whole}), score
}

func columnsAt(runs []run, edge float64) (b band, ok bool) {
	evidence, wide := 0, 0
	for _, r := range runs {
		if r.left < edge-2 {
			b.left = append(b.left, r)
			if r.right-b.left[0].left > narrowestColumn*r.height() {
				wide++
			}
			continue
		}
		b.right = append(b.right, r)
		if r.left < edge+2 {
			evidence += r.weight()
		}
	}
	// Columns stand side by side, where a centred heading stands above.
	return b, wide >= 2 && evidence >= 3 && b.right[0].top < b.left[len(b.left)-1].bottom && b.right[len(b.right)-1].bottom > b.left[0].top
}

func linesOf(rows [][]run) []line {
	lines := make([]line, len(rows))
	column := box{left: math.Inf(1), right: math.Inf(-1)}
	for i, row := range rows {
		lines[i] = line{run: merge(row), first: i == 0}
		column.left, column.right = min(column.left, lines[i].left), max(column.right, lines[i].right)
	}
	for i := range lines {
		lines[i].column = column
	}
	return lines
}

func merge(row []run) run {
	merged := slices.MaxFunc(row, func(a, b run) int { return len(a.text) - len(b.text) })
	merged.left, merged.right = row[0].left, row[len(row)-1].right
	var text []byte
	for i, r := range row {
		// A dropped capital is the start of the word beside it.
		if i > 0 && r.left-row[i-1].right > 0.1*r.height() && (len(row[i-1].text) > 1 || row[i-1].height() < 2*r.height()) {
			text = append(text, ' ')
		}
		text = append(text, r.text...)
		merged.linked = merged.linked && (r.linked || !strings.ContainsFunc(r.text, unicode.IsLetter))
	}
	merged.text = string(text)
	return merged
}
