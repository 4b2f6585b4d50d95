package index

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/provenance"
)

// analyst is the number of graph.AnalystDocument.
const analyst = 1

func empty() *Table {
	t := &Table{Entities: []Entity{{Entity: &graph.Entity{}}}, Documents: []Document{{}, {ID: graph.AnalystDocument}}, details: []details{{}}}
	t.numbers = &numbers{detailsByHash: map[uint64]int32{}}
	t.documents.add(graph.AnalystDocument)
	return t
}

// Build reads a whole graph.
func Build(r *records.Reader) (*Table, error) {
	ids, err := r.Projected(nil)
	if err != nil {
		return nil, err
	}
	return empty().after(r, records.Change{Documents: ids}, func(ids []string) ([]string, error) { return ids, nil })
}

// After returns the table that a change makes of this one. It reads only what the change names.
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
		entities, err := r.FindEntities(graph.EntityQuery{IDs: lists.Map(numbers, func(number int32) string { return b.Entities[number].ID })})
		if err != nil {
			return nil, err
		}
		b.putEntities(entities)
	}
	return b.finish(), nil
}

// FromSubgraph makes a table of a subgraph that has its claims.
func FromSubgraph(sub graph.Subgraph) *Table {
	b := empty().edit()
	for _, document := range sub.Documents {
		b.putArticle(document)
	}
	var claims []graph.Evidence
	for _, link := range sub.Links {
		for _, claim := range link.Claims {
			claim.Link, claim.Subject, claim.Predicate, claim.Object, claim.Phrase = link.ID, link.Subject, link.Predicate, link.Object, link.Phrase
			claims = append(claims, claim)
		}
	}
	b.putClaims(claims)
	b.putEntities(slices.Concat(sub.Sources, sub.Entities))
	return b.finish()
}

// builder makes the table that follows another.
type builder struct {
	*Table
	old *Table
	// dropped holds the documents whose old claims go, and moved the claims to put in their links.
	dropped []int32
	moved   []placed
	// unread holds the entities that are new or have changed.
	unread []int32
	// keys has the number of each outlet's key, by name.
	keys map[string]int32
	// dates has each once, so that the few there are stay in the processor's cache.
	dates map[string]string
}

type placed struct {
	link  Link
	claim Claim
}

func (t *Table) edit() *builder {
	next := &Table{Entities: slices.Clone(t.Entities), Documents: slices.Clone(t.Documents), details: t.details, numbers: t.numbers}
	return &builder{Table: next, old: t, keys: map[string]int32{}, dates: map[string]string{}}
}

// reach lengthens a list until it has a place.
func reach[T any](list *[]T, place int32) *T {
	if more := int(place) + 1 - len(*list); more > 0 {
		*list = append(*list, make([]T, more)...)
	}
	return &(*list)[place]
}

func (b *builder) document(id string) int32 {
	number := b.documents.add(id)
	if d := reach(&b.Documents, number); d.ID == "" {
		d.ID, d.isRow = id, graph.IsRow(id)
	}
	return number
}

func (b *builder) entity(id string) int32 {
	number := b.entities.add(id)
	if e := reach(&b.Entities, number); e.ID != id {
		b.forget(number, id)
	}
	return number
}

func (b *builder) forget(number int32, id string) {
	b.Entities[number], b.unread = Entity{Entity: &graph.Entity{ID: id}, ID: id}, append(b.unread, number)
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

func (b *builder) drop(documents []string) {
	for _, id := range documents {
		if number := b.old.DocumentNumber(id); number != 0 {
			b.Documents[number], b.dropped = Document{ID: id, isRow: graph.IsRow(id)}, append(b.dropped, number)
		}
	}
}

func (b *builder) putArticle(article graph.Document) {
	number := b.document(article.ID)
	b.Documents[number].Article = &article
}

func (b *builder) putEntities(entities []graph.Entity) {
	for _, entity := range entities {
		entity.Terms, entity.State = nil, ""
		number := b.entity(entity.ID)
		b.Entities[number] = Entity{&entity, entity.ID, Type(types.code(entity.Type))}
	}
}

// putClaims takes all the claims of some documents.
func (b *builder) putClaims(claims []graph.Evidence) {
	byDocument := map[string][]*graph.Evidence{}
	for i := range claims {
		byDocument[claims[i].Document] = append(byDocument[claims[i].Document], &claims[i])
	}
	for id, own := range byDocument {
		number, report := b.document(id), b.document(cmp.Or(own[0].Report, id))
		d := &b.Documents[number]
		date := cmp.Or(b.dates[own[0].Published], own[0].Published)
		b.dates[date] = date
		d.published, d.day, d.report, d.outlet, d.words = date, DayOf(date), report, b.outlet(own[0].Outlet), wordsOf(own)
		for i, e := range own {
			b.moved = append(b.moved, placed{
				Link{ID: IDOf(e.Link), Subject: b.entity(e.Subject), Object: b.entity(e.Object), Predicate: Predicate(predicates.code(e.Predicate)), phrased: e.Phrase != ""},
				Claim{
					Confidence: e.Confidence, Document: number, Source: b.entity(maybe.Value(e.Source)), Start: int32(e.Start), when: DayOf(e.When()),
					nth: int32(i), credit: b.outlet(e.Credit), Act: Act(acts.code(e.Act)), stance: stances.code(e.Stance), role: roles.code(e.Role), review: reviews.code(e.Review),
					dated: e.Date != "", answers: e.Act != "" && e.Answers(), details: b.detailsIn(e),
				},
			})
		}
	}
}

func (b *builder) finish() *Table {
	b.rank()
	kept := b.takeApart()
	fresh := b.regroup()
	b.links, b.ends = make([]Link, 0, len(kept)+len(fresh.links)), make([][2]int32, 0, len(kept)+len(fresh.links))
	b.claims = make([]Claim, 0, len(b.old.claims)+len(fresh.claims))
	put := func(from *Table, link Link) {
		claims := from.claimsOf(&link)
		link.first = int32(len(b.claims))
		b.links, b.ends, b.claims = append(b.links, link), append(b.ends, [2]int32{link.Subject, link.Object}), append(b.claims, claims...)
	}
	for _, link := range fresh.links {
		for ; len(kept) > 0 && byWeight(&b.old.links[kept[0]], &link) < 0; kept = kept[1:] {
			put(b.old, b.old.links[kept[0]])
		}
		put(fresh, link)
	}
	for _, i := range kept {
		put(b.old, b.old.links[i])
	}
	return b.Table
}

// takeApart moves what is left of each old link that gains or loses a claim. It returns the places of the others.
func (b *builder) takeApart() []int32 {
	if len(b.old.links) == 0 {
		return nil
	}
	gaining, dropped := newLinkSet(), make([]bool, len(b.old.Documents))
	for i := range b.moved {
		gaining.add(b.moved[i].link.ID)
	}
	for _, number := range b.dropped {
		dropped[number] = true
	}
	kept := make([]int32, 0, len(b.old.links))
	for i := range b.old.links {
		link := &b.old.links[i]
		claims, changed := b.old.claimsOf(link), gaining.has(&link.ID)
		for j := range claims {
			changed = changed || dropped[claims[j].Document]
		}
		if !changed {
			kept = append(kept, int32(i))
			continue
		}
		for _, claim := range claims {
			if !dropped[claim.Document] {
				b.moved = append(b.moved, placed{*link, claim})
			}
		}
	}
	return kept
}

// regroup makes links of the claims that moved. Each has its claims in order of id, as a store gives them.
func (b *builder) regroup() *Table {
	order := make([]*placed, len(b.moved))
	for i := range order {
		order[i] = &b.moved[i]
	}
	slices.SortFunc(order, func(x, y *placed) int {
		if order := x.link.ID.Compare(&y.link.ID); order != 0 {
			return order
		}
		if x.claim.Denied() != y.claim.Denied() {
			return cmp.Compare(y.claim.stance, x.claim.stance)
		}
		return strings.Compare(b.suffix(&x.claim), b.suffix(&y.claim))
	})
	fresh := &Table{Entities: b.Entities, Documents: b.Documents, details: b.details, numbers: b.numbers, claims: make([]Claim, len(order))}
	for i, p := range order {
		if i == 0 || p.link.ID != order[i-1].link.ID {
			p.link.first, p.link.count = int32(i), 0
			fresh.links = append(fresh.links, p.link)
		}
		fresh.claims[i] = p.claim
		fresh.links[len(fresh.links)-1].count++
	}
	stored := fresh.Select(graph.Filter{})
	for i := range fresh.links {
		link := &fresh.links[i]
		link.Weight = stored.weight(link, stored.Show(link))
	}
	slices.SortFunc(fresh.links, func(x, y Link) int { return byWeight(&x, &y) })
	return fresh
}

// rank puts the entities that were read among the others.
func (b *builder) rank() {
	for i := range b.Entities {
		if b.Entities[i].Entity == nil { // an edit that failed took this number
			b.Entities[i].Entity = b.Entities[0].Entity
		}
	}
	byRank := func(x, y int32) int {
		if order := b.Entities[y].Rank - b.Entities[x].Rank; order != 0 {
			return order
		}
		return strings.Compare(b.Entities[x].ID, b.Entities[y].ID)
	}
	changed := make([]bool, len(b.Entities))
	for _, number := range b.unread {
		changed[number] = true
	}
	kept := lists.Filter(b.old.Ranked, func(number int32) bool { return !changed[number] })
	slices.SortFunc(b.unread, byRank)
	b.Ranked = make([]int32, 0, len(kept)+len(b.unread))
	for _, number := range slices.Compact(b.unread) {
		before, _ := slices.BinarySearchFunc(kept, number, byRank)
		b.Ranked, kept = append(append(b.Ranked, kept[:before]...), number), kept[before:]
	}
	b.Ranked = append(b.Ranked, kept...)
}
