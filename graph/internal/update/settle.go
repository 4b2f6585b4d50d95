package update

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/copies"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/projection"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
)

// settle brings the graph up to date. Projecting a document can move names
// between entities, which makes other documents stale, so it runs until all is quiet.
func (t *Transaction) settle() error {
	for {
		err := t.Flush()
		switch {
		case err != nil:
		case len(t.Stale) > 0:
			for ids := range slices.Chunk(sets.Sorted(t.Stale), records.DocumentBatch) {
				t.advance(ids)
				if err := t.refresh(ids); err != nil {
					return err
				}
			}
		case len(t.Resolver.Stale) > 0:
			for ids := range slices.Chunk(sets.Sorted(t.Resolver.Stale), moveBatch) {
				t.advance(ids)
				if err := t.move(ids); err != nil {
					return err
				}
			}
		case len(t.Relabel) > 0:
			err = t.replaceProjections(nil, nil)
		case len(t.released) > 0:
			err = t.pruneNames()
		case len(t.Unscreened) > 0:
			err = t.screen()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (t *Transaction) advance(batch []string) {
	if t.Progress != nil {
		t.Progress(t.done, t.done+len(t.Stale)+len(t.Resolver.Stale))
	}
	t.done += len(batch)
}

// refresh takes some documents through every stage.
func (t *Transaction) refresh(ids []string) error {
	documents, err := t.annotate(ids)
	if err != nil {
		return err
	}
	names := map[string]graph.Name{}
	for _, document := range documents {
		for _, name := range document.Names {
			names[name.ID()] = name
		}
	}
	directory, err := t.Admit(names)
	if err != nil {
		return err
	}
	projections := make(map[string]*records.Projection, len(ids))
	for _, id := range ids {
		projections[id] = nil
		delete(t.Stale, id)
		delete(t.Resolver.Stale, id)
	}
	for _, document := range documents {
		projections[document.ID] = projection.Of(document, directory)
		if records.IsRecordRow(document.ID) { // its attributes may have changed, though its name has not
			t.Relabel.Add(sets.Sorted(projections[document.ID].Shares)...)
		}
	}
	old, err := t.WholeProjections(ids)
	if err != nil {
		return err
	}
	return t.replaceProjections(old, projections)
}

// annotate returns those of some documents that have a part in the graph, placed among their copies.
func (t *Transaction) annotate(ids []string) (documents []*annotation.Document, err error) {
	readings, err := t.ReadingsByID(lists.Filter(ids, func(id string) bool { return t.fresh[id].ID == "" }))
	if err != nil {
		return nil, err
	}
	texts := map[string]graph.Document{}
	for _, id := range ids {
		if reading, written := t.fresh[id]; written {
			readings[id] = reading
		}
		if reading, stored := readings[id]; stored && !t.Log.Removed[id] {
			if reading.Row != nil {
				documents = append(documents, annotation.New(reading, nil, t.Log))
			} else {
				texts[id] = reading.Document
			}
		}
	}
	if err := t.noteVersions(lists.Filter(ids, func(id string) bool { return texts[id].ID == "" })); err != nil {
		return nil, err
	}
	places, moved, err := copies.Update(t.Writer, ids, texts)
	if err != nil {
		return nil, err
	}
	t.Stale.Add(moved...)
	if err := t.applyEdits(readings, places); err != nil {
		return nil, err
	}
	for _, id := range sets.Sorted(texts) {
		documents = append(documents, annotation.New(readings[id], places[id], t.Log))
	}
	if slices.Contains(ids, graph.AnalystDocument) && len(t.Log.ByDocument[graph.AnalystDocument]) > 0 {
		documents = append(documents, annotation.New(annotation.AnalystReading, nil, t.Log))
	}
	return documents, nil
}

func (t *Transaction) replaceProjections(old, projections map[string]*records.Projection) error {
	released, err := totals.Replace(t.Writer, t.Profiles, old, projections, sets.Sorted(t.Relabel))
	clear(t.Relabel)
	t.released.Add(sets.Sorted(released)...)
	maps.Copy(t.leftBy, released)
	return err
}

// pruneNames forwards the released names that no document uses, and removes those that no decision pins.
func (t *Transaction) pruneNames() error {
	maps.DeleteFunc(t.released, func(id string, _ bool) bool { return t.Log.Pinned[id].Type != "" && t.leftBy[id] == "" })
	stored, unused, err := totals.Unused(t.Reader, sets.Sorted(t.released))
	if err != nil {
		return err
	}
	if err := t.forward(namesOf(stored, unused)); err != nil {
		return err
	}
	clear(t.released)
	clear(t.leftBy)
	maps.DeleteFunc(unused, func(id string, _ bool) bool { return t.Log.Pinned[id].Type != "" })
	return t.Redo(nil, unused)
}
