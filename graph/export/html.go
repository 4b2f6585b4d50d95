package export

import (
	_ "embed"
	"fmt"
	"strings"

	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/report"
	"hearsay/graph/export/internal/selection"
)

//go:embed assets/report.css
var reportCSS string

const htmlHead = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<main>
`

// In these forms, 1 is the content, 2 a block's id and 3 its label.
var (
	htmlBlocks = map[report.Kind]string{
		report.Title:      `<h1>%[1]s</h1>`,
		report.Standfirst: `<p class="standfirst">%[1]s</p>`,
		report.Figure:     `<figure>%[3]s<figcaption>%[1]s</figcaption></figure>`,
		report.Heading:    `<h2>%[1]s</h2>`,
		report.Remark:     `<p class="remark">%[1]s</p>`,
		report.Statement:  `<p class="statement" id="link-%[2]s">%[1]s</p>`,
		report.Sides:      `<table>%[1]s</table>`,
		report.Note:       `<p class="note">%[1]s</p>`,
		report.Dated:      `<p class="dated"><b>%[3]s</b> <span>%[1]s</span></p>`,
		report.Entity:     `<p class="entity" id="entity-%[2]s">%[1]s</p>`,
		report.Citation:   `<p class="citation" id="citation-%[3]s"><b>%[3]s.</b> <span>%[1]s</span></p>`,
	}
	htmlSpans = map[report.Style]string{
		report.Plain:         `%[1]s`,
		report.Strong:        `<b>%[1]s</b>`,
		report.Quiet:         `<small>%[1]s</small>`,
		report.Quote:         `<q>%[1]s</q>`,
		report.Dispute:       `<span class="dispute">%[1]s</span>`,
		report.StrongDispute: `<b class="dispute">%[1]s</b>`,
		report.Reference:     `<a class="reference" href="#citation-%[1]s">%[1]s</a>`,
		report.Address:       `<a class="address" href="%[1]s">%[1]s</a>`,
	}
)

// writeHTML writes one file that runs no script and loads nothing.
func writeHTML(out output, s *selection.Selection) error {
	return withReport(s, func(picture drawing.Picture, blocks selection.Each[report.Block]) error {
		fmt.Fprintf(out, htmlHead, plain.Markup(plain.Line(s.Title)), reportCSS)
		err := blocks(func(block report.Block) error {
			content, label := htmlText(block.Spans), plain.Markup(block.Label)
			switch block.Kind {
			case report.Figure:
				label = picture.SVG()
			case report.Sides:
				content = htmlSides(block)
			}
			_, err := fmt.Fprintf(out, htmlBlocks[block.Kind]+"\n", content, plain.Markup(block.ID), label)
			return err
		})
		out.put("</main>\n</body>\n</html>\n")
		return err
	})
}

func htmlText(spans []report.Span) string {
	var text strings.Builder
	for _, span := range spans {
		fmt.Fprintf(&text, htmlSpans[span.Style], plain.Markup(span.Text))
	}
	return text.String()
}

func htmlSides(block report.Block) string {
	var headings, cells strings.Builder
	for side, paragraphs := range block.Sides {
		headings.WriteString(`<th scope="col">` + report.SideHeadings[side] + "</th>")
		cells.WriteString("<td>")
		for _, spans := range paragraphs {
			cells.WriteString("<p>" + htmlText(spans) + "</p>")
		}
		cells.WriteString("</td>")
	}
	return "<tr>" + headings.String() + "</tr><tr>" + cells.String() + "</tr>"
}
