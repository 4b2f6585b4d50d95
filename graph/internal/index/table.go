// Package index holds all of a graph's claims in memory, in a form that a filter can scan in milliseconds: flat arrays
// of small numbers, with the words set aside. It follows the store by the changes that each transaction logs.
package index

import (
	"bytes"
	"cmp"
	"sync"
)

// Table is the graph at one revision. It never changes, so any number of goroutines may read it.
// Entities and documents go by numbers, which index its lists. Number 0 is none.
// Its long lists hold few pointers, so that the garbage collector has little to do.
type Table struct {
	Entities  []Entity
	Documents []Document
	// Ranked has the numbers of the entities, by rank and then id, and ByID has them by id.
	Ranked, ByID []int32

	entityRests   paged[entityRest]
	documentRests paged[documentRest]
	// links have the strongest first, as a store lists them. Those with no claim at the default confidence follow.
	links runs
	// The table that follows adds to these two lists. claims may have some that no link has, and details has each value once.
	claims  []Claim
	details []details
	*numbers
	// worked is for Once.
	worked *sync.Map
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

// Key is a number that no other link of the table has, below its size in claims.
func (l *Link) Key() int32 { return l.first }

// Len counts its claims.
func (l *Link) Len() int { return int(l.count) }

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
func (t *Table) Size() (links, claims int) { return t.links.length(), len(t.claims) }

// numbers are shared by a table and those that follow from it.
type numbers struct {
	entities, documents, outlets dictionary
	// detailsByHash is only for whoever makes the next table.
	detailsByHash map[uint64]int32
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
	for _, r := range t.links {
		for i := 0; i < len(r.links) && len(found) < len(wanted.ids); i++ {
			if link := &r.links[i]; wanted.has(&link.ID) {
				found[link.ID.String()] = link
			}
		}
	}
	return found
}
