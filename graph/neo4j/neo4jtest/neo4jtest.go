// Package neo4jtest lends tests an empty database on a real server.
//
// It reads HEARSAY_TEST_NEO4J_URL and _PASSWORD, and never NEO4J_URI, because it
// wipes that database. Without them a test is skipped, or fails if
// HEARSAY_TEST_NEO4J_REQUIRED is set.
package neo4jtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"
	"github.com/rogpeppe/go-internal/lockedfile"

	"hearsay/graph"
	"hearsay/graph/neo4j"
)

// Empty wipes the test database and returns the way in. Community edition has
// one database, so other tests, in any process, wait until t has ended.
func Empty(t testing.TB) neo4j.Options {
	t.Helper()
	options := Server(t)
	hold(t, options)
	// Hearsay's own indexes stay, as making them takes seconds.
	for _, index := range Run(t, `SHOW INDEXES YIELD name, type, owningConstraint WHERE type <> 'LOOKUP' AND NOT name =~ '(hearsay|analyst)_.*'
		RETURN name, CASE WHEN owningConstraint IS NULL THEN 'INDEX' ELSE 'CONSTRAINT' END AS kind`, nil) {
		Run(t, fmt.Sprintf("DROP %s $name", index["kind"]), index)
	}
	Run(t, "MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 5000 ROWS", nil)
	return options
}

// Environment returns the variables that point a child process at a database.
func Environment(options neo4j.Options) []string {
	return []string{
		"NEO4J_URI=" + options.URL, "NEO4J_USERNAME=" + options.Username,
		"NEO4J_PASSWORD=" + options.Password, "NEO4J_DATABASE=" + options.Database,
	}
}

// Run runs any one statement in the database that Empty gave, and returns its rows.
func Run(t testing.TB, cypher string, parameters map[string]any) []map[string]any {
	t.Helper()
	ctx, options := context.Background(), Server(t)
	driver, err := bolt.NewDriverWithContext(options.URL, bolt.BasicAuth(options.Username, options.Password, ""),
		func(c *config.Config) { c.TelemetryDisabled = true })
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = driver.Close(ctx) }()
	result, err := driver.NewSession(ctx, bolt.SessionConfig{}).Run(ctx, cypher, parameters)
	records, err := bolt.CollectWithContext(ctx, result, err)
	if err != nil {
		t.Fatalf("%s\n%v", cypher, err)
	}
	rows := make([]map[string]any, len(records))
	for i, record := range records {
		rows[i] = record.AsMap()
	}
	return rows
}

// Restarter returns a function that kills the server and starts it again. It is for a test that has called Empty.
func Restarter(t testing.TB) func() error {
	t.Helper()
	script := setting(t, "RESTART")
	return func() error {
		command := exec.CommandContext(context.Background(), script, "restart")
		command.Stderr = os.Stderr
		return command.Run()
	}
}

func setting(t testing.TB, name string) string {
	t.Helper()
	name = "HEARSAY_TEST_NEO4J_" + name
	if value := os.Getenv(name); value != "" {
		return value
	}
	const advice = ` is not set; start a test server with: .ci/neo4j/server start && eval "$(.ci/neo4j/server env)"`
	if os.Getenv("HEARSAY_TEST_NEO4J_REQUIRED") != "" {
		t.Fatal(name + advice)
	}
	t.Skip(name + advice)
	return ""
}

// ordinary is read at start-up, before a test can point NEO4J_URI at the test server.
var ordinary = os.Getenv("NEO4J_URI")

// Server returns the way in without wiping anything. It takes no lock, so a test calls Empty first.
func Server(t testing.TB) neo4j.Options {
	t.Helper()
	options := neo4j.Options{URL: setting(t, "URL"), Username: "neo4j", Password: setting(t, "PASSWORD")}
	if ordinary != "" && address(ordinary) == address(options.URL) {
		t.Fatal("HEARSAY_TEST_NEO4J_URL names the same server as NEO4J_URI, and the tests would wipe it")
	}
	return options
}

// address is the same for the usual spellings of one host and port.
func address(url string) string {
	_, host, _ := strings.Cut(neo4j.Redact(url), "://")
	return strings.NewReplacer("localhost", "127.0.0.1", "[::1]", "127.0.0.1").Replace(strings.TrimSuffix(strings.ToLower(host), ":7687"))
}

// holders has the name of the test that holds the lock, so that it and its subtests can call Empty again.
var holders sync.Map

func hold(t testing.TB, options neo4j.Options) {
	t.Helper()
	for name := t.Name(); name != ""; name = name[:max(0, strings.LastIndexByte(name, '/'))] {
		if _, held := holders.Load(name); held {
			return
		}
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(os.TempDir(), "hearsay-neo4j-"+graph.Digest(address(options.URL))+".lock")).Lock()
	if err != nil {
		t.Fatal(err)
	}
	holders.Store(t.Name(), true)
	t.Cleanup(func() {
		holders.Delete(t.Name())
		unlock()
	})
}
