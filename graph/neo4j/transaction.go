package neo4j

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

//go:embed statements/*.cypher
var statements embed.FS

// keepPlan stops the server from planning a statement again each time the store
// has grown. Planning costs far more than running, and our plans suit any size.
const keepPlan = "CYPHER replan=skip\n"

// linkTypes stands for ANY_LINK_TYPE. Given no types, a plan made for an empty store finds a link by scanning all relationships.
var linkTypes = func() string {
	types := deniedType
	for _, predicate := range graph.Predicates() {
		types += "|" + string(predicate)
	}
	return types
}()

func statement(name string) string {
	text, err := statements.ReadFile("statements/" + name + ".cypher")
	if err != nil {
		panic(err) // the names are constants
	}
	return strings.ReplaceAll(string(text), "ANY_LINK_TYPE", linkTypes)
}

type (
	fields = map[string]any
	row    = []any
	// runner runs a statement whose parameters are the fields of $in. The server plans a
	// statement again for each size of list parameter, but does not look inside a map.
	runner func(ctx context.Context, cypher string, in fields) ([]row, error)
)

func (s *Store) settings(mode bolt.AccessMode) bolt.SessionConfig {
	return bolt.SessionConfig{AccessMode: mode, DatabaseName: s.options.Database, BookmarkManager: s.bookmarks, FetchSize: bolt.FetchAll}
}

func (s *Store) session(ctx context.Context, mode bolt.AccessMode) bolt.SessionWithContext {
	return s.driver.NewSession(ctx, s.settings(mode))
}

func collect(ctx context.Context, result bolt.ResultWithContext) ([]row, error) {
	var rows []row
	for result.Next(ctx) {
		rows = append(rows, result.Record().Values)
	}
	return rows, result.Err()
}

func (s *Store) autocommit(ctx context.Context, mode bolt.AccessMode, cypher string, in fields) ([]row, error) {
	session := s.session(ctx, mode)
	defer func() { _ = session.Close(ctx) }()
	result, err := session.Run(ctx, keepPlan+cypher, fields{"in": in})
	if err != nil {
		return nil, err
	}
	return collect(ctx, result)
}

// tornReads is how often a read is tried when it seems to have met a commit.
const tornReads = 4

// read is the runner outside a transaction. Readers take no locks, so one can
// meet a node that a commit is changing or deleting. It shows as an error or a
// null, and the statement runs again.
func (s *Store) read(ctx context.Context, cypher string, in fields) (rows []row, err error) {
	for attempt := range tornReads {
		time.Sleep(time.Duration(attempt*attempt) * 5 * time.Millisecond)
		err = s.persist(ctx, s.patienceOfRead(ctx), func() (err error) {
			rows, err = s.autocommit(ctx, bolt.AccessModeRead, cypher, in)
			return err
		})
		if !hasCode(err, "Statement.EntityNotFound", "Neo.DatabaseError.") && !slices.ContainsFunc(rows, hasNull) {
			break
		}
	}
	return rows, s.explain(ctx, err)
}

// patienceOfRead is short for a question that someone is waiting on, which has a deadline
// or a read-only store. An ingest reads between its writes, and those reads wait as the writes do.
func (s *Store) patienceOfRead(ctx context.Context) time.Duration {
	if _, limited := ctx.Deadline(); limited || s.options.ReadOnly {
		return s.readPatience
	}
	return s.writePatience
}

func hasNull(r row) bool {
	return slices.ContainsFunc(r, func(cell any) bool {
		list, _ := cell.([]any)
		return cell == nil || hasNull(list)
	})
}

// persist repeats attempt while it fails for a passing cause. It takes the place
// of the driver's retries, which give up on a lost commit, sleep a second at
// least, and count their time from the transaction's start and not its failure.
func (s *Store) persist(ctx context.Context, patience time.Duration, attempt func() error) error {
	var first time.Time
	told := s.waiting == nil
	for pause := 10 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := attempt()
		if limit, ok := errors.AsType[*bolt.TransactionExecutionLimit](err); ok && len(limit.Errors) > 0 {
			err = retryable{limit.Errors[len(limit.Errors)-1]}
		}
		if first.IsZero() {
			first = time.Now()
		}
		if !passing(err) || time.Since(first) >= patience {
			return err
		}
		if !told && time.Since(first) >= s.readPatience {
			(*s.waiting)(fmt.Sprintf("%s: the server is away (%s); waiting up to %.0f minutes for it", s, s.cause(err), patience.Minutes()))
			told = true
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pause):
		}
	}
}

// transaction keeps the driver's first error, after which the server takes no more statements.
type transaction struct {
	store *Store
	tx    interface {
		Run(ctx context.Context, cypher string, params fields) (bolt.ResultWithContext, error)
	}
	failure error
}

func (t *transaction) run(ctx context.Context, cypher string, in fields) (rows []row, err error) {
	if t.failure == nil {
		t.failure = ctx.Err()
	}
	var result bolt.ResultWithContext
	if t.failure == nil {
		result, t.failure = t.tx.Run(ctx, keepPlan+cypher, fields{"in": in})
	}
	if t.failure == nil {
		rows, t.failure = collect(ctx, result)
	}
	return rows, t.store.explain(ctx, t.failure)
}

// lock waits for the store's one write lock, and reports whether a transaction
// with this token has been committed. It checks the format each time, as a newer
// release may have been at work since Open.
func (t *transaction) lock(ctx context.Context, token string) (committed bool, err error) {
	rows, err := t.run(ctx, statement("lock"), fields{"token": token, "format": format})
	if err != nil {
		return false, err
	}
	return rows[0][1] == true, t.store.accept(rows[0][0])
}
