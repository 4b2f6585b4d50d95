package derive

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/query"
	"hearsay/graph/internal/records"
)

// Documents lists the articles that mention an entity, or all of them for "", newest first and without their text.
func (g *Graph) Documents(ctx context.Context, entity string, page Page) (List[graph.Document], error) {
	answer, err := read(ctx, g, func(q *query.Reader) (records.List[graph.Document], error) {
		return q.Documents(entity, records.Page(page))
	})
	return List[graph.Document](answer), err
}

// DocumentIDs gives the ids of the articles on all the pages of Documents.
func (g *Graph) DocumentIDs(ctx context.Context, entity string) ([]string, error) {
	return read(ctx, g, func(q *query.Reader) ([]string, error) {
		all, page := []string{}, records.Page{Limit: 20_000} // Neo4j gives a longer list at a tenth of the speed
		for {
			ids, err := q.DocumentIDs(entity, page)
			if all, page.Cursor = append(all, ids.Items...), ids.Next; err != nil || ids.Next == "" {
				return all, err
			}
		}
	})
}

// DocumentsByID returns some articles in their order, without their text. Unknown ids are left out.
func (g *Graph) DocumentsByID(ctx context.Context, ids []string) ([]graph.Document, error) {
	return read(ctx, g, func(q *query.Reader) ([]graph.Document, error) { return q.Cited(ids) })
}

// EachDocument visits the documents in the graph by id, without their text.
// The rows of lists that claims cite come next. If the analyst added links without an article, graph.AnalystDocument comes last.
func (g *Graph) EachDocument(ctx context.Context, visit func(graph.Document) error) error {
	return g.view(ctx, func(q *query.Reader) error { return q.EachDocument(visit) })
}

// Article is a document with its text, and its place in the graph.
type Article struct {
	graph.Document
	Model string `json:"model"`
	// Mentions have the graph's entity ids.
	Mentions []graph.Mention `json:"mentions"`
	Entities []graph.Entity  `json:"entities"`
	// Claims are in the text's order, with the weak and the rejected ones.
	Claims []graph.Evidence `json:"claims"`
	Copies []graph.Document `json:"copies"`
	// Removed is set when the analyst took it out of the graph.
	Removed bool `json:"removed,omitempty"`
}

// Article returns one document.
func (g *Graph) Article(ctx context.Context, id string) (Article, error) {
	answer, err := read(ctx, g, func(q *query.Reader) (query.Article, error) { return q.Article(id) })
	return Article(answer), err
}

// Hit is an article that matches a query.
type Hit struct {
	Document graph.Document `json:"document"`
	Snippet  string         `json:"snippet"`
	// Start and End place the snippet in the text, and Matches the words in the snippet.
	Start   int          `json:"start"`
	End     int          `json:"end"`
	Matches []graph.Span `json:"matches"`
}

// SearchText finds the articles that match a query, best first. A query has words, which must all
// be there in some form, "phrases", OR, -word, brackets, word*, title:, outlet:, date: and entity:.
// For a malformed one, the error wraps graph.ErrInvalid and says what to change.
func (g *Graph) SearchText(ctx context.Context, text string, limit int) ([]Hit, error) {
	answer, err := read(ctx, g, func(q *query.Reader) ([]query.Hit, error) { return q.SearchText(text, limit) })
	return lists.Map(answer, func(item query.Hit) Hit { return Hit(item) }), err
}

// SearchDocuments gives the ids of all the articles that match a query, best first.
func (g *Graph) SearchDocuments(ctx context.Context, text string) ([]string, error) {
	return read(ctx, g, func(q *query.Reader) ([]string, error) { return q.SearchDocuments(text, 0) })
}

// Hits gives some articles in their order, each with the snippet that best shows the words of a query.
func (g *Graph) Hits(ctx context.Context, text string, ids []string) ([]Hit, error) {
	answer, err := read(ctx, g, func(q *query.Reader) ([]query.Hit, error) { return q.Hits(text, ids) })
	return lists.Map(answer, func(item query.Hit) Hit { return Hit(item) }), err
}

// Pair is two entities that are mentioned in the same articles. It is no claim that they are linked.
type Pair struct {
	A         string `json:"a"`
	B         string `json:"b"`
	Documents int    `json:"documents"`
}

// Together counts the articles that each pair of some entities shares, the most first.
func (g *Graph) Together(ctx context.Context, ids []string) ([]Pair, error) {
	answer, err := read(ctx, g, func(q *query.Reader) ([]query.Pair, error) { return q.Together(ids) })
	return lists.Map(answer, func(item query.Pair) Pair { return Pair(item) }), err
}
