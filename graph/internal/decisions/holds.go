package decisions

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/passages"
)

// Hold is a passage by which a decision holds on to a document through its edits.
type Hold struct {
	passages.Sought
	Decision *graph.Decision
	// Claim is set on the hold of a rejected or corrected claim, whose quote the passage is.
	Claim *graph.ClaimRef
	order int
}

// HoldsOf lists a decision's holds.
func HoldsOf(d *graph.Decision) (holds []*Hold) {
	rule, quoted := passages.SameSentence, false
	if d.Kind == graph.AddNote || d.Kind == graph.EditDocument || d.Kind == graph.RemoveDocument {
		rule = passages.SameFile
	}
	for _, passage := range d.Passages {
		hold := &Hold{Sought: passages.Sought{Passage: passage}, Decision: d, order: len(holds)}
		if passage.Of == "" {
			hold.Rule, quoted = rule, true
		}
		holds = append(holds, hold)
	}
	for i, ref := range d.Claims {
		if !quoted && ref.Quote != "" && (ref.Added == 0 || d.Added != nil) {
			passage := graph.Passage{Document: ref.Document, Name: ref.DocumentName, Fingerprint: ref.Fingerprint, Quote: ref.Quote, Start: maybe.Value(ref.Span).Start}
			holds = append(holds, &Hold{passages.Sought{Passage: passage, Rule: passages.SameWords}, d, &d.Claims[i], len(holds)})
		}
	}
	return holds
}

// Found is a hold, and where its passage starts in another document.
type Found struct {
	*Hold
	At int
}

// Move gives the place in that document of a span within the passage.
func (f Found) Move(span graph.Span) graph.Span {
	return graph.Span{Start: span.Start + f.At - f.Start, End: span.End + f.At - f.Start}
}

// HoldsOn returns the holds whose passages a document has, the oldest first. It leaves out
// those of the decisions that name the document itself, but for the holds of names.
func (l *Log) HoldsOn(version passages.Version) (found []Found) {
	seen := map[*Hold]bool{}
	for key := range version.Keys {
		for _, hold := range l.byKey[key] {
			if seen[hold] || hold.Of == "" && slices.Contains(l.ByDocument[version.ID], hold.Decision) {
				continue
			}
			seen[hold] = true
			if at, has := hold.Find(version); has {
				found = append(found, Found{hold, at})
			}
		}
	}
	slices.SortFunc(found, func(a, b Found) int { return cmp.Or(a.Decision.ID-b.Decision.ID, a.order-b.order) })
	return found
}

// Edit gives a document the title, date and outlet that the analyst set on it, or on another version of its file.
func (l *Log) Edit(version passages.Version) graph.Document {
	made := slices.Clone(l.ByDocument[version.ID])
	for _, found := range l.HoldsOn(version) {
		made = append(made, found.Decision)
	}
	slices.SortFunc(made, func(a, b *graph.Decision) int { return a.ID - b.ID })
	document := version.Document
	for _, d := range made {
		if d.Edit != nil {
			document.Title = *cmp.Or(d.Edit.Title, &document.Title)
			document.Date = *cmp.Or(d.Edit.Date, &document.Date)
			document.Outlet = *cmp.Or(d.Edit.Outlet, &document.Outlet)
		}
	}
	return document
}
