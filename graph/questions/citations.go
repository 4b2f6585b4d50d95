package questions

import (
	"cmp"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/wording"
)

// Citation is a claim with all that it takes to check it, and no id to look up.
type Citation struct {
	// Sentence is the claim in words, after its stance.
	Sentence string       `json:"sentence"`
	Stance   graph.Stance `json:"stance"`
	// Source is whom the article credits, or empty. Attribution has the stance with it: "Denied by Ana Ruiz".
	Source      string `json:"source"`
	Attribution string `json:"attribution"`
	Quote       string `json:"quote"`
	// Review says who has checked that the quote means this.
	Review  string `json:"review"`
	Article string `json:"article"`
	Title   string `json:"title"`
	Outlet  string `json:"outlet,omitempty"`
	Date    string `json:"date,omitempty"`
	URL     string `json:"url,omitempty"`
}

// Cite gives some claims of a subgraph that has their documents. Past the most, it leaves out assertions before denials.
func Cite(claims []graph.Evidence, sub graph.Subgraph, most int) []Citation {
	names, documents := wording.NamesIn(sub), lists.ByKey(sub.Documents, func(d graph.Document) string { return d.ID })
	against := func(claim graph.Evidence) bool { return claim.Stance == graph.Denied || claim.Answers() }
	asserting, answering := lists.Filter(claims, func(c graph.Evidence) bool { return !against(c) }), lists.Filter(claims, against)
	answering = answering[:min(len(answering), max(1, most/2, most-len(asserting)))]
	asserting = asserting[:min(len(asserting), max(1, most-len(answering)))]
	return lists.Map(append(asserting, answering...), func(claim graph.Evidence) Citation {
		words, document := wording.OfClaim(claim, names), documents[claim.Document]
		if words.Details != "" {
			words.Sentence += " (" + words.Details + ")"
		}
		return Citation{
			words.Sentence, claim.Stance, wording.Speaker(claim, names), words.Attribution, cmp.Or(claim.Quote, claim.Note), wording.Review(claim.Review),
			claim.Document, cmp.Or(document.Title, document.Name), document.Outlet, document.Date, document.URL,
		}
	})
}
