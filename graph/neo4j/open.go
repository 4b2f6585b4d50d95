package neo4j

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/notifications"

	"hearsay/graph"
)

// format is the version of the nodes and properties that this release writes.
const format = 1

// connectTime bounds the wait for a server that takes the connection and says nothing.
const connectTime = 20 * time.Second

// Open connects to a server and, unless told not to, makes the store's
// constraints and indexes. A database that it refuses is left as it was.
func Open(ctx context.Context, options Options) (*Store, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	credentials := bolt.NoAuth()
	if options.Password != "" {
		credentials = bolt.BasicAuth(options.Username, options.Password, "")
	}
	driver, err := bolt.NewDriverWithContext(options.URL, credentials, func(c *config.Config) {
		c.UserAgent = "Hearsay"
		c.TelemetryDisabled = true
		c.NotificationsMinSeverity = notifications.DisabledLevel
		c.MaxTransactionRetryTime = 0 // see persist
	})
	if err != nil { // its message may quote the URL
		return nil, graph.Invalidf("%s: the part of the URL after the \"?\" is not a routing policy", Redact(options.URL))
	}
	s := &Store{
		driver: driver, options: options, turn: make(chan struct{}, 1),
		bookmarks:    bolt.NewBookmarkManager(bolt.BookmarkManagerConfig{}),
		readPatience: 5 * time.Second, writePatience: 15 * time.Minute, queryTime: 10 * time.Second,
	}
	if err := s.prepare(ctx); err != nil {
		_ = s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) prepare(ctx context.Context) error {
	if err := s.greet(ctx); err != nil {
		return err
	}
	stamps, err := s.read(ctx, statement("read-format"), nil)
	switch {
	case err != nil:
	case len(stamps) > 0:
		err = s.accept(stamps[0][0])
	case s.options.ReadOnly || s.options.MustExist:
		err = graph.NotFoundf("%s: there is no store here; \"hearsay ingest\" makes one", s)
	}
	if err != nil || s.options.ReadOnly {
		return err
	}
	if err := s.makeIndexes(ctx); err != nil || len(stamps) > 0 {
		return err
	}
	return s.Update(ctx, func(graph.Tx) error { return nil }) // stamps the format
}

// greet fails at once, with no retry, on a server that is down or refuses us.
func (s *Store) greet(ctx context.Context) error {
	brief, cancel := context.WithTimeout(ctx, connectTime)
	defer cancel()
	server, err := s.driver.GetServerInfo(brief)
	if err != nil && ctx.Err() == nil && brief.Err() != nil {
		return fmt.Errorf("%s: %w: no answer in %v", s, ErrUnavailable, connectTime)
	}
	if err != nil {
		return s.explain(ctx, err)
	}
	var major, minor int
	if _, err := fmt.Sscanf(server.Agent(), "Neo4j/%d.%d", &major, &minor); err == nil && (major < 5 || major == 5 && minor < 26) {
		return fmt.Errorf("%s: the server is Neo4j %d.%d, and Hearsay needs 5.26 or later", s, major, minor)
	}
	return nil
}

func (s *Store) accept(stamp any) error {
	found, isNumber := stamp.(int64)
	switch {
	case !isNumber || found < 1:
		return fmt.Errorf("%s: %w: its :HearsayStore node has no format; restore it from a backup", s, ErrDamaged)
	case found > format:
		return fmt.Errorf("%s: %w (format %d, and this release reads up to %d); upgrade Hearsay", s, ErrNewer, found, format)
	}
	return nil
}

// index is one line of the schema: CREATE INDEX name IF NOT EXISTS …
type index struct{ name, definition string }

// private reports whether the store needs it. The others speed up analysts'
// queries, and give way to an index or constraint of the analyst's own.
func (i index) private() bool { return strings.HasPrefix(i.name, "hearsay_") }

func indexes() (all []index) {
	for line := range strings.Lines(statement("schema")) {
		if head, _, found := strings.Cut(line, " IF NOT EXISTS "); found {
			all = append(all, index{head[strings.LastIndexByte(head, ' ')+1:], strings.TrimRight(line, ";\r\n")})
		}
	}
	return all
}

// unready lists the store's own indexes that are missing, failed or still being built.
func (s *Store) unready(ctx context.Context) (names []string, err error) {
	online, err := s.read(ctx, "SHOW INDEXES YIELD name, state WHERE state = 'ONLINE' RETURN name", nil)
	for _, index := range indexes() {
		if index.private() && !slices.ContainsFunc(online, func(r row) bool { return r[0] == index.name }) {
			names = append(names, index.name)
		}
	}
	return names, err
}

// makeIndexes is safe to run in two processes at once, and after one that was killed halfway.
func (s *Store) makeIndexes(ctx context.Context) error {
	names, err := s.unready(ctx)
	if err != nil || len(names) == 0 {
		return err
	}
	run := func(cypher string, in fields) error {
		return s.explain(ctx, s.persist(ctx, s.writePatience, func() error {
			_, err := s.autocommit(ctx, bolt.AccessModeWrite, cypher, in)
			return err
		}))
	}
	// The analysts' come first, so that the store's own being there shows that all are.
	for _, index := range indexes() {
		if err := run(index.definition, nil); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := run("CALL db.awaitIndex($in.name, 3600)", fields{"name": name}); err != nil {
			return err
		}
	}
	return nil
}
