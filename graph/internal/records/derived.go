package records

import (
	"fmt"

	"hearsay/graph"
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

func (s Suggestion) id() string {
	return fmt.Sprintf("%04.0f/%s/%s", 1000*(1-min(1, s.Score)), s.Entities[0], s.Entities[1])
}

// ReplaceSuggestions writes and counts the difference between two sets.
func (w *Writer) ReplaceSuggestions(before, after map[Suggestion]bool) {
	w.Totals.Suggestions += len(after) - len(before)
	for s := range before {
		if !after[s] {
			suggestions.Drop(w, s.id())
		}
	}
	for s := range after {
		if !before[s] {
			suggestions.Put(w, s.id(), s)
		}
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
