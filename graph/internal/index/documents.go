package index

import (
	"cmp"

	"hearsay/graph"
)

// Analyst is the number of graph.AnalystDocument.
const Analyst = 1

// Document is what a scan asks of an article, a row of a list or the analyst's own.
type Document struct {
	day Day
	// report numbers a document, and outlet the key of an outlet.
	report, outlet int32
	isRow          bool
	// IsArticle is set on an article that is in the graph.
	IsArticle bool
}

// documentRest is the rest of it.
type documentRest struct {
	// text has the id, and then an article's other fields packed.
	text      string
	idLength  int
	published string
	words     *words
}

// DocumentNumber gives 0 for a document that has never been in the graph.
func (t *Table) DocumentNumber(id string) int32 { return t.documents.find(id, len(t.Documents)) }

// DocumentID gives the id of the document with a number.
func (t *Table) DocumentID(number int32) string {
	rest := t.documentRests.at(number)
	return rest.text[:rest.idLength]
}

// Article gives the article with a number, without its text. It reports false if that is no article in the graph.
func (t *Table) Article(number int32) (graph.Document, bool) {
	if !t.Documents[number].IsArticle {
		return graph.Document{}, false
	}
	rest := t.documentRests.at(number)
	u := unpacker(rest.text[rest.idLength:])
	return graph.Document{
		ID: rest.text[:rest.idLength], Date: u.text(), Outlet: u.text(), Title: u.text(), Name: u.text(),
		Author: u.text(), URL: u.text(), Language: u.text(), List: u.text(), OCR: u.flag(), Unread: u.flag(),
	}, true
}

func (b *builder) putArticle(a graph.Document) {
	p := packer(a.ID)
	p.texts(a.Date, a.Outlet, a.Title, a.Name, a.Author, a.URL, a.Language, a.List)
	p.flags(a.OCR, a.Unread)
	number := b.document(a.ID)
	b.Documents[number].IsArticle, b.documentRests.change(number).text = true, string(p)
}

// document numbers an id.
func (b *builder) document(id string) int32 {
	number := b.documents.add(id)
	if reach(&b.Documents, number); b.documentRests.reach(number).idLength == 0 {
		b.clear(number, id)
	}
	return number
}

func (b *builder) clear(number int32, id string) {
	b.Documents[number], *b.documentRests.change(number) = Document{isRow: graph.IsRow(id)}, documentRest{text: id, idLength: len(id)}
}

// drop has the old claims of some documents go.
func (b *builder) drop(documents []string) {
	for _, id := range documents {
		if number := b.old.DocumentNumber(id); number != 0 {
			b.clear(number, id)
			b.dropped = append(b.dropped, number)
		}
	}
}

// placeDocument notes what a claim says of its document, and numbers that.
func (b *builder) placeDocument(e *graph.Evidence) int32 {
	number, report := b.document(e.Document), b.document(cmp.Or(e.Report, e.Document))
	d, date := &b.Documents[number], cmp.Or(b.dates[e.Published], e.Published)
	b.dates[date], b.documentRests.change(number).published = date, date
	d.day, d.report, d.outlet = DayOf(date), report, b.outlet(e.Outlet)
	return number
}
