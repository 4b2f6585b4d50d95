package derive

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// projection is one document's share of the graph. It is stored so that it can be taken back.
type projection struct {
	Date   string            `json:"date,omitempty"`
	Outlet string            `json:"outlet,omitempty"`
	Shares map[string]*share `json:"shares"`

	// The claims are stored as rows of their own.
	claims []graph.Evidence
	copied bool
}

// share is what one document gives one entity.
type share struct {
	Names    []string `json:"n"`
	Mentions int      `json:"m,omitempty"`
}

// project returns nil for a document that has no part in the graph.
func (s *subject) project(d directory) *projection {
	if !s.present || s.ID == graph.AnalystDocument && len(s.decisions) == 0 {
		return nil
	}
	p := &projection{Date: s.Date, Outlet: s.outlet, Shares: map[string]*share{}, copied: s.copied}
	entities := make(map[string]string, len(s.names))
	for local, name := range s.names {
		id := name.ID()
		entity := d.names[id].Entity
		if p.Shares[entity] == nil {
			p.Shares[entity] = &share{}
		}
		share := p.Shares[entity]
		share.Names = slices.Compact(slices.Sorted(slices.Values(append(share.Names, id))))
		share.Mentions += len(s.mentions[local])
		entities[local] = entity
	}
	claims := map[string]graph.Evidence{}
	for _, claim := range s.evidence(entities) {
		hidden := valueOf(d.rulings[claim.Subject]).Hidden || valueOf(d.rulings[claim.Object]).Hidden
		if twin, seen := claims[claim.ID]; !hidden && claim.Subject != claim.Object && (!seen || claim.Confidence > twin.Confidence) {
			claims[claim.ID] = claim
		}
	}
	p.claims = mapped(sets.Sorted(claims), func(id string) graph.Evidence { return claims[id] })
	return p
}

// evidence turns the reading's claims and the analyst's into the graph's, given the entity of each of the subject's names.
func (s *subject) evidence(entities map[string]string) (all []graph.Evidence) {
	credits := provenance.Credits(s.Reading)
	for i, claim := range s.Claims {
		if entities[claim.Subject] == "" || entities[claim.Object] == "" {
			continue
		}
		e := s.lift(claim, entities)
		e.Credit = credits[i]
		if d := s.latestVerdict(claim); d != nil {
			e.Review, e.Decision, e.Note = graph.Rejected, d.ID, cmp.Or(d.Note, d.Reason)
			if d.Kind == graph.Confirm {
				e.Review = graph.Confirmed
			}
		}
		all = append(all, identified(e, 0))
	}
	for _, d := range s.decisions {
		if d.Added == nil || d.Added.Document != s.ID {
			continue
		}
		claim := addedClaim(d.Added)
		e := s.lift(claim, entities)
		e.Phrase, e.Review, e.Decision, e.Note = d.Added.Phrase, graph.Added, d.ID, cmp.Or(d.Note, d.Reason)
		if s.ID == graph.AnalystDocument {
			e.Quote = e.Note
		}
		// A correction has the credit of the sentence that it quotes.
		if i := slices.IndexFunc(s.Claims, func(c graph.Claim) bool { return overlaps(d.Added.Span, c) }); i >= 0 {
			e.Credit = credits[i]
		}
		for _, later := range s.verdicts {
			switch {
			case later.Added != d.ID:
			case later.confirms():
				e.Review, e.Decision = graph.Added, d.ID
			default:
				e.Review, e.Decision = graph.Rejected, later.decision.ID
			}
		}
		all = append(all, identified(e, d.ID))
	}
	return all
}

func addedClaim(a *graph.AddedClaim) graph.Claim {
	claim := graph.Claim{
		Subject: addedEnd(a.Subject), Predicate: a.Predicate, Object: addedEnd(a.Object), Stance: a.Stance, Confidence: 1,
		Former: a.Former, Post: a.Post, Role: a.Role, Date: a.Date, Start: a.Span.Start, End: a.Span.End,
	}
	if a.Source != nil {
		claim.Source = new(addedEnd(*a.Source))
	}
	return claim
}

func (s *subject) lift(claim graph.Claim, entities map[string]string) graph.Evidence {
	if claim.Predicate.Symmetric() && entities[claim.Subject] > entities[claim.Object] {
		claim.Subject, claim.Object = claim.Object, claim.Subject
	}
	e := graph.Evidence{
		Subject: entities[claim.Subject], Predicate: claim.Predicate, Object: entities[claim.Object],
		Document: s.ID, Quote: string(s.text[claim.Start:claim.End]), Start: claim.Start, End: claim.End,
		Stance: claim.Stance, Confidence: claim.Confidence, Former: claim.Former, Post: claim.Post, Role: claim.Role,
		Date: claim.Date, Published: s.Date, Outlet: s.outlet, Report: s.report,
	}
	e.SubjectSpan, e.ObjectSpan = s.highlight(claim, entities)
	if source := valueOf(claim.Source); entities[source] != "" {
		e.Source, e.SourceWords = new(entities[source]), cmp.Or(s.own[source], s.names[source].Text)
	}
	return e
}

// highlight picks the mentions of the two ends that stand nearest each other in the quote.
func (s *subject) highlight(claim graph.Claim, entities map[string]string) (from, to *graph.Span) {
	quoted := func(end string) (spans []graph.Span) {
		mentions := s.mentions[end]
		if s.own[end] == "" { // the analyst's claims have no mentions of their own
			mentions = s.Mentions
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

func linkOf(subject string, predicate graph.Predicate, object, phrase string) string {
	if predicate.Symmetric() && subject > object {
		subject, object = object, subject
	}
	return graph.Digest(subject, string(predicate), object, phrase)
}

// identified gives a claim its link and an id that sorts a link's denials first,
// then by date. One that the analyst added has its decision at the end.
func identified(e graph.Evidence, added int) graph.Evidence {
	e.Link = linkOf(e.Subject, e.Predicate, e.Object, e.Phrase)
	side := "1"
	if e.Stance == graph.Denied {
		side = "0"
	}
	e.ID = e.Link + "-" + side + digits(e.Published, '9') + e.Document[:min(len(e.Document), 4)] +
		graph.Digest(e.Document, fmt.Sprint(e.Start, e.End), string(e.Stance), valueOf(e.Source), string(e.Role))[:10]
	if added > 0 {
		e.ID += fmt.Sprint("-", added)
	}
	return e
}

// digits writes a date as eight digits.
func digits(date string, padding rune) string {
	kept := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, date)
	return (kept + strings.Repeat(string(padding), 8))[:8]
}

// age sorts dates newest first, and the undated last.
func age(date string) string {
	return strings.Map(func(r rune) rune { return '0' + '9' - r }, digits(date, '0'))
}

// postings returns the index entries of a projection.
func (p *projection) postings(document string) map[string]string {
	postings := map[string]string{}
	if p == nil {
		return postings
	}
	dated := "/" + age(p.Date) + "/" + document
	postings[appearanceKeys+everything+dated] = ""
	for entity, share := range p.Shares {
		postings[appearanceKeys+entity+dated] = strings.Join(share.Names, " ")
	}
	for _, claim := range p.claims {
		tail := claim.Link + "/" + document
		if claim.Review == graph.Rejected {
			postings[rejectedKeys+tail] = ""
		} else if !counts(claim, graph.DefaultConfidence) {
			postings[weakKeys+everything+"/"+tail] = ""
			postings[weakKeys+claim.Subject+"/"+tail] = claim.Object
			postings[weakKeys+claim.Object+"/"+tail] = claim.Subject
		}
	}
	return postings
}

// counts reports whether a claim counts at a cut. The analyst's word always does.
func counts(claim graph.Evidence, cut float64) bool {
	return claim.Review != graph.Rejected && (claim.Review != "" || claim.Confidence >= cut)
}
