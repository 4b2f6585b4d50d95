package export

import (
	"cmp"
	"encoding/json"
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
	"hearsay/graph/internal/sets"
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

// add leaves out what is empty or there already, and an address that would not pass validation.
func (e ftmEntity) add(property string, values ...string) {
	known := sets.Of(e.Properties[property]...)
	for _, value := range values {
		if text := plain.Printable(value); text != "" && !known[text] && (property != "sourceUrl" || plain.WebAddress(value)) {
			known.Add(text)
			e.Properties[property] = append(e.Properties[property], text)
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

// ftmFile learns from the links what their ends must be.
type ftmFile struct {
	index *selection.Index
	// owned holds the organizations that an Ownership needs to be companies, and inCourt the cases that reached a court.
	owned   sets.Set
	inCourt map[string]ftmCase
}

type ftmCase struct {
	status  string
	matters []string
}

func writeFollowTheMoney(out output, s *selection.Selection) error {
	index, err := s.Index()
	if err != nil {
		return err
	}
	file := &ftmFile{index, sets.Set{}, map[string]ftmCase{}}
	// The things come first, for a reader that takes one line at a time, and their schemas depend on the links.
	if err := s.Links(file.learn); err != nil {
		return err
	}
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	if err := table.EntitiesOf(s)(func(entity *table.Entity) error { return lines.Encode(file.thing(entity)) }); err != nil {
		return err
	}
	if err := s.Documents(func(document graph.Document) error { return lines.Encode(ftmArticle(document)) }); err != nil {
		return err
	}
	return s.Links(func(link graph.Link) error {
		return selection.Of(file.link(table.NewLink(link, index)))(func(e ftmEntity) error { return lines.Encode(e) })
	})
}

func (f *ftmFile) learn(link graph.Link) error {
	switch f.schemaOf(link).Name {
	case "Ownership":
		f.owned.Add(link.Object)
	case "CourtCaseParty":
		f.inCourt[link.Object] = ftmCase{wording.Label(link.Status, wording.Short(link)), link.Matters}
	}
	return nil
}

func (f *ftmFile) thing(entity *table.Entity) ftmEntity {
	thing := newFTM(entity.ID, ftmSchema(entity.Entity))
	thing.add("name", entity.Name)
	thing.add("alias", entity.Aliases...)
	thing.add("keywords", entity.Camp)
	switch heard, inCourt := f.inCourt[entity.ID]; {
	case f.owned[entity.ID]:
		thing.Schema = "Company"
	case inCourt:
		thing.Schema = "CourtCase"
		thing.add("status", heard.status)
		thing.add("category", heard.matters...)
	case thing.Schema == "Address":
		thing.add("full", entity.Name)
	case entity.Type == graph.Event:
		thing.add("date", entity.Date)
	case entity.Type == graph.Group:
		thing.add("description", "People whom an article describes and does not name")
	}
	if entity.SourceOnly {
		thing.add("notes", "Here only as the source of a claim")
	}
	// A possible match is only ever a note: as a property it would be taken for the entity's own.
	thing.add("notes", wording.Listings(entity.Entity))
	attributes := entity.Attributes()
	if thing.Schema == "Person" {
		thing.add("birthDate", slices.DeleteFunc(attributes[graph.BirthDateAttribute], func(date string) bool { return graph.CheckDate(date) != nil })...)
	}
	thing.add("country", attributes[graph.CountryAttribute]...)
	thing.add("program", attributes[graph.ProgrammeAttribute]...)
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
