package listfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/names"
)

// tableReader reads one file's sheets. It holds back each one's top rows until it has found the header among them.
type tableReader struct {
	*reader
	file  File
	name  string
	sheet *sheet
	top   []source.Row
	// lost is set on a sheet with no header, and refusals say why for each.
	lost       bool
	refusals   []graph.ListItem
	understood bool
}

func (r *reader) readTable(file File) error {
	t := &tableReader{reader: r, file: file}
	err := r.readRows(file, func(row source.Row) bool {
		if row.Sheet != t.name {
			t.settle()
			t.name, t.sheet, t.lost = row.Sheet, nil, false
		}
		switch {
		case t.sheet != nil:
			t.read(row)
		case !t.lost:
			if t.top = append(t.top, row); len(t.top) == headerWithin {
				t.settle()
			}
		}
		return !r.stopped
	})
	if t.settle(); err != nil {
		return err
	}
	if !t.understood && len(t.refusals) > 0 {
		return errors.New(t.refusals[0].Problem)
	}
	for _, refusal := range t.refusals {
		r.give(refusal)
	}
	return nil
}

// settle finds the header among the rows that were held back, and reads those below it.
func (t *tableReader) settle() {
	top := t.top
	if t.top = nil; len(top) == 0 {
		return
	}
	var place int
	if t.sheet, place = t.findHeader(top); t.sheet == nil {
		// A sheet of one column is taken for the workbook's notes.
		if t.lost = true; t.name == "" || len(filled(top[likeliestHeader(top)].Cells)) > 1 || !t.understood && len(t.refusals) == 0 {
			t.refusals = append(t.refusals, graph.ListItem{Part: t.part(), Problem: noHeader(top)})
		}
		return
	}
	t.understood = true
	for _, header := range t.sheet.headers {
		t.metHeaders[names.Key(header)] = true
	}
	for _, row := range top[place+1:] {
		t.read(row)
	}
}

func (t *tableReader) part() string { return strings.TrimSuffix(t.file.base()+", "+t.name, ", ") }

func (t *tableReader) read(row source.Row) {
	item := graph.ListItem{Part: t.part(), Place: fmt.Sprint("row ", row.Number)}
	switch s := t.sheet; {
	case slices.Equal(filled(row.Cells), filled(s.headers)): // a header again, where two tables were pasted together
		return
	case row.Sheet == "" && len(filled(row.Cells[min(len(row.Cells), len(s.headers)):])) > 0:
		item.Problem = fmt.Sprintf("it has %d cells under %d headers; put quotes round a cell that has a comma in it", len(row.Cells), len(s.headers))
	case s.own:
		if item.Record, item.Link = s.readOwn(row.Cells); item.Record == nil && item.Link == nil {
			return
		}
	case s.links:
		item.Link, item.Problem = t.link(row.Cells)
	default:
		item.Record = t.record(row.Cells)
	}
	t.give(item)
}

func (t *tableReader) record(cells []string) *graph.ListRecord {
	s := t.sheet
	record := &graph.ListRecord{ID: s.cell(cells, "id"), Name: s.cell(cells, "name")}
	record.Type, record.Kind = typeOf(s.cell(cells, "type"))
	if record.Type == "" {
		record.Attributes.Add("type", s.cell(cells, "type"))
		record.Type = t.Type
	}
	if inParts := joined(" ", s.cell(cells, "firstName"), s.cell(cells, "middleName"), s.cell(cells, "lastName")); inParts != "" {
		if s.has("lastName") || record.Name == "" {
			record.Aliases, record.Name = []string{inParts}, cmp.Or(record.Name, inParts)
		} else { // "Name" is then the surname
			record.Name = inParts + " " + record.Name
		}
		if s.cell(cells, "firstName") != "" {
			record.Type = cmp.Or(record.Type, graph.Person)
		}
	}
	for i, field := range s.fields {
		switch cell := cellAt(cells, i); field {
		case "name", "firstName", "middleName", "lastName", "id", "type", Ignored:
		case OwnColumn:
			record.Attributes.Add(cmp.Or(s.headers[i], fmt.Sprint("column ", i+1)), cell)
		case "alias":
			record.Aliases = append(record.Aliases, split(cell, ";|\n")...)
		case graph.BirthDateAttribute:
			for _, date := range split(cell, ";|\n") {
				record.Attributes.Add(field, birthDate(date))
			}
		case graph.TagAttribute:
			record.Attributes.Add(field, split(cell, ";|\n,")...)
		default:
			record.Attributes.Add(field, split(cell, ";|\n")...)
		}
	}
	return record
}

func (t *tableReader) link(cells []string) (_ *graph.ListLink, problem string) {
	s := t.sheet
	cell := func(field string) string { return s.cell(cells, field) }
	end := func(field string) graph.ListEnd {
		kind, _ := typeOf(cell(field + "Type"))
		return graph.ListEnd{ID: cell(field + "Id"), Name: cell(field), Type: kind}
	}
	link := &graph.ListLink{
		Subject: end("subject"), Object: end("object"), Source: graph.ListEnd{Name: cell("source")}, Date: isoDate(cell("date")),
		Former: isYes(cell("former")), Post: cell("post"), Quote: cell("quote"), Note: cell("note"), Cites: graph.Document{URL: cell("url")},
		Details: graph.Details{Amount: amountOf(cell("amount"), cell("currency")), Share: shareOf(cell("share")), Matter: cell("matter")},
	}
	for _, lost := range []struct {
		field string
		is    bool
	}{{"date", link.Date == ""}, {"amount", link.Amount.IsZero()}, {"share", link.Share == 0}} {
		if lost.is && strings.ContainsAny(cell(lost.field), "123456789") {
			link.Note = joined(" ", link.Note, fmt.Sprintf("Its %s, %q, could not be read.", lost.field, cell(lost.field)))
		}
	}
	if strings.Contains(link.Source.Name, "://") { // where it was seen, and not who said it
		link.Cites.URL, link.Source.Name = cmp.Or(link.Cites.URL, link.Source.Name), ""
	}
	word := cmp.Or(cell("predicate"), t.Predicate, cell("phrase"))
	if word == "" && s.has("predicate") {
		return nil, "it has no predicate"
	}
	t.setPredicate(link, cmp.Or(word, cell("role"), string(graph.RelatedTo)))
	if link.Predicate == graph.RelatedTo {
		link.Phrase = cmp.Or(cell("phrase"), link.Phrase)
	}
	if link.Predicate == graph.InvolvedIn {
		link.Role = graph.Role(strings.ToLower(cell("role")))
	} else if link.Predicate.Definition().Post {
		link.Post = cmp.Or(link.Post, cell("role"))
	}
	link.Act = cmp.Or(graph.Act(strings.ToLower(cell("act"))), link.Act)
	link.Stance = cmp.Or(link.Stance, graph.Stance(strings.ToLower(cell("stance"))), t.stanceByStatus(cells))
	if link.Quote == "" {
		link.Quote = s.spell(cells)
	}
	return link, ""
}

// stanceByStatus keeps a denial from reading as a fact in a table that calls its stance a status.
func (t *tableReader) stanceByStatus(cells []string) graph.Stance {
	status := strings.ToLower(cellAt(cells, slices.IndexFunc(t.sheet.headers, func(header string) bool { return names.Key(header) == "status" })))
	if status == string(graph.StatusContested) || status == "disputed" {
		return graph.Alleged
	}
	if stance := graph.Stance(status); stance.Valid() {
		return stance
	}
	return ""
}

// spell writes a whole row out as its own quote.
func (s *sheet) spell(cells []string) string {
	var parts []string
	for i, header := range s.headers {
		if cell := cellAt(cells, i); cell != "" && s.fields[i] != Ignored {
			parts = append(parts, joined(": ", header, cell))
		}
	}
	return strings.Join(parts, " | ")
}

// setPredicate reads a predicate's name, its wording or one of its acts. Any other words are the analyst's own phrase.
func (r *reader) setPredicate(link *graph.ListLink, word string) {
	if rest, denied := strings.CutPrefix(word, "DENIED_"); denied {
		word, link.Stance = rest, graph.Denied
	}
	link.Predicate = graph.RelatedTo
	if term, own := r.Glossary.Find(word); own {
		link.Phrase = term.Phrase
	} else if meaning, known := meanings[names.Key(word)]; known {
		link.Predicate, link.Act = meaning.predicate, meaning.act
	} else if link.Phrase = word; word == strings.ToUpper(word) {
		link.Phrase = strings.ToLower(strings.ReplaceAll(word, "_", " "))
	}
}

type meaning struct {
	predicate graph.Predicate
	act       graph.Act
}

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for _, d := range graph.Definitions() {
		for _, act := range d.Acts {
			if d.Predicate != graph.InvolvedIn {
				all[names.Key(string(act.Act))], all[names.Key(act.Verb)] = meaning{d.Predicate, act.Act}, meaning{d.Predicate, act.Act}
			}
		}
		for _, word := range []string{string(d.Predicate), d.Phrase, d.Verb, d.Label} {
			all[names.Key(word)] = meaning{predicate: d.Predicate}
		}
	}
	return all
}()
