package layout

import (
	"math"
	"regexp"
	"slices"
	"strconv"
)

var (
	digits = regexp.MustCompile(`\d+`)
	// namedFolio is "Page 2" or "Page 2 of 9", in any language.
	namedFolio = regexp.MustCompile(`^\pL+ \d+(?: \pL+ \d+)?$`)
	// bareNumber may be the page's, or else an item's or a table's.
	bareNumber = regexp.MustCompile(`^\W*(\d{1,4})\W*$`)
	// folio matches what is surely a page number, or the address or time that a browser prints.
	folio = regexp.MustCompile(`(?i)^\W*(?:page \d{1,4}|(?:page )?\d{1,4} ?(?:of|/) ?\d+)\W*$|^page \d+ of \d+|^(?:https?|file)://|^\d+/\d+/\d+,? \d+:\d\d`)
)

// outerRows is how many rows at the top and at the bottom of a page may be a header or footer.
const outerRows = 3

// mark identifies a header from page to page: the same words, but for numbers, at the same height.
type mark struct {
	text   string
	height int
}

func markOf(p Page, row []run) mark {
	m := mark{text: digits.ReplaceAllString(merge(row).text, "#")}
	// Scanned pages do not lie alike.
	if !p.isScanned() {
		m.height = int(math.Round((row[0].Top - p.Top) / 4))
	}
	return m
}

// dropMargins removes running headers and footers, and page numbers.
func dropMargins(pages []Page, size float64, keep func(string) bool) {
	rows := make([][][]run, len(pages))
	repeats := map[mark]int{}
	// Page numbers keep in step with the pages, from whatever they start at.
	starts := map[int]int{}
	isDownload := false
	for n, p := range pages {
		rows[n] = rowsOf(p.runs)
		isDownload = isDownload || slices.ContainsFunc(p.runs, func(r run) bool { return keep(r.text) })
		for i, row := range rows[n] {
			if i < outerRows || i >= len(rows[n])-outerRows {
				repeats[markOf(p, row)]++
				for _, number := range outerNumbers(row) {
					starts[number-n]++
				}
			}
		}
	}
	for n, p := range pages {
		isRunning := func(row []run) bool {
			r := merge(row)
			inset := min(r.Top-p.Top, p.Bottom-r.Bottom) / p.Height()
			switch {
			case keep(r.text), inset > 0.15, r.Height() > 1.3*size:
				return false
			case bareNumber.MatchString(r.text), slices.ContainsFunc(row, func(part run) bool { return folio.MatchString(part.text) }),
				slices.ContainsFunc(outerNumbers(row), func(number int) bool {
					return starts[number-n] >= max(2, len(pages)/3) || number == n+1 && r.Height() < 0.95*size
				}):
				return true
			}
			// A third of the pages, since odd and even ones may differ.
			count := repeats[markOf(p, row)]
			return count >= 2 && 3*count >= len(pages) || !p.isScanned() && inset < 0.07 && r.Height() < 0.92*size
		}
		isCertain := func(row []run) bool {
			return merge(row).Height() < 0.92*size || repeats[markOf(p, row)] >= 3
		}
		header := marginRows(rows[n], isRunning, isCertain)
		if isDownload {
			header = max(header, articleHeaderRows(p, rows[n], keep))
		}
		body := rows[n][header:]
		slices.Reverse(body)
		pages[n].runs = slices.Concat(body[marginRows(body, isRunning, isCertain):]...)
	}
}

// outerNumbers gives the numbers that stand apart at the ends of a row, but for a list's labels.
func outerNumbers(row []run) (numbers []int) {
	for _, r := range slices.Compact([]run{row[0], row[len(row)-1]}) {
		if m := bareNumber.FindStringSubmatch(r.text); m != nil && !label.MatchString(r.text) {
			number, _ := strconv.Atoi(m[1])
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// articleHeaderRows counts the rows of a news database's header: the page's number with the article's title
// close below it, and then a gap. It changes with each article, so it is not known by repeating.
func articleHeaderRows(p Page, rows [][]run, keep func(string) bool) int {
	if len(rows) == 0 || !namedFolio.MatchString(merge(rows[0]).text) {
		return 0
	}
	for i, row := range rows {
		r := merge(row)
		switch {
		case keep(r.text), r.Top-p.Top > 0.1*p.Height():
			return 0
		case i+1 == len(rows) || rows[i+1][0].Bottom-r.Bottom > 1.7*r.Height():
			return i + 1
		}
	}
	return 0
}

// marginRows counts the leading rows that are running. One that could
// be a line of the text must also stand apart from it.
func marginRows(rows [][]run, isRunning, isCertain func([]run) bool) int {
	count := 0
	for i := 0; i < min(outerRows, len(rows)) && isRunning(rows[i]); i++ {
		if i+1 == len(rows) || isCertain(rows[i]) || math.Abs(rows[i+1][0].Top-rows[i][0].Top) > 1.5*rows[i][0].Height() {
			count = i + 1
		}
	}
	return count
}
