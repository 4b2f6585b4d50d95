package export

import (
	_ "embed"
	"fmt"

	"hearsay/graph/export/internal/drawing"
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
	figureHeight   = 11200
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
		report.Title: "Title", report.Standfirst: "Subtitle", report.Figure: "Caption", report.Heading: "Heading1", report.Remark: "Remark",
		report.Statement: "Statement", report.Note: "Note", report.Dated: "Dated", report.Entity: "Entity", report.Citation: "Citation",
	}
	runStyles = map[report.Style]string{
		report.Strong: "Strong", report.Quiet: "Quiet", report.Quote: "Quotation", report.Dispute: "Dispute",
		report.StrongDispute: "StrongDispute", report.Reference: "Reference", report.Address: "Hyperlink",
	}
)

func writeDOCX(out output, s *selection.Selection) error {
	return withReport(s, func(picture drawing.Picture, blocks selection.Each[report.Block]) error {
		scale := min(twipsAPixel, textWidth/picture.Width, figureHeight/picture.Height)
		image, err := picture.PNG(figureDPI * scale / twipsAPixel)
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
		err = blocks(func(block report.Block) error {
			if block.Kind == report.Figure {
				fmt.Fprintf(body, documentFigure, int(picture.Width*scale*unitsATwip), int(picture.Height*scale*unitsATwip))
			}
			if block.Kind == report.Sides {
				body.sides(block)
			} else if len(block.Spans) > 0 && block.Spans[0].Text != "" {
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
	})
}

type wordBody struct{ output }

func (w wordBody) paragraph(style string, block report.Block) {
	w.put(`<w:p><w:pPr><w:pStyle w:val="` + style + `"/></w:pPr>`)
	if label := block.Label; label != "" {
		if block.Kind == report.Citation {
			fmt.Fprintf(w, `<w:bookmarkStart w:id="%s" w:name="citation%[1]s"/><w:bookmarkEnd w:id="%[1]s"/>`, label)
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

func (w wordBody) sides(block report.Block) {
	fmt.Fprintf(w, `<w:tbl><w:tblPr><w:tblW w:w="%d" w:type="dxa"/><w:tblLayout w:type="fixed"/>`+
		`<w:tblCellMar><w:left w:w="140" w:type="dxa"/><w:right w:w="140" w:type="dxa"/></w:tblCellMar></w:tblPr>`+
		`<w:tblGrid><w:gridCol w:w="%d"/><w:gridCol w:w="%[2]d"/></w:tblGrid><w:tr><w:trPr><w:cantSplit/></w:trPr>`, textWidth, textWidth/2)
	for side, colour := range []string{"DEDAD1", "B5311C"} {
		fmt.Fprintf(w, `<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/><w:tcBorders><w:left w:val="single" w:sz="12" w:space="0" w:color="%s"/></w:tcBorders></w:tcPr>`, textWidth/2, colour)
		w.paragraph("SideHeading", report.Block{Spans: []report.Span{{Text: report.SideHeadings[side]}}})
		for _, spans := range block.Sides[side] {
			w.paragraph("Side", report.Block{Spans: spans})
		}
		w.put("</w:tc>")
	}
	w.put("</w:tr></w:tbl>")
}
