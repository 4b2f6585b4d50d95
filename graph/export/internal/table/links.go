package table

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// Link is a link with its words.
type Link struct {
	graph.Link
	Account wording.Account
	From    graph.Entity
	To      graph.Entity
	// Articles are the first few that its claims cite.
	Articles []graph.Document
	// Answer is what became of the party's cases, on a link that tells of a charge.
	Answer string
}

const mostArticles = 10

// NewLink words a link.
func NewLink(link graph.Link, index *selection.Index) *Link {
	row := &Link{Link: link, Account: wording.Tell(link, index.Entity), From: index.Entity(link.Subject), To: index.Entity(link.Object)}
	row.Answer = index.Answer(link)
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

// Sentence says who says so and, after a charge that is not itself a step of the party's case, what became of that.
func (l *Link) Sentence() string {
	if l.Predicate == graph.InvolvedIn {
		return l.Account.Sentence()
	}
	return english.Joined(" ", l.Account.Sentence(), l.Answer)
}

// ActList names the link's acts, each after its status unless that is stated.
func (l *Link) ActList() (acts []string) {
	for _, act := range l.Acts {
		acts = append(acts, wording.Label(act.Status, string(act.Act)))
	}
	return acts
}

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
	{"sentence", func(l *Link) any { return l.Sentence() }},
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
	{"family", func(l *Link) any { return string(l.Family()) }},
	{"acts", func(l *Link) any { return strings.Join(l.ActList(), "; ") }},
	{"amounts", func(l *Link) any { return wording.Figures(l.Amounts, nil) }},
	{"shares", func(l *Link) any { return wording.Figures(nil, l.Shares) }},
	{"matters", func(l *Link) any { return strings.Join(l.Matters, "; ") }},
	{"answer", func(l *Link) any { return l.Answer }},
}
