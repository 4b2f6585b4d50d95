// Package guard decides whether an analyst's Cypher only reads the graph.
//
// Neo4j's read mode is not enough: LOAD CSV runs in it, and so do procedures and
// functions that read files and URLs. Plan judges by what the server says that it
// will run. A plan shows some subqueries and functions only as shortened text, so
// Text judges the query's words as well. A query must pass both.
package guard

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

//go:embed allowed.txt
var allowedFile string

var allowed = slices.DeleteFunc(strings.Split(strings.ReplaceAll(allowedFile, "\r", ""), "\n"),
	func(line string) bool { return line == "" || line[0] == '#' })

func allowedProcedure(name string) bool { return slices.Contains(allowed, strings.ToLower(name)) }

func allowedFunction(name string) bool {
	namespace := name[:strings.LastIndexByte(name, '.')+1]
	return namespace == "" || slices.Contains(allowed, strings.ToLower(namespace))
}

var (
	errWrites = graph.Invalidf("the query would change the database; only reading is allowed here")
	errLoads  = graph.Invalidf("LOAD CSV is not allowed here, as it makes the server read files and URLs")
	errAdmin  = graph.Invalidf("commands that inspect or manage the server are not allowed here")
)

func errCalls(name string) error {
	return graph.Invalidf("%s is not among the procedures and functions that are allowed here", name)
}

// Plan refuses a query by the summary of its EXPLAIN. Its errors wrap graph.ErrInvalid.
func Plan(summary bolt.ResultSummary) error {
	if summary.Plan() == nil {
		return errAdmin
	}
	// The driver's Plan.Children gives a node's last child in place of each, so the plan is read from its table.
	table, _ := summary.Plan().Arguments()["string-representation"].(string)
	steps := planRow.FindAllStringSubmatch(table, -1)
	if len(steps) == 0 {
		return errAdmin
	}
	for _, step := range steps {
		if err := operator(step[1], step[2]); err != nil {
			return err
		}
	}
	if summary.StatementType() != bolt.StatementTypeReadOnly {
		return errWrites
	}
	return nil
}

// planRow matches an operator's name, its id, and the first word of its details.
var planRow = regexp.MustCompile(`(?m)^\|[ |]*\+(\w+)[^|]*\|[ \d]*\| *([^\s(|]*)`)

func operator(name, details string) error {
	switch {
	case strings.HasPrefix(name, "Load"):
		return errLoads
	case strings.HasPrefix(name, "Show"), strings.HasPrefix(name, "Terminate"), strings.HasPrefix(name, "Administration"):
		return errAdmin
	case name == "ProcedureCall" && !allowedProcedure(details):
		return errCalls(details)
	}
	return nil
}
