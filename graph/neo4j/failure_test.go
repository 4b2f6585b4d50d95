package neo4j_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/storetest"
)

const secret = "s3cr3t"

func expectSafeLine(t *testing.T, err error) {
	t.Helper()
	if err == nil || strings.Contains(err.Error(), secret) || strings.Contains(err.Error(), "\n") {
		t.Errorf("want one line without the password, got %v", err)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func TestRedactLeavesNoPassword(t *testing.T) {
	for store, want := range map[string]string{
		"news/me@work.db":                     "news/me@work.db",
		"neo4j://db.example:7687":             "neo4j://db.example:7687",
		"BOLT+S://me:s3cr3t@[::1]:7687/news":  "bolt+s://[::1]:7687",
		"bolt://me:a/s3cr3t#?@%zz@db.example": "bolt://db.example",
		"noe4j://me:s3cr3t@db.example":        "noe4j://db.example",
		"neo4j://db.example?password=s3cr3t":  "neo4j://db.example",
		"neo4j://db:7687?password=a@s3cr3t":   "neo4j://…",
		"neo4j://db.example;password=s3cr3t":  "neo4j://…",
		"neo4j://me:s3cr3t":                   "neo4j://…",
	} {
		if got := neo4j.Redact(store); got != want {
			t.Errorf("Redact(%q) = %q, want %q", store, got, want)
		}
	}
}

func TestABadURLIsRefusedWithoutBeingQuoted(t *testing.T) {
	own := listen(t).Addr().String()
	for _, url := range []string{"", "neo4j://", "neo4j://me:s3cr3t", "http://me:s3cr3t@" + own, "neo4j://" + own + "?a=s3cr3t&a=b"} {
		err := second(neo4j.Open(t.Context(), neo4j.Options{URL: url}))
		expectError(t, err, graph.ErrInvalid)
		expectSafeLine(t, err)
	}
}

func TestAServerThatIsDownGivesOneLine(t *testing.T) {
	listener := listen(t)
	check(t, listener.Close())
	for _, scheme := range []string{"bolt", "neo4j", "neo4j+s"} {
		err := second(neo4j.Open(t.Context(), neo4j.Options{URL: fmt.Sprintf("%s://me:%s@%s", scheme, secret, listener.Addr())}))
		t.Log(err)
		expectError(t, err, neo4j.ErrUnavailable)
		expectSafeLine(t, err)
	}
}

func TestLoggingIn(t *testing.T) {
	options := neo4jtest.Empty(t)
	_, host, _ := strings.Cut(neo4j.Redact(options.URL), "://")
	for _, wrong := range []neo4j.Options{
		{URL: "bolt://" + host},
		{URL: "bolt://" + host, Password: secret},
		{URL: "neo4j://neo4j:" + secret + "@" + host, Password: options.Password},
	} {
		err := second(neo4j.Open(t.Context(), wrong))
		t.Log(err)
		expectError(t, err, neo4j.ErrDenied)
		expectSafeLine(t, err)
	}
	for _, scheme := range []string{"bolt", "neo4j"} {
		url := scheme + "://neo4j:" + options.Password + "@" + host
		check(t, put(t, open(t, neo4j.Options{URL: url + "/neo4j"}), note(scheme)))
		if err := second(neo4j.Open(t.Context(), neo4j.Options{URL: url + "/absent"})); !strings.Contains(fmt.Sprint(err), "no such database") {
			t.Errorf("got %v", err)
		}
	}
}

// relay passes a connection on to the test server, and can break it at a commit.
type relay struct {
	net.Listener
	cutBefore, cutAfter, down atomic.Bool
}

// commitMessage is Bolt's COMMIT, as one chunk.
var commitMessage = []byte{0, 2, 0xB0, 0x12, 0, 0}

func openThroughRelay(t *testing.T) (*neo4j.Store, *relay) {
	t.Helper()
	options, r := neo4jtest.Empty(t), &relay{Listener: listen(t)}
	_, host, _ := strings.Cut(neo4j.Redact(options.URL), "://")
	go func() {
		for client, err := r.Accept(); err == nil; client, err = r.Accept() {
			go r.pass(t.Context(), client, host)
		}
	}()
	options.URL = "bolt://" + r.Addr().String()
	return open(t, options), r
}

func (r *relay) pass(ctx context.Context, client net.Conn, host string) {
	defer func() { _ = client.Close() }()
	server, err := new(net.Dialer).DialContext(ctx, "tcp", host)
	if err != nil {
		return
	}
	answered := make(chan struct{})
	go func() { _, _ = io.Copy(client, server); close(answered) }()
	defer func() { _ = server.Close() }()
	buffer := make([]byte, 1<<16)
	for {
		n, err := client.Read(buffer)
		commit := bytes.Equal(buffer[:n], commitMessage)
		if err != nil || r.down.Load() || commit && r.cutBefore.Swap(false) {
			return
		}
		if commit && r.cutAfter.Swap(false) {
			_ = client.Close()
			_, _ = server.Write(commitMessage)
			<-answered
			return
		}
		_, _ = server.Write(buffer[:n])
	}
}

func TestAConnectionLostAtTheCommitStoresADecisionOnce(t *testing.T) {
	store, r := openThroughRelay(t)
	g := derive.New(store)
	must(g.AddReadings(t.Context(), harbour()...))(t)
	request := derive.Request{Kind: graph.AddNote, Entities: []string{must(g.Find(t.Context(), "Ana Ruiz"))(t).ID}, Note: "Call her."}
	for i, cut := range []*atomic.Bool{&r.cutBefore, &r.cutAfter} {
		cut.Store(true)
		decision := must(g.Decide(t.Context(), request))(t)
		if notes := must(g.Notes(t.Context()))(t); cut.Load() || decision.ID != i+1 || len(notes) != i+1 {
			t.Errorf("cut %d (made: %v) left decision %d and %d notes", i, !cut.Load(), decision.ID, len(notes))
		}
	}
}

func TestAServerThatStaysAwayGivesOneLineAndNothingIsDoubled(t *testing.T) {
	store, r := openThroughRelay(t)
	g := derive.New(store)
	must(g.AddReadings(t.Context(), harbour()[0]))(t)
	store.Hurry(100 * time.Millisecond)
	r.down.Store(true)
	for _, err := range []error{second(g.AddReadings(t.Context(), harbour()...)), second(g.Stats(t.Context())), g.CopyTo(t.Context(), inSQLite(t), nil)} {
		expectError(t, err, neo4j.ErrUnavailable)
		expectSafeLine(t, err)
	}
	r.down.Store(false)
	must(g.AddReadings(t.Context(), harbour()...))(t)
	expectSame(t, inSQLite(t, harbour()...), g)
}

func TestAnIngestSaysThatItWaitsForAServerThatAQuestionGivesUpOn(t *testing.T) {
	store, r := openThroughRelay(t)
	g := derive.New(store)
	store.HurryQuestions(100 * time.Millisecond)
	var notices []string
	store.OnWait(func(notice string) {
		notices = append(notices, notice)
		r.down.Store(false)
	})
	r.down.Store(true)
	question, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	expectError(t, second(g.Stats(question)), neo4j.ErrUnavailable)
	must(g.Stored(t.Context(), []string{"a"}))(t)
	r.down.Store(true)
	must(g.AddReadings(t.Context(), harbour()...))(t)
	if len(notices) != 2 || !strings.Contains(notices[1], "waiting up to 15 minutes") {
		t.Errorf("got the notices %q", notices)
	}
}

func TestWaitingForTheLockEndsWithTheContext(t *testing.T) {
	options := neo4jtest.Empty(t)
	first, other := open(t, options), open(t, options)
	check(t, first.Update(t.Context(), func(graph.Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		expectError(t, other.Update(ctx, func(graph.Tx) error { return nil }), context.DeadlineExceeded)
		return nil
	}))
	check(t, put(t, other, note("a")))
}

// crashing calls crash once, after a transaction's writes and before its commit.
type crashing struct {
	graph.Store
	crash func() error
}

func (c *crashing) Update(ctx context.Context, change func(graph.Tx) error) error {
	return c.Store.Update(ctx, func(tx graph.Tx) error {
		if err := change(tx); err != nil || c.crash == nil {
			return err
		}
		defer func() { c.crash = nil }()
		return c.crash()
	})
}

func TestAnIngestOutlivesACrashOfTheServer(t *testing.T) {
	if testing.Short() {
		t.Skip("it restarts the server")
	}
	store, readings := open(t, neo4jtest.Empty(t)), storetest.Tangle(3, 12)
	restart, wrapped := neo4jtest.Restarter(t), &crashing{Store: store}
	g := derive.New(wrapped)
	must(g.AddReadings(t.Context(), readings[:6]...))(t)
	var restarted errgroup.Group
	wrapped.crash = func() error {
		restarted.Go(restart)
		// The commit must meet a server that is down, so that the store has to wait for it.
		for second(store.Query(t.Context(), "RETURN 1")) == nil {
			time.Sleep(50 * time.Millisecond)
		}
		return nil
	}
	tally := must(g.AddReadings(t.Context(), readings[6:]...))(t)
	check(t, restarted.Wait())
	if tally.Added != 6 {
		t.Errorf("got %+v", tally)
	}
	expectSame(t, inSQLite(t, readings...), g)
	expectPicture(t, g)
}

func TestTwoProcessesGiveTheGraphOfOne(t *testing.T) {
	readings := storetest.Tangle(2, 40)
	halves := map[string][]graph.Reading{"first": readings[:26], "second": readings[14:]}
	if half := halves[os.Getenv("HEARSAY_TEST_HALF")]; half != nil {
		g := derive.New(open(t, neo4j.FromEnvironment("")))
		for batch := range slices.Chunk(half, 4) {
			must(g.AddReadings(t.Context(), batch...))(t)
		}
		return
	}
	options := neo4jtest.Empty(t)
	// Both then race to make these, as on first use.
	neo4jtest.Run(t, "DROP CONSTRAINT hearsay_store IF EXISTS", nil)
	neo4jtest.Run(t, "DROP INDEX hearsay_link_pair IF EXISTS", nil)
	var processes errgroup.Group
	for name := range halves {
		command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		command.Env = slices.Concat(os.Environ(), neo4jtest.Environment(options), []string{"HEARSAY_TEST_HALF=" + name})
		processes.Go(func() error {
			if output, err := command.CombinedOutput(); err != nil {
				return fmt.Errorf("%w: %s", err, output)
			}
			return nil
		})
	}
	check(t, processes.Wait())
	g := derive.New(open(t, options))
	expectSame(t, inSQLite(t, readings...), g)
	expectPicture(t, g)
}
