package neo4j

import (
	"context"
	"errors"
	"fmt"
	"strings"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
	"hearsay/graph/neo4j/internal/guard"
)

// A result is cut short at either of these.
const (
	mostRows  = 1000
	mostBytes = 8 << 20
)

// Result is the answer to an analyst's query.
type Result struct {
	Columns []string `json:"columns"`
	// Rows hold values that encode as JSON. A node is {labels, properties}, a
	// relationship is {type, properties}, and a path is a list of both in turn.
	Rows [][]any `json:"rows"`
	// Truncated is set when there were more rows.
	Truncated bool `json:"truncated"`
	// Entities and Links are the ids of those anywhere in the rows, so that they can be drawn.
	Entities []string `json:"entities"`
	Links    []string `json:"links"`
}

// Query runs an analyst's Cypher for up to ten seconds, and returns up to 1,000
// rows. It runs only a query that reads this database and nothing else: no file,
// URL or plug-in. The analyst's own mistakes wrap graph.ErrInvalid.
func (s *Store) Query(ctx context.Context, cypher string) (Result, error) {
	if err := guard.Text(cypher); err != nil {
		return Result{}, err
	}
	limited, cancel := context.WithTimeout(ctx, s.queryTime)
	defer cancel()
	var result Result
	var late bool
	err := s.persist(limited, s.readPatience, func() (err error) {
		result, err = s.ask(limited, cypher)
		late = err != nil && limited.Err() != nil
		return err
	})
	switch {
	case err == nil || errors.Is(err, graph.ErrInvalid):
		return result, err
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case late || errors.Is(err, context.DeadlineExceeded) || hasCode(err, "TransactionTimedOut"):
		return Result{}, graph.Invalidf("the query ran for more than %v; narrow it, or give its paths a greatest length", s.queryTime)
	case hasCode(err, "OutOfMemory", "MemoryLimit", "StackOverFlow"):
		return Result{}, graph.Invalidf("the query needs more memory than the server has; narrow it")
	case hasCode(err, ".Statement.", ".Procedure.", ".Schema.", "General.UnknownError", "Security.Forbidden"):
		// The message quotes the query, so to blank the password in it would confirm a guess.
		return Result{}, graph.Invalidf("%s", firstLine(err))
	}
	return Result{}, s.explain(ctx, err)
}

// ask has the server plan the query, and runs it if the plan is harmless. The
// transaction is in read mode and is never committed.
func (s *Store) ask(ctx context.Context, cypher string) (Result, error) {
	settings := s.settings(bolt.AccessModeRead)
	settings.FetchSize = 100 // so that the server stops soon after we do
	session := s.driver.NewSession(ctx, settings)
	defer func() { _ = session.Close(ctx) }()
	tx, err := session.BeginTransaction(ctx, bolt.WithTxTimeout(s.queryTime))
	if err != nil {
		return Result{}, err
	}
	if err := checkPlan(ctx, tx, cypher); err != nil {
		return Result{}, err
	}
	records, err := tx.Run(ctx, cypher, nil)
	if err != nil {
		return Result{}, err
	}
	columns, err := records.Keys()
	if err != nil {
		return Result{}, err
	}
	result, cells := Result{Columns: list(columns), Rows: [][]any{}}, newCells()
	for records.Next(ctx) {
		if len(result.Rows) == mostRows || cells.bytes > mostBytes {
			result.Truncated = true
			break
		}
		result.Rows = append(result.Rows, rowsOf(records.Record().Values, cells.convert))
	}
	if cells.bytes > 2*mostBytes {
		return Result{}, graph.Invalidf("one row of the result is over %d MB; return less in each", mostBytes>>20)
	}
	result.Entities, result.Links = cells.entities, cells.links
	return result, records.Err()
}

func checkPlan(ctx context.Context, tx bolt.ExplicitTransaction, cypher string) error {
	explained, err := tx.Run(ctx, "EXPLAIN\n"+cypher, nil)
	var summary bolt.ResultSummary
	if err == nil {
		summary, err = explained.Consume(ctx)
	}
	if hasCode(err, "SyntaxError") {
		return graph.Invalidf("%s", withoutExplain(firstLine(err)))
	}
	if err != nil {
		return err
	}
	return guard.Plan(summary)
}

// withoutExplain makes a syntax error count lines as the analyst does.
func withoutExplain(message string) string {
	at := strings.LastIndex(message, "(line ")
	var line, column int
	if _, err := fmt.Sscanf(message[max(0, at):], "(line %d, column %d", &line, &column); err != nil {
		return message
	}
	return fmt.Sprintf("%s(line %d, column %d)", message[:at], max(1, line-1), column)
}
