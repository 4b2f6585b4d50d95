// Package table gives entities, links and claims as rows of typed cells, for spreadsheets and network files.
package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/wording"
)

// Column is one cell of each row. Its values all have one type: string, int, float64 or bool.
type Column[T any] struct {
	Name  string
	Value func(*T) any
}

// Zero is a value of the column's type.
func (c Column[T]) Zero() any { return c.Value(new(T)) }

// Text spells a cell's value.
func Text(value any) string {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	}
	text, _ := value.(string)
	return text
}

// predicate never gives a denial the name that a fact has, so a filter on FUNDS finds no denial.
func predicate(p graph.Predicate, denied bool) string {
	if denied {
		return "DENIED_" + string(p)
	}
	return string(p)
}

// Entities are the columns of an entity.
var Entities = []Column[graph.Entity]{
	{"name", func(e *graph.Entity) any { return e.Name }},
	{"type", func(e *graph.Entity) any { return string(e.Type) }},
	{"kind", func(e *graph.Entity) any { return e.Kind }},
	{"aliases", func(e *graph.Entity) any { return strings.Join(e.Aliases, "; ") }},
	{"date", func(e *graph.Entity) any { return e.Date }},
	{"articles", func(e *graph.Entity) any { return e.Documents }},
	{"mentions", func(e *graph.Entity) any { return e.Mentions }},
	{"links", func(e *graph.Entity) any { return e.Links }},
	{"said", func(e *graph.Entity) any { return e.Said }},
	{"rank", func(e *graph.Entity) any { return e.Rank }},
	{"entityId", func(e *graph.Entity) any { return e.ID }},
}

// Link is a link with its words.
type Link struct {
	graph.Link
	Account wording.Account
	From    graph.Entity
	To      graph.Entity
	// Articles are the first few that its claims cite.
	Articles []graph.Document
}

const mostArticles = 10

// NewLink words a link.
func NewLink(link graph.Link, index *selection.Index) *Link {
	row := &Link{Link: link, Account: wording.Tell(link, index.Entity), From: index.Entity(link.Subject), To: index.Entity(link.Object)}
	for _, claim := range link.Claims {
		if len(row.Articles) < mostArticles && !slices.ContainsFunc(row.Articles, func(d graph.Document) bool { return d.ID == claim.Document }) {
			row.Articles = append(row.Articles, articleOf(claim, index))
		}
	}
	return row
}

// articleOf takes the outlet from the claim, which may know it from the text when the document does not.
func articleOf(claim graph.Evidence, index *selection.Index) graph.Document {
	article := index.Document(claim.Document)
	article.Outlet = cmp.Or(article.Outlet, claim.Outlet)
	return article
}

// Label is the link's phrase, after its status unless that is stated.
func (l *Link) Label() string { return wording.Label(l.Status, wording.Short(l.Link)) }

// Relation is the link's predicate, marked if it is only denied.
func (l *Link) Relation() string { return predicate(l.Predicate, l.Status == graph.StatusDenied) }

// Distinct lists a field of the link's articles, without blanks or repeats.
func (l *Link) Distinct(field func(graph.Document) string) (values []string) {
	for _, article := range l.Articles {
		if value := field(article); value != "" && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// Outlet is a field for Distinct.
func Outlet(d graph.Document) string { return d.Outlet }

// URL is a field for Distinct.
func URL(d graph.Document) string { return d.URL }

// Links are the columns of a link.
var Links = []Column[Link]{
	{"status", func(l *Link) any { return string(l.Status) }},
	{"subject", func(l *Link) any { return l.From.Name }},
	{"predicate", func(l *Link) any { return l.Relation() }},
	{"object", func(l *Link) any { return l.To.Name }},
	{"sentence", func(l *Link) any { return l.Account.Sentence() }},
	{"review", func(l *Link) any { return wording.LinkReview(l.Link) }},
	{"origins", func(l *Link) any { return l.Origins }},
	{"denialOrigins", func(l *Link) any { return l.DenialOrigins }},
	{"articles", func(l *Link) any { return l.Documents }},
	{"sources", func(l *Link) any { return strings.Join(l.Sources, "; ") }},
	{"deniers", func(l *Link) any { return strings.Join(l.Deniers, "; ") }},
	{"quotes", func(l *Link) any { return strings.Join(l.Quotes, "\n") }},
	{"denialQuotes", func(l *Link) any { return strings.Join(l.DenialQuotes, "\n") }},
	{"outlets", func(l *Link) any { return strings.Join(l.Distinct(Outlet), "; ") }},
	{"urls", func(l *Link) any { return strings.Join(l.Distinct(URL), "\n") }},
	{"date", func(l *Link) any { return l.Date }},
	{"first", func(l *Link) any { return l.First }},
	{"last", func(l *Link) any { return l.Last }},
	{"phrase", func(l *Link) any { return l.Phrase }},
	{"post", func(l *Link) any { return l.Account.Post }},
	{"role", func(l *Link) any { return string(l.Account.Role) }},
	{"former", func(l *Link) any { return l.Former }},
	{"symmetric", func(l *Link) any { return l.Predicate.Symmetric() }},
	{"confidence", func(l *Link) any { return l.Confidence }},
	{"subjectId", func(l *Link) any { return l.Subject }},
	{"objectId", func(l *Link) any { return l.Object }},
	{"linkId", func(l *Link) any { return l.ID }},
}

// Claim is a claim with the names and the article that it points at.
type Claim struct {
	graph.Evidence
	// Status is its link's, so that a row read alone shows that someone disputes it.
	Status            graph.Status
	From, To, Speaker string
	Article           graph.Document
}

// NewClaim looks up one of a link's claims.
func NewClaim(link graph.Link, claim graph.Evidence, index *selection.Index) *Claim {
	row := &Claim{
		Evidence: claim, Status: link.Status, Article: articleOf(claim, index),
		From: index.Entity(claim.Subject).Name, To: index.Entity(claim.Object).Name,
	}
	if claim.Source != nil {
		row.Speaker = index.Entity(*claim.Source).Name
	}
	return row
}

// Claims are the columns of a claim.
var Claims = []Column[Claim]{
	{"stance", func(c *Claim) any { return string(c.Stance) }},
	{"subject", func(c *Claim) any { return c.From }},
	{"predicate", func(c *Claim) any { return predicate(c.Predicate, c.Stance == graph.Denied) }},
	{"object", func(c *Claim) any { return c.To }},
	{"source", func(c *Claim) any { return c.Speaker }},
	{"quote", func(c *Claim) any { return c.Quote }},
	{"status", func(c *Claim) any { return string(c.Status) }},
	{"review", func(c *Claim) any { return wording.Review(c.Review) }},
	{"outlet", func(c *Claim) any { return c.Article.Outlet }},
	{"published", func(c *Claim) any { return c.Article.Date }},
	{"title", func(c *Claim) any { return c.Article.Title }},
	{"url", func(c *Claim) any { return c.Article.URL }},
	{"document", func(c *Claim) any { return c.Article.Name }},
	{"credit", func(c *Claim) any { return c.Credit }},
	{"sourceWords", func(c *Claim) any { return c.SourceWords }},
	{"date", func(c *Claim) any { return c.Date }},
	{"phrase", func(c *Claim) any { return c.Phrase }},
	{"post", func(c *Claim) any { return c.Post }},
	{"role", func(c *Claim) any { return string(c.Role) }},
	{"former", func(c *Claim) any { return c.Former }},
	{"confidence", func(c *Claim) any { return c.Confidence }},
	{"note", func(c *Claim) any { return c.Note }},
	{"subjectId", func(c *Claim) any { return c.Subject }},
	{"objectId", func(c *Claim) any { return c.Object }},
	{"sourceId", func(c *Claim) any {
		if c.Source == nil {
			return ""
		}
		return *c.Source
	}},
	{"documentId", func(c *Claim) any { return c.Document }},
	{"originId", func(c *Claim) any { return c.Origin }},
	{"linkId", func(c *Claim) any { return c.Link }},
	{"claimId", func(c *Claim) any { return c.ID }},
}
