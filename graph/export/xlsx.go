package export

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

//go:embed assets/workbook-styles.xml
var workbookStyles string

// The cell styles of workbook-styles.xml. A literal cell stays text even when someone edits it, and may be added to the first two.
const (
	plainCell    = 0
	literalCell  = 1
	disputedCell = 2
	headerCell   = 4
)

// These are Excel's limits. A cell is measured in UTF-16 units.
const (
	mostSheetRows = 1 << 20
	longestCell   = 32767
	sheetSchema   = openXML + "spreadsheetml/2006/main"
)

var columnWidths = map[string]int{
	"sentence": 90, "quote": 90, "quotes": 60, "denialQuotes": 40, "title": 40, "aliases": 40, "name": 36,
	"subject": 28, "object": 28, "source": 26, "sources": 26, "deniers": 22, "predicate": 22,
}

type workbook struct {
	*officeFile
	sheets   []string
	mostRows int
}

func writeXLSX(out output, s *selection.Selection) error {
	return writeWorkbook(out, s, mostSheetRows)
}

func writeWorkbook(out output, s *selection.Selection, mostRows int) error {
	index, err := s.Index()
	if err != nil {
		return err
	}
	book := &workbook{officeFile: newOfficeFile(out, "xl/workbook.xml", s.Title), mostRows: mostRows}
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
	err = writeSheet(book, "Entities", table.Entities, func(add func(*graph.Entity, bool) error) error {
		return s.Entities(func(entity graph.Entity) error { return add(&entity, false) })
	})
	if err != nil {
		return err
	}
	return book.finish()
}

// writeSheet goes on in "Claims 2" when "Claims" is full.
func writeSheet[T any](book *workbook, name string, columns []table.Column[T], rows func(add func(row *T, disputed bool) error) error) error {
	var header []any
	for _, column := range columns {
		header = append(header, column.Name)
	}
	book.startSheet(name, header)
	count, sheets, cells := 1, 1, make([]any, len(columns))
	err := rows(func(row *T, disputed bool) error {
		if count++; count > book.mostRows {
			book.endSheet(len(columns), count-1)
			count, sheets = 2, sheets+1
			book.startSheet(name+" "+strconv.Itoa(sheets), header)
		}
		for i, column := range columns {
			cells[i] = column.Value(row)
		}
		if disputed {
			return book.row(count, cells, disputedCell)
		}
		return book.row(count, cells, plainCell)
	})
	book.endSheet(len(columns), count)
	return err
}

func (b *workbook) startSheet(name string, header []any) {
	b.sheets = append(b.sheets, name)
	w := b.open(fmt.Sprintf("xl/worksheets/sheet%d.xml", len(b.sheets)), officeType+"spreadsheetml.worksheet+xml")
	w.put(xmlHeader + `<worksheet xmlns="` + sheetSchema + `"><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>`)
	for i, column := range header {
		fmt.Fprintf(w, `<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, max(15, columnWidths[table.Text(column)]))
	}
	w.put("</cols><sheetData>\n")
	_ = b.row(1, header, headerCell) // the part keeps the error
}

func (b *workbook) endSheet(columns, rows int) {
	fmt.Fprintf(b.part, `</sheetData><autoFilter ref="A1:%s%d"/></worksheet>`, columnLetters(columns-1), rows)
}

func columnLetters(i int) string {
	if i >= 26 {
		return columnLetters(i/26-1) + columnLetters(i%26)
	}
	return "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[i : i+1]
}

func (b *workbook) row(number int, cells []any, style int) error {
	row := strconv.Itoa(number)
	b.part.put(`<row r="` + row + `">`)
	for i, cell := range cells {
		cellStyle, content := style, `><v>`+table.Text(cell)+`</v>`
		switch cell := cell.(type) {
		case bool:
			if content = ` t="b"><v>0</v>`; cell {
				content = ` t="b"><v>1</v>`
			}
		case string:
			if cell == "" {
				continue
			}
			if content = ` t="inlineStr"><is>` + cellText(cell) + `</is>`; plain.Formula(cell) {
				cellStyle += literalCell
			}
		}
		b.part.put(`<c r="` + columnLetters(i) + row + `" s="` + strconv.Itoa(cellStyle) + `"` + content + `</c>`)
	}
	_, err := b.part.WriteString("</row>\n")
	return err
}

func cellText(text string) string {
	if len(text) > longestCell {
		if units := utf16.Encode([]rune(text)); len(units) > longestCell {
			text = string(utf16.Decode(units[:longestCell-1])) + "…"
		}
	}
	const start, end = `<t xml:space="preserve">`, `</t>`
	if text = plain.Markup(text); !strings.Contains(text, "_x") {
		return start + text + end
	}
	// Excel reads _x0041_ as "A", but not across two runs.
	return "<r>" + start + strings.ReplaceAll(text, "_x", "_"+end+"</r><r>"+start+"x") + end + "</r>"
}

func (b *workbook) finish() error {
	var relations [][2]string
	w := b.open("xl/workbook.xml", officeType+"spreadsheetml.sheet.main+xml")
	w.put(xmlHeader + `<workbook xmlns="` + sheetSchema + `" xmlns:r="` + officeRelation + `"><bookViews><workbookView/></bookViews><sheets>`)
	for i, name := range b.sheets {
		fmt.Fprintf(w, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, name, i+1)
		relations = append(relations, [2]string{officeRelation + "/worksheet", fmt.Sprintf("worksheets/sheet%d.xml", i+1)})
	}
	w.put("</sheets></workbook>")
	b.open("xl/styles.xml", officeType+"spreadsheetml.styles+xml").put(workbookStyles)
	b.relate("xl/_rels/workbook.xml.rels", append(relations, [2]string{officeRelation + "/styles", "styles.xml"})...)
	return b.close()
}
