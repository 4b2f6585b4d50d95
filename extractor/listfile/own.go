package listfile

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
)

// machineRead goes with a claim that nobody had checked where it came from. To import it is not to check it.
const machineRead = "Read by machine, and unconfirmed, in the export that this came from."

// ownClaim turns a claim of one of Hearsay's exports into a list's. prefix is what its entities' ids start with there.
func ownClaim(claim graph.Evidence, cites graph.Document, prefix string) *graph.ListLink {
	link := &graph.ListLink{
		Subject: graph.ListEnd{ID: prefix + claim.Subject}, Predicate: claim.Predicate, Object: graph.ListEnd{ID: prefix + claim.Object},
		Phrase: claim.Phrase, Stance: claim.Stance, Date: claim.Date, Former: claim.Former, Post: claim.Post, Role: claim.Role, Details: claim.Details,
		Quote: claim.Quote, Note: claim.Note, Origin: cmp.Or(claim.Origin, claim.Document),
		Cites: graph.Document{Title: cmp.Or(cites.Title, cites.Name), Date: cmp.Or(cites.Date, claim.Published), Outlet: cmp.Or(cites.Outlet, claim.Outlet), URL: cites.URL},
	}
	if claim.Source != nil && *claim.Source != "" {
		link.Source.ID = prefix + *claim.Source
	}
	if claim.Review == "" {
		link.Note = joined(" ", machineRead, link.Note)
	}
	return link
}

// readOwnGraph streams the three arrays of "hearsay export --format json". Where another program has
// put the links before the documents that they cite, they wait for a second pass.
func (r *reader) readOwnGraph(file File) error {
	var documents map[string]graph.Document
	things, postponed := 0, false
	readLinks := func(decoder *json.Decoder) error { return r.readOwnLinks(file, decoder, documents) }
	err := r.readKeys(file, map[string]func(*json.Decoder) error{
		"entities": func(decoder *json.Decoder) error {
			return eachElement(decoder, func(e graph.Entity) bool {
				things++
				record := &graph.ListRecord{ID: e.ID, Type: e.Type, Name: e.Name, Aliases: e.Aliases, Kind: e.Kind, Date: e.Date, Attributes: e.Attributes()}
				return r.give(at(file, fmt.Sprint("entity ", things), graph.ListItem{Record: record}))
			})
		},
		"documents": func(decoder *json.Decoder) error {
			documents = map[string]graph.Document{}
			return eachElement(decoder, func(d graph.Document) bool { documents[d.ID] = d; return true })
		},
		"links": func(decoder *json.Decoder) error {
			if postponed = documents == nil; postponed {
				return eachElement(decoder, func(json.RawMessage) bool { return true })
			}
			return readLinks(decoder)
		},
	})
	if err != nil || !postponed {
		return err
	}
	return r.readKeys(file, map[string]func(*json.Decoder) error{"links": readLinks})
}

// readKeys hands each value of a file's one object to the reader of its key, and passes over the others.
func (r *reader) readKeys(file File, readers map[string]func(*json.Decoder) error) error {
	return file.withText(func(text *bufio.Reader) error {
		decoder := json.NewDecoder(text)
		_, err := decoder.Token()
		for err == nil && decoder.More() && !r.stopped {
			var key json.Token
			if key, err = decoder.Token(); err != nil {
				break
			}
			if read := readers[fmt.Sprint(key)]; read != nil {
				err = read(decoder)
			} else {
				err = decoder.Decode(new(json.RawMessage))
			}
		}
		if err == nil {
			_, err = decoder.Token()
		}
		return brokenJSON(err)
	})
}

func (r *reader) readOwnLinks(file File, decoder *json.Decoder, documents map[string]graph.Document) error {
	count := 0
	return eachElement(decoder, func(link graph.Link) bool {
		count++
		if len(link.Claims) == 0 {
			return r.give(at(file, fmt.Sprint("link ", count), graph.ListItem{Problem: "it has no claims"}))
		}
		for _, claim := range link.Claims {
			claim.Subject, claim.Predicate, claim.Object, claim.Phrase = link.Subject, link.Predicate, link.Object, link.Phrase
			r.give(at(file, fmt.Sprint("link ", count), graph.ListItem{Link: ownClaim(claim, documents[claim.Document], "")}))
		}
		return !r.stopped
	})
}

func brokenJSON(err error) error {
	if err == nil {
		return nil
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is && wrong.Field != "" {
		return fmt.Errorf("its JSON has a %s as %q, where a value of the type %s belongs", wrong.Value, wrong.Field, wrong.Type.Kind())
	}
	return fmt.Errorf("its JSON is damaged or cut short: %w", err)
}

// eachElement decodes an array one element at a time.
func eachElement[T any](decoder *json.Decoder, visit func(T) bool) error {
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') {
		return cmp.Or(err, errors.New("an array was expected"))
	}
	for decoder.More() {
		var element T
		if err := decoder.Decode(&element); err != nil || !visit(element) {
			return err
		}
	}
	_, err := decoder.Token()
	return err
}

// readOwn reads a row of Hearsay's XLSX or CSV. The row of a link gives nothing, since those of its claims say it all.
func (s *sheet) readOwn(cells []string) (*graph.ListRecord, *graph.ListLink) {
	cell := func(header string) string {
		text := cellAt(cells, slices.Index(s.headers, header))
		if len(text) > 1 && text[0] == '\'' && strings.ContainsAny(text[1:2], "=+-@") { // the CSV's guard against formulas
			return text[1:]
		}
		return text
	}
	number := func(header string) float64 {
		value, _ := strconv.ParseFloat(cell(header), 64)
		return value
	}
	if cell("entityId") != "" {
		record := &graph.ListRecord{
			ID: cell("entityId"), Type: graph.EntityType(cell("type")), Name: cell("name"), Aliases: split(cell("aliases"), ";"), Kind: cell("kind"), Date: cell("date"),
		}
		for _, line := range split(cell("attributes"), "\n") {
			name, value, _ := strings.Cut(line, "=")
			record.Attributes.Add(name, value)
		}
		return record, nil
	}
	if cell("claimId") == "" {
		return nil, nil
	}
	claim := graph.Evidence{
		Subject: cell("subjectId"), Predicate: graph.Predicate(strings.TrimPrefix(cell("predicate"), "DENIED_")), Object: cell("objectId"), Phrase: cell("phrase"),
		Stance: graph.Stance(cell("stance")), Source: new(cell("sourceId")), Quote: cell("quote"), Note: cell("note"), Date: cell("date"),
		Former: isYes(cell("former")), Post: cell("post"), Role: graph.Role(cell("role")), Origin: cell("originId"), Document: cell("documentId"),
		Details: graph.Details{
			Act: graph.Act(strings.TrimPrefix(cell("act"), "denied: ")), Share: number("share"), Matter: cell("matter"),
			Amount: graph.Amount{Value: number("amount"), Currency: cell("currency"), Text: cell("amountText")},
		},
	}
	if !strings.HasPrefix(cell("review"), "machine") {
		claim.Review = graph.Imported
	}
	link := ownClaim(claim, graph.Document{Title: cell("title"), Name: cell("document"), Date: cell("published"), Outlet: cell("outlet"), URL: cell("url")}, "")
	link.Subject.Name, link.Object.Name, link.Source.Name = cell("subject"), cell("object"), cell("source")
	return nil, link
}
