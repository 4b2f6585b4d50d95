package export

import (
	_ "embed"
	"fmt"
	"strings"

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

// In these forms, 1 is the content and 2 a block's label.
var (
	htmlBlocks = map[report.Kind]string{
		report.Title:      `<h1>%[1]s</h1>`,
		report.Standfirst: `<p class="standfirst">%[1]s</p>`,
		report.Figure:     `<figure>%[2]s<figcaption>%[1]s</figcaption></figure>`,
		report.Heading:    `<h2>%[1]s</h2>`,
		report.Subheading: `<h3>%[1]s</h3>`,
		report.Remark:     `<p class="remark">%[1]s</p>`,
		report.Paragraph:  `<p>%[1]s</p>`,
		report.Finding:    `<p class="finding" id="finding-%[2]s"><b>%[2]s.</b> <span>%[1]s</span></p>`,
		report.Detail:     `<p class="detail">%[1]s</p>`,
		report.Against:    `<p class="against">%[1]s</p>`,
		report.Note:       `<p class="note">%[1]s</p>`,
		report.Table:      `<table>%[1]s</table>`,
		report.Citation:   `<p class="citation" id="citation-%[2]s"><b>[%[2]s]</b> <span>%[1]s</span></p>`,
		report.Statement:  `<p class="statement">%[1]s</p>`,
		report.Entity:     `<p class="entity">%[1]s</p>`,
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
	document, err := newReport(s)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, htmlHead, plain.Markup(plain.Line(s.Title)), reportCSS)
	err = document.Blocks(func(block report.Block) error {
		content, label := htmlText(block.Spans), plain.Markup(block.Label)
		switch block.Kind {
		case report.Figure:
			label = fmt.Sprintf(`<div style="--printed: %.0fpx">%s</div>`, document.Scale*document.Figure.Width, document.Figure.SVG())
		case report.Table:
			content = htmlTable(block)
		}
		_, err := fmt.Fprintf(out, htmlBlocks[block.Kind]+"\n", content, label)
		return err
	})
	out.put("</main>\n</body>\n</html>\n")
	return err
}

func htmlText(spans []report.Span) string {
	var text strings.Builder
	for _, span := range spans {
		fmt.Fprintf(&text, htmlSpans[span.Style], plain.Markup(span.Text))
	}
	return text.String()
}

func htmlTable(block report.Block) string {
	var table strings.Builder
	table.WriteString("<thead><tr>")
	for _, column := range block.Columns {
		fmt.Fprintf(&table, `<th scope="col" style="width: %.0f%%">%s</th>`, 100*column.Share, column.Heading)
	}
	table.WriteString("</tr></thead>\n")
	for _, row := range block.Rows {
		table.WriteString("<tr>")
		for _, cell := range row {
			table.WriteString("<td>" + htmlText(cell) + "</td>")
		}
		table.WriteString("</tr>\n")
	}
	return table.String()
}
