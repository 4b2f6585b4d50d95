package derive

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Request asks for a decision in terms of today's graph. Each kind reads only its own fields.
type Request struct {
	Kind   graph.DecisionKind `json:"kind"`
	Reason string             `json:"reason,omitempty"`
	// Entities holds a merge's survivor and then the others, the two that are
	// not the same, or the one to split, rename, retype, hide or note.
	Entities []string `json:"entities,omitempty"`
	// Names are the aliases that a split takes away.
	Names []string `json:"names,omitempty"`
	// Documents holds those whose mentions a split takes away, those to remove,
	// or the one to note or that an added link quotes.
	Documents []string `json:"documents,omitempty"`
	// Link is the one to confirm, reject or note. Claim is the one to confirm, reject or correct.
	Link  string           `json:"link,omitempty"`
	Claim string           `json:"claim,omitempty"`
	Name  string           `json:"name,omitempty"`
	Type  graph.EntityType `json:"type,omitempty"`
	Note  string           `json:"note,omitempty"`

	// The rest describe an added link. In a correction, an empty field stays as it was.
	Subject   End             `json:"subject,omitzero"`
	Predicate graph.Predicate `json:"predicate,omitempty"`
	Object    End             `json:"object,omitzero"`
	Stance    graph.Stance    `json:"stance,omitempty"`
	Source    End             `json:"source,omitzero"`
	NoSource  bool            `json:"noSource,omitempty"`
	Phrase    string          `json:"phrase,omitempty"`
	Date      string          `json:"date,omitempty"`
	Start     int             `json:"start,omitempty"`
	End       int             `json:"end,omitempty"`
}

// End is an entity by its ID, or any thing by its Name and Type.
type End struct {
	ID   string           `json:"id,omitempty"`
	Name string           `json:"name,omitempty"`
	Type graph.EntityType `json:"type,omitempty"`
}

// drafters turn a request into a decision that points at evidence.
var drafters = map[graph.DecisionKind]func(*session, Request) (graph.Decision, error){
	graph.Merge:          (*session).draftMerge,
	graph.Split:          (*session).draftSplit,
	graph.NotSame:        (*session).draftNotSame,
	graph.Rename:         (*session).draftRuling,
	graph.Retype:         (*session).draftRuling,
	graph.Hide:           (*session).draftRuling,
	graph.Confirm:        (*session).draftVerdict,
	graph.Reject:         (*session).draftVerdict,
	graph.Correct:        (*session).draftCorrection,
	graph.AddLink:        (*session).draftLink,
	graph.RemoveDocument: (*session).draftRemoval,
	graph.AddNote:        (*session).draftNote,
}

// Decide logs a decision and applies it.
func (g *Graph) Decide(ctx context.Context, request Request) (graph.Decision, error) {
	draft, known := drafters[request.Kind]
	if !known {
		return graph.Decision{}, graph.Invalidf("%q is not a kind of decision: use one of %v", request.Kind, kinds())
	}
	for _, field := range []*string{&request.Name, &request.Note, &request.Phrase, &request.Subject.Name, &request.Object.Name, &request.Source.Name} {
		*field = strings.TrimSpace(validText(*field))
	}
	return update(ctx, g, func(s *session) (graph.Decision, error) {
		d, err := draft(s, request)
		if err != nil {
			return d, err
		}
		d.Kind, d.Note = request.Kind, request.Note
		return s.decide(d, request.Reason)
	})
}

func kinds() []string {
	all := sets.Set{}
	for kind := range drafters {
		all.Add(string(kind))
	}
	return sets.Sorted(all)
}

func (s *session) decide(d graph.Decision, reason string) (graph.Decision, error) {
	d.ID, d.Time, d.Reason = len(s.rules.log)+1, time.Now().UTC().Truncate(time.Second), strings.TrimSpace(validText(reason))
	return d, s.record(d)
}

// Undo logs that a decision no longer holds. An id of 0 takes the latest that does. To redo, undo the undo.
func (g *Graph) Undo(ctx context.Context, id int, reason string) (graph.Decision, error) {
	return update(ctx, g, func(s *session) (graph.Decision, error) {
		log, target := s.rules.log, id
		for i := len(log); target == 0 && i > 0; i-- {
			if d := log[i-1]; !d.Undone && d.Kind != graph.Undo {
				target = i
			}
		}
		switch {
		case target == 0:
			return graph.Decision{}, graph.NotFoundf("there is no decision to undo")
		case target < 0 || target > len(log):
			return graph.Decision{}, graph.NotFoundf("there is no decision %d", target)
		case log[target-1].Undone:
			return graph.Decision{}, graph.Invalidf("decision %d is undone already", target)
		}
		root, verbs := log[target-1], [2]string{"Undid", "Redid"}
		for root.Kind == graph.Undo {
			root, verbs = log[root.Undoes-1], [2]string{verbs[1], verbs[0]}
		}
		return s.decide(graph.Decision{Kind: graph.Undo, Undoes: target, Summary: fmt.Sprintf("%s decision %d: %s", verbs[0], root.ID, root.Summary)}, reason)
	})
}

// Decisions lists the log, newest first.
func (g *Graph) Decisions(ctx context.Context, page Page) (List[graph.Decision], error) {
	return view(ctx, g, func(r *reader) (list List[graph.Decision], err error) {
		rules, err := r.currentRules()
		if err != nil {
			return list, err
		}
		end := len(rules.log)
		if page.Cursor != "" {
			if end, err = strconv.Atoi(page.Cursor); err != nil || end < 0 || end > len(rules.log) {
				return list, graph.Invalidf("cursor %q is not one that an earlier page gave", page.Cursor)
			}
		}
		start := max(0, end-page.limit())
		list.Items = append([]graph.Decision{}, rules.log[start:end]...)
		slices.Reverse(list.Items)
		if start > 0 {
			list.Next = strconv.Itoa(start)
		}
		return list, nil
	})
}

func (s *session) draftRemoval(request Request) (d graph.Decision, err error) {
	if len(request.Documents) == 0 {
		return d, graph.Invalidf("say which document to remove")
	}
	d.Documents = sets.Sorted(sets.Of(request.Documents...))
	documents, err := s.documents(d.Documents)
	if err != nil {
		return d, err
	}
	for _, id := range d.Documents {
		if _, stored := documents[id]; !stored {
			return d, noDocument(id)
		}
		if s.rules.removed[id] {
			return d, graph.Invalidf("%s is removed already", title(documents[id]))
		}
	}
	d.Summary = "Removed " + enumerate(mapped(d.Documents, func(id string) string { return title(documents[id]) }))
	return d, nil
}

func noDocument(id string) error { return graph.NotFoundf("there is no document %q", id) }

func title(document graph.Document) string {
	for _, text := range []string{document.Name, document.Title} {
		if text != "" {
			return text
		}
	}
	return document.ID
}

// enumerate writes "a, b, c and 4 more".
func enumerate(items []string) string {
	const shown = 3
	switch {
	case len(items) > shown+1:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	case len(items) > 1:
		return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
	}
	return strings.Join(items, "")
}
