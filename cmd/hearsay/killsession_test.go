package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hearsay/graph/derive"
	"hearsay/server/openapi"
)

// step is one change of a session.
type step struct {
	// name is a command's, or a route's operationId.
	name string
	// begin starts it on a store, and returns the process that writes and a way to wait for the outcome.
	begin func(t *testing.T, store string) (*process, func() error)
}

// batched are the steps of several transactions, which are run again whatever a kill left. Any other is done whole or not at all.
var batched = []string{"copy", "ingest", "import", "remove-list", "reread", "upload", "importLists", "removeList"}

// killEach kills every step of a session towards its end, where it writes, and wants the store of an unbroken session.
func killEach(t *testing.T, session []step) {
	unbroken, took := emptyFile(t), make([]time.Duration, len(session))
	for i, s := range session {
		p, wait := s.begin(t, unbroken)
		began := time.Now()
		if err := wait(); err != nil {
			t.Fatalf("%s: %v: %s", s.name, err, &p.stderr)
		}
		took[i] = time.Since(began)
	}
	onBothStores(t, func(t *testing.T, _ int, empty func(*testing.T) string) {
		random, store := rand.New(rand.NewPCG(5, 6)), empty(t)
		revision := survivor(t, store).Revision
		for i, s := range session {
			// The window grows until the step is done, so that kills reach the write on a slower store too.
			for window, done := took[i], false; !done; window *= 3 {
				p, wait := s.begin(t, store)
				kill := time.AfterFunc(window/2+time.Duration(random.Int64N(1+int64(window/2))), func() { _ = p.Process.Kill() })
				err := wait()
				spared, before := kill.Stop(), revision // one that is spared may refuse to do what is done already
				revision = survivor(t, store).Revision
				done = err == nil || spared || revision > before && !slices.Contains(batched, s.name)
			}
		}
		wantSameGraph(t, store, unbroken)
		if got, want := belongings(t, store), belongings(t, unbroken); got != want {
			t.Errorf("the store holds\n%s\nwant\n%s", got, want)
		}
	})
}

var moments = regexp.MustCompile(`\d{4}-\d\d-\d\dT[^"]+|"revision": \d+`)

// belongings is what a store holds beside its graph, without what differs from run to run.
func belongings(t *testing.T, store string) (all string) {
	for _, command := range []string{"decisions", "lists", "follow", "news", "colleagues", "status"} {
		listed, _ := hearsay(t, command, "--store", store, "--format", "json")
		all += moments.ReplaceAllString(listed, "")
	}
	must(t, withGraph(t.Context(), store, toRead, func(g *derive.Graph) error {
		views, err := g.Views(t.Context())
		all += fmt.Sprint(len(views), " views")
		return err
	}))
	return all
}

// desk is a folder with the files of a session.
type desk struct{ folder, readings, links string }

func newDesk(t *testing.T) desk {
	readings, err := filepath.Abs(testReadings)
	must(t, err)
	d := desk{t.TempDir(), readings, "subject,predicate,object\n"}
	for n := range 150 {
		d.links += fmt.Sprintf("Calder Freight,OWNS,Holding %d Limited\n", n)
	}
	for name, content := range map[string]string{
		"links.csv": d.links, "names.csv": "name,type\nPer Holm,Person\n", "aliases.csv": "Harbour Party,Dockers\n", "note.txt": article(1), "empty.txt": "",
	} {
		must(t, os.WriteFile(filepath.Join(d.folder, name), []byte(content), 0o600))
	}
	return d
}

// source returns a store with the test readings and one skipped input, and the step that copies it.
func (d desk) source(t *testing.T) (string, step) {
	source := emptyFile(t)
	hearsay(t, "ingest", "--store", source, "--readings", d.readings)
	if start(t, d.folder, "ingest", "--store", source, "empty.txt").Wait() == nil {
		t.Fatal("an empty file was not skipped")
	}
	return source, step{"copy", func(t *testing.T, store string) (*process, func() error) {
		p := start(t, d.folder, "copy", "--store", source, "--to", store)
		return p, p.Wait
	}}
}

func (d desk) command(args ...string) step {
	return step{args[0], func(t *testing.T, store string) (*process, func() error) {
		p := start(t, d.folder, slices.Concat(args, []string{"--store", store})...)
		return p, p.Wait
	}}
}

// request is a step for a server of its own, which is killed once it has answered.
func (d desk) request(name, line, body string) step {
	return step{name, func(t *testing.T, store string) (*process, func() error) {
		p, url := serve(t, d.folder, "--store", store)
		method, route, _ := strings.Cut(line, " ")
		request, err := http.NewRequestWithContext(t.Context(), method, url+"/api/v1"+route, strings.NewReader(body))
		must(t, err)
		if strings.HasPrefix(body, "--b\r\n") {
			request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
		}
		return p, func() error {
			defer p.kill()
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				return err
			}
			defer func() { _ = response.Body.Close() }()
			if response.StatusCode >= http.StatusMultipleChoices {
				answer, _ := io.ReadAll(response.Body)
				return fmt.Errorf("%w: %s", errRefused, answer)
			}
			return nil
		}
	}}
}

func wantStep(t *testing.T, session []step, name string) {
	t.Helper()
	if !slices.ContainsFunc(session, func(s step) bool { return s.name == name }) {
		t.Errorf("%s is never killed: add it to this session", name)
	}
}

func TestKillingAnyCommandThatWritesLosesNothing(t *testing.T) {
	d := newDesk(t)
	source, copying := d.source(t)
	evidence, _ := hearsay(t, "evidence", "--store", source, "Norvik", "Harbour Party")
	claim := regexp.MustCompile(`alleged by Per Holm.*\[(.*)\]`).FindStringSubmatch(evidence)[1]
	session := []step{copying}
	for _, args := range [][]string{
		{"dismiss", "empty.txt"}, {"follow", "Kenya"}, {"follow", "Norvik"}, {"correct", claim, "--stance", "reported"},
		{"confirm", "Tidewater", "SUPPLIES", "Norvik"}, {"reject", "Norvik", "LOCATED_IN", "Kenya"}, {"undo"}, {"note", "Norvik", "Ask for its accounts."},
		{"merge", "Tidewater", "Norvik"}, {"split", "Norvik", "--alias", "Tidewater"}, {"not-same", "Norvik", "Harbour Party"},
		{"retype", "Tidewater", "Place"}, {"rename", "Tidewater", "Tide Water"}, {"hide", "Seaview Trust"}, {"aliases", "aliases.csv"},
		{"add-link", "Person:Omar Diallo", "WORKS_FOR", "Norvik", "--note", "His card"}, {"edit", "trade.txt", "--date", "1999"},
		{"unfollow", "Kenya"}, {"remove-document", "denial.txt"}, {"ingest", "note.txt"}, {"import", "links.csv"}, {"import", "names.csv", "--list", "suspects"},
		{"news", "--seen"}, {"remove-list", "suspects"}, {"colleagues", "--add-editor", "desk 1"}, {"colleagues", "--add-reader", "desk 2"},
		{"colleagues", "--remove", "desk 1"}, {"check", "--rebuild"}, {"reread", "--all"},
	} {
		session = append(session, d.command(args...))
	}
	// These open no store for writing, but for serve, which the next test kills.
	spared := strings.Fields(`serve extract export search evidence paths stories cases money disputes spread suggestions status ask mcp
		lists matches decisions health help completion`)
	for _, command := range rootCommand(io.Discard).Commands() {
		if !slices.Contains(spared, command.Name()) {
			wantStep(t, session, command.Name())
		}
	}
	killEach(t, session)
}

func TestKillingTheServerInAnyRouteThatWritesLosesNothing(t *testing.T) {
	d := newDesk(t)
	_, copying := d.source(t)
	upload := func(table string) string {
		return "--b\r\nContent-Disposition: form-data; name=file; filename=list.csv\r\n\r\n" + table + "\r\n--b--\r\n"
	}
	session := []step{
		copying,
		d.request("dismissSkipped", "DELETE /skipped?input=empty.txt", ""),
		d.request("follow", "POST /follows", `{"kind": "entity", "what": "Norvik"}`),
		d.request("follow", "POST /follows", `{"kind": "entity", "what": "Kenya"}`),
		d.request("unfollow", "DELETE /follows/Kenya", ""),
		d.request("upload", "POST /documents?name=note.txt", article(0)),
		d.request("importAliases", "POST /aliases", "Harbour Party,Dockers\n"),
		d.request("undo", "POST /decisions/0/undo", ""),
		d.request("previewLists", "POST /lists/preview", upload(d.links)),
		d.request("importLists", "POST /lists?name=holdings", upload(d.links)),
		d.request("importLists", "POST /lists?name=suspects", upload("name\nPer Holm")),
		d.request("markSeen", "POST /news/seen", ""),
		d.request("removeList", "DELETE /lists?name=suspects", ""),
		d.request("saveView", "POST /views", `{"name": "first", "entities": []}`),
		d.request("saveView", "POST /views", `{"name": "second", "entities": []}`),
		d.request("deleteView", "DELETE /views?name=first", ""),
		d.request("decide", "POST /decisions", `{"kind": "add-link", "predicate": "MET", "note": "Seen together",
			"subject": {"type": "Person", "name": "Ana Ruiz"}, "object": {"type": "Person", "name": "Per Holm"}}`),
	}
	var description struct {
		Paths map[string]map[string]struct {
			OperationID string `json:"operationId"`
			Changes     bool   `json:"x-changes"`
		} `json:"paths"`
	}
	content, err := openapi.JSON()
	must(t, err)
	must(t, json.Unmarshal(content, &description))
	for _, operations := range description.Paths {
		for _, operation := range operations {
			if operation.Changes {
				wantStep(t, session, operation.OperationID)
			}
		}
	}
	killEach(t, session)
}
