// Package guard decides whether an analyst's Cypher only reads the graph.
//
// Neo4j's read mode is not enough: LOAD CSV runs in it, and so do procedures and
// functions that read files and URLs. Plan judges by what the server says that it
// will run. A plan shows some subqueries and functions only as shortened text, so
// Text judges the query's words as well. A query must pass both.
package guard

import (
	_ "embed"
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
	if err := operator(summary.Plan()); err != nil {
		return err
	}
	if summary.StatementType() != bolt.StatementTypeReadOnly {
		return errWrites
	}
	return nil
}

func operator(plan bolt.Plan) error {
	name, _, _ := strings.Cut(plan.Operator(), "@")
	switch {
	case strings.HasPrefix(name, "Load"):
		return errLoads
	case strings.HasPrefix(name, "Show"), strings.HasPrefix(name, "Terminate"), strings.HasPrefix(name, "Administration"):
		return errAdmin
	case name == "ProcedureCall":
		details, _ := plan.Arguments()["Details"].(string)
		if procedure, _, _ := strings.Cut(details, "("); !allowedProcedure(procedure) {
			return errCalls(procedure)
		}
	}
	for _, child := range plan.Children() {
		if err := operator(child); err != nil {
			return err
		}
	}
	return nil
}
