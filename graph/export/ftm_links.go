package export

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/table"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// ownClaimMark starts each claim in a link's Note, from which "hearsay import" gets its stance and source back.
const ownClaimMark = "hearsay-claim "

var (
	ftmUnknown = graph.Schema{Name: "UnknownLink", Subject: "subject", Object: "object", Wording: "role"}

	ftmPeople  = []string{"Person"}
	ftmBodies  = []string{"Organization", "PublicBody"}
	ftmParties = []string{"Person", "Organization", "PublicBody", "LegalEntity"}
	// ftmRanges has what each property of an end takes, of the schemas that ftmSchema gives.
	ftmRanges = map[string][]string{
		"director": ftmPeople, "employee": ftmPeople, "person": ftmPeople, "relative": ftmPeople,
		"organization": ftmBodies, "employer": ftmBodies, "member": {"Person", "Organization", "PublicBody"},
		"payer": ftmParties, "beneficiary": ftmParties, "owner": ftmParties, "asset": {"Organization"},
		"party": ftmParties, "case": {"Event"},
	}
)

// schemaOf gives a schema with a meaning only to what an article states and nobody denies, as a reader
// may show the schema alone. A case is the exception: news of one is nearly always someone's announcement.
func (f *ftmFile) schemaOf(link graph.Link) graph.Schema {
	schema := link.Predicate.Definition().FollowTheMoney
	fits := slices.Contains(ftmRanges[schema.Subject], ftmSchema(f.index.Entity(link.Subject))) &&
		slices.Contains(ftmRanges[schema.Object], ftmSchema(f.index.Entity(link.Object)))
	stated := link.Status == graph.StatusStated && !link.Former
	switch schema.Name {
	case "CourtCaseParty":
		stated = slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool {
			step, _ := link.Predicate.Act(act.Act)
			return step.Court && (act.Status == graph.StatusStated || act.Status == graph.StatusReported)
		})
	case "Payment": // to fund is wider than to pay
		stated = stated && slices.ContainsFunc(statedClaims(link), func(claim graph.Evidence) bool { return claim.Act != "" || !claim.Amount.IsZero() })
	case "Ownership":
		stated = stated && slices.ContainsFunc(statedClaims(link), func(claim graph.Evidence) bool { return claim.Act != graph.ActControls })
	}
	if !fits || !stated {
		return ftmUnknown
	}
	return schema
}

func statedClaims(link graph.Link) []graph.Evidence {
	return slices.DeleteFunc(slices.Clone(link.Claims), func(claim graph.Evidence) bool { return claim.Stance != graph.Stated })
}

// link gives an edge, and a Note on both ends with the evidence. A denial is the Note alone.
// In the version that Aleph pins, an edge has no proof: it names its articles as recordId, and the Note leads to them.
func (f *ftmFile) link(link *table.Link) []ftmEntity {
	var quotes, articles []string
	for _, claim := range link.Claims {
		article := f.index.Document(claim.Document)
		where := english.Joined(", ", cmp.Or(article.Title, article.Name), cmp.Or(article.Outlet, claim.Outlet), english.Date(article.Date))
		quotes, articles = append(quotes, wording.Attribution(claim, f.index.Entity)+": “"+claim.Quote+"” ("+where+")"), append(articles, ftmID(claim.Document))
	}
	slices.Sort(articles)
	note, all := newFTM(link.ID, "Note"), []ftmEntity(nil)
	if link.Status != graph.StatusDenied {
		note.ID, all = note.ID+"-evidence", f.edges(link)
	}
	for _, edge := range all {
		edge.add("recordId", articles...)
	}
	note.add("entity", ftmID(link.Subject), ftmID(link.Object))
	note.add("name", wording.OfLink(link.Link, f.index.Entity).Sentence)
	for _, claim := range link.Claims {
		record, _ := json.Marshal(claim) // a stored claim has no value that JSON lacks
		note.add("indexText", ownClaimMark+string(record))
	}
	all = append(all, note)
	for _, e := range all {
		e.add("summary", link.Sentence()+" "+wording.Support(link.Link)+" "+english.Capital(wording.LinkReview(link.Link))+".")
		e.add("publisher", link.Distinct(table.Outlet)...)
		e.add("sourceUrl", link.Distinct(table.URL)...)
		e.add("proof", articles...)
		// One text keeps each denial beside what it denies, where a list might be shown in part.
		e.add("description", strings.Join(slices.Compact(slices.Clone(quotes)), "\n"))
	}
	return all
}

// edges gives one edge, but a Payment for each currency. Several amounts on one are versions of it, and never a sum.
func (f *ftmFile) edges(link *table.Link) (edges []ftmEntity) {
	schema, stated := f.schemaOf(link.Link), statedClaims(link.Link)
	amounts := map[string][]string{}
	for _, claim := range stated {
		if schema.Name == "Payment" && !claim.Amount.IsZero() {
			amounts[claim.Amount.Currency] = append(amounts[claim.Amount.Currency], table.Text(claim.Amount.Value))
		}
	}
	if len(amounts) == 0 {
		amounts[""] = nil
	}
	role := link.Label()
	if link.Account.Post != "" {
		role += " (as " + link.Account.Post + ")"
	}
	if figures := wording.Figures(link.Amounts, link.Shares); figures != "" && schema == ftmUnknown {
		role += " (" + figures + ")"
	}
	for i, currency := range sets.Sorted(amounts) {
		edge := newFTM(link.ID, schema.Name)
		if i > 0 {
			edge.ID += "-" + currency
		}
		edge.add(schema.Subject, ftmID(link.Subject))
		edge.add(schema.Object, ftmID(link.Object))
		edge.add(schema.Wording, role)
		edge.add("date", link.Date)
		edge.add("amount", amounts[currency]...)
		edge.add("currency", currency)
		for _, claim := range stated {
			if schema.Name == "Ownership" {
				edge.add("percentage", table.Text(table.Number(claim.Share)))
			}
		}
		edge.add("status", link.Answer)
		edges = append(edges, edge)
	}
	return edges
}
