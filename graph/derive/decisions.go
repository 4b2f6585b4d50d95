package derive

import (
	"context"
	"io"

	"hearsay/graph"
	"hearsay/graph/internal/drafting"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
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
	// or the one to note, to edit or that an added link quotes.
	Documents []string `json:"documents,omitempty"`
	// Mentions are the single ones that a split takes away.
	Mentions []graph.MentionRef `json:"mentions,omitempty"`
	// Title, Outlet and Date are what an edit gives its document. An empty one stays as it was.
	Title  string `json:"title,omitempty"`
	Outlet string `json:"outlet,omitempty"`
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
	// Details may give a step as the act. The Object may then be left out, for the party's own case.
	graph.Details
	Post string `json:"post,omitempty"`
	// Former says whether the post or tie has ended.
	Former *bool `json:"former,omitempty"`
	// Clear names the fields that a correction empties: date, source, act, amount, share, matter or post.
	// An edit can empty its document's title, date or outlet.
	Clear []string `json:"clear,omitempty"`
}

// End is an entity by its ID, or any thing by its Name and Type.
type End struct {
	ID   string           `json:"id,omitempty"`
	Name string           `json:"name,omitempty"`
	Type graph.EntityType `json:"type,omitempty"`
}

func (r Request) forDrafting() drafting.Request {
	return drafting.Request{
		Kind: r.Kind, Reason: r.Reason, Entities: r.Entities, Names: r.Names, Documents: r.Documents,
		Mentions: r.Mentions, Title: r.Title, Outlet: r.Outlet,
		Link: r.Link, Claim: r.Claim, Name: r.Name, Type: r.Type, Note: r.Note,
		Subject: drafting.End(r.Subject), Predicate: r.Predicate, Object: drafting.End(r.Object), Stance: r.Stance,
		Source: drafting.End(r.Source), NoSource: r.NoSource, Phrase: r.Phrase, Date: r.Date, Start: r.Start, End: r.End,
		Details: r.Details, Post: r.Post, Former: r.Former, Clear: r.Clear,
	}
}

// Decide logs a decision and applies it.
func (g *Graph) Decide(ctx context.Context, request Request) (graph.Decision, error) {
	return g.decide(ctx, request.Reason, func(t *update.Transaction) (graph.Decision, error) {
		return drafting.Draft(g.reader(t.Reader), t.Log, request.forDrafting())
	})
}

// Undo logs that a decision no longer holds. An id of 0 takes the latest of the context's author that does. To redo, undo the undo.
func (g *Graph) Undo(ctx context.Context, id int, reason string) (graph.Decision, error) {
	return g.decide(ctx, reason, func(t *update.Transaction) (graph.Decision, error) {
		return drafting.Undo(t.Log, id, graph.Author(ctx))
	})
}

// ImportAliases reads a CSV file whose rows each hold a name and its aliases, and
// logs one decision that makes each row one entity under its first name. It holds
// for articles that arrive later too. A bad file changes nothing.
func (g *Graph) ImportAliases(ctx context.Context, file io.Reader, reason string) (graph.Decision, error) {
	d, err := drafting.Aliases(file)
	if err != nil {
		return d, err
	}
	return g.decide(ctx, reason, func(*update.Transaction) (graph.Decision, error) { return d, nil })
}

func (g *Graph) decide(ctx context.Context, reason string, draft func(*update.Transaction) (graph.Decision, error)) (graph.Decision, error) {
	return write(ctx, g, func(t *update.Transaction) (graph.Decision, error) {
		d, err := draft(t)
		if err != nil {
			return d, err
		}
		d.Author = graph.Author(ctx)
		return t.Decide(d, reason)
	})
}

// Decisions lists the log, newest first.
func (g *Graph) Decisions(ctx context.Context, page Page) (List[graph.Decision], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Decision], error) { return q.Decisions(records.Page(page)) })
	return List[graph.Decision](answer), err
}

// Lapsed lists the decisions that are not undone but have lost what they were about, newest first, each with
// the reason. Such a decision holds again if its sentence or name comes back. The cost grows with the log.
func (g *Graph) Lapsed(ctx context.Context) ([]graph.Decision, error) {
	return read(ctx, g, (*query.Reader).Lapsed)
}

// Notes lists the notes in force, oldest first, with the ids that their entities, links and documents have today.
func (g *Graph) Notes(ctx context.Context) ([]graph.Note, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.Note, error) { return q.Notes() })
}
