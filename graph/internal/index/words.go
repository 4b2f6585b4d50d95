package index

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/totals"
)

// words is the rest of one document's claims: what is shown, and no scan needs.
type words struct {
	// text has each quote once. One string is far less work for the garbage collector than one for each field.
	text                   string
	outlet, report, reader span
	claims                 []wording
}

// span is part of a text. One that starts at -1 is none.
type span struct{ start, end int32 }

type wording struct {
	// suffix follows the link's id in the claim's.
	suffix, quote, sourceWords span
	// subject and object are places in the quote.
	subject, object span
	end             int32
	read            bool
}

// details is what most claims lack.
type details struct {
	graph.Details
	phrase, post, date, credit, note string
	decision                         int
	former, corrected                bool
}

func spanOf(s *graph.Span) span {
	if s == nil {
		return span{start: -1}
	}
	return span{int32(s.Start), int32(s.End)}
}

func (s span) whole(room *graph.Span) *graph.Span {
	if s.start < 0 {
		return nil
	}
	*room = graph.Span{Start: int(s.start), End: int(s.end)}
	return room
}

func (w *words) at(s span) string { return w.text[s.start:s.end] }

// wordsOf keeps the words of one document's claims, in their order.
func wordsOf(claims []*graph.Evidence) *words {
	w := &words{claims: make([]wording, len(claims))}
	var text []byte
	written := map[string]span{"": {}}
	write := func(part string) span {
		if _, known := written[part]; !known {
			written[part], text = span{int32(len(text)), int32(len(text) + len(part))}, append(text, part...)
		}
		return written[part]
	}
	w.outlet, w.report = write(claims[0].Outlet), write(claims[0].Report)
	for i, e := range claims {
		w.reader = cmp.Or(w.reader, write(e.Reader))
		w.claims[i] = wording{
			suffix: write(strings.TrimPrefix(e.ID, e.Link)), quote: write(e.Quote), sourceWords: write(e.SourceWords),
			subject: spanOf(e.SubjectSpan), object: spanOf(e.ObjectSpan), end: int32(e.End), read: e.Reader != "",
		}
	}
	w.text = string(text)
	return w
}

func (t *Table) wordingOf(c *Claim) (*words, *wording) {
	w := t.documentRests.at(c.Document).words
	return w, &w.claims[c.nth]
}

func (t *Table) detailsOf(c *Claim) *details { return &t.details[c.details] }

// Details returns a claim's, which must not be changed.
func (t *Table) Details(c *Claim) *graph.Details { return &t.detailsOf(c).Details }

func (t *Table) suffix(c *Claim) string {
	w, own := t.wordingOf(c)
	return w.at(own.suffix)
}

// warm is Warm for what an outline takes from some claims' documents and sources.
func (s *Selection) warm(claims []Claim) {
	var sum int
	for i := range claims {
		c := &claims[i]
		sum += s.documentRests.at(c.Document).idLength + int(s.entityRests.at(c.Source).idLength) + len(s.detailsOf(c).date)
	}
	s.warmed = code(sum)
}

// warmWords is Warm for the words of some claims, which lie in as many places as they have documents.
func (s *Selection) warmWords(claims []Claim) {
	var sum code
	for i := range claims {
		if w, own := s.wordingOf(&claims[i]); own.suffix.end > 0 {
			sum += w.text[own.suffix.start]
		}
	}
	s.warmed = sum
}

// Bare gives a link with no figures.
func (t *Table) Bare(link *Link) graph.Link {
	bare := graph.Link{ID: link.ID.String(), Subject: t.EntityID(link.Subject), Predicate: link.Predicate.Word(), Object: t.EntityID(link.Object)}
	if link.phrased {
		bare.Phrase = t.detailsOf(&t.claims[link.first]).phrase
	}
	return bare
}

// outline fills in all that a link's figures take from a claim, but its quote. It needs room for the source's id.
func (t *Table) outline(e *graph.Evidence, source *string, predicate graph.Predicate, c *Claim) {
	document, d := t.documentRests.at(c.Document), t.detailsOf(c)
	e.Predicate, e.Document, e.Published, e.Quote, e.Source = predicate, document.text[:document.idLength], document.published, "", nil
	e.Stance, e.Confidence, e.Role, e.Review = stances[c.stance], c.Confidence, roles[c.role], reviews[c.review]
	e.Details, e.Post, e.Date, e.Former = d.Details, d.post, d.date, d.former
	if c.Source != 0 {
		*source, e.Source = t.EntityID(c.Source), source
	}
}

// Outline gives a claim of a link with no id, ends, quote or provenance. It lasts until the next call, and must not be changed.
func (s *Selection) Outline(link *Link, c *Claim) *graph.Evidence {
	s.outline(&s.evidence, &s.source, link.Predicate.Word(), c)
	return &s.evidence
}

// restore fills in a claim as the store has it.
func (t *Table) restore(e *graph.Evidence, link *graph.Link, c *Claim) {
	w, own := t.wordingOf(c)
	d, room := t.detailsOf(c), &struct {
		subject, object graph.Span
		source          string
	}{}
	t.outline(e, &room.source, link.Predicate, c)
	e.ID, e.Link, e.Subject, e.Object, e.Phrase = link.ID+w.at(own.suffix), link.ID, link.Subject, link.Object, link.Phrase
	e.Quote, e.Start, e.End, e.SubjectSpan, e.ObjectSpan = w.at(own.quote), int(c.Start), int(own.end), own.subject.whole(&room.subject), own.object.whole(&room.object)
	e.SourceWords, e.Outlet, e.Report = w.at(own.sourceWords), w.at(w.outlet), w.at(w.report)
	e.Credit, e.Note, e.Decision, e.Corrected = d.credit, d.note, d.decision, d.corrected
	if own.read {
		e.Reader = w.at(w.reader)
	}
}

// Stored gives all the claims of a link as a store would, in order of id.
func (s *Selection) Stored(link *Link) []graph.Evidence {
	bare, claims := s.Bare(link), s.claimsOf(link)
	s.warmWords(claims)
	all := make([]graph.Evidence, len(claims))
	for i := range claims {
		s.restore(&all[i], &bare, &claims[i])
	}
	return all
}

// Whole gives a link as a store would, with the figures of the claims that the selection shows, but no State.
func (s *Selection) Whole(link *Link, shown []Claim) graph.Link {
	bare := s.Bare(link)
	summary := totals.Begin(bare)
	e := &s.evidence
	s.warm(shown)
	for i := range shown {
		c := &shown[i]
		if s.outline(e, &s.source, bare.Predicate, c); !s.Unquoted && summary.MayQuote(e) {
			w, own := s.wordingOf(c)
			e.Quote = w.at(own.quote)
		}
		summary.Add(e)
	}
	if len(shown) < int(link.count) {
		summary.Omit(s.standing(link) - len(shown))
	}
	assertions, denials := Sides(shown)
	return summary.Finish(s.Origins(assertions), s.Origins(denials), s.articles(assertions), func(id string) string { return s.Name(s.EntityNumber(id)) })
}

// Evidence gives some claims of a link whole, each with its origin among them.
func (s *Selection) Evidence(link *Link, shown []Claim) []graph.Evidence {
	return s.AppendEvidence(make([]graph.Evidence, 0, len(shown)), link, shown, nil)
}

// AppendEvidence appends what Evidence gives at some places, which are in order, or for nil at all.
func (s *Selection) AppendEvidence(all []graph.Evidence, link *Link, shown []Claim, places []int) []graph.Evidence {
	bare := s.Bare(link)
	if places == nil {
		s.warmWords(shown)
	}
	for i, origin := range s.Trace(shown) {
		if places != nil {
			if len(places) == 0 || places[0] != i {
				continue
			}
			places = places[1:]
		}
		all = append(all, graph.Evidence{})
		e := &all[len(all)-1]
		s.restore(e, &bare, &shown[i])
		if e.Origin = s.DocumentID(origin); origin != shown[i].Document {
			e.Repeats = e.Origin
		}
	}
	return all
}
