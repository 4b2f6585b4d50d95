package table

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"hearsay/extractor/source/internal/file"
)

// These two give a table's rows as they are, and not as articles.
var (
	DelimitedRows = file.Format{Match: func(*file.File) bool { return true }, Read: readDelimitedRows}
	WorkbookRows  = file.Format{Match: XLSX.Match, Read: readWorkbookRows}
)

func readDelimitedRows(f *file.File) error {
	separator, fields := likeliestSeparator(f)
	records := newRecordReader(f, f.Narrow(), separator)
	for !f.Stopped() {
		cells, line, err := records.next(fields)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			if f.Fail(file.Line(line), err); !spoilsOnlyItsRow(err) {
				return nil
			}
		case !isBlank(cells):
			f.KeepCells(file.Row{Number: line, Place: file.Line(line), Cells: cells})
		}
	}
	return nil
}

// likeliestSeparator is the one that parts the most rows into the same number of fields.
func likeliestSeparator(f *file.File) (separator rune, fields int) {
	separator, fields = ',', 1
	most := 0
	for _, candidate := range separators {
		rows, _ := topRows(f, candidate)
		counts := map[int]int{}
		for _, cells := range rows {
			n := len(cells)
			if counts[n]++; n > 1 && (counts[n] > most || counts[n] == most && n > fields) {
				separator, fields, most = candidate, n, counts[n]
			}
		}
	}
	return separator, fields
}

func readWorkbookRows(f *file.File) error {
	return eachSheet(f, func(book *excelize.File, sheet string) error {
		stored, err := book.Rows(sheet)
		if err != nil {
			return err
		}
		defer func() { _ = stored.Close() }()
		// Only a cell's look tells a date from a number.
		shown, err := book.Rows(sheet)
		if err != nil {
			return err
		}
		defer func() { _ = shown.Close() }()
		from1904 := countsFrom1904(book)
		for n := 1; !f.Stopped() && stored.Next() && shown.Next(); n++ {
			cells, err := stored.Columns(excelize.Options{RawCellValue: true})
			looks, lookErr := shown.Columns()
			if err = errors.Join(err, lookErr); err != nil {
				return err
			}
			for i := range min(len(cells), len(looks)) {
				cells[i] = cellText(cells[i], looks[i], from1904)
			}
			if !isBlank(cells) {
				f.KeepCells(file.Row{Sheet: sheet, Number: n, Place: sheetRow(sheet, n), Cells: cells})
			}
		}
		return stored.Error()
	})
}

var (
	dateLook = regexp.MustCompile(`\d[-/.]\d\d?[-/.]\d|^\d\d?/\d|\d年|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)`)
	// codeLook is a truth value, or a number that is padded with zeros, as a registration number is.
	codeLook = regexp.MustCompile(`^0\d+$|^(?:TRUE|FALSE)$`)
)

func cellText(stored, look string, from1904 bool) string {
	const lastDay = 110_000 // In the year 2201.
	if stored == look || codeLook.MatchString(look) {
		return look
	}
	if days, err := strconv.ParseFloat(stored, 64); err == nil && days < lastDay && dateLook.MatchString(look) {
		if date, err := excelize.ExcelDateToTime(days, from1904); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return stored
}
