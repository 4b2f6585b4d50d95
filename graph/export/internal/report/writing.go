package report

import (
	"math"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
)

// Document is a report, ready to set.
type Document struct {
	Figure drawing.Picture
	// Scale is what the figure is shrunk by, to fit the page.
	Scale  float64
	Blocks selection.Each[Block]
}

// writing is a report as it grows.
type writing struct {
	*Report
	blocks []Block
	citations
	// spent estimates the lines so far, with those of the quotes that they cite.
	spent float64
	// told holds the links that a quote has been cited for, and toldClaims those claims.
	told, toldClaims sets.Set
	// found holds the links that a finding has told, and findings counts those.
	found    sets.Set
	findings int
	// findingsOf has the numbers of each entity's findings.
	findingsOf map[string][]int
	// quotedIn has the number of the finding under which a denial or an answer is first quoted.
	quotedIn map[passage]int
	// tabled holds the links that a case or a sum has told.
	tabled sets.Set
	// drawn holds the figure's lines and captions, each of which has its evidence in the text, whatever the length.
	drawn sets.Set
	notes []graph.Note
	// cuts says what the sections had no room for.
	cuts []string
}

// Each section ends by a page of a long report, the quotes that it cites included.
const (
	casesEnd      = 8
	moneyEnd      = 11
	timelineEnd   = 13.5
	findingsEnd   = 17
	backgroundEnd = 19.5
)

// Write makes the report. Only its full list, under Everything, is read as its blocks are visited.
func (r *Report) Write() (Document, error) {
	w := &writing{
		Report: r, citations: citations{numbers: map[passage]int{}}, findingsOf: map[string][]int{}, quotedIn: map[passage]int{},
		told: sets.Set{}, toldClaims: sets.Set{}, found: sets.Set{}, tabled: sets.Set{},
	}
	var err error
	if w.notes, err = r.selection.Notes.All(); err != nil {
		return Document{}, err
	}
	drawn, err := r.pageFigure()
	if err != nil {
		return Document{}, err
	}
	w.drawn = drawn.leads
	w.put(Block{Kind: Title, Spans: text(Plain, r.selection.Title)})
	w.put(Block{Kind: Standfirst, Spans: text(Plain, r.extent()+" "+r.caution())})
	if r.selection.Note != "" {
		w.put(noteBlock("Analyst's note", graph.Note{Text: r.selection.Note}))
	}
	w.put(Block{Kind: Figure, Spans: text(Plain, drawn.caption)})
	scale := pageScale(drawn.picture)
	w.spent += 3 + drawn.picture.Height*scale/pixelsALine
	w.mainFindings(linesAPage - w.spent)
	pointToFindings, err := w.people(drawn.entities)
	if err != nil {
		return Document{}, err
	}
	for _, section := range []func(){w.caseSection, w.money, w.timeline, w.furtherFindings, pointToFindings, w.background, w.otherNotes, w.leftOut, w.quotes} {
		section()
	}
	if !r.selection.Everything {
		return Document{drawn.picture, scale, selection.Of(w.blocks)}, nil // so that the index can go before the figure is painted
	}
	return Document{drawn.picture, scale, func(visit func(Block) error) error {
		if err := selection.Of(w.blocks)(visit); err != nil {
			return err
		}
		return w.everything(visit)
	}}, nil
}

func (r *Report) caution() string {
	if r.confirmed == r.links {
		return "A link is what an article says, and not a finding of fact."
	}
	return "A link is what an article says, and not a finding of fact. “Read as” marks a program's reading that nobody has confirmed: go by the quote."
}

func (w *writing) put(blocks ...Block) {
	w.blocks, w.spent = append(w.blocks, blocks...), w.spent+height(blocks)
}

func (w *writing) heading(heading, remark string) {
	w.put(Block{Kind: Heading, Spans: text(Plain, heading)})
	if w.spent += 2; remark != "" {
		w.put(Block{Kind: Remark, Spans: text(Plain, remark)})
	}
}

// addRow adds to the table that was put last.
func (w *writing) addRow(cells ...[]Span) {
	table := &w.blocks[len(w.blocks)-1]
	table.Rows, w.spent = append(table.Rows, cells), w.spent+Row(cells).height(table.Columns)
}

// room reports whether a section that ends by some page can take more. All the rows that the analyst chose have room.
func (w *writing) room(page float64) bool {
	return w.spent < page*linesAPage || w.selection.Listed() || w.selection.Everything && page <= timelineEnd
}

// most is a section's limit, if it has one.
func (w *writing) most(limit int) int {
	if w.selection.Everything || w.selection.Listed() {
		return math.MaxInt
	}
	return limit
}

// cut says, in a section and again at the end, that so many did not fit.
func (w *writing) cut(left int, noun string) {
	if left > 0 {
		w.cuts = append(w.cuts, english.Count(left, noun))
		w.put(Block{Kind: Paragraph, Spans: text(Quiet, "Left out for length: "+english.Count(left, "more "+noun)+".")})
	}
}

func (w *writing) leftOut() {
	links, quotes := w.links-len(w.told), w.Report.quotes-len(w.toldClaims)
	for _, e := range w.entries {
		if e.echo && !w.told[e.ID] {
			links, quotes = links-1, quotes-len(e.Claims)
		}
	}
	if quotes <= 0 || w.selection.Everything {
		return
	}
	words := "Every link is told, each with its best quotes. " + english.Capital(english.Count(quotes, "further quote")) + " for the same links did not fit."
	if links > 0 {
		words = "This report tells the weightiest " + english.Number(float64(w.links-links)) + " of " + english.Count(w.links, "link") + ", and none without its denial or answer."
		if len(w.cuts) > 0 {
			words += " What it leaves out includes " + english.All(w.cuts) + "."
		}
	}
	w.heading("What is left out", "")
	w.put(Block{Kind: Paragraph, Spans: text(Plain, words+" For every link and quote, export with “Everything” (--everything).")})
}
