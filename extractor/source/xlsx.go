package source

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// maxWorkbook bounds an XLSX file, which is held in memory.
const maxWorkbook = 128 << 20

var errWorkbookTooLarge = limitError(fmt.Sprintf("too large: over the limit of %d MiB for a workbook; save it as CSV", maxWorkbook>>20))

func (f *file) readXLSX(content *io.SectionReader, archive *zip.Reader) error {
	if content.Size() > maxWorkbook {
		return errWorkbookTooLarge
	}
	for _, member := range archive.File {
		if f.budget.unpacked += int64(min(member.UncompressedSize64, maxUnpacked+1)); f.budget.left() < 0 {
			return errUnpacksTooLarge
		}
	}
	// Raw values, so that a date is its day count and not one locale's spelling of it.
	book, err := excelize.OpenReader(content, excelize.Options{RawCellValue: true})
	if err != nil {
		return broken("Excel file", err)
	}
	defer func() { _ = book.Close() }()
	var others [][]string
	found := false
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		top, err := f.readSheet(book, name)
		if errors.Is(err, errNoHeader) {
			others = append(others, top...)
			continue
		}
		if found = true; err != nil {
			f.fail(fmt.Sprintf("sheet %q", name), broken("Excel file", err))
		}
	}
	if !found {
		return f.options.Columns.noTextError(likeliestHeader(others))
	}
	return nil
}

var errNoHeader = errors.New("no header")

// readSheet reads a sheet of articles. For any other, it gives errNoHeader and the top rows.
func (f *file) readSheet(book *excelize.File, name string) (top [][]string, err error) {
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
	header, at := f.options.Columns.findHeader(top)
	if header < 0 {
		return top, errNoHeader
	}
	g := f.newGrid(top[header], at)
	defer g.flush()
	properties, _ := book.GetWorkbookProps()
	for i := header + 1; !f.stopped() && (i < len(top) || rows.Next()); i++ {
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
