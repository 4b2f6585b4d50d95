package drafting

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// sentencesKept is how many sentences stand for an entity in a document. One that is unchanged is enough.
const sentencesKept = 3

// eachDocument visits some stored documents in order of id, with the graph's entity for each of their own.
func (s *drafter) eachDocument(ids []string, visit func(document *annotation.Document, entities map[string]string) error) error {
	for batch := range slices.Chunk(sets.Sorted(sets.Of(ids...)), records.DocumentBatch) {
		annotated, err := annotation.Load(s.store, s.log, batch)
		if err != nil {
			return err
		}
		projections, err := records.Projections.Load(s.store, batch)
		if err != nil {
			return err
		}
		for _, id := range sets.Sorted(annotated) {
			if err := visit(annotated[id], annotated[id].EntitiesIn(maybe.Value(projections[id]))); err != nil {
				return err
			}
		}
	}
	return nil
}

// passagesOn returns the first sentences that tell of some of a document's entities.
func passagesOn(document *annotation.Document, wanted func(local string) bool) []graph.Passage {
	var spans []graph.Span
	for _, mention := range document.Mentions {
		if wanted(mention.Entity) {
			spans = append(spans, graph.Span{Start: mention.Start, End: mention.End})
		}
	}
	for _, claim := range document.Claims { // an event has no mentions
		if wanted(claim.Object) && len(document.MentionsOf[claim.Object]) == 0 {
			spans = append(spans, graph.Span{Start: claim.Start, End: claim.End})
		}
	}
	found := distinct(passages.Cut(document.Document, spans...))
	return found[:min(len(found), sentencesKept)]
}

func distinct(all []graph.Passage) []graph.Passage {
	slices.SortStableFunc(all, func(a, b graph.Passage) int { return a.Start - b.Start })
	return slices.CompactFunc(all, func(a, b graph.Passage) bool { return a.Start == b.Start && a.Quote == b.Quote })
}

// holdOn gives a decision the passages by which it follows its documents through edits.
func (s *drafter) holdOn(d *graph.Decision) error {
	spans := map[string][]graph.Span{}
	for _, mention := range d.Mentions {
		spans[mention.Document] = append(spans[mention.Document], mention.Span)
	}
	switch d.Kind {
	case graph.AddNote, graph.EditDocument, graph.RemoveDocument:
		for _, id := range d.Documents {
			spans[id] = []graph.Span{{}}
		}
	case graph.Confirm:
		for _, ref := range lists.Filter(d.Claims, func(ref graph.ClaimRef) bool { return ref.Added == 0 }) {
			spans[ref.Document] = append(spans[ref.Document], *ref.Span)
		}
	case graph.AddLink, graph.Correct:
		if d.Kind == graph.AddLink || d.Claims[0].Added != 0 { // the others hold on by their claim's quote
			spans[d.Added.Document] = []graph.Span{d.Added.Span}
		}
	}
	for ids := range slices.Chunk(sets.Sorted(spans), records.DocumentBatch) {
		readings, err := s.ReadingsByID(ids)
		if err != nil {
			return err
		}
		for _, id := range sets.Sorted(readings) {
			d.Passages = append(d.Passages, distinct(passages.Cut(readings[id].Document, spans[id]...))...)
		}
	}
	return s.holdOnNames(d)
}

// holdOnNames adds passages for the names that mean something in one report alone, such as a bare surname.
func (s *drafter) holdOnNames(d *graph.Decision) error {
	scoped := lists.ByKey(lists.Filter(decisions.NamesOf(d), func(name graph.Name) bool { return name.Scope != "" && !records.IsSplitOff(name) }), graph.Name.ID)
	stored, err := records.Names.Load(s.store, sets.Sorted(scoped))
	if err != nil {
		return err
	}
	entities := lists.Map(sets.Sorted(stored), func(id string) string { return stored[id].Entity })
	appearances, err := s.Appearances(entities)
	if err != nil {
		return err
	}
	byDocument := map[string][]string{}
	for _, appearance := range appearances {
		for _, id := range appearance.Names {
			if _, wanted := scoped[id]; wanted && appearance.Document != graph.AnalystDocument {
				byDocument[appearance.Document] = append(byDocument[appearance.Document], id)
				delete(scoped, id)
			}
		}
	}
	return s.eachDocument(sets.Sorted(byDocument), func(document *annotation.Document, _ map[string]string) error {
		for _, id := range byDocument[document.ID] {
			for _, passage := range passagesOn(document, func(local string) bool { return document.Names[local].ID() == id }) {
				passage.Of = id
				d.Passages = append(d.Passages, passage)
			}
		}
		return nil
	})
}
