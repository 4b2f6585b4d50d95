package report

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// mostASide is how many quotes stand on each side of a contested link. The rest are among the citations.
const mostASide = 3

// writing is one run through a report. It keeps the first error.
type writing struct {
	*Report
	visit func(Block) error
	err   error
	// linkNotes are by link, and notes holds the others that bear on the selection.
	linkNotes map[string][]graph.Note
	notes     []Block
	dated     []dated
}

// Blocks visits the report from top to bottom. The caption goes with the Figure block.
func (r *Report) Blocks(caption string, visit func(Block) error) error {
	w := &writing{Report: r, visit: visit, linkNotes: map[string][]graph.Note{}}
	w.err = r.selection.Notes(w.file)
	w.put(Block{Kind: Title, Spans: text(Plain, r.selection.Title)})
	w.put(Block{Kind: Standfirst, Spans: text(Plain, r.extent()+" "+r.caution())})
	w.put(Block{Kind: Figure, Spans: text(Plain, caption)})
	for _, part := range []func(){w.statements, w.timeline, w.analystNotes, w.entities, w.citations} {
		if w.err == nil {
			part()
		}
	}
	return w.err
}

func (r *Report) caution() string {
	caution := "A link is what an article says, and not a finding of fact. Copies of a report, and articles that credit it, count as one origin."
	if r.confirmed < r.links {
		caution += " A link marked " + wording.MachineRead + " was found by a program and nobody has confirmed it: read its quote before you rely on it."
	}
	return caution
}

func (w *writing) put(block Block) {
	if w.err == nil {
		w.err = w.visit(block)
	}
}

func (w *writing) section(heading, remark string) {
	if w.put(Block{Kind: Heading, Spans: text(Plain, heading)}); remark != "" {
		w.put(Block{Kind: Remark, Spans: text(Plain, remark)})
	}
}

func (w *writing) file(note graph.Note) error {
	if note.Link != "" {
		w.linkNotes[note.Link] = append(w.linkNotes[note.Link], note)
	} else if entity := w.index.Entity(note.Entity); entity.ID != "" {
		w.notes = append(w.notes, noteBlock("On "+plain.Inline(entity.Name), note))
	} else if document := w.index.Document(note.Document); document.ID != "" {
		w.notes = append(w.notes, noteBlock("On "+titleOf(document), note))
	}
	return nil
}

func noteBlock(about string, note graph.Note) Block {
	spans := []Span{{Strong, about + ":"}, space, {Plain, plain.Inline(note.Text)}}
	if !note.Time.IsZero() {
		spans = append(spans, Span{Quiet, " (" + english.Date(note.Time.UTC().Format(time.DateOnly)) + ")"})
	}
	return Block{Kind: Note, Spans: spans}
}

func (w *writing) statements() {
	section := -1
	err := w.each(func(n numbered) error {
		if n.section != section {
			section = n.section
			w.section(english.Capital(string(sections[section].status)), sections[section].meaning)
		}
		asserting, denying := n.sides()
		w.put(Block{
			Kind: Statement, ID: n.Link.ID,
			Spans: append(sentence(n.Account, asserting, denying), Span{Quiet, " " + n.Support + " " + english.Capital(n.Review) + "."}),
		})
		if n.Link.Status == graph.StatusContested {
			w.put(w.bothSides(n))
		}
		for _, note := range w.linkNotes[n.Link.ID] {
			w.put(noteBlock("Analyst's note", note))
		}
		w.dated = append(w.dated, n.dated()...)
		return w.err
	})
	w.err = cmp.Or(w.err, err)
}

func (w *writing) bothSides(n numbered) Block {
	block := Block{Kind: Sides}
	var more [2][]int
	for i, c := range n.Citations {
		side := 0
		if c.Denial {
			side = 1
		}
		if len(block.Sides[side]) == mostASide {
			more[side] = append(more[side], n.numbers[i])
			continue
		}
		spans := []Span{c.attributed(), space, c.quoted(), {Quiet, " " + short(w.document(c.Document))}}
		block.Sides[side] = append(block.Sides[side], append(spans, references(n.numbers[i:i+1])...))
	}
	for side, numbers := range more {
		if len(numbers) > 0 {
			block.Sides[side] = append(block.Sides[side], append(text(Quiet, "And "+english.Count(len(numbers), "more quote")), references(numbers)...))
		}
	}
	return block
}

func (w *writing) analystNotes() {
	if w.selection.Note != "" {
		w.notes = append([]Block{noteBlock("On this view", graph.Note{Text: w.selection.Note})}, w.notes...)
	}
	if len(w.notes) > 0 {
		w.section("Analyst's notes", "")
	}
	for _, note := range w.notes {
		w.put(note)
	}
}

func (w *writing) entities() {
	if w.index.EntityCount() > 0 {
		w.section("Entities", "")
	}
	err := w.selection.Entities(func(entity graph.Entity) error {
		kind := cmp.Or(entity.Kind, strings.ToLower(string(entity.Type)))
		if entity.Type == graph.Group {
			kind = "unnamed"
		}
		if kind = joined(", ", kind, english.Date(entity.Date)); w.selection.SourceOnly(entity) {
			kind += ", here only as a source"
		}
		var aliases []string
		for _, alias := range entity.Aliases {
			aliases = append(aliases, plain.Inline(alias))
		}
		about := " (" + plain.Line(kind) + ")"
		if len(aliases) > 0 {
			about += ", also “" + strings.Join(aliases, "”, “") + "”"
		}
		w.put(Block{Kind: Entity, ID: entity.ID, Spans: append(text(Strong, entity.Name), Span{Quiet, about})})
		return w.err
	})
	w.err = cmp.Or(w.err, err)
}

func (w *writing) citations() {
	if w.links > 0 {
		w.section("Citations", "Each stance and source is that of the link that cites the quote, and not of all that the quote says.")
	}
	err := w.each(func(n numbered) error {
		for i, c := range n.Citations {
			if n.fresh[i] {
				w.put(Block{Kind: Citation, Label: strconv.Itoa(n.numbers[i]), Spans: c.spans(w.document)})
			}
		}
		return w.err
	})
	w.err = cmp.Or(w.err, err)
}
