package table

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/xuri/excelize/v2"

	"hearsay/extractor/source/internal/file"
)

// maxWorkbook bounds an XLSX file, which is held in memory.
const maxWorkbook = 128 << 20

var errWorkbookTooLarge = file.LimitError(fmt.Sprintf("too large: over the limit of %d MiB for a workbook; save it as CSV", maxWorkbook>>20))

// XLSX is an Excel workbook.
var XLSX = file.Format{Match: func(f *file.File) bool { return f.Packs("xl/workbook.xml") }, Read: readXLSX, Collections: ".xlsx"}

func readXLSX(f *file.File) error {
	archive, err := f.Zip()
	if err != nil {
		return err
	}
	content, err := f.Section()
	if err != nil {
		return err
	}
	if content.Size() > maxWorkbook {
		return errWorkbookTooLarge
	}
	if err := archive.Charge(); err != nil {
		return err
	}
	// Raw values, so that a date is its day count and not one locale's spelling of it.
	book, err := excelize.OpenReader(content, excelize.Options{RawCellValue: true})
	if err != nil {
		return file.Broken("Excel file", err)
	}
	defer func() { _ = book.Close() }()
	var others [][]string
	found := false
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		top, err := readSheet(f, book, name)
		if errors.Is(err, errNoHeader) {
			others = append(others, top...)
			continue
		}
		if found = true; err != nil {
			f.Fail(fmt.Sprintf("sheet %q", name), file.Broken("Excel file", err))
		}
	}
	if !found {
		return namesOf(f).noTextError(likeliestHeader(others))
	}
	return nil
}

var errNoHeader = errors.New("no header")

// readSheet reads a sheet of articles. For any other, it gives errNoHeader and the top rows.
func readSheet(f *file.File, book *excelize.File, name string) (top [][]string, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for len(top) < headerRows && rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		top = append(top, cells)
	}
	header, at := namesOf(f).findHeader(top)
	if header < 0 {
		return top, errNoHeader
	}
	g := newGrid(f, top[header], at)
	defer g.flush()
	properties, _ := book.GetWorkbookProps()
	for i := header + 1; !f.Stopped() && (i < len(top) || rows.Next()); i++ {
		var cells []string
		if i < len(top) {
			cells = top[i]
		} else if cells, err = rows.Columns(excelize.Options{RawCellValue: true}); err != nil {
			return nil, err
		}
		if date := at[dateColumn]; date >= 0 && date < len(cells) && properties.Date1904 != nil && *properties.Date1904 {
			cells[date] = from1904(cells[date])
		}
		g.addCells(fmt.Sprintf("sheet %q, row %d", name, i+1), cells)
	}
	return nil, rows.Error()
}

// from1904 converts the day count of a workbook from an older Mac.
func from1904(cell string) string {
	const offset = 1462
	if days, err := strconv.ParseFloat(cell, 64); err == nil && days > 9999 && days < 70000 {
		return strconv.Itoa(int(days) + offset)
	}
	return cell
}
