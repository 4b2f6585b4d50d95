package graph

import "time"

// DecisionKind is what the analyst decided.
type DecisionKind string

// The kinds of decision.
const (
	Merge          DecisionKind = "merge"
	Split          DecisionKind = "split"
	NotSame        DecisionKind = "not-same"
	Rename         DecisionKind = "rename"
	Retype         DecisionKind = "retype"
	Hide           DecisionKind = "hide"
	Confirm        DecisionKind = "confirm"
	Reject         DecisionKind = "reject"
	Correct        DecisionKind = "correct"
	AddLink        DecisionKind = "add-link"
	RemoveDocument DecisionKind = "remove-document"
	EditDocument   DecisionKind = "edit-document"
	AddNote        DecisionKind = "note"
	ImportAliases  DecisionKind = "aliases"
	Undo           DecisionKind = "undo"
)

// Decision is one entry in the analyst's log, which only ever grows. It points
// at names and at spans of documents, never at the derived graph.
type Decision struct {
	// ID counts from 1.
	ID   int          `json:"id"`
	Time time.Time    `json:"time"`
	Kind DecisionKind `json:"kind"`
	// Summary says in a sentence what was decided.
	Summary string `json:"summary"`
	Reason  string `json:"reason,omitempty"`
	// Author is empty for an analyst who works alone.
	Author string `json:"author,omitempty"`
	// Undone is set on the way out when a later decision in force undoes this one.
	Undone bool `json:"undone"`
	// Lapsed is set on the way out when it is not undone, but what it was about has gone. It says why.
	Lapsed string `json:"lapsed,omitempty"`

	// Names are the things decided on, a list for each. The first list of a merge
	// survives, and the first list of a split leaves. Each list of an alias file is one thing.
	Names     [][]Name   `json:"names,omitempty"`
	Documents []string   `json:"documents,omitempty"`
	Claims    []ClaimRef `json:"claims,omitempty"`
	// Added is the claim that an add-link or a correction makes, or the link that a note is on.
	Added  *AddedClaim `json:"added,omitempty"`
	Name   string      `json:"name,omitempty"`
	Type   EntityType  `json:"type,omitempty"`
	Note   string      `json:"note,omitempty"`
	Undoes int         `json:"undoes,omitempty"`
	// Mentions are those that a split takes away. With each go its entity's other mentions in that document by one of Aliases.
	Mentions []MentionRef  `json:"mentions,omitempty"`
	Aliases  []string      `json:"aliases,omitempty"`
	Edit     *DocumentEdit `json:"edit,omitempty"`
	// Passages let it follow its sentences into copies and edits of its documents.
	Passages []Passage `json:"passages,omitempty"`
	// OmittedRows is set by Abridged: how many rows of an alias file Names leaves out.
	OmittedRows int `json:"omittedRows,omitempty"`
}

// Abridged keeps only the first rows of an alias file, for a listing.
func (d Decision) Abridged(rows int) Decision {
	if d.Kind == ImportAliases && len(d.Names) > rows {
		d.Names, d.OmittedRows = d.Names[:rows:rows], d.OmittedRows+len(d.Names)-rows
	}
	return d
}

// ClaimRef finds a claim in any reading of its document.
type ClaimRef struct {
	Document string `json:"document"`
	// Span is nil for the whole document.
	Span      *Span     `json:"span,omitempty"`
	Predicate Predicate `json:"predicate"`
	// Subject and Object are the names that the document gives the ends.
	Subject []string `json:"subject"`
	Object  []string `json:"object"`
	Denial  bool     `json:"denial,omitempty"`
	// Details tell the claim from others of its sentence: "arrested and charged".
	Details
	Phrase string `json:"phrase,omitempty"`
	// Quote, Fingerprint and DocumentName let a rejection or correction find its sentence in copies and edits of the document.
	Quote        string   `json:"quote,omitempty"`
	Fingerprint  []string `json:"fingerprint,omitempty"`
	DocumentName string   `json:"documentName,omitempty"`
	// SameLink is set by a correction that keeps the predicate and the ends, so that the claim's event follows it.
	SameLink bool `json:"sameLink,omitempty"`
	// Confirmed is the claim as the analyst confirmed it, for a later reading that lacks it.
	Confirmed *AddedClaim `json:"confirmed,omitempty"`
	// Added stands in for all but Document when the claim is the analyst's own: it is the decision that made it.
	Added int `json:"added,omitempty"`
}

// AddedClaim is a claim in the analyst's own hand.
type AddedClaim struct {
	Subject   Name      `json:"subject"`
	Predicate Predicate `json:"predicate"`
	Object    Name      `json:"object"`
	Phrase    string    `json:"phrase,omitempty"`
	Stance    Stance    `json:"stance,omitempty"`
	Source    *Name     `json:"source,omitempty"`
	Date      string    `json:"date,omitempty"`
	Former    bool      `json:"former,omitempty"`
	Post      string    `json:"post,omitempty"`
	Role      Role      `json:"role,omitempty"`
	Details
	// Document is AnalystDocument when no article is quoted.
	Document string `json:"document,omitempty"`
	Span     Span   `json:"span"`
}

// Note is the analyst's remark on an entity, a link or a document, whichever id is set.
type Note struct {
	// Decision is the id to undo in order to delete the note.
	Decision int       `json:"decision"`
	Time     time.Time `json:"time"`
	Text     string    `json:"text"`
	Author   string    `json:"author,omitempty"`
	Entity   string    `json:"entity,omitempty"`
	Link     string    `json:"link,omitempty"`
	Document string    `json:"document,omitempty"`
}
