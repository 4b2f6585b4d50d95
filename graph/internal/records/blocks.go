package records

import (
	"fmt"

	"hearsay/graph/identity"
)

// Block is a connected set of related names. Its id is that of its first name.
type Block struct {
	Names []string `json:"names"`
	// Entities holds each name's entity, so that re-clustering need not load the names' records.
	Entities []string `json:"entities"`
	// Workings is nil in a store that an earlier release derived.
	Workings *Workings `json:"workings,omitempty"`
}

// Workings is what clustering a block found. A block may hold thousands of names, so the
// next clustering compares only what is new, and writes only what differs.
type Workings struct {
	Resemblances Pairs[identity.Likeness] `json:"resemblances,omitzero"`
	// Joins has the reasons for joining names that are written differently, in the order of joining.
	Joins Pairs[string] `json:"joins,omitzero"`
	// Suggestions and Overrides repeat the records that the block wrote.
	Suggestions Pairs[Suggestion]    `json:"suggestions,omitzero"`
	Overrides   map[string]*Override `json:"overrides,omitempty"`
}

// Pairs lists pairs of a block's names, by index, each with one of a few values.
type Pairs[T comparable] struct {
	Values []T `json:"values"`
	// Items are two names and a value.
	Items [][3]int `json:"items"`

	numbers map[T]int
}

// Add appends a pair to a list that is being made.
func (p *Pairs[T]) Add(a, b int, value T) {
	number, known := p.numbers[value]
	if !known {
		if p.numbers == nil {
			p.numbers = map[T]int{}
		}
		number, p.numbers[value], p.Values = len(p.Values), len(p.Values), append(p.Values, value)
	}
	p.Items = append(p.Items, [3]int{a, b, number})
}

// Each visits the pairs in order.
func (p *Pairs[T]) Each(visit func(a, b int, value T)) {
	for _, item := range p.Items {
		visit(item[0], item[1], p.Values[item[2]])
	}
}

func (p *Pairs[T]) within(names int) bool {
	for _, item := range p.Items {
		if min(item[0], item[1], item[2]) < 0 || max(item[0], item[1]) >= names || item[2] >= len(p.Values) {
			return false
		}
	}
	return true
}

// LoadBlocks returns those of some blocks that are stored, by id. No index in them is out of range.
func (r *Reader) LoadBlocks(ids []string) (map[string]*Block, error) {
	found, err := Blocks.Load(r, ids)
	for id, b := range found {
		n, w := len(b.Names), b.Workings
		if len(b.Entities) != n || w != nil && (!w.Resemblances.within(n) || !w.Joins.within(n) || !w.Suggestions.within(n)) {
			return nil, fmt.Errorf("%w at %s; run \"hearsay check\"", ErrDamaged, Blocks.key(id))
		}
	}
	return found, err
}

// AddSuggestions adds the block's suggestions to a set.
func (b *Block) AddSuggestions(set map[Suggestion]bool) {
	if b.Workings != nil {
		b.Workings.Suggestions.Each(func(x, y int, s Suggestion) {
			s.Entities = [2]string{b.Names[x], b.Names[y]}
			set[s] = true
		})
	}
}
