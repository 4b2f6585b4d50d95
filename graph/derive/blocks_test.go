package derive_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func TestABlockThatGainsAndLosesNamesIsWhatARebuildGives(t *testing.T) {
	people := []string{
		"Robert Kessler", "Bob Kessler", "Robert J. Kessler", "Robert Kesler", "R. Kessler", "Kessler", "Ana Kessler",
		"Robert Kessler=Red Fox", "Red Fox", "Robert Kessler=Bob Kessler",
	}
	line := rapid.Custom(func(r *rapid.T) string {
		return rapid.SampledFrom(people).Draw(r, "who") + "/P " + rapid.SampledFrom([]string{"WORKS_FOR Norvik/O", "VISITED Kenya/L", "VISITED Chile/L"}).Draw(r, "what")
	})
	rapid.Check(t, func(r *rapid.T) {
		g := scratch(t, r)
		var stored []string
		for i, line := range rapid.SliceOfN(line, 10, 14).Draw(r, "lines") {
			reading := article(fmt.Sprint(i), line)
			must(g.AddReadings(r.Context(), reading))
			stored = append(stored, reading.ID)
		}
		for _, id := range rapid.Permutation(stored).Draw(r, "removals")[:6] {
			equal(r, must(g.Check(r.Context())), nil)
			must(g.Remove(r.Context(), id))
		}
	})
}

func TestALocalBodyDoesNotLookThroughItsNamesakes(t *testing.T) {
	const claim = "District Court/O FUNDS Norvik/O"
	rows := func(articles int) int {
		var readings []graph.Reading
		for i := range articles {
			readings = append(readings, article(fmt.Sprint(i), claim))
		}
		store := &metered{Store: newWorld(t, readings...).store}
		must(derive.New(store).AddReadings(t.Context(), article("new", claim)))
		return store.rows
	}
	equal(t, rows(60), rows(20))
}

func TestTheReasonsForAnEntitysNamesNeedNoOtherOfItsBlock(t *testing.T) {
	w := newWorld(t, article("a", "Robert Kessler/P OWNS Tarvo/O"), article("b", "Bob Kessler/P OWNS Tarvo/O"), article("c", "R. Kessler/P FUNDS Talbot/O"))
	id, stranger := w.find("Robert Kessler").ID, w.find("R. Kessler").ID
	want := must(w.Merges(t.Context(), id))
	equal(t, len(want), 1)
	rewrite := func(prefix string, edit func(value map[string]any)) {
		equal(t, w.store.Update(t.Context(), func(tx graph.Tx) error {
			found := must(tx.Records(t.Context(), graph.RecordQuery{Prefixes: []string{prefix}}))
			equal(t, len(found), 1)
			var value map[string]any
			equal(t, json.Unmarshal([]byte(found[0].Value), &value), nil)
			edit(value)
			found[0].Value = string(must(json.Marshal(value)))
			return tx.Write(t.Context(), graph.Change{Records: found})
		}), nil)
	}
	// An earlier release kept no workings, so its block is clustered again.
	var workings any
	rewrite("d/block/", func(block map[string]any) {
		equal(t, slices.Contains(block["names"].([]any), any(stranger)), true)
		workings, block["workings"] = block["workings"], nil
	})
	equal(t, must(derive.New(w.store).Merges(t.Context(), id)), want)
	rewrite("d/block/", func(block map[string]any) { block["workings"] = workings })
	rewrite("d/name/"+stranger, func(name map[string]any) { name["name"] = "unreadable" })
	equal(t, must(derive.New(w.store).Merges(t.Context(), id)), want)
}
