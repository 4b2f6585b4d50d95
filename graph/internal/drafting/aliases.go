package drafting

import (
	"fmt"
	"io"

	"hearsay/graph"
	"hearsay/graph/internal/aliasfile"
	"hearsay/graph/internal/lists"
)

// Aliases drafts the decision that makes each row of an alias file one entity. A row that gives no type has none.
func Aliases(file io.Reader) (graph.Decision, error) {
	rows, err := aliasfile.Read(file)
	if err != nil {
		return graph.Decision{}, err
	}
	d := graph.Decision{Kind: graph.ImportAliases}
	aliases := 0
	for _, row := range rows {
		aliases += len(row.Names) - 1
		d.Names = append(d.Names, lists.Map(row.Names, func(text string) graph.Name { return graph.Name{Type: row.Type, Text: text} }))
	}
	d.Summary = fmt.Sprintf("Imported %s for %s", plural(aliases, "alias", "aliases"), plural(len(rows), "name", "names"))
	return d, nil
}
