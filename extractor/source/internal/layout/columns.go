package layout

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
	column Box
	// first means that it starts a column, so the line before it is elsewhere.
	first bool
	// tabular means that it has gaps as wide as a table's.
	tabular bool
}

// rowsOf groups runs from top to bottom, each row from left to right.
func rowsOf(runs []run) [][]run {
	runs = slices.Clone(runs)
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.Top, b.Top) })
	var rows [][]run
	for _, r := range runs {
		last := len(rows) - 1
		if last < 0 || !rows[last][len(rows[last])-1].SharesRow(r.Box) || !rows[last][0].SharesRow(r.Box) {
			rows = append(rows, nil)
			last++
		}
		rows[last] = append(rows[last], r)
	}
	for _, row := range rows {
		slices.SortStableFunc(row, func(a, b run) int { return cmp.Compare(a.Left, b.Left) })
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
		counts[math.Floor(r.Left)] += r.weight()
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

// startsBefore allows for a quotation mark that hangs outside its column.
func (r run) startsBefore(edge float64) bool { return r.Left < edge-max(2, 0.5*r.Height()) }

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
		if slices.ContainsFunc(row, func(r run) bool { return r.startsBefore(edge) && r.Right > edge-2 }) {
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
	// A table's figures are no column of text: they belong with their rows.
	evidence, wide, hasText := 0, 0, false
	for _, r := range runs {
		if r.startsBefore(edge) {
			b.left = append(b.left, r)
			if r.Right-b.left[0].Left > narrowestColumn*r.Height() {
				wide++
			}
			continue
		}
		b.right = append(b.right, r)
		hasText = hasText || strings.ContainsFunc(r.text, unicode.IsLetter) && r.Right-edge > narrowestColumn*r.Height()
		if r.Left < edge+2 {
			evidence += r.weight()
		}
	}
	// Columns stand side by side, where a centred heading stands above.
	return b, wide >= 2 && hasText && evidence >= 3 && b.right[0].Top < b.left[len(b.left)-1].Bottom && b.right[len(b.right)-1].Bottom > b.left[0].Top
}

func linesOf(rows [][]run) []line {
	lines := make([]line, len(rows))
	column := Box{Left: math.Inf(1), Right: math.Inf(-1)}
	for i, row := range rows {
		lines[i] = line{run: merge(row), first: i == 0}
		for j := 1; j < len(row); j++ {
			lines[i].tabular = lines[i].tabular || row[j].Left-row[j-1].Right > 4*row[j].Height()
		}
		column.Left, column.Right = min(column.Left, lines[i].Left), max(column.Right, lines[i].Right)
	}
	for i := range lines {
		lines[i].column = column
	}
	return lines
}

func merge(row []run) run {
	merged := slices.MaxFunc(row, func(a, b run) int { return len(a.text) - len(b.text) })
	merged.Left, merged.Right = row[0].Left, row[len(row)-1].Right
	var text []byte
	for i, r := range row {
		if i > 0 && r.Left-row[i-1].Right > 0.1*r.Height() {
			text = append(text, ' ')
		}
		text = append(text, r.text...)
		merged.linked = merged.linked && (r.linked || !strings.ContainsFunc(r.text, unicode.IsLetter))
	}
	merged.text = string(text)
	return merged
}
