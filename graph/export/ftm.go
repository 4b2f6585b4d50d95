package export

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// ftmEntity is a line of FollowTheMoney, where links and articles are entities too.
type ftmEntity struct {
	ID         string              `json:"id"`
	Schema     string              `json:"schema"`
	Properties map[string][]string `json:"properties"`
}

func newFTM(id, schema string) ftmEntity { return ftmEntity{ftmID(id), schema, map[string][]string{}} }

func ftmID(id string) string { return "hearsay-" + id }

// add leaves out what is empty, and an address that would not pass validation.
func (e ftmEntity) add(property string, values ...string) {
	for _, value := range values {
		if value != "" && (property != "sourceUrl" || plain.WebAddress(value)) {
			e.Properties[property] = append(e.Properties[property], plain.Printable(value))
		}
	}
}

var ftmSchemas = map[graph.EntityType]string{
	graph.Person: "Person", graph.Organization: "Organization", graph.Place: "Address", graph.Group: "LegalEntity", graph.Event: "Event",
}

// ftmSchema makes a country a public body, as an address cannot employ or be led.
func ftmSchema(entity graph.Entity) string {
	if entity.Kind == graph.CountryKind {
		return "PublicBody"
	}
	return ftmSchemas[entity.Type]
}

// ftmTie is a schema for a link, with the properties of its ends and the schemas that those take.
type ftmTie struct {
	schema, subject, object string
	subjects, objects       []string
}

var (
	ftmPeople = []string{"Person"}
	ftmBodies = []string{"Organization", "PublicBody"}
	// ftmTies has only the schemas that mean no more than their predicates do. FUNDS, for one, is wider than a Payment.
	ftmTies = map[graph.Predicate]ftmTie{
		graph.Leads:    {"Directorship", "director", "organization", ftmPeople, ftmBodies},
		graph.WorksFor: {"Employment", "employee", "employer", ftmPeople, ftmBodies},
		graph.MemberOf: {"Membership", "member", "organization", []string{"Person", "Organization", "PublicBody"}, ftmBodies},
		graph.FamilyOf: {"Family", "person", "relative", ftmPeople, ftmPeople},
	}
)

func writeFollowTheMoney(out output, s *selection.Selection) error {
	index, err := s.Index()
	if err != nil {
		return err
	}
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	if err := s.Entities(func(entity graph.Entity) error { return lines.Encode(ftmThing(entity)) }); err != nil {
		return err
	}
	if err := s.Documents(func(document graph.Document) error { return lines.Encode(ftmArticle(document)) }); err != nil {
		return err
	}
	return s.Links(func(link graph.Link) error { return lines.Encode(ftmLink(table.NewLink(link, index), index)) })
}

func ftmThing(entity graph.Entity) ftmEntity {
	thing := newFTM(entity.ID, ftmSchema(entity))
	thing.add("name", entity.Name)
	thing.add("alias", entity.Aliases...)
	switch entity.Type {
	case graph.Place:
		if thing.Schema == "Address" {
			thing.add("full", entity.Name)
		}
	case graph.Event:
		thing.add("date", entity.Date)
	case graph.Group:
		thing.add("description", "People whom an article describes and does not name")
	}
	return thing
}

func ftmArticle(document graph.Document) ftmEntity {
	article := newFTM(document.ID, "Article")
	article.add("title", cmp.Or(document.Title, document.Name))
	article.add("fileName", cmp.Or(document.Name, document.ID))
	article.add("author", document.Author)
	article.add("publisher", document.Outlet)
	article.add("publishedAt", document.Date)
	article.add("sourceUrl", document.URL)
	return article
}

// ftmLink gives a schema with a meaning only to what an article states and
// nobody denies. A denial is a note on both entities, and no edge between them.
func ftmLink(link *table.Link, index *selection.Index) (e ftmEntity) {
	sentence := link.Account.Sentence()
	if link.Status == graph.StatusDenied {
		e = newFTM(link.ID, "Note")
		e.add("entity", ftmID(link.Subject), ftmID(link.Object))
		e.add("name", sentence)
	} else {
		tie, role := ftmTies[link.Predicate], "role"
		if link.Status != graph.StatusStated || link.Former ||
			!slices.Contains(tie.subjects, ftmSchema(link.From)) || !slices.Contains(tie.objects, ftmSchema(link.To)) {
			tie = ftmTie{schema: "UnknownLink", subject: "subject", object: "object"}
		} else if tie.schema == "Family" {
			role = "relationship"
		}
		e = newFTM(link.ID, tie.schema)
		e.add(tie.subject, ftmID(link.Subject))
		e.add(tie.object, ftmID(link.Object))
		if e.add(role, link.Label()); link.Account.Post != "" {
			e.Properties[role][0] += " (as " + plain.Printable(link.Account.Post) + ")"
		}
		e.add("date", link.Date)
	}
	e.add("summary", sentence+" "+wording.Support(link.Link)+" "+english.Capital(wording.LinkReview(link.Link))+".")
	e.add("publisher", link.Distinct(table.Outlet)...)
	e.add("sourceUrl", link.Distinct(table.URL)...)
	var quotes []string
	for _, claim := range link.Claims {
		quotes = append(quotes, wording.Attribution(claim, index.Entity)+": “"+claim.Quote+"”")
		e.add("proof", ftmID(claim.Document))
	}
	// One text keeps each denial beside what it denies, where a list might be shown in part.
	e.add("description", strings.Join(slices.Compact(quotes), "\n"))
	e.Properties["proof"] = slices.Compact(slices.Sorted(slices.Values(e.Properties["proof"])))
	return e
}
