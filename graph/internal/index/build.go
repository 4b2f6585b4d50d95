package index

import (
	"hash/maphash"
	"slices"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/provenance"
)

func empty() *Table {
	b := (&Table{Entities: []Entity{{}}, details: []details{{}}, numbers: &numbers{detailsByHash: map[uint64]int32{}}}).edit()
	b.entityRests.reach(0)
	b.document(graph.AnalystDocument)
	return b.Table
}

// Build reads a whole graph.
func Build(r *records.Reader) (*Table, error) {
	ids, err := r.Projected(nil)
	if err != nil {
		return nil, err
	}
	return empty().after(r, records.Change{Documents: ids}, func(ids []string) ([]string, error) { return ids, nil })
}

// After returns the table that a change makes of this one, of which there may be only one. It reads only what the change names.
func (t *Table) After(r *records.Reader, change records.Change) (*Table, error) {
	return t.after(r, change, r.Projected)
}

func (t *Table) after(r *records.Reader, change records.Change, projected func([]string) ([]string, error)) (*Table, error) {
	if len(change.Documents)+len(change.Entities) == 0 {
		return t, nil
	}
	b := t.edit()
	for ids := range slices.Chunk(slices.DeleteFunc(change.Documents, records.IsRecordRow), records.DocumentBatch) {
		b.drop(ids)
		present, err := projected(ids)
		if err != nil {
			return nil, err
		}
		articles, err := r.DocumentsByID(lists.Filter(present, func(id string) bool { return !graph.IsRow(id) }))
		if err != nil {
			return nil, err
		}
		for _, article := range articles {
			b.putArticle(article)
		}
		claims, err := r.FindEvidence(graph.EvidenceQuery{Documents: ids})
		if err != nil {
			return nil, err
		}
		b.putClaims(claims)
	}
	for _, id := range change.Entities {
		if number := t.EntityNumber(id); number != 0 {
			b.forget(number, id)
		}
	}
	for numbers := range slices.Chunk(b.unread, records.Batch) {
		entities, err := r.FindEntities(graph.EntityQuery{IDs: lists.Map(numbers, func(number int32) string { return b.EntityID(number) })})
		if err != nil {
			return nil, err
		}
		b.putEntities(entities)
	}
	return b.finish(), nil
}

// builder makes the table that follows another.
type builder struct {
	*Table
	old *Table
	// dropped holds the documents whose old claims go, and moved the claims to put in their links.
	dropped []int32
	moved   []placed
	// unread holds the entities that are new or have changed, and newcomers the former.
	unread, newcomers []int32
	// keys has the number of each outlet's key, by name.
	keys map[string]int32
	// dates has each once, so that the few there are stay in the processor's cache.
	dates map[string]string
}

type placed struct {
	link  Link
	claim Claim
	// suffix is that of the claim's id.
	suffix string
}

func (t *Table) edit() *builder {
	next := &Table{
		Entities: roomy(t.Entities), Documents: roomy(t.Documents), entityRests: t.entityRests.next(), documentRests: t.documentRests.next(),
		details: t.details, numbers: t.numbers, worked: &sync.Map{},
	}
	return &builder{Table: next, old: t, keys: map[string]int32{}, dates: map[string]string{}}
}

// roomy copies a list, with room for what a usual change adds.
func roomy[T any](list []T) []T { return append(make([]T, 0, len(list)+len(list)/32), list...) }

// reach lengthens a list until it has a place.
func reach[T any](list *[]T, place int32) {
	if more := int(place) + 1 - len(*list); more > 0 {
		*list = append(*list, make([]T, more)...)
	}
}

func (b *builder) outlet(name string) int32 {
	if _, known := b.keys[name]; !known {
		b.keys[name] = b.outlets.add(provenance.OutletKey(name))
	}
	return b.keys[name]
}

var seed = maphash.MakeSeed()

// detailsIn numbers a claim's details.
func (b *builder) detailsIn(e *graph.Evidence) int32 {
	d := details{e.Details, e.Phrase, e.Post, e.Date, e.Credit, e.Note, e.Decision, e.Former, e.Corrected}
	if d == b.details[0] {
		return 0
	}
	hash := maphash.Comparable(seed, d)
	if number := b.detailsByHash[hash]; int(number) >= len(b.details) || b.details[number] != d {
		b.detailsByHash[hash], b.details = int32(len(b.details)), append(b.details, d)
	}
	return b.detailsByHash[hash]
}

func (t *Table) creditKey(c *Claim) string { return provenance.OutletKey(t.detailsOf(c).credit) }

// putClaims takes all the claims of some documents.
func (b *builder) putClaims(claims []graph.Evidence) {
	byDocument := map[string][]*graph.Evidence{}
	for i := range claims {
		byDocument[claims[i].Document] = append(byDocument[claims[i].Document], &claims[i])
	}
	for _, own := range byDocument {
		number := b.placeDocument(own[0])
		b.documentRests.change(number).words = wordsOf(own)
		for i, e := range own {
			link := b.link(&graph.Link{ID: e.Link, Subject: e.Subject, Predicate: e.Predicate, Object: e.Object, Phrase: e.Phrase})
			b.moved = append(b.moved, placed{link: link, claim: b.claim(e, number, i)})
		}
	}
}

func (b *builder) link(l *graph.Link) Link {
	return Link{ID: IDOf(l.ID), Subject: b.entity(l.Subject), Object: b.entity(l.Object), Predicate: Predicate(predicates.code(l.Predicate)), phrased: l.Phrase != ""}
}

func (b *builder) claim(e *graph.Evidence, document int32, nth int) Claim {
	return Claim{
		Confidence: e.Confidence, Document: document, Source: b.entity(maybe.Value(e.Source)), Start: int32(e.Start), when: DayOf(e.When()),
		nth: int32(nth), credit: b.outlet(e.Credit), Act: Act(acts.code(e.Act)), stance: stances.code(e.Stance), role: roles.code(e.Role), review: reviews.code(e.Review),
		dated: e.Date != "", priced: !e.Amount.IsZero(), answers: e.Act != "" && e.Answers(), details: b.detailsIn(e),
	}
}
