// Package projection turns an annotated document into its share of the graph: its claims become evidence between entities.
package projection

import (
	"cmp"
	"slices"
	"sort"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// Of projects a document whose names are in a directory.
func Of(a *annotation.Document, directory resolution.Directory) *records.Projection {
	p := &records.Projection{Date: a.Date, Outlet: a.Publisher, Shares: map[string]*records.Share{}, Copied: a.Copied}
	if a.Row != nil { // a list is no outlet of the store's
		p.Outlet = ""
	}
	entities := make(map[string]string, len(a.Names))
	for local, name := range a.Names {
		id := name.ID()
		entity := directory.Entities[id]
		mentions := len(a.MentionsOf[local])
		if a.Row != nil {
			mentions = 0
		}
		addShare(p, entity, directory, mentions, id)
		entities[local] = entity
	}
	claims := map[string]graph.Evidence{}
	for _, claim := range evidence(a, entities) {
		if twin, seen := claims[claim.ID]; shown(claim, directory) && (!seen || claim.Confidence > twin.Confidence) {
			claims[claim.ID] = claim
		}
	}
	p.Claims = lists.Map(sets.Sorted(claims), func(id string) graph.Evidence { return claims[id] })
	return p
}

func addShare(p *records.Projection, entity string, directory resolution.Directory, mentions int, names ...string) {
	if p.Shares[entity] == nil {
		p.Shares[entity] = &records.Share{Hidden: directory.Hidden[entity]}
	}
	share := p.Shares[entity]
	share.Names = slices.Compact(slices.Sorted(slices.Values(append(share.Names, names...))))
	share.Mentions += mentions
}

func shown(claim graph.Evidence, directory resolution.Directory) bool {
	return !directory.Hidden[claim.Subject] && !directory.Hidden[claim.Object] && claim.Subject != claim.Object
}

// oriented gives a symmetric claim the smaller id as its subject.
func oriented(e graph.Evidence) graph.Evidence {
	if e.Predicate.Symmetric() && e.Subject > e.Object {
		e.Subject, e.Object, e.SubjectSpan, e.ObjectSpan = e.Object, e.Subject, e.ObjectSpan, e.SubjectSpan
	}
	return e
}

// evidence turns the reading's claims and the analyst's into the graph's, given the entity of each of the document's names.
func evidence(a *annotation.Document, entities map[string]string) (all []graph.Evidence) {
	credits := provenance.Credits(a.Reading)
	for i, claim := range a.Claims {
		if entities[claim.Subject] == "" || entities[claim.Object] == "" {
			continue
		}
		e := lift(a, claim, entities)
		e.Credit, e.Reader = credits[i], a.Model
		if a.Row != nil {
			e.Review, e.Note, e.Credit = graph.Imported, a.Row.Link.Note, ""
		}
		if d := a.LatestReview(claim); d != nil {
			e.Review, e.Decision, e.Note = graph.Rejected, d.ID, cmp.Or(d.Note, d.Reason)
			if d.Kind == graph.Confirm {
				e.Review = graph.Confirmed
			}
		}
		all = append(all, records.Identified(e, 0))
	}
	for _, d := range a.Decisions {
		if d.Added == nil || d.Added.Document != a.ID {
			continue
		}
		claim := annotation.ClaimOf(d.Added)
		e := lift(a, claim, entities)
		e.Review, e.Decision, e.Note = graph.Added, d.ID, cmp.Or(d.Note, d.Reason)
		if a.ID == graph.AnalystDocument {
			e.Quote = e.Note
		}
		e.Corrected = a.CorrectsReading(d)
		// A correction has the credit of the sentence that it quotes.
		if i := slices.IndexFunc(a.Claims, func(c graph.Claim) bool { return annotation.Overlaps(d.Added.Span, c) }); i >= 0 {
			e.Credit = credits[i]
		}
		if later := a.ReviewsOfAdded(d); len(later) > 0 && !later[len(later)-1].Confirms() {
			e.Review, e.Decision = graph.Rejected, later[len(later)-1].Decision.ID
		}
		all = append(all, records.Identified(e, d.ID))
	}
	return all
}

func lift(a *annotation.Document, claim graph.Claim, entities map[string]string) graph.Evidence {
	e := graph.Evidence{
		Subject: entities[claim.Subject], Predicate: claim.Predicate, Object: entities[claim.Object], Phrase: claim.Phrase,
		Document: a.ID, Quote: string(a.Runes[claim.Start:claim.End]), Start: claim.Start, End: claim.End,
		Stance: claim.Stance, Confidence: claim.Confidence, Former: claim.Former, Post: claim.Post, Role: claim.Role, Details: claim.Details,
		Date: claim.Date, Published: a.Date, Outlet: a.Publisher, Report: a.Report,
	}
	e.SubjectSpan, e.ObjectSpan = highlight(a, claim, entities)
	if source := maybe.Value(claim.Source); entities[source] != "" {
		e.Source, e.SourceWords = new(entities[source]), cmp.Or(a.NameOf[source], a.Names[source].Text)
	}
	return oriented(e)
}

// highlight picks the mentions of the two ends that stand nearest each other in the quote.
func highlight(a *annotation.Document, claim graph.Claim, entities map[string]string) (from, to *graph.Span) {
	quoted := func(end string) (spans []graph.Span) {
		mentions := a.MentionsOf[end]
		if a.NameOf[end] == "" { // the analyst's claims have no mentions of their own
			mentions = a.Mentions
		}
		from := func(offset int) int {
			return sort.Search(len(mentions), func(i int) bool { return mentions[i].Start >= offset })
		}
		for _, m := range mentions[from(claim.Start):from(claim.End)] {
			if m.End <= claim.End && entities[m.Entity] == entities[end] {
				spans = append(spans, graph.Span{Start: m.Start - claim.Start, End: m.End - claim.Start})
			}
		}
		return spans
	}
	subjects, objects := quoted(claim.Subject), quoted(claim.Object)
	if len(subjects) > 0 {
		from = &subjects[0]
	}
	if len(objects) > 0 {
		to = &objects[0]
	}
	gap := func(a, b graph.Span) int { return max(a.Start-b.End, b.Start-a.End) }
	for i, a := range subjects {
		for j, b := range objects {
			if gap(a, b) >= 0 && (gap(*from, *to) < 0 || gap(a, b) < gap(*from, *to)) {
				from, to = &subjects[i], &objects[j]
			}
		}
	}
	return from, to
}
