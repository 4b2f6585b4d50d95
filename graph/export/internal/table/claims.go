package table

import (
	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/wording"
)

// Claim is a claim with the names and the article that it points at.
type Claim struct {
	graph.Evidence
	// Status is its link's, so that a row read alone shows that someone disputes it.
	Status            graph.Status
	From, To, Speaker string
	Article           graph.Document
	// Answer is as on a Link.
	Answer string
}

// NewClaim looks up one of a link's claims.
func NewClaim(link graph.Link, claim graph.Evidence, index *selection.Index) *Claim {
	row := &Claim{
		Evidence: claim, Status: link.Status, Article: articleOf(claim, index), Answer: index.Answer(link),
		From: index.Entity(claim.Subject).Name, To: index.Entity(claim.Object).Name,
	}
	if claim.Source != nil {
		row.Speaker = index.Entity(*claim.Source).Name
	}
	return row
}

// act marks a denial as predicate does, so a filter on "charged" does not find "was never charged".
func act(act graph.Act, denied bool) string {
	if denied && act != "" {
		return wording.Label(graph.StatusDenied, string(act))
	}
	return string(act)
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
	{"act", func(c *Claim) any { return act(c.Act, c.Stance == graph.Denied) }},
	{"amount", func(c *Claim) any { return Number(c.Amount.Value) }},
	{"currency", func(c *Claim) any { return c.Amount.Currency }},
	{"amountText", func(c *Claim) any { return c.Amount.Text }},
	{"share", func(c *Claim) any { return Number(c.Share) }},
	{"matter", func(c *Claim) any { return c.Matter }},
	{"answer", func(c *Claim) any { return c.Answer }},
}
