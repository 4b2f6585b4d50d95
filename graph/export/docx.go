package export

import (
	_ "embed"
	"fmt"

	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/report"
	"hearsay/graph/export/internal/selection"
)

var (
	//go:embed assets/document-styles.xml
	documentStyles string
	//go:embed assets/document-figure.xml
	documentFigure string
)

// The page is A4 with margins of 2 cm. Lengths are in twentieths of a point.
const (
	wordSchemas    = `xmlns:w="` + openXML + `wordprocessingml/2006/main" xmlns:r="` + officeRelation + `"`
	wordType       = officeType + "wordprocessingml."
	textWidth      = 9638
	figureDPI      = 400 // as its letters are small on the page
	twipsAPixel    = 15
	unitsATwip     = 635
	documentEnding = `<w:sectPr><w:footerReference w:type="default" r:id="rId3"/><w:pgSz w:w="11906" w:h="16838"/>` +
		`<w:pgMar w:top="1134" w:right="1134" w:bottom="1247" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr></w:body></w:document>`
	documentFooter = `<w:ftr ` + wordSchemas + `><w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>`
	// Without this, Word opens the file in the manner of its 2007 version.
	documentSettings = `<w:settings ` + wordSchemas + `><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>`
)

var (
	paragraphStyles = map[report.Kind]string{
		report.Title: "Title", report.Standfirst: "Subtitle", report.Figure: "Caption", report.Heading: "Heading1", report.Subheading: "Heading2",
		report.Remark: "Remark", report.Paragraph: "BodyText", report.Finding: "Finding", report.Detail: "Detail", report.Against: "Against",
		report.Note: "Note", report.Citation: "Citation", report.Statement: "Statement", report.Entity: "Entity",
	}
	runStyles = map[report.Style]string{
		report.Strong: "Strong", report.Quiet: "Quiet", report.Quote: "Quotation", report.Dispute: "Dispute",
		report.StrongDispute: "StrongDispute", report.Reference: "Reference", report.Address: "Hyperlink",
	}
)

func writeDOCX(out output, s *selection.Selection) error {
	document, err := newReport(s)
	if err != nil {
		return err
	}
	image, err := document.Figure.PNG(figureDPI * document.Scale)
	if err != nil {
		return err
	}
	file := newOfficeFile(out, "word/document.xml", s.Title)
	file.relate("word/_rels/document.xml.rels",
		[2]string{officeRelation + "/image", "media/figure.png"}, [2]string{officeRelation + "/styles", "styles.xml"},
		[2]string{officeRelation + "/footer", "footer.xml"}, [2]string{officeRelation + "/settings", "settings.xml"})
	file.open("word/styles.xml", wordType+"styles+xml").put(documentStyles)
	file.open("word/footer.xml", wordType+"footer+xml").put(xmlHeader + documentFooter)
	file.open("word/settings.xml", wordType+"settings+xml").put(xmlHeader + documentSettings)
	file.open("word/media/figure.png", "").put(string(image))
	body := wordBody{file.open("word/document.xml", wordType+"document.main+xml")}
	body.put(xmlHeader + "<w:document " + wordSchemas + "><w:body>\n")
	err = document.Blocks(func(block report.Block) error {
		if size := document.Scale * twipsAPixel * unitsATwip; block.Kind == report.Figure {
			fmt.Fprintf(body, documentFigure, int(document.Figure.Width*size), int(document.Figure.Height*size))
		}
		if block.Kind == report.Table {
			body.table(block)
		} else if len(block.Spans) > 0 {
			body.paragraph(paragraphStyles[block.Kind], block)
		}
		_, err := body.WriteString("\n")
		return err
	})
	if err != nil {
		return err
	}
	body.put(documentEnding)
	return file.close()
}

type wordBody struct{ output }

func (w wordBody) paragraph(style string, block report.Block) {
	if w.put(`<w:p><w:pPr><w:pStyle w:val="` + style + `"/>`); block.WithNext {
		w.put("<w:keepNext/>")
	}
	w.put("</w:pPr>")
	if label := block.Label; label != "" {
		if block.Kind == report.Citation {
			fmt.Fprintf(w, `<w:bookmarkStart w:id="%s" w:name="citation%[1]s"/><w:bookmarkEnd w:id="%[1]s"/>`, label)
			label = "[" + label + "]"
		} else {
			label += "."
		}
		w.run(report.Span{Style: report.Strong, Text: label})
		w.put("<w:r><w:tab/></w:r>")
	}
	for _, span := range block.Spans {
		switch span.Style {
		case report.Reference:
			w.put(`<w:hyperlink w:anchor="citation` + span.Text + `">`)
			w.run(span)
			w.put("</w:hyperlink>")
		case report.Address:
			// A field needs no entry in a table of relationships, which would have to wait in memory.
			w.put(`<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>HYPERLINK "` + plain.Markup(span.Text) +
				`"</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>`)
			w.run(span)
			w.put(`<w:r><w:fldChar w:fldCharType="end"/></w:r>`)
		default:
			w.run(span)
		}
	}
	w.put("</w:p>")
}

func (w wordBody) run(span report.Span) {
	properties := ""
	if style := runStyles[span.Style]; style != "" {
		properties = `<w:rStyle w:val="` + style + `"/>`
	}
	// Word takes direction from the run, and not from its letters. Only names are alone in a run.
	if span.Style == report.Strong && plain.RightToLeft(span.Text) {
		properties += "<w:rtl/>"
	}
	w.put(`<w:r><w:rPr>` + properties + `</w:rPr><w:t xml:space="preserve">` + plain.Markup(span.Text) + "</w:t></w:r>")
}

// table repeats its headings on each page, and breaks no row. Under a table style, LibreOffice would drop the styles of its words.
func (w wordBody) table(block report.Block) {
	const rule = `w:val="single" w:sz="4" w:space="0" w:color="DEDAD1"`
	fmt.Fprintf(w, `<w:tbl><w:tblPr><w:tblW w:w="%d" w:type="dxa"/><w:tblBorders><w:bottom %s/><w:insideH %[2]s/></w:tblBorders><w:tblLayout w:type="fixed"/>`+
		`<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="140" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>`, textWidth, rule)
	var headings report.Row
	for _, column := range block.Columns {
		fmt.Fprintf(w, `<w:gridCol w:w="%d"/>`, int(column.Share*textWidth))
		headings = append(headings, []report.Span{{Text: column.Heading}})
	}
	w.put("</w:tblGrid>")
	row := func(cells report.Row, properties, style string) {
		w.put("<w:tr><w:trPr><w:cantSplit/>" + properties + "</w:trPr>")
		for i, cell := range cells {
			fmt.Fprintf(w, `<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/></w:tcPr>`, int(block.Columns[i].Share*textWidth))
			w.paragraph(style, report.Block{Spans: cell})
			w.put("</w:tc>")
		}
		w.put("</w:tr>\n")
	}
	row(headings, "<w:tblHeader/>", "TableHeading")
	for _, cells := range block.Rows {
		row(cells, "", "TableText")
	}
	w.put("</w:tbl>")
}
