package listfile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// ftmEntity is an entity of FollowTheMoney, where links are entities too.
type ftmEntity struct {
	ID         string                `json:"id"`
	Schema     string                `json:"schema"`
	Caption    string                `json:"caption"`
	Properties map[string][]ftmValue `json:"properties"`
}

// ftmValue is a text, or in a nested file a whole entity, whose id is then the text.
type ftmValue struct {
	text   string
	nested *ftmEntity
}

func (v *ftmValue) UnmarshalJSON(data []byte) (err error) {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &v.text)
	case '{':
		v.nested = &ftmEntity{}
		err = json.Unmarshal(data, v.nested)
		v.text = v.nested.ID
	case 'n':
	default:
		v.text = string(data)
	}
	return err
}

func (e ftmEntity) all(properties ...string) (texts []string) {
	for _, property := range properties {
		for _, value := range e.Properties[property] {
			texts = append(texts, value.text)
		}
	}
	return texts
}

func (e ftmEntity) first(properties ...string) string { return cmp.Or(e.all(properties...)...) }

// ftmEdge is how a schema makes a link.
type ftmEdge struct {
	graph.Schema
	predicate graph.Predicate
	phrase    string
}

var ftmEdges = func() map[string]ftmEdge {
	related := func(subject, object, wording, phrase string) ftmEdge {
		return ftmEdge{graph.Schema{Subject: subject, Object: object, Wording: wording}, graph.RelatedTo, phrase}
	}
	all := map[string]ftmEdge{
		"UnknownLink":    related("subject", "object", "role", ""),
		"Associate":      related("person", "associate", "relationship", "is an associate of"),
		"Representation": related("agent", "client", "", "represents"),
		"Debt":           related("debtor", "creditor", "", "owes"),
		"Succession":     related("predecessor", "successor", "", "was succeeded by"),
		"Occupancy":      related("holder", "post", "", "holds the post of"),
		"ContractAward":  related("supplier", "contract", "", "was awarded"),
	}
	for _, d := range graph.Definitions() {
		if d.FollowTheMoney.Name != "" {
			all[d.FollowTheMoney.Name] = ftmEdge{d.FollowTheMoney, d.Predicate, ""}
		}
	}
	return all
}()

// ftmAttributes names the properties that Hearsay understands. Any other keeps its name.
var ftmAttributes = map[string]string{
	"nationality": graph.CountryAttribute, "citizenship": graph.CountryAttribute, "jurisdiction": graph.CountryAttribute, "mainCountry": graph.CountryAttribute,
	"program": graph.ProgrammeAttribute, "programId": graph.ProgrammeAttribute, "topics": graph.TagAttribute, "keywords": graph.TagAttribute,
	"leiCode": graph.LEIAttribute, "imoNumber": graph.IMOAttribute, "swiftBic": graph.SWIFTAttribute, "wikidataId": graph.WikidataAttribute,
	"passportNumber": graph.PassportAttribute, "idNumber": graph.NationalIDAttribute, "registrationNumber": graph.RegistrationAttribute,
	"ogrnCode": graph.RegistrationAttribute, "taxNumber": graph.TaxIDAttribute, "innCode": graph.TaxIDAttribute, "vatCode": graph.TaxIDAttribute,
}

var (
	ftmNames  = []string{"name", "alias", "previousName"}
	ftmUnkept = strings.Fields("addressEntity full proof indexText namesMentioned firstName middleName lastName secondName fatherName")
	ftmAssets = strings.Fields("Asset Security CryptoWallet BankAccount RealEstate License Vehicle Contract Position Project")
	// worldwideID matches the ids that mean the same in every file: Wikidata's, OpenSanctions' and Aleph's digests.
	worldwideID = regexp.MustCompile(`^(Q\d+|NK-\w{16,}|.*[0-9a-f]{40})$`)
)

// ownPrefix starts the ids in Hearsay's own FollowTheMoney, and ownClaimMark each of the claims in a link's Note.
const (
	ownPrefix    = "hearsay-"
	ownClaimMark = "hearsay-claim "
)

type ftmReader struct {
	*reader
	file  File
	place string
	// articles are those of Hearsay's own file, and nested holds the ids of the nested entities so far.
	articles map[string]graph.Document
	nested   map[string]bool
}

func (r *reader) readFollowTheMoney(file File) error {
	f := &ftmReader{reader: r, file: file, articles: map[string]graph.Document{}, nested: map[string]bool{}}
	return file.withText(func(text *bufio.Reader) error {
		start, _ := text.Peek(4 << 10)
		start = bytes.TrimSpace(start)
		first, _, _ := bytes.Cut(start, []byte("\n"))
		if start[0] == '[' || len(bytes.TrimSpace(first)) == 1 { // an array, or indented objects
			return brokenJSON(f.readWhole(json.NewDecoder(text), start[0] == '['))
		}
		return f.readLines(text)
	})
}

func (f *ftmReader) readWhole(decoder *json.Decoder, array bool) error {
	count := 0
	visit := func(e ftmEntity) bool {
		count++
		f.place = fmt.Sprint("entity ", count)
		f.read(e)
		return !f.stopped
	}
	if array {
		return eachElement(decoder, visit)
	}
	for decoder.More() {
		var e ftmEntity
		if err := decoder.Decode(&e); err != nil || !visit(e) {
			return err
		}
	}
	return nil
}

func (f *ftmReader) readLines(text *bufio.Reader) error {
	for number := 1; !f.stopped; number++ {
		line, err := text.ReadBytes('\n')
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return err
		}
		var e ftmEntity
		if f.place = fmt.Sprint("line ", number); len(bytes.TrimSpace(line)) > 0 {
			if fault := json.Unmarshal(line, &e); fault != nil {
				f.put(graph.ListItem{Problem: "it is not a FollowTheMoney entity: " + strings.TrimPrefix(fault.Error(), "json: ")})
			} else {
				f.read(e)
			}
		}
		if last {
			break
		}
	}
	return nil
}

func (f *ftmReader) put(item graph.ListItem) { f.give(at(f.file, f.place, item)) }

func (f *ftmReader) read(e ftmEntity) {
	kind, _ := typeOf(e.Schema)
	switch edge, isEdge := ftmEdges[e.Schema]; {
	case e.ID == "" || e.Schema == "":
		f.put(graph.ListItem{Problem: "it lacks an id or a schema"})
	case isEdge:
		f.readEdge(e, edge)
	case e.Schema == "Sanction":
		f.extend(e.all("entity"), graph.Attributes{graph.ProgrammeAttribute: e.all("program", "programId"), "authority": e.all("authority")})
	case e.Schema == "Passport":
		f.extend(e.all("holder"), graph.Attributes{graph.PassportAttribute: e.all("number", "passportNumber")})
	case e.Schema == "Identification":
		f.extend(e.all("holder"), graph.Attributes{graph.NationalIDAttribute: e.all("number")})
	case e.Schema == "Article" && strings.HasPrefix(e.ID, ownPrefix):
		f.articles[e.ID] = graph.Document{Title: e.first("title"), Outlet: e.first("publisher"), Date: e.first("publishedAt"), URL: e.first("sourceUrl")}
	case e.Schema == "Note" && strings.HasPrefix(e.ID, ownPrefix):
		f.readOwnNote(e)
	case kind != "" || e.Schema == "LegalEntity" || slices.Contains(ftmAssets, e.Schema):
		f.readThing(e)
	}
	for _, property := range slices.Sorted(maps.Keys(e.Properties)) {
		for _, value := range e.Properties[property] {
			if value.nested != nil && !f.nested[value.text] {
				f.nested[value.text] = true
				f.read(*value.nested)
			}
		}
	}
}

func (f *ftmReader) extend(ids []string, attributes graph.Attributes) {
	for _, id := range ids {
		record := &graph.ListRecord{ID: id}
		for name, values := range attributes {
			record.Attributes.Add(name, values...)
		}
		f.put(graph.ListItem{Record: record, Extends: true})
	}
}

func (f *ftmReader) readThing(e ftmEntity) {
	record := &graph.ListRecord{ID: e.ID, Aliases: e.all(ftmNames...)}
	record.Name = cmp.Or(e.first("name", "full", "title"), joined(" ", e.first("firstName"), e.first("middleName"), e.first("lastName")), e.Caption, e.first("alias"))
	if slices.Contains(record.Aliases, e.Caption) {
		record.Name = e.Caption
	}
	record.Type, record.Kind = typeOf(e.Schema)
	switch place := names.Place(names.Key(record.Name)).Usual; {
	case slices.Contains(ftmAssets, e.Schema):
		record.Type, record.Kind = graph.Organization, graph.AssetKind
	case e.Schema == "PublicBody" && place != nil && place.Country:
		record.Type, record.Kind = graph.Place, graph.CountryKind
	case e.Schema == "LegalEntity" && strings.HasPrefix(e.ID, ownPrefix):
		record.Type = graph.Group
	case record.Type == graph.Event:
		record.Date = isoDate(e.first("date"))
	case e.Schema == "Address":
		record.Name = cmp.Or(record.Name, joined(", ", e.first("street"), e.first("city"), e.first("country")))
	}
	for _, property := range slices.Sorted(maps.Keys(e.Properties)) {
		values := e.Properties[property]
		if !slices.Contains(ftmNames, property) && !slices.Contains(ftmUnkept, property) && len(values) > 0 && values[0].nested == nil {
			record.Attributes.Add(cmp.Or(ftmAttributes[property], property), e.all(property)...)
		}
	}
	if worldwideID.MatchString(e.ID) && e.ID[0] == 'Q' {
		record.Attributes.Add(graph.WikidataAttribute, e.ID)
	} else if worldwideID.MatchString(e.ID) {
		record.Attributes.Add(graph.FollowTheMoneyAttribute, e.ID)
	}
	f.put(graph.ListItem{Record: record, Extends: record.Name == ""})
	for _, address := range e.all("addressEntity") {
		f.put(graph.ListItem{Link: &graph.ListLink{Subject: graph.ListEnd{ID: e.ID}, Predicate: graph.LocatedIn, Object: graph.ListEnd{ID: address}}})
	}
}

func (f *ftmReader) readEdge(e ftmEntity, edge ftmEdge) {
	subjects, objects := e.all(edge.Subject), e.all(edge.Object)
	if len(subjects) == 0 || len(objects) == 0 {
		f.put(graph.ListItem{Problem: fmt.Sprintf("this %s lacks its %s or its %s", e.Schema, edge.Subject, edge.Object)})
	}
	for _, subject := range subjects {
		for _, object := range objects {
			link := &graph.ListLink{
				Subject: graph.ListEnd{ID: subject}, Predicate: edge.predicate, Object: graph.ListEnd{ID: object}, Phrase: edge.phrase,
				Date: isoDate(e.first("date", "startDate")), Former: hasEnded(isoDate(e.first("endDate"))), Note: e.first("summary"),
				Cites: graph.Document{URL: e.first("sourceUrl")}, Details: graph.Details{Amount: ftmAmount(e)},
			}
			if share := shareOf(e.first("percentage")); share <= 100 {
				link.Share = share
			}
			if e.Schema == "Payment" {
				link.Act = graph.ActPaid
			}
			setRole(link, e.first(edge.Wording))
			if id, own := strings.CutPrefix(e.ID, ownPrefix); own {
				f.setOwnWording(link, e.first(edge.Wording))
				id, _, _ = strings.Cut(id, "-")
				f.ownEdges[id] = append(f.ownEdges[id], at(f.file, f.place, graph.ListItem{Link: link}))
			} else {
				f.put(graph.ListItem{Link: link})
			}
		}
	}
}

func ftmAmount(e ftmEntity) graph.Amount {
	for _, given := range [][2]string{{e.first("amount"), e.first("currency")}, {e.first("amountUsd"), "USD"}, {e.first("amountEur"), "EUR"}} {
		if amount := amountOf(given[0], given[1]); !amount.IsZero() {
			return amount
		}
	}
	return graph.Amount{}
}

// setOwnWording reads "alleged: funds (as banker)", for a file of the first release, which has no claims in its notes.
func (f *ftmReader) setOwnWording(link *graph.ListLink, wording string) {
	wording, _, _ = strings.Cut(wording, " (")
	if status, rest, marked := strings.Cut(wording, ": "); marked {
		if wording, link.Stance = rest, graph.Stance(status); !link.Stance.Valid() {
			link.Stance = graph.Alleged // contested
		}
	}
	if link.Post, link.Act = "", ""; link.Predicate == graph.RelatedTo {
		link.Phrase = ""
		f.setPredicate(link, wording)
	}
}

// readOwnNote takes a link's claims, with their stances, in place of its edges.
func (f *ftmReader) readOwnNote(note ftmEntity) {
	id, _, _ := strings.Cut(strings.TrimPrefix(note.ID, ownPrefix), "-")
	found := false
	for _, text := range note.all("indexText") {
		var claim graph.Evidence
		if data, marked := strings.CutPrefix(text, ownClaimMark); marked && json.Unmarshal([]byte(data), &claim) == nil {
			found = true
			f.put(graph.ListItem{Link: ownClaim(claim, f.articles[ownPrefix+claim.Document], ownPrefix)})
		}
	}
	if found {
		delete(f.ownEdges, id)
	} else if f.ownEdges[id] == nil {
		f.put(graph.ListItem{Problem: "it is a denial in words alone; export the store again, or as JSON"})
	}
}

// flushEdges gives the edges whose claims never came.
func (r *reader) flushEdges() {
	for _, id := range slices.Sorted(maps.Keys(r.ownEdges)) {
		for _, item := range r.ownEdges[id] {
			r.give(item)
		}
	}
}
