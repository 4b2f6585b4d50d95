package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// shared gives a path among the files that are handed to the project but are not part of it.
func shared(t *testing.T, path string) string {
	path = filepath.Join(cmp.Or(os.Getenv("HEARSAY_SHARED"), repository+"/../shared"), path)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is not there", path)
	}
	return path
}

func TestEachSampleListImportsWithItsPublishersCounts(t *testing.T) {
	store := filepath.Join(t.TempDir(), "lists.db")
	var out, errs bytes.Buffer
	run(t.Context(), []string{"import", "--store", store, shared(t, "samples/lists")}, nil, &out, &errs)
	printed, _ := hearsay(t, "lists", "--store", store, "--format", "json")
	var lists []graph.List
	must(t, json.Unmarshal([]byte(printed), &lists))
	got := map[string]string{}
	for _, list := range lists {
		got[list.Name] = fmt.Sprint(list.Records, list.Links, list.Skipped)
		if list.Name != "icij" { // which does not say who is a person
			got[list.Name] += fmt.Sprint(" ", list.Types[graph.Person])
		}
	}
	// Records, links, skipped rows and people. The donations' links are 290 payments and 103 addresses.
	want := map[string]string{"ofac": "8976 3397 0 4620", "UN_consolidated": "1003 0 0 730", "donations": "184 393 0 22", "icij": "76 69 0"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v\n%s", got, want, &errs)
	}
}

// Each pair has a store of its own, since the file repeats names with different answers.
func TestMatchesOnTheLabelledNamePairs(t *testing.T) {
	content, err := os.ReadFile(shared(t, "eval/name-pairs-dev.jsonl"))
	must(t, err)
	var right, wrong, missed float64
	for line := range bytes.Lines(content) {
		var pair struct {
			Type  graph.EntityType
			Names [2]string
			Same  bool
		}
		must(t, json.Unmarshal(line, &pair))
		switch found := matchesInTheNews(t, pair.Type, pair.Names[0], pair.Names[1]); {
		case found && pair.Same:
			right++
		case found:
			wrong++
		case pair.Same:
			missed++
		}
	}
	precision, f1 := right/(right+wrong), 2*right/(2*right+wrong+missed)
	t.Logf("precision %.3f, recall %.3f, F1 %.3f", precision, right/(right+missed), f1)
	if precision < 0.88 || f1 < 0.85 {
		t.Error("the precision is below 0.88, or the F1 below 0.85")
	}
}

func matchesInTheNews(t *testing.T, kind graph.EntityType, inArticle, onList string) bool {
	folder := t.TempDir()
	write := func(name string, content []byte) string {
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
		return filepath.Join(folder, name)
	}
	reading, err := json.Marshal(graph.Reading{
		Document: graph.Document{ID: "a", Text: inArticle + " was named in the report."}, Model: "test",
		Entities: []graph.ReadingEntity{{ID: "e", Type: kind, Name: inArticle}},
		Mentions: []graph.Mention{{End: utf8.RuneCountInString(inArticle), Type: kind, Kind: graph.NameMention, Entity: "e"}},
	})
	must(t, err)
	store := "--store=" + filepath.Join(folder, "pair.db")
	hearsay(t, "import", store, write("list.csv", fmt.Appendf(nil, "name,type\n\"%s\",%s\n", strings.ReplaceAll(onList, `"`, `""`), kind)))
	hearsay(t, "ingest", store, "--readings", write("readings.jsonl", reading))
	printed, _ := hearsay(t, "matches", store, "--format", "json")
	var matches []derive.Match
	must(t, json.Unmarshal([]byte(printed), &matches))
	return len(matches) > 0
}
