package report

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// everything lists every link with every quote, and then every entity. It holds one link at a time.
func (w *writing) everything(visit func(Block) error) error {
	if err := visit(Block{Kind: Heading, Spans: text(Plain, "Every link and quote")}); err != nil {
		return err
	}
	err := w.selection.Links(func(link graph.Link) error { return selection.Of(w.inFull(link))(visit) })
	if err == nil {
		err = visit(Block{Kind: Heading, Spans: text(Plain, "Every entity")})
	}
	if err != nil {
		return err
	}
	return w.selection.Entities(func(entity graph.Entity) error {
		about := english.Joined(", ", kindOf(entity), english.Date(entity.Date))
		if w.selection.SourceOnly(entity) {
			about += ", here only as a source"
		}
		spans := sentences(text(Strong, entity.Name), text(Quiet, "("+about+")."), stopped(text(Quiet, otherNames(entity.Aliases))))
		return visit(Block{Kind: Entity, Spans: sentences(spans, text(Plain, wording.Listings(entity)))})
	})
}

func (w *writing) inFull(link graph.Link) []Block {
	words := wording.OfLink(link, w.index.Entity)
	if words.Details != "" {
		words.Sentence += " (" + words.Details + ")"
	}
	about := wording.Support(link) + " " + english.Capital(wording.LinkReview(link)) + "."
	blocks := []Block{{Kind: Statement, Spans: sentences(text(Strong, english.Stop(words.Sentence)), text(Quiet, about))}}
	if answer := w.index.Answer(link); answer != "" && link.Predicate != graph.InvolvedIn {
		blocks = append(blocks, Block{Kind: Against, Spans: text(Dispute, answer)})
	}
	for _, claims := range byPassage(w.bestFirst(link.Claims)) {
		block := Block{Kind: Detail, Spans: sentences(quoted(claims[0]), w.provenance(claims, true))}
		if slices.ContainsFunc(claims, denial) {
			block.Kind = Against
		}
		blocks = append(blocks, block)
	}
	return append(blocks, w.notesOn(link.ID)...)
}
