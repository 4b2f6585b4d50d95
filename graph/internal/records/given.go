package records

import (
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// These records hold what the user gave. They are part of the stored format, and no rebuild can restore them.
var (
	headTable = Table[Head]{prefix: "head"}
	// Decisions is the analyst's log, by DecisionID.
	Decisions = Table[graph.Decision]{prefix: "decision/"}
	// Views are the saved views, by name.
	Views = Table[View]{prefix: "view/", digested: true}
	// Inputs are the files and URLs that have been read, by path.
	Inputs = Table[Input]{prefix: "input/", digested: true}
	// Skips are what could not be read, an input's together. ReplaceSkips writes them.
	Skips = Table[Skip]{prefix: "skip/"}
	// DocumentInputs say where each stored document came from, by document.
	DocumentInputs = Table[Provenance]{prefix: "holding/"}
	// InputDocuments lists the documents that each input holds, by path.
	InputDocuments = Index{prefix: "held/", digested: true}
	// Forwards lead from the id of a name or a document that has gone out of use to the one that took its place.
	Forwards = Table[string]{prefix: "forward/"}
)

// Head is the record that every transaction reads first.
type Head struct {
	Derivation int `json:"derivation"`
	Revision   int `json:"revision"`
	Skipped    int `json:"skipped"`
	Decisions  int `json:"decisions"`
	Lists      int `json:"lists,omitempty"`
	// Log is a digest of all the decisions.
	Log string `json:"log"`
}

// Head returns the head, and false for a store that nothing has been written to.
func (r *Reader) Head() (Head, bool, error) { return headTable.Get(r, "") }

// DecisionID is a decision's id in Decisions, which sorts as its number does.
func DecisionID(number int) string { return fmt.Sprintf("%09d", number) }

// View is a saved view with the names behind its ids, which a re-read may retire.
type View struct {
	graph.View
	Names map[string]graph.Name `json:"names,omitempty"`
}

// Input is a file or URL that has been read.
type Input struct {
	Path  string `json:"path"`
	Stamp string `json:"stamp"`
}

// Skip is an input, or part of one, that could not be read.
type Skip struct {
	Input string `json:"input"`
	Place string `json:"place,omitempty"`
	Cause string `json:"cause"`
}

// Provenance is what is known of a document beside its reading.
type Provenance struct {
	Model string `json:"model"`
	// Inputs maps each input that holds the text to its name, title and so on there. An upload's path is empty.
	Inputs map[string]graph.Document `json:"holders"`
}

// SkipsOf returns the skips of some inputs, by path.
func (r *Reader) SkipsOf(paths []string) (map[string][]Skip, error) {
	pathOf := lists.ByKey(paths, digest)
	stored, err := r.under(Skips.prefix, sets.Sorted(pathOf))
	if err != nil {
		return nil, err
	}
	skips, err := decodeAll[Skip](stored)
	byPath := map[string][]Skip{}
	for i, skip := range skips {
		path := pathOf[segment(stored[i].Key, 1)]
		byPath[path] = append(byPath[path], skip)
	}
	return byPath, err
}

// ReplaceSkips sets the skips of some inputs, given by path. It writes only what differs.
func (w *Writer) ReplaceSkips(byPath map[string][]Skip) error {
	stored, err := w.under(Skips.prefix, lists.Map(sets.Sorted(byPath), digest))
	if err != nil {
		return err
	}
	old := lists.ByKey(stored, func(record graph.Record) string { return record.Key })
	w.Head.Skipped -= len(old)
	for path, skips := range byPath {
		w.Head.Skipped += len(skips)
		for i, skip := range skips {
			key := fmt.Sprintf("%s%s/%09d", Skips.prefix, digest(path), i)
			if old[key].Value != Encode(skip) {
				w.put(key, Encode(skip))
			}
			delete(old, key)
		}
	}
	for key := range old {
		w.drop(key)
	}
	return nil
}

func digest(text string) string { return graph.Digest(text) }
