package records

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/provenance"
)

const derivedPrefix = "d/"

// These records follow from the readings and decisions. A rebuild makes them afresh.
var (
	totalsTable = Table[Totals]{prefix: "d/totals"}
	// Names are the names in use, by graph.Name.ID.
	Names = Table[Name]{prefix: "d/name/"}
	// NamesByKey lists the names that have each blocking key.
	NamesByKey = Index{prefix: "d/key/"}
	// Blocks are the sets of related names, by their first name.
	Blocks = Table[Block]{prefix: "d/block/"}
	// Overrides are by entity.
	Overrides   = Table[Override]{prefix: "d/ruling/"}
	suggestions = Table[Suggestion]{prefix: "d/suggest/"}
	// Texts are by document.
	Texts = Table[Text]{prefix: "d/text/"}
	// TextsByShingle lists the documents that have each key of a fingerprint, as ShingleKey writes it, and those of each of NameKeys.
	TextsByShingle = Index{prefix: "d/shingle/"}
	// Projections are by document, and lack their claims. ReplaceProjection writes them.
	Projections = Table[Projection]{prefix: "d/shown/"}
	// Outlets count documents, by outlet.
	Outlets = Table[Count]{prefix: "d/outlet/", digested: true}
)

// Totals count the whole graph at DefaultConfidence.
type Totals struct {
	Documents   int `json:"documents"`
	Claims      int `json:"claims"`
	Contested   int `json:"contested"`
	Suggestions int `json:"suggestions"`
	// Dated counts the links that have a date of their own, or their event's.
	Dated      int     `json:"dated,omitempty"`
	Types      Counter `json:"types,omitempty"`
	Predicates Counter `json:"predicates,omitempty"`
}

// Totals returns the counts of the whole graph.
func (r *Reader) Totals() (Totals, error) {
	counts, _, err := totalsTable.Get(r, "")
	return counts, err
}

// Counter holds no zeros, so that equal counts are stored as equal bytes.
type Counter map[string]int

// Add adds n, which may be negative, to a count.
func (c *Counter) Add(key string, n int) {
	if *c == nil {
		*c = Counter{}
	}
	if (*c)[key] += n; (*c)[key] == 0 {
		delete(*c, key)
	}
}

// Count is a name and a number of documents.
type Count struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Name is a name and its place in the graph.
type Name struct {
	Name graph.Name `json:"name"`
	// Block is empty for a name that is related to no other.
	Block  string `json:"block,omitempty"`
	Entity string `json:"entity"`
}

// Block is a connected set of related names. Its id is that of its first name.
type Block struct {
	Names []string `json:"names"`
	// Entities holds each name's entity, so that re-clustering need not load the names' records.
	Entities    []string `json:"entities"`
	Suggestions []string `json:"suggestions,omitempty"`
}

// Override is what the analyst's decisions say of one entity, in place of what its names say.
type Override struct {
	Name    string           `json:"name,omitempty"`
	Type    graph.EntityType `json:"type,omitempty"`
	Hidden  bool             `json:"hidden,omitempty"`
	Aliases []string         `json:"aliases,omitempty"`
	// Qualifier tells the entity from its namesakes. It alone comes from no decision.
	Qualifier string `json:"qualifier,omitempty"`
}

// Text places a document among its copies.
type Text struct {
	Fingerprint provenance.Fingerprint `json:"fingerprint"`
	// Name is the document's.
	Name string `json:"name,omitempty"`
	// Copies lists the documents that it copies or is copied by.
	Copies []string `json:"copies,omitempty"`
	// Report is the smallest id that a chain of copies reaches.
	Report string `json:"report"`
}

// ShingleKey writes a key of a fingerprint as a group of TextsByShingle.
func ShingleKey(key uint64) string { return fmt.Sprintf("%016x", key) }

// NameKeys gives the group of TextsByShingle for a document's name, or none for no name.
func NameKeys(name string) []string {
	if name == "" {
		return nil
	}
	return []string{"n" + digest(name)}
}

// Suggestion is a pair of entities that may be one.
type Suggestion struct {
	// Entities has the smaller id first.
	Entities [2]string `json:"-"`
	Score    float64   `json:"score"`
	Reason   string    `json:"reason"`
}

// PutSuggestions writes and counts a block's suggestions. It returns their keys, for Block.Suggestions.
func (w *Writer) PutSuggestions(all []Suggestion) []string {
	w.Totals.Suggestions += len(all)
	return slices.Sorted(slices.Values(lists.Map(all, func(s Suggestion) string {
		id := fmt.Sprintf("%04.0f/%s/%s", 1000*(1-min(1, s.Score)), s.Entities[0], s.Entities[1])
		suggestions.Put(w, id, s)
		return suggestions.key(id)
	})))
}

// DropSuggestions takes back what PutSuggestions wrote.
func (w *Writer) DropSuggestions(keys []string) {
	w.Totals.Suggestions -= len(keys)
	for _, key := range keys {
		w.drop(key)
	}
}

// SuggestionPage returns a page of the suggestions, the likeliest first.
func (r *Reader) SuggestionPage(page Page) (list List[Suggestion], err error) {
	stored, next, err := r.page(suggestions.prefix, page)
	if err != nil {
		return list, err
	}
	items, err := decodeAll[Suggestion](stored)
	for i := range items {
		items[i].Entities = [2]string{segment(stored[i].Key, 1), segment(stored[i].Key, 0)}
	}
	return List[Suggestion]{items, next}, err
}
