// Package export writes a graph, or part of it, as a report, a figure or data
// for another tool.
//
// In every format a link's stance and source travel with it, and a reader that
// ignores our attributes still cannot take a denial for a fact. One request on
// one graph gives the same bytes each time.
package export

import (
	"context"
	"io"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/export/internal/selection"
)

// Format is a kind of file that Write can make.
type Format struct {
	// Extension starts with a dot.
	Name, Extension, MediaType string

	write func(output, *selection.Selection) error
}

var formats = []Format{
	{"docx", ".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document", writeDOCX},
	{"html", ".html", "text/html; charset=utf-8", writeHTML},
	{"md", ".md", "text/markdown; charset=utf-8", writeMarkdown},
	{"svg", ".svg", "image/svg+xml", writeSVG},
	{"png", ".png", "image/png", writePNG},
	{"graphml", ".graphml", "application/graphml+xml", writeGraphML},
	{"gexf", ".gexf", "application/gexf+xml", writeGEXF},
	{"csv", ".csv", "text/csv; charset=utf-8", writeCSV},
	{"xlsx", ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", writeXLSX},
	{"cypher", ".cypher", "text/plain; charset=utf-8", writeCypher},
	{"ftm", ".ftm", "application/x-ndjson", writeFollowTheMoney},
	{"json", ".json", "application/json", writeJSON},
}

var drawnFormats = []string{"docx", "html", "md", "svg", "png"}

// Formats lists every format: reports, then figures, then data.
func Formats() []Format { return slices.Clone(formats) }

// FormatNamed returns one of Formats, or an error that wraps graph.ErrInvalid.
func FormatNamed(name string) (Format, error) {
	var names []string
	for _, format := range formats {
		if format.Name == name {
			return format, nil
		}
		names = append(names, format.Name)
	}
	return Format{}, graph.Invalidf("format %q is not one of %s", name, strings.Join(names, ", "))
}

// Write exports from one state of the graph. A bad request gives an error that
// wraps graph.ErrInvalid or graph.ErrNotFound, before any byte is written.
func Write(ctx context.Context, w io.Writer, g *derive.Graph, request Request) error {
	format, err := FormatNamed(request.Format)
	if err != nil {
		return err
	}
	return g.Snapshot(ctx, func(g *derive.Graph) error {
		chosen, err := selection.Choose(ctx, g, request.choice())
		if err != nil {
			return err
		}
		return format.to(w, chosen)
	})
}

func (f Format) to(w io.Writer, chosen *selection.Selection) error {
	out := newOutput(w)
	if err := f.write(out, chosen); err != nil {
		return err
	}
	return out.Flush()
}
