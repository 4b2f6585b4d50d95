package ingest

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"hearsay/extractor/source"
	"hearsay/graph"
)

func TestExtractKeepsTheOrderOfTheInput(t *testing.T) {
	b := newBench(t)
	// The first row ends only after a later one has begun.
	overtaken := make(chan struct{})
	b.model.Before = func(_ context.Context, document graph.Document) error {
		switch document.ID {
		case "row 0":
			<-overtaken
		case "row 9":
			close(overtaken)
		}
		return nil
	}
	b.write("a.jsonl", rows(0, 20))
	next := 0
	summary, err := b.Extract(t.Context(), source.List(b.folder), func(line Line) error {
		if want := fmt.Sprint("row ", next); line.ID != want {
			t.Errorf("got %q, want %q", line.ID, want)
		}
		next++
		return nil
	}, b.report)
	if err != nil || summary != (Summary{Added: 20}) {
		t.Errorf("got %+v, %v; want 20 readings", summary, err)
	}
}

func TestReadingRunsAheadOfAStalledConsumerButOnlySoFar(t *testing.T) {
	for size, want := range map[int]int{10: aheadDocuments, aheadBytes / 4: 4, 2 * aheadBytes: 1} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			text, taken := strings.Repeat("a", size), 0
			endless := func(yield func(*task) bool) {
				for yield(&task{reading: graph.Reading{Document: graph.Document{Text: text}}}) {
					taken++
				}
			}
			New(Options{}).inOrder(ctx, endless, func(context.Context, *task) error { return nil })
			synctest.Wait()
			if taken < want || taken > want+1 {
				t.Errorf("with texts of %d bytes it took %d, want %d", size, taken, want)
			}
		})
	}
}

func TestConfidentDropsWeakClaimsAndWhatOnlyTheyNeed(t *testing.T) {
	entities := []graph.ReadingEntity{
		{ID: "firm", Type: graph.Organization}, {ID: "party", Type: graph.Organization}, {ID: "bystander", Type: graph.Person},
		{ID: "officials", Type: graph.Group}, {ID: "fishermen", Type: graph.Group}, {ID: "attack", Type: graph.Event},
	}
	mentions := []graph.Mention{{Entity: "bystander"}, {Entity: "officials"}, {Entity: "fishermen"}}
	claims := []graph.Claim{
		{Subject: "firm", Object: "party", Source: new("officials"), Confidence: 0.6},
		{Subject: "fishermen", Object: "attack", Confidence: 0.59},
	}
	got := Confident(graph.Reading{Entities: entities, Mentions: mentions, Claims: claims}, 0.6)
	if diff := cmp.Diff(graph.Reading{Entities: entities[:4], Mentions: mentions[:2], Claims: claims[:1]}, got); diff != "" {
		t.Error(diff)
	}
}

func TestLoadStoresReadingsHoweverTheyWereSavedAndNamesBadLines(t *testing.T) {
	for name, save := range map[string]func(string) (string, error){
		"plain":      func(text string) (string, error) { return text, nil },
		"Notepad":    unicode.UTF8BOM.NewEncoder().String,
		"PowerShell": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			reading, _ := b.model.Read(t.Context(), graph.Document{Text: "Nørvik | FUNDS | Harbour Party"})
			good, _ := json.Marshal(reading)
			reading.Claims[0].End = 999
			beyond, _ := json.Marshal(reading)
			misdated := `{"text": "An article.", "entities": [], "date": "9/2/2012"}`
			content, err := save(strings.Join([]string{string(good), "", "{oops", `{"text": "An article."}`, string(beyond), misdated}, "\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			got, err := b.Load(t.Context(), "r.jsonl", strings.NewReader(content), b.report)
			if err != nil || got != (Summary{Added: 1, Skipped: 4}) {
				t.Fatalf("got %+v, %v and the problems %q", got, err, b.problems)
			}
			for i, problem := range b.problems {
				if want := fmt.Sprintf("r.jsonl: line %d: ", i+3); !strings.HasPrefix(problem, want) {
					t.Errorf("got %q, want it to start with %q", problem, want)
				}
			}
			b.wantPredicates(graph.Funds)
		})
	}
}
