package export

import (
	"encoding/base64"
	"strings"

	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/report"
	"hearsay/graph/export/internal/selection"
)

const screenDPI = 144

// markdownForms has what goes before and after each kind of block.
var markdownForms = map[report.Kind][2]string{
	report.Title: {"# ", "\n\n"}, report.Standfirst: {"", "\n\n"}, report.Figure: {"![The entities and their links][figure]\n\n", "\n"},
	report.Heading: {"\n## ", "\n\n"}, report.Remark: {"", "\n\n"}, report.Statement: {"- ", "\n"}, report.Note: {"  - ", "\n"},
	report.Dated: {"- ", "\n"}, report.Entity: {"- ", "\n"}, report.Citation: {"", "\n"},
}

// writeMarkdown writes CommonMark. The figure's data goes last, out of a reader's way.
func writeMarkdown(out output, s *selection.Selection) error {
	return withReport(s, func(picture drawing.Picture, blocks selection.Each[report.Block]) error {
		figure, err := picture.PNG(screenDPI)
		if err != nil {
			return err
		}
		underLink := false
		err = blocks(func(block report.Block) error {
			form := markdownForms[block.Kind]
			switch block.Kind {
			case report.Heading, report.Statement:
				underLink = block.Kind == report.Statement
			case report.Note:
				if !underLink {
					form[0] = "- "
				}
			case report.Sides:
				for side, paragraphs := range block.Sides {
					form[0] += "  - " + report.SideHeadings[side] + ":\n"
					for _, spans := range paragraphs {
						form[0] += "    - " + markdownSpans(spans) + "\n"
					}
				}
			case report.Dated:
				form[0] += "**" + markdownText.Replace(block.Label) + ":** "
			case report.Citation:
				form[0] = block.Label + ". "
			}
			_, err := out.WriteString(form[0] + markdownSpans(block.Spans) + form[1])
			return err
		})
		out.put("\n[figure]: data:image/png;base64," + base64.StdEncoding.EncodeToString(figure) + "\n")
		return err
	})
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
