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
	var others [][]string
	found := false
	err := eachSheet(f, func(book *excelize.File, sheet string) error {
		top, err := readSheet(f, book, sheet)
		if errors.Is(err, errNoHeader) {
			others = append(others, top...)
			return nil
		}
		found = true
		return err
	})
	if err == nil && !found {
		return namesOf(f).noTextError(likeliestHeader(others))
	}
	return err
}

// eachSheet reads the visible sheets. An error in one is reported, and the rest are still read.
func eachSheet(f *file.File, read func(book *excelize.File, sheet string) error) error {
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
	book, err := excelize.OpenReader(content)
	if err != nil {
		return file.Broken("Excel file", err)
	}
	defer func() { _ = book.Close() }()
	for _, sheet := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(sheet); err == nil && !visible {
			continue
		}
		if err := read(book, sheet); err != nil {
			f.Fail(fmt.Sprintf("sheet %q", sheet), file.Broken("Excel file", err))
		}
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
		// Raw values, so that a date is its day count and not one locale's spelling of it.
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
	shifted := countsFrom1904(book)
	for i := header + 1; !f.Stopped() && (i < len(top) || rows.Next()); i++ {
		var cells []string
		if i < len(top) {
			cells = top[i]
		} else if cells, err = rows.Columns(excelize.Options{RawCellValue: true}); err != nil {
			return nil, err
		}
		if date := at[dateColumn]; date >= 0 && date < len(cells) && shifted {
			cells[date] = from1904(cells[date])
		}
		g.addCells(sheetRow(name, i+1), cells)
	}
	return nil, rows.Error()
}

func sheetRow(sheet string, number int) string { return fmt.Sprintf("sheet %q, row %d", sheet, number) }

func countsFrom1904(book *excelize.File) bool {
	properties, _ := book.GetWorkbookProps()
	return properties.Date1904 != nil && *properties.Date1904
}

// from1904 converts the day count of a workbook from an older Mac.
func from1904(cell string) string {
	const offset = 1462
	if days, err := strconv.ParseFloat(cell, 64); err == nil && days > 9999 && days < 70000 {
		return strconv.Itoa(int(days) + offset)
	}
	return cell
}
