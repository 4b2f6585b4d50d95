package export

import (
	"archive/zip"
	"cmp"
	"io"
	"os"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

var columnWidths = map[string]float64{
	"sentence": 90, "quote": 90, "quotes": 60, "denialQuotes": 40, "title": 40, "aliases": 40, "name": 36, "answer": 40,
	"subject": 28, "object": 28, "source": 26, "sources": 26, "deniers": 22, "predicate": 22,
}

type workbook struct {
	*excelize.File
	mostRows int
	styles   map[cellLook]int
}

// cellLook is a cell's style. A literal cell stays text even when someone edits it.
type cellLook struct{ header, disputed, literal bool }

func writeXLSX(out output, s *selection.Selection) error {
	return writeWorkbook(out, s, excelize.TotalRows)
}

func writeWorkbook(out output, s *selection.Selection, mostRows int) error {
	index, err := s.Index()
	if err != nil {
		return err
	}
	book := &workbook{excelize.NewFile(), mostRows, map[cellLook]int{}}
	defer book.Close()
	err = cmp.Or(book.SetSheetName("Sheet1", "Links"), book.SetDocProps(&excelize.DocProperties{Title: documentTitle(s.Title), Creator: "Hearsay"}))
	if err != nil {
		return err
	}
	err = writeSheet(book, "Links", table.Links, func(add func(*table.Link, bool) error) error {
		return s.Links(func(link graph.Link) error { return add(table.NewLink(link, index), link.Stances[graph.Denied] > 0) })
	})
	if err != nil {
		return err
	}
	err = writeSheet(book, "Claims", table.Claims, func(add func(*table.Claim, bool) error) error {
		return s.Links(func(link graph.Link) error {
			return selection.Of(link.Claims)(func(claim graph.Evidence) error {
				return add(table.NewClaim(link, claim, index), claim.Stance == graph.Denied)
			})
		})
	})
	if err != nil {
		return err
	}
	err = writeSheet(book, "Entities", table.Entities, func(add func(*table.Entity, bool) error) error {
		return table.EntitiesOf(s)(func(entity *table.Entity) error { return add(entity, false) })
	})
	if err != nil {
		return err
	}
	return book.writeInOrder(out)
}

// writeSheet goes on in "Claims 2" when "Claims" is full.
func writeSheet[T any](book *workbook, name string, columns []table.Column[T], rows func(add func(row *T, disputed bool) error) error) error {
	var header []any
	for _, column := range columns {
		header = append(header, column.Name)
	}
	sheet, err := book.startSheet(name, header)
	if err != nil {
		return err
	}
	count, sheets, cells := 1, 1, make([]any, len(columns))
	err = rows(func(row *T, disputed bool) (err error) {
		if count++; count > book.mostRows {
			if err = sheet.Flush(); err != nil {
				return err
			}
			count, sheets = 2, sheets+1
			if sheet, err = book.startSheet(name+" "+strconv.Itoa(sheets), header); err != nil {
				return err
			}
		}
		for i, column := range columns {
			cells[i] = column.Value(row)
		}
		return book.setRow(sheet, count, cells, cellLook{disputed: disputed})
	})
	if err != nil {
		return err
	}
	return sheet.Flush()
}

func (b *workbook) startSheet(name string, header []any) (*excelize.StreamWriter, error) {
	corner, err := excelize.CoordinatesToCellName(len(header), 1)
	if _, failed := b.NewSheet(name); cmp.Or(err, failed) != nil {
		return nil, cmp.Or(err, failed)
	}
	if err := b.AutoFilter(name, "A1:"+corner, nil); err != nil {
		return nil, err
	}
	sheet, err := b.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	for i, column := range header {
		err = cmp.Or(err, sheet.SetColWidth(i+1, i+1, max(15, columnWidths[table.Text(column)])))
	}
	return sheet, cmp.Or(err, sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		b.setRow(sheet, 1, slices.Clone(header), cellLook{header: true}))
}

func (b *workbook) setRow(sheet *excelize.StreamWriter, number int, cells []any, look cellLook) error {
	for i, value := range cells {
		if table.Text(value) == "" {
			cells[i] = nil
			continue
		}
		look.literal = false
		switch cell := value.(type) {
		case string:
			value, look.literal = plain.Clip(plain.Printable(cell), excelize.TotalCellChars), plain.Formula(cell)
		case table.Number:
			value = float64(cell)
		}
		style, err := b.style(look)
		if err != nil {
			return err
		}
		cells[i] = excelize.Cell{StyleID: style, Value: value}
	}
	return sheet.SetRow("A"+strconv.Itoa(number), cells)
}

func (b *workbook) style(look cellLook) (id int, err error) {
	if id, known := b.styles[look]; known {
		return id, nil
	}
	const textFormat = 49
	style := excelize.Style{Font: &excelize.Font{Family: "Arial", Size: 10, Bold: look.header}}
	if look.header {
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"EBE8E1"}}
	}
	if look.disputed {
		style.Font.Color = "B5311C"
	}
	if look.literal {
		style.NumFmt = textFormat
	}
	b.styles[look], err = b.NewStyle(&style)
	return b.styles[look], err
}

// writeInOrder goes by way of a file. Left alone, excelize would hold the whole
// archive in memory, and put its sheets in a different order each time.
func (b *workbook) writeInOrder(out io.Writer) error {
	file, err := os.CreateTemp("", "hearsay-export-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := b.SetZipWriter(func(io.Writer) excelize.ZipWriter { return zip.NewWriter(file) }).Write(io.Discard); err != nil {
		return err
	}
	unordered, err := zip.OpenReader(file.Name())
	if err != nil {
		return err
	}
	defer unordered.Close()
	slices.SortFunc(unordered.File, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	ordered := zip.NewWriter(out)
	for _, part := range unordered.File {
		err = cmp.Or(err, ordered.Copy(part))
	}
	return cmp.Or(err, ordered.Close())
}
