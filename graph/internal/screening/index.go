// Package screening finds the records of lists that the entities of the articles may be. It never joins the two.
package screening

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/namescore"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// mostCandidates bounds the records that one entity is compared with, whatever the size of the lists.
const mostCandidates = 300

// Index files a row under the keys of its names, in place of what it was before. Either may be nil.
func Index(w *records.Writer, id string, before, after *graph.Row) {
	old, now := keysOf(before), keysOf(after)
	for key := range old {
		if !now[key] {
			records.RowsByKey.Remove(w, key, id)
		}
	}
	for key := range now {
		if !old[key] {
			records.RowsByKey.Add(w, key, id)
		}
	}
}

var unmatched = []string{graph.AddressKind, graph.AssetKind, graph.CountryKind}

func keysOf(row *graph.Row) sets.Set {
	if row == nil || row.Record == nil || !row.Record.Type.Named() || slices.Contains(unmatched, row.Record.Kind) {
		return nil
	}
	return sets.Of(lists.Map(namescore.Keys(partyOf(row.Record)), shorten)...)
}

func shorten(key string) string { return graph.Digest(key)[:12] }

var yearPattern = regexp.MustCompile(`\b(19|20)\d\d\b`)

func partyOf(record *graph.ListRecord) namescore.Party {
	party := namescore.Party{Names: append([]string{record.Name}, record.Aliases...), Countries: record.Attributes[graph.CountryAttribute]}
	if !record.Guessed {
		party.Type = record.Type
	}
	for _, date := range record.Attributes[graph.BirthDateAttribute] {
		years := lists.Map(yearPattern.FindAllString(date, 2), number)
		for len(years) > 0 && years[0] <= years[len(years)-1] { // "1958 to 1962" is each of them
			party.BirthYears = append(party.BirthYears, years[0])
			if years[0]++; len(years) == 1 {
				break
			}
		}
	}
	return party
}

// number reads digits that a pattern has matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// probesOf looks a name up as a person's and as a body's, since the reader and the list may type it differently.
func probesOf(party namescore.Party) []string {
	party.Type = ""
	return lists.Map(namescore.Probes(party), shorten)
}

// candidates returns the rows under some probes, those of the rarest keys first.
func candidates(probes []string, rowsByKey map[string][]string) []string {
	slices.SortFunc(probes, func(a, b string) int { return cmp.Or(len(rowsByKey[a])-len(rowsByKey[b]), cmp.Compare(a, b)) })
	found := sets.Set{}
	for _, key := range probes {
		for _, row := range rowsByKey[key] {
			if len(found) < mostCandidates {
				found.Add(row)
			}
		}
	}
	return sets.Sorted(found)
}
