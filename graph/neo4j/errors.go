package neo4j

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

// Errors to test for with errors.Is.
var (
	ErrUnavailable = errors.New("cannot reach Neo4j")
	ErrDenied      = errors.New("the server refused the login")
	ErrNewer       = errors.New("the store is from a newer release")
	ErrDamaged     = errors.New("the store is damaged")
)

// retryable marks an error that the driver would have tried again.
type retryable struct{ error }

func (r retryable) Unwrap() error { return r.error }

// hasCode reports whether the server sent err, with one of these parts in its code.
func hasCode(err error, parts ...string) bool {
	failure, ok := errors.AsType[*bolt.Neo4jError](err)
	return ok && slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(failure.Code, part) })
}

func disconnected(err error) bool {
	if hasCode(err, "") {
		return hasCode(err, "DatabaseUnavailable")
	}
	_, lost := errors.AsType[*bolt.ConnectivityError](err)
	_, marked := errors.AsType[retryable](err)
	_, network := errors.AsType[*net.OpError](err)
	return lost || marked || network || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// passing reports whether trying again may help. Two processes that make one index at once get the last two codes.
func passing(err error) bool {
	if hasCode(err, "OutOfMemory", "MemoryLimit") {
		return false
	}
	return disconnected(err) || bolt.IsRetryable(err) || hasCode(err, "EquivalentSchemaRuleAlreadyExists", "Schema.IndexAlreadyExists")
}

// explain turns the driver's error into one line that says what to do. The
// driver's own is not wrapped, so that its types stay out of our interface.
func (s *Store) explain(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case hasCode(err, "Security.Unauthorized") && s.options.Password == "":
		return fmt.Errorf("%s: %w: no password was given; set NEO4J_PASSWORD", s, ErrDenied)
	case hasCode(err, "Security.Unauthorized"):
		return fmt.Errorf("%s: %w: wrong user name or password; check NEO4J_USERNAME and NEO4J_PASSWORD", s, ErrDenied)
	case hasCode(err, "AuthenticationRateLimit"):
		return fmt.Errorf("%s: %w after too many wrong passwords; wait a few seconds", s, ErrDenied)
	case hasCode(err, "CredentialsExpired"):
		return fmt.Errorf("%s: %w: the password has expired; set a new one in the Neo4j browser", s, ErrDenied)
	case hasCode(err, "Security.Forbidden", "ReadOnly"):
		return fmt.Errorf("%s: %w: %s", s, graph.ErrReadOnly, s.cause(err))
	case hasCode(err, "DatabaseNotFound"):
		return fmt.Errorf("%s: the server has no such database; check NEO4J_DATABASE (Community edition has only \"neo4j\")", s)
	case hasCode(err, "ConstraintValidationFailed"):
		return fmt.Errorf("%s: a constraint in the database refused the change: %s", s, s.cause(err))
	case hasCode(err, "OutOfMemory", "MemoryLimit"):
		return fmt.Errorf("%s: the server ran out of memory and the last change was not made; raise server.memory.heap.max_size", s)
	case disconnected(err):
		return fmt.Errorf("%s: %w (%s); check that it is running, and run the command again", s, ErrUnavailable, s.cause(err))
	}
	return fmt.Errorf("%s: %s", s, s.cause(err))
}

// cause is a message without the password. Neither the driver nor the server is
// known to repeat one, but we do not rest on that.
func (s *Store) cause(err error) string {
	if s.options.Password == "" {
		return firstLine(err)
	}
	return strings.ReplaceAll(firstLine(err), s.options.Password, "…")
}

func firstLine(err error) string {
	text := strings.ReplaceAll(err.Error(), "ConnectivityError: ", "")
	if failure, ok := errors.AsType[*bolt.Neo4jError](err); ok {
		text = failure.Msg
	}
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(text)
}
