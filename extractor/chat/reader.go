// Package chat reads articles with a language model behind an OpenAI-compatible server.
// The model only proposes: a claim is kept if its quote and its ends are found in the article.
package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"hearsay/extractor/internal/dates"
	"hearsay/graph"
	"hearsay/graph/glossary"
)

// DefaultPart is how many characters go in one request. With the instructions and the answer, they fit a context of 8,000 tokens.
const DefaultPart = 4000

// Reader reads documents in any language. It is safe for concurrent use.
type Reader struct {
	client       *Client
	own          glossary.Glossary
	part         int
	instructions string
	schema       json.RawMessage
	tally        tally
}

// NewReader returns a Reader of the built-in predicates and the analyst's own. Part is in characters; zero means DefaultPart.
func NewReader(client *Client, own glossary.Glossary, part int) (*Reader, error) {
	answers, err := schema(own)
	return &Reader{client: client, own: own, part: max(cmp.Or(part, DefaultPart), shortestPart), instructions: instructions(own), schema: answers}, err
}

// Version names the model, and changes with its instructions.
func (r *Reader) Version() string {
	return r.client.endpoint.Model + " (chat " + cacheKey(r.instructions, string(r.schema))[:8] + ")"
}

// Read gives what a document says. An error with a method Fatal would meet every other document too.
func (r *Reader) Read(ctx context.Context, document graph.Document) (graph.Reading, error) {
	document.Date = cmp.Or(document.Date, dates.OfArticle(document.Text), dates.OfURL(document.URL))
	text, err := newText(document.Text)
	if err != nil {
		return graph.Reading{}, err
	}
	a := newArticle(document, text, r.own)
	for _, part := range text.parts(r.part) {
		if err := r.readPart(ctx, a, part); err != nil {
			return graph.Reading{}, err
		}
	}
	reading := a.reading()
	reading.Model = r.Version()
	r.tally.add(a.counts)
	return reading, nil
}

// readPart halves a part that is too much for the model, until it cannot.
func (r *Reader) readPart(ctx context.Context, a *article, part span) error {
	var asked strings.Builder
	encoder := json.NewEncoder(&asked)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(question{Published: a.draft.Document.Date, Known: a.cast.latest(), Text: a.text.at(part)}); err != nil {
		return err
	}
	var got answer
	err := r.client.Complete(ctx, r.instructions, asked.String(), r.schema, &got)
	if err == nil {
		a.add(got, part)
	}
	if !mendedByLess(err) {
		return err
	}
	if part.length() <= shortestPart {
		return fmt.Errorf("%w, even for %d characters", err, part.length())
	}
	first, second := a.text.halves(part)
	if err := r.readPart(ctx, a, first); err != nil {
		return err
	}
	return r.readPart(ctx, a, second)
}
