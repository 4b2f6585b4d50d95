package index

import (
	"slices"
	"strings"

	"hearsay/graph"
)

// Entity is what a scan asks of an end or a source of some claim.
type Entity struct {
	// Type is 0 once it has left the graph.
	Type Type
	// Outlet is set on one of that kind, and Dated on an event that has a date.
	Outlet, Dated bool
}

// entityRest is the rest of it, less its Terms and State.
type entityRest struct {
	// text has the id, and then the other fields packed.
	text           string
	idLength, rank int32
	listings       *listings
}

// listings are the fields that few entities have.
type listings struct {
	records []graph.Listing
	matches []graph.Match
}

// EntityNumber gives 0 for an entity that no claim has named.
func (t *Table) EntityNumber(id string) int32 { return t.entities.find(id, len(t.Entities)) }

// EntityID gives the id of the entity with a number.
func (t *Table) EntityID(number int32) string {
	rest := t.entityRests.at(number)
	return rest.text[:rest.idLength]
}

// Name gives its name.
func (t *Table) Name(number int32) string { return t.entityRests.at(number).fields().text() }

// MayBeListed reports whether it has any Records or Matches.
func (t *Table) MayBeListed(number int32) bool { return t.entityRests.at(number).listings != nil }

func (r *entityRest) fields() *unpacker { return new(unpacker(r.text[r.idLength:])) }

// EntityAt gives it whole, or with only its id once it has left the graph. Its Records and Matches must not be changed.
func (t *Table) EntityAt(number int32) graph.Entity {
	rest := t.entityRests.at(number)
	if int(rest.idLength) == len(rest.text) {
		return graph.Entity{ID: rest.text}
	}
	u := rest.fields()
	e := graph.Entity{
		ID: t.EntityID(number), Type: t.Entities[number].Type.Word(), Rank: int(rest.rank), Name: u.text(), Kind: u.text(), Date: u.text(),
		Documents: u.number(), Mentions: u.number(), Links: u.number(), Said: u.number(), Aliases: make([]string, u.number()), Hidden: u.flag(), ListOnly: u.flag(),
	}
	for i := range e.Aliases {
		e.Aliases[i] = u.text()
	}
	if rest.listings != nil {
		e.Records, e.Matches = rest.listings.records, rest.listings.matches
	}
	return e
}

// Entity returns an entity by its id, or the zero value if the table lacks it.
func (t *Table) Entity(id string) graph.Entity {
	if number := t.EntityNumber(id); t.Entities[number].Type != 0 {
		return t.EntityAt(number)
	}
	return graph.Entity{}
}

// entity numbers an id.
func (b *builder) entity(id string) int32 {
	number := b.entities.add(id)
	if reach(&b.Entities, number); number != 0 && b.entityRests.reach(number).idLength == 0 {
		b.forget(number, id)
	}
	return number
}

// forget has an entity read again.
func (b *builder) forget(number int32, id string) {
	if b.entityRests.at(number).idLength == 0 {
		b.newcomers = append(b.newcomers, number)
	}
	b.Entities[number], *b.entityRests.change(number) = Entity{}, entityRest{text: id, idLength: int32(len(id))}
	b.unread = append(b.unread, number)
}

// putEntities packs some entities into one block of memory.
func (b *builder) putEntities(entities []graph.Entity) {
	var p packer
	ends := make([]int, len(entities))
	for i := range entities {
		e := &entities[i]
		p = append(p, e.ID...)
		p.texts(e.Name, e.Kind, e.Date)
		p.numbers(e.Documents, e.Mentions, e.Links, e.Said, len(e.Aliases))
		p.flags(e.Hidden, e.ListOnly)
		p.texts(e.Aliases...)
		ends[i] = len(p)
	}
	block, start := string(p), 0
	for i := range entities {
		e, rest := &entities[i], entityRest{text: block[start:ends[i]]}
		rest.idLength, rest.rank, start = int32(len(e.ID)), int32(e.Rank), ends[i]
		if len(e.Records)+len(e.Matches) > 0 {
			rest.listings = &listings{e.Records, e.Matches}
		}
		number := b.entity(e.ID)
		b.Entities[number], *b.entityRests.change(number) = Entity{Type(types.code(e.Type)), e.Kind == graph.OutletKind, e.Date != ""}, rest
	}
}

// order puts the entities that were read among the others.
func (b *builder) order() {
	byID := func(x, y int32) int { return strings.Compare(b.EntityID(x), b.EntityID(y)) }
	b.ByID = merged(b.old.ByID, b.newcomers, byID)
	changed := make([]bool, len(b.Entities))
	for _, number := range b.unread {
		changed[number] = true
	}
	kept := slices.Clone(b.old.Ranked)
	b.Ranked = merged(slices.DeleteFunc(kept, func(number int32) bool { return changed[number] }), b.unread, func(x, y int32) int {
		if order := b.entityRests.at(y).rank - b.entityRests.at(x).rank; order != 0 {
			return int(order)
		}
		return byID(x, y)
	})
}

// merged sorts some numbers into a list that is in order and has none of them. It leaves that list as it is.
func merged(sorted, more []int32, compare func(x, y int32) int) []int32 {
	if len(more) == 0 {
		return sorted
	}
	slices.SortFunc(more, compare)
	all := make([]int32, 0, len(sorted)+len(more))
	for _, number := range slices.Compact(more) {
		before, _ := slices.BinarySearchFunc(sorted, number, compare)
		all, sorted = append(append(all, sorted[:before]...), number), sorted[before:]
	}
	return append(all, sorted...)
}
