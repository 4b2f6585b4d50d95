// Package index holds all of a graph's claims in memory, in a form that a filter can scan in milliseconds: flat arrays
// of small numbers, with the words set aside. It follows the store by the changes that each transaction logs.
package index

import (
	"bytes"
	"cmp"
	"slices"
	"sync"

	"hearsay/graph"
)

// Table is the graph at one revision. It never changes, so any number of goroutines may read it.
// Entities and documents go by numbers, which index its lists. Number 0 is none.
type Table struct {
	Entities  []Entity
	Documents []Document
	// Ranked has the numbers of the entities, by rank and then id.
	Ranked []int32

	// links have the strongest first, as a store lists them. Those with no claim at the default confidence follow.
	links []Link
	// ends and linkPredicates repeat the links' own, for a faster scan.
	ends           [][2]int32
	linkPredicates []Predicate
	// The table that follows adds to these two lists. claims may have some that no link has, and details has each value once.
	claims  []Claim
	details []details
	*numbers
}

// Entity is an end or a source of some claim.
type Entity struct {
	// Entity is shared, so it must not be changed. It has no Terms or State, and only an ID once it has left the graph.
	*graph.Entity
	// ID and Type repeat the entity's, to save a scan the look at it.
	ID   string
	Type Type
}

// Document is an article, a row of a list or the analyst's own.
type Document struct {
	ID string
	// Article is set on an article that is in the graph. It has no text.
	Article *graph.Document

	published string
	day       Day
	// report numbers a document, and outlet the key of an outlet.
	report, outlet int32
	isRow          bool
	words          *words
}

// LinkID is a link's id.
type LinkID [16]byte

// IDOf converts a link's id.
func IDOf(id string) (fixed LinkID) {
	copy(fixed[:], id)
	return fixed
}

func (id LinkID) String() string { return string(bytes.TrimRight(id[:], "\x00")) }

// Compare orders ids as their strings are.
func (id *LinkID) Compare(other *LinkID) int { return bytes.Compare(id[:], other[:]) }

// Link has the claims with one subject, predicate and object, whether they count or not.
type Link struct {
	ID              LinkID
	Subject, Object int32
	// Weight is the stored link's, or 0 if there is none.
	Weight       int32
	first, count int32
	Predicate    Predicate
	phrased      bool
}

func byWeight(a, b *Link) int {
	if a.Weight != b.Weight {
		return cmp.Compare(b.Weight, a.Weight)
	}
	return a.ID.Compare(&b.ID)
}

// Claim is what filters and rankings ask of a claim.
type Claim struct {
	Confidence       float64
	Document, Source int32
	// Start places the quote in the document's text.
	Start int32
	when  Day
	// nth is its place in the document's words, and credit numbers the key of the outlet that it credits.
	nth, credit, details int32
	Act                  Act
	stance               code
	role                 code
	review               code
	// dated is set when the date is its own, and priced when it has an amount.
	dated, priced, answers bool
}

// Denied reports whether the claim is a denial.
func (c *Claim) Denied() bool { return c.stance == denied }

// Is reports whether two claims of one table are the same.
func (c *Claim) Is(other *Claim) bool { return c.Document == other.Document && c.nth == other.nth }

// Date is the claim's own, or 0.
func (c *Claim) Date() Day {
	if c.dated {
		return c.when
	}
	return 0
}

func (c *Claim) byAnalyst() bool { return c.review != 0 && c.review != imported }

// counts is graph.Evidence.Counts.
func (c *Claim) counts(cut float64) bool {
	return c.review != rejected && (c.review != 0 || c.Confidence >= cut)
}

func (t *Table) claimsOf(link *Link) []Claim {
	return t.claims[link.first : link.first+link.count : link.first+link.count]
}

// Size is at least the number of links and of claims.
func (t *Table) Size() (links, claims int) { return len(t.links), len(t.claims) }

// EntityNumber gives 0 for an entity that no claim has named.
func (t *Table) EntityNumber(id string) int32 { return t.entities.find(id, len(t.Entities)) }

// DocumentNumber gives 0 for a document that has never been in the graph.
func (t *Table) DocumentNumber(id string) int32 { return t.documents.find(id, len(t.Documents)) }

// Entity returns a copy of an entity, or the zero value if the table lacks it.
func (t *Table) Entity(id string) graph.Entity {
	entity := *t.Entities[t.EntityNumber(id)].Entity
	if entity.Type == "" {
		return graph.Entity{}
	}
	entity.Aliases = slices.Clone(entity.Aliases)
	return entity
}

// numbers are shared by a table and those that follow from it.
type numbers struct {
	entities, documents, outlets dictionary
	// detailsByHash is only for whoever makes the next table.
	detailsByHash map[uint64]int32
}

// dictionary numbers strings from 1 up, for good. The empty string is 0.
type dictionary struct {
	mutex   sync.RWMutex
	numbers map[string]int32
}

// find gives 0 for a string that has no number below a bound.
func (d *dictionary) find(key string, bound int) int32 {
	d.mutex.RLock()
	defer d.mutex.RUnlock()
	if number := d.numbers[key]; int(number) < bound {
		return number
	}
	return 0
}

func (d *dictionary) add(key string) int32 {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.numbers == nil {
		d.numbers = map[string]int32{}
	}
	number, known := d.numbers[key]
	if !known && key != "" {
		number = int32(len(d.numbers) + 1)
		d.numbers[key] = number
	}
	return number
}

// marks sets the numbers of some strings, in a list of a given length.
func (d *dictionary) marks(keys []string, length int) []bool {
	marks := make([]bool, length)
	for _, key := range keys {
		marks[d.find(key, length)] = true
	}
	marks[0] = false
	return marks
}

func (d *dictionary) size() int {
	d.mutex.RLock()
	defer d.mutex.RUnlock()
	return len(d.numbers) + 1
}

// linkSet is a set of ids that rules most others out without a look at its map.
type linkSet struct {
	likely [1 << 16]bool
	ids    map[LinkID]bool
}

func newLinkSet() *linkSet { return &linkSet{ids: map[LinkID]bool{}} }

func (id *LinkID) hash() uint16 {
	return (uint16(id[0])*4913 + uint16(id[1])*289 + uint16(id[2])*17 + uint16(id[3])) ^ uint16(id[4])<<9
}

func (s *linkSet) add(id LinkID)       { s.likely[id.hash()], s.ids[id] = true, true }
func (s *linkSet) has(id *LinkID) bool { return s.likely[id.hash()] && s.ids[*id] }

// Find returns those of some links that have any claim, by id.
func (t *Table) Find(ids []string) map[string]*Link {
	wanted, found := newLinkSet(), make(map[string]*Link, len(ids))
	for _, id := range ids {
		wanted.add(IDOf(id))
	}
	for i := 0; i < len(t.links) && len(found) < len(wanted.ids); i++ {
		if link := &t.links[i]; wanted.has(&link.ID) {
			found[link.ID.String()] = link
		}
	}
	return found
}
