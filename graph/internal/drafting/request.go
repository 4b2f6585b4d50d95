// Package drafting turns a request, which speaks of today's graph, into a decision that points at names and
// sentences, and so outlives it. It only reads: package update logs the decision.
package drafting

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/words"
)

// Request is derive.Request, which documents it.
type Request struct {
	Kind                       graph.DecisionKind
	Reason                     string
	Entities, Names, Documents []string
	Mentions                   []graph.MentionRef
	Title, Outlet              string
	Link, Claim                string
	Name                       string
	Type                       graph.EntityType
	Note                       string

	Subject, Object, Source End
	Predicate               graph.Predicate
	Stance                  graph.Stance
	NoSource                bool
	Phrase, Date            string
	Start, End              int
	graph.Details
	Post   string
	Former *bool
	Clear  []string

	// role is the part in an event that a correction keeps.
	role graph.Role
}

// End is an entity by its ID, or any thing by its Name and Type.
type End struct {
	ID   string
	Name string
	Type graph.EntityType
}

// drafter drafts against one state of the graph.
type drafter struct {
	*query.Reader
	store *records.Reader
	log   *decisions.Log
}

var drafters = map[graph.DecisionKind]func(*drafter, Request) (graph.Decision, error){
	graph.Merge:          (*drafter).merge,
	graph.Split:          (*drafter).split,
	graph.NotSame:        (*drafter).notSame,
	graph.Rename:         (*drafter).override,
	graph.Retype:         (*drafter).override,
	graph.Hide:           (*drafter).override,
	graph.Confirm:        (*drafter).review,
	graph.Reject:         (*drafter).review,
	graph.Correct:        (*drafter).correct,
	graph.AddLink:        (*drafter).addLink,
	graph.RemoveDocument: (*drafter).removeDocuments,
	graph.EditDocument:   (*drafter).editDocument,
	graph.AddNote:        (*drafter).note,
}

// Draft returns the decision that a request asks for.
func Draft(r *query.Reader, log *decisions.Log, request Request) (graph.Decision, error) {
	draft, known := drafters[request.Kind]
	if !known {
		return graph.Decision{}, graph.Invalidf("%q is not a kind of decision: use one of %v", request.Kind, slices.Sorted(maps.Keys(drafters)))
	}
	for _, field := range []*string{
		&request.Name, &request.Note, &request.Phrase, &request.Matter, &request.Post, &request.Amount.Text,
		&request.Subject.Name, &request.Object.Name, &request.Source.Name, &request.Title, &request.Outlet,
	} {
		*field = words.Trim(*field)
	}
	s := &drafter{r, r.Reader, log}
	d, err := draft(s, request)
	if d.Kind, d.Note = request.Kind, request.Note; err == nil {
		err = s.holdOn(&d)
	}
	return d, err
}
