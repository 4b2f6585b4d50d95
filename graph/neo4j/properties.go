package neo4j

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/flat"
	"hearsay/graph/internal/words"
)

// Longer values than these, in code points, would not fit in an index.
const (
	longestName = 1000
	longestWord = 60
)

// deniedType is the type of a link that is only ever denied, so that a query for a predicate never takes it for a fact.
const deniedType = "DENIED"

// encoder turns values into properties, and keeps the first error. Each value is
// stored whole as JSON, beside the properties that are for indexes and analysts.
// A nil property removes the one that was there.
type encoder struct {
	err        error
	compressor *gzip.Writer
}

func (e *encoder) json(value any) string {
	data, err := json.Marshal(value)
	e.err = cmp.Or(e.err, err)
	return string(data)
}

func (e *encoder) compressed(value any) []byte {
	var packed bytes.Buffer
	if e.compressor == nil {
		e.compressor, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // fails only for a bad level
	}
	e.compressor.Reset(&packed)
	e.err = cmp.Or(e.err, json.NewEncoder(e.compressor).Encode(value), e.compressor.Close())
	return packed.Bytes()
}

func (e *encoder) reading(r graph.Reading) fields {
	document := r.Document
	document.Text = ""
	return fields{
		"stored": fields{
			"document": e.json(document), "reading": e.compressed(r),
			"titleWords": strings.Join(searchWords(r.Title), " "), "textWords": strings.Join(searchWords(r.Text), " "),
		},
		"shown": fields{
			"id": r.ID, "name": optional(r.Name), "title": optional(r.Title), "date": optional(r.Date),
			"outlet": optional(r.Outlet), "author": optional(r.Author), "url": optional(r.URL), "text": r.Text,
			"ocr": r.OCR, "language": optional(r.Language), "unread": r.Unread,
		},
	}
}

func (e *encoder) entity(n graph.Entity) fields {
	if !n.Type.Valid() {
		e.err = cmp.Or(e.err, graph.Invalidf("entity %s has the unknown type %q", n.ID, n.Type))
	}
	var saidPlace any
	if n.Said > 0 {
		saidPlace = place(n.Said, n.ID)
	}
	sure, possible := n.Lists()
	return fields{
		"lists": list(sure), "possibleLists": list(possible), "listOnly": n.ListOnly, "attributes": attributesOf(n),
		"id": n.ID, "type": string(n.Type), "name": clip(n.Name, longestName), "aliases": list(n.Aliases),
		"kind": optional(n.Kind), "date": optional(n.Date), "hub": n.Hub(), "hidden": n.Hidden,
		"documents": n.Documents, "mentions": n.Mentions, "links": n.Links, "said": n.Said, "rank": n.Rank,

		"hearsayId": n.ID, "hearsayType": string(n.Type), "hearsayPlace": place(n.Rank, n.ID), "hearsaySaidPlace": saidPlace,
		"hearsayTerms": " " + strings.Join(n.Terms, " "), "hearsayData": e.json(n), "hearsayState": n.State,
	}
}

func (e *encoder) link(l graph.Link) fields {
	if !l.Predicate.Valid() || !slices.Contains(graph.Statuses(), l.Status) {
		e.err = cmp.Or(e.err, graph.Invalidf("link %s has an unknown predicate or status: %q, %q", l.ID, l.Predicate, l.Status))
	}
	relationship := string(l.Predicate)
	if l.Status == graph.StatusDenied {
		relationship = deniedType
	}
	details := flat.Of(l)
	return fields{
		"type": relationship,
		"stored": fields{
			"subject": l.Subject, "predicate": string(l.Predicate), "object": l.Object, "status": string(l.Status),
			"place": place(l.Weight, l.ID), "data": e.json(l), "state": l.State,
		},
		"shown": fields{
			"id": l.ID, "predicate": string(l.Predicate), "phrase": optional(l.Phrase), "status": string(l.Status),
			"origins": l.Origins, "denialOrigins": l.DenialOrigins, "documents": l.Documents, "weight": l.Weight,
			"confidence": l.Confidence, "confirmed": l.Confirmed, "former": l.Former, "post": optional(l.Post), "role": optional(l.Role),
			"first": optional(l.First), "last": optional(l.Last), "date": optional(l.Date),
			"sources": list(l.Sources), "deniers": list(l.Deniers), "quotes": list(l.Quotes), "denialQuotes": list(l.DenialQuotes),
			"imported": l.Imported, "family": string(l.Family()), "partlyConfirmed": l.PartlyConfirmed, "dates": list(l.Dates),
			"acts": list(details.Acts), "actStatuses": list(details.Statuses), "actDates": list(details.Dates), "deniedActs": list(details.DeniedActs),
			"amounts": list(details.Amounts), "currencies": list(details.Currencies), "shares": list(l.Shares), "matters": list(l.Matters),
		},
	}
}

func (e *encoder) claim(c graph.Evidence) fields {
	// As with DENIED, the plain query must not show what does not count.
	label := "Claim"
	switch {
	case c.Review == graph.Rejected:
		label = "RejectedClaim"
	case c.Review == "" && c.Confidence < graph.DefaultConfidence:
		label = "WeakClaim"
	}
	var source any
	if c.Source != nil {
		source = *c.Source
	}
	return fields{"label": label, "shown": fields{
		"id": c.ID, "link": c.Link, "subject": c.Subject, "predicate": string(c.Predicate), "object": c.Object, "phrase": optional(c.Phrase),
		"document": c.Document, "quote": c.Quote, "start": c.Start, "end": c.End,
		"stance": string(c.Stance), "source": source, "sourceWords": optional(c.SourceWords), "confidence": c.Confidence,
		"former": c.Former, "post": optional(c.Post), "role": optional(c.Role),
		"date": optional(c.Date), "published": optional(c.Published), "outlet": optional(c.Outlet),
		"review": optional(c.Review), "note": optional(c.Note), "report": optional(c.Report), "credit": optional(c.Credit), "reader": optional(c.Reader),
		"act": optional(c.Act), "matter": optional(c.Matter), "share": optionalNumber(c.Share),
		"amount": optionalNumber(c.Amount.Value), "currency": optional(c.Amount.Currency), "amountText": optional(c.Amount.Text),

		"hearsayData": e.json(c),
	}}
}

// place is a text that sorts by descending score, then by ascending id.
func place(score int, id string) string {
	return fmt.Sprintf("%016x%s", uint64(score)^(1<<63-1), id) // the wrap puts negative scores last
}

func optional[T ~string](text T) any {
	if text == "" {
		return nil
	}
	return string(text)
}

func optionalNumber(number float64) any {
	if number == 0 {
		return nil
	}
	return number
}

// list never gives nil, so that an analyst can always ask for a list's size.
func list[T any](items []T) []T { return append([]T{}, items...) }

func clip(text string, most int) string {
	for offset := range text {
		if most--; most < 0 {
			return text[:offset]
		}
	}
	return text
}

func searchWords(text string) []string {
	all := words.Split(text)
	for i, word := range all {
		all[i] = clip(word, longestWord)
	}
	return all
}
