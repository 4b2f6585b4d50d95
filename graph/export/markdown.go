package export

import (
	"encoding/base64"
	"strings"

	"hearsay/graph/export/internal/report"
	"hearsay/graph/export/internal/selection"
)

const screenDPI = 144

// markdownOpenings has what goes before each kind of block.
var markdownOpenings = map[report.Kind]string{
	report.Title: "# ", report.Figure: "![The figure][figure]\n\n", report.Heading: "## ", report.Subheading: "### ",
	report.Against: "> ", report.Statement: "- ", report.Entity: "- ",
}

// writeMarkdown writes CommonMark, with GitHub's tables. The figure's data goes last, out of a reader's way.
func writeMarkdown(out output, s *selection.Selection) error {
	document, err := newReport(s)
	if err != nil {
		return err
	}
	figure, err := document.Figure.PNG(screenDPI)
	if err != nil {
		return err
	}
	indent := "" // of the blocks that belong to an item of a list
	err = document.Blocks(func(block report.Block) error {
		opening, content := markdownOpenings[block.Kind], markdownSpans(block.Spans)
		switch block.Kind {
		case report.Detail, report.Against, report.Note:
			opening = indent + opening
		case report.Finding, report.Citation:
			opening = block.Label + ". "
			indent = strings.Repeat(" ", len(opening))
		case report.Statement:
			indent = "  "
		case report.Table:
			content = markdownTable(block)
		default:
			indent = ""
		}
		_, err := out.WriteString(opening + content + "\n\n")
		return err
	})
	out.put("[figure]: data:image/png;base64," + base64.StdEncoding.EncodeToString(figure) + "\n")
	return err
}

func markdownTable(block report.Block) string {
	var table strings.Builder
	for _, column := range block.Columns {
		table.WriteString("| " + column.Heading + " ")
	}
	table.WriteString("|\n" + strings.Repeat("|---", len(block.Columns)) + "|")
	for _, row := range block.Rows {
		table.WriteString("\n|")
		for _, cell := range row {
			table.WriteString(" " + markdownSpans(cell) + " |")
		}
	}
	return table.String()
}

// markdownText escapes what has a meaning within a line, in CommonMark or on GitHub.
var markdownText = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
	"<", `\<`, ">", `\>`, "&", `\&`, "|", `\|`, "~", `\~`, "#", `\#`, "$", `\$`)

func markdownSpans(spans []report.Span) string {
	var line strings.Builder
	for i, span := range spans {
		switch {
		case span.Style == report.Address:
			line.WriteString("<" + span.Text + ">")
		case (span.Style == report.Strong || span.Style == report.StrongDispute) && span.Text != "":
			line.WriteString("**" + markdownText.Replace(span.Text) + "**")
		case span.Text == " [" && i+1 < len(spans) && spans[i+1].Style == report.Reference, span.Text == "]" && i > 0 && spans[i-1].Style == report.Reference:
			line.WriteString(span.Text) // bare numbers in brackets are no link
		default:
			line.WriteString(markdownText.Replace(span.Text))
		}
	}
	// At the start of a line, a dash or a number's stop would begin a list.
	text := line.String()
	rest := strings.TrimLeft(text, "0123456789")
	if digits := len(text) - len(rest); rest != "" && (digits > 0 && strings.ContainsAny(rest[:1], ".)") || digits == 0 && strings.ContainsAny(rest[:1], "-+=")) {
		return text[:digits] + `\` + rest
	}
	return text
}
