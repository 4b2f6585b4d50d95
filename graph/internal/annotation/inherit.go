package annotation

import (
	"slices"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// inherit takes on the decisions that were made in other versions of the text, where this one has the same sentences.
func (a *Document) inherit(holds []decisions.Found) {
	carried := map[int]*graph.Decision{}
	// Copies of one text each have a hold on the same sentence.
	seen := sets.Set{}
	for _, hold := range holds {
		d := hold.Decision
		if hold.Of != "" {
			names := decisions.NamesOf(d)
			if i := slices.IndexFunc(names, func(name graph.Name) bool { return name.ID() == hold.Of }); i >= 0 {
				a.pinned = append(a.pinned, names[i])
			}
			continue
		}
		if hold.Rule == passages.SameFile {
			continue
		}
		if carried[d.ID] == nil {
			here := *d
			here.Claims, here.Added, here.Mentions = nil, nil, nil
			carried[d.ID], a.Decisions = &here, append(slices.Clip(a.Decisions), &here)
		}
		a.carry(hold, carried[d.ID], seen)
	}
	slices.SortStableFunc(a.Decisions, func(x, y *graph.Decision) int { return x.ID - y.ID })
}

// carry adds what a decision says of one passage to its version for this document.
func (a *Document) carry(hold decisions.Found, here *graph.Decision, seen sets.Set) {
	d := hold.Decision
	move := func(document string, span graph.Span) (graph.Span, bool) {
		if hold.Claim != nil {
			return graph.Span{Start: hold.At, End: hold.At + utf8.RuneCountInString(hold.Quote)}, true
		}
		return hold.Move(span), passages.Holds(hold.Passage, document, span)
	}
	claims := d.Claims
	if hold.Claim != nil {
		claims = []graph.ClaimRef{*hold.Claim}
	}
	for _, ref := range claims {
		span, inside := move(ref.Document, maybe.Value(ref.Span))
		if !inside || ref.Added != 0 {
			continue
		}
		ref.Document, ref.Span, ref.DocumentName, ref.Fingerprint = a.ID, &span, "", nil
		if ref.Confirmed != nil {
			ref.Confirmed = new(*ref.Confirmed)
			ref.Confirmed.Span = span
		}
		if key := records.Encode([]any{d.ID, ref}); !seen[key] {
			here.Claims, seen[key] = append(here.Claims, ref), true
		}
	}
	if d.Added != nil {
		if span, inside := move(d.Added.Document, d.Added.Span); inside {
			here.Added = new(*d.Added)
			here.Added.Document, here.Added.Span = a.ID, span
		}
	}
	for _, mention := range d.Mentions {
		if span, inside := move(mention.Document, mention.Span); inside {
			here.Mentions = append(here.Mentions, graph.MentionRef{Document: a.ID, Span: span})
		}
	}
}
