package report

import (
	"time"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

func noteBlock(about string, note graph.Note) Block {
	spans := sentences(text(Strong, about+":"), text(Plain, plain.Inline(note.Text)))
	if !note.Time.IsZero() {
		spans = append(spans, Span{Quiet, " (" + english.Date(note.Time.UTC().Format(time.DateOnly)) + ")"})
	}
	return Block{Kind: Note, Spans: spans}
}

func (w *writing) notesOn(link string) (blocks []Block) {
	for _, note := range w.notes {
		if note.Link == link {
			blocks = append(blocks, noteBlock("Analyst's note", note))
		}
	}
	return blocks
}

// otherNotes has those that bear on the selection, and stand under no finding or name.
func (w *writing) otherNotes() {
	var blocks []Block
	for _, note := range w.notes {
		switch e := w.byID[note.Link]; {
		case e != nil && !w.found[e.ID]:
			blocks = append(blocks, noteBlock("On the link “"+plain.Inline(wording.OfLink(e.Link, w.index.Entity).Sentence)+"”", note))
		case w.index.Entity(note.Entity).ID != "":
			blocks = append(blocks, noteBlock("On "+plain.Inline(w.index.Entity(note.Entity).Name), note))
		case w.index.Document(note.Document).ID != "":
			blocks = append(blocks, noteBlock("On "+w.article(note.Document, fullTitle), note))
		}
	}
	if blocks != nil {
		w.heading("Analyst's notes", "")
		w.put(blocks...)
	}
}
