package derive

import (
	"context"
	"fmt"
	"io"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/aliasfile"
)

// ImportAliases reads a CSV file whose rows each hold a name and its aliases, and
// logs one decision that makes each row one entity under its first name. It holds
// for articles that arrive later too. A bad file changes nothing.
func (g *Graph) ImportAliases(ctx context.Context, file io.Reader, reason string) (graph.Decision, error) {
	rows, err := aliasfile.Read(file)
	if err != nil {
		return graph.Decision{}, err
	}
	d := graph.Decision{Kind: graph.ImportAliases}
	aliases := 0
	for _, row := range rows {
		aliases += len(row.Names) - 1
		for _, kind := range slices.DeleteFunc(graph.EntityTypes(), func(t graph.EntityType) bool { return t != row.Type && (row.Type != "" || !t.Named()) }) {
			d.Names = append(d.Names, mapped(row.Names, func(text string) graph.Name { return graph.Name{Type: kind, Text: text} }))
		}
	}
	d.Summary = fmt.Sprintf("Imported %s for %s", plural(aliases, "alias", "aliases"), plural(len(rows), "name", "names"))
	return update(ctx, g, func(s *session) (graph.Decision, error) { return s.decide(d, reason) })
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
