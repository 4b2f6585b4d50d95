package passages

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// Rule says which documents a passage carries its decision into.
type Rule int

const (
	// SameSentence takes a copy or an edit that has the passage as a whole sentence.
	SameSentence Rule = iota
	// SameWords takes one that has its words anywhere. It is for rejections, which must not wear off.
	SameWords
	// SameFile takes only an edit, under the same name. A copy has its own date, outlet and notes.
	SameFile
)

// Sought is a passage to look for.
type Sought struct {
	graph.Passage
	Rule Rule
}

// Keys are those of records.TextsByShingle under which the versions of its document are listed.
func (s Sought) Keys() []string {
	if s.Rule == SameFile {
		return records.NameKeys(s.Name)
	}
	return slices.Concat(s.Fingerprint, records.NameKeys(s.Name))
}

// Version is a document in which passages are looked for.
type Version struct {
	graph.Document
	Keys sets.Set
}

// NewVersion takes a document with its text, and its fingerprint.
func NewVersion(document graph.Document, fingerprint provenance.Fingerprint) Version {
	keys := sets.Of(lists.Map(fingerprint.Keys, records.ShingleKey)...)
	keys.Add(records.NameKeys(document.Name)...)
	return Version{document, keys}
}

// Find returns where a passage starts in a version, if its rule takes that version.
func (s Sought) Find(v Version) (start int, found bool) {
	named, alike := s.kinship(v.Keys)
	if !named && !alike {
		return 0, false
	}
	start, found = s.nearest(v.Text)
	return start, found && (named || s.Rule != SameFile) || s.Rule == SameFile && named && alike
}

func (s Sought) kinship(keys sets.Set) (named, alike bool) {
	has := func(key string) bool { return keys[key] }
	return slices.ContainsFunc(records.NameKeys(s.Name), has), len(lists.Filter(s.Fingerprint, has)) >= provenance.SharedKeys
}

// nearest finds the passage where it has moved least, as a text may have a sentence twice.
func (s Sought) nearest(text string) (best int, found bool) {
	if s.Quote == "" || !strings.Contains(text, s.Quote) {
		return 0, false
	}
	distance := func(start int) int { return max(start-s.Start, s.Start-start) }
	runes, length, start := []rune(text), utf8.RuneCountInString(s.Quote), 0
	for before, rest, more := strings.Cut(text, s.Quote); more; before, rest, more = strings.Cut(rest, s.Quote) {
		start += utf8.RuneCountInString(before)
		span := graph.Span{Start: start, End: start + length}
		if (s.Rule == SameWords || sentences(runes, span) == span) && (!found || distance(start) < distance(best)) {
			best, found = start, true
		}
		start += length
	}
	return best, found
}

// Search returns, for each of some passages, the documents of the graph that have it, in order of id.
// Each passage's own document is left out, and so are those in skip.
func Search(r *records.Reader, all []Sought, skip sets.Set) ([][]string, error) {
	candidates, err := candidates(r, all, skip)
	if err != nil {
		return nil, err
	}
	found := make([][]string, len(all))
	for ids := range slices.Chunk(sets.Sorted(candidates), records.DocumentBatch) {
		readings, err := r.ReadingsByID(ids)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			version := Version{readings[id].Document, candidates[id].keys}
			for _, i := range candidates[id].passages {
				if _, has := all[i].Find(version); has {
					found[i] = append(found[i], id)
				}
			}
		}
	}
	return found, nil
}

type candidate struct {
	keys     sets.Set
	passages []int
}

// candidates returns the documents that are akin to those of some passages, by the index alone.
func candidates(r *records.Reader, all []Sought, skip sets.Set) (map[string]*candidate, error) {
	seekers := map[string][]int{}
	for i, s := range all {
		for _, key := range slices.Concat(s.Fingerprint, records.NameKeys(s.Name)) {
			seekers[key] = append(seekers[key], i)
		}
	}
	entries, err := records.TextsByShingle.Entries(r, sets.Sorted(seekers))
	found := map[string]*candidate{}
	for _, entry := range entries {
		if skip[entry.Member] {
			continue
		}
		if found[entry.Member] == nil {
			found[entry.Member] = &candidate{keys: sets.Set{}}
		}
		c := found[entry.Member]
		c.keys.Add(entry.Group)
		c.passages = append(c.passages, seekers[entry.Group]...)
	}
	for id, c := range found {
		slices.Sort(c.passages)
		c.passages = slices.DeleteFunc(slices.Compact(c.passages), func(i int) bool {
			named, alike := all[i].kinship(c.keys)
			return all[i].Document == id || !named && !alike
		})
		if len(c.passages) == 0 {
			delete(found, id)
		}
	}
	return found, err
}
