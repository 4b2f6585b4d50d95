// Package annotation puts a reading together with the analyst's decisions about it, and
// gives each of its entities the name by which the rest of the graph knows it.
package annotation

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// These mark the ids of the entities that annotating adds to a reading.
const (
	added     = "\x00"
	restored  = "\x01"
	separated = "\x02"
)

// Document is a reading made ready for projecting. Its entities keep the reading's own ids.
type Document struct {
	graph.Reading
	Runes []rune
	// Publisher is the outlet that ran it, from its own word or its address.
	Publisher string
	// Report is the first of its copies, and Copied says whether it has any.
	Report string
	Copied bool

	// Decisions bear on the document, and Reviews on its claims, the oldest first.
	Decisions []*graph.Decision
	Reviews   []decisions.Review

	// Names has the reading's entities, and the ends of the analyst's claims.
	Names map[string]graph.Name
	// MentionsOf has each entity's mentions in the text's order, and NameOf its name in the reading.
	MentionsOf map[string][]graph.Mention
	NameOf     map[string]string

	log *decisions.Log
	// pinned holds the names with a scope that decisions point at here, and splitNames those that splits gave its entities.
	pinned     []graph.Name
	splitNames map[string]graph.Name
	// amended holds the corrections that their events follow.
	amended map[int]bool
}

// New annotates a reading. place is nil for one that is not among the stored texts.
func New(reading graph.Reading, place *records.Text, log *decisions.Log) *Document {
	reading = identity.WithCampaigns(spellOut(reading))
	a := &Document{
		Reading: reading, Runes: []rune(reading.Text), Publisher: provenance.Outlet(reading.Document), Report: reading.ID,
		Decisions: log.ByDocument[reading.ID], NameOf: map[string]string{},
		log: log, pinned: slices.Clip(log.ByScope[reading.ID]), splitNames: map[string]graph.Name{}, amended: map[int]bool{},
	}
	a.Entities, a.Claims = slices.Clone(reading.Entities), slices.Clone(reading.Claims) // the caller's stay as they are
	a.Mentions = slices.SortedStableFunc(slices.Values(reading.Mentions), func(x, y graph.Mention) int { return x.Start - y.Start })
	a.indexMentions()
	for _, entity := range reading.Entities {
		a.NameOf[entity.ID] = entity.Name
	}
	if place != nil {
		a.Report, a.Copied = place.Report, len(place.Copies) > 0
		a.inherit(log.HoldsOn(passages.NewVersion(a.Document, place.Fingerprint)))
	}
	a.Reviews = reviewsOf(a.ID, a.Decisions)
	if reading.Row != nil {
		a.describeRow()
		return a
	}
	a.restoreConfirmed()
	a.splitMentions()
	a.amendEvents()
	a.describe()
	return a
}

func (a *Document) indexMentions() {
	a.MentionsOf = map[string][]graph.Mention{}
	for _, mention := range a.Mentions {
		a.MentionsOf[mention.Entity] = append(a.MentionsOf[mention.Entity], mention)
	}
}

func (a *Document) addEntity(entity graph.ReadingEntity) {
	if _, known := a.NameOf[entity.ID]; !known {
		a.Entities, a.NameOf[entity.ID] = append(a.Entities, entity), entity.Name
	}
}

// Load annotates those of some documents that are stored, and the analyst's own if it is asked for.
func Load(r *records.Reader, log *decisions.Log, ids []string) (map[string]*Document, error) {
	readings, err := r.ReadingsByID(ids)
	if err != nil {
		return nil, err
	}
	if slices.Contains(ids, graph.AnalystDocument) {
		readings[graph.AnalystDocument] = AnalystReading
	}
	places, err := records.Texts.Load(r, ids)
	documents := make(map[string]*Document, len(readings))
	for id, reading := range readings {
		documents[id] = New(reading, places[id], log)
	}
	return documents, err
}

// AnalystReading stands in for the document of the claims that quote none.
var AnalystReading = graph.Reading{Document: graph.Document{ID: graph.AnalystDocument, Name: "Added by the analyst"}}

// Calls lists what the document calls one of its entities.
func (a *Document) Calls(entity string) []string {
	texts := sets.Set{}
	if name := a.NameOf[entity]; name != "" {
		texts.Add(name)
	}
	for _, mention := range a.MentionsOf[entity] {
		if mention.Kind != graph.ReferenceMention {
			texts.Add(string(a.Runes[mention.Start:mention.End]))
		}
	}
	return sets.Sorted(texts)
}

// EntitiesIn maps the document's own entity ids to the graph's.
func (a *Document) EntitiesIn(p records.Projection) map[string]string {
	byName, entities := map[string]string{}, map[string]string{}
	for entity, share := range p.Shares {
		for _, name := range share.Names {
			byName[name] = entity
		}
	}
	for local, name := range a.Names {
		entities[local] = byName[name.ID()]
	}
	return entities
}
