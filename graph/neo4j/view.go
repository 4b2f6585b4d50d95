package neo4j

import (
	"fmt"
	"strings"
	"unicode"

	"hearsay/graph"
)

// ViewQuery returns a query that draws these entities and links in the Neo4j browser.
func ViewQuery(view graph.Subgraph) string {
	var query strings.Builder
	query.WriteString("MATCH (a:Entity) WHERE a.id IN [\n")
	for i, entity := range view.Entities {
		separator := ","
		if i == len(view.Entities)-1 {
			separator = " "
		}
		fmt.Fprintf(&query, "  %s%s // %s\n", literal(entity.ID), separator, strings.Map(inComment, clip(entity.Name, 80)))
	}
	links := make([]string, len(view.Links))
	for i, link := range view.Links {
		links[i] = literal(link.ID)
	}
	fmt.Fprintf(&query, "]\nOPTIONAL MATCH (a)-[r]->(b:Entity) WHERE r.id IN [%s]\nRETURN a, r, b", strings.Join(links, ", "))
	return query.String()
}

var literalEscapes = strings.NewReplacer(`\`, `\\`, `'`, `\'`)

func literal(text string) string { return "'" + literalEscapes.Replace(text) + "'" }

// inComment keeps a name inside its comment. Cypher reads \u000A as a line break
// even there, and some clients split a script at any semicolon.
func inComment(r rune) rune {
	if !unicode.IsPrint(r) || r == '\\' || r == ';' {
		return ' '
	}
	return r
}
