package index

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"hearsay/graph"
)

// spareClaims is the part of a table's claims for which room is left, so that most changes need not copy the rest.
const spareClaims = 4

// finish puts the links that changed among the others, which it copies in long runs.
func (b *builder) finish() *Table {
	b.rank()
	changed := b.takeApart()
	fresh, old := b.regroup(), b.old
	size := len(old.links) - len(changed) + len(fresh.links)
	b.links, b.ends, b.linkPredicates = make([]Link, 0, size), make([][2]int32, 0, size), make([]Predicate, 0, size)
	next := 0
	keepUpTo := func(end int) {
		for next < end {
			stop := end
			if len(changed) > 0 {
				stop = min(end, changed[0])
			}
			b.links, b.ends = append(b.links, old.links[next:stop]...), append(b.ends, old.ends[next:stop]...)
			b.linkPredicates = append(b.linkPredicates, old.linkPredicates[next:stop]...)
			if next = stop; stop < end {
				next, changed = stop+1, changed[1:]
			}
		}
	}
	for _, link := range fresh.links {
		keepUpTo(sort.Search(len(old.links), func(i int) bool { return byWeight(&old.links[i], &link) >= 0 }))
		link.first += int32(len(old.claims))
		b.addLink(link)
	}
	keepUpTo(len(old.links))
	b.storeClaims(fresh.claims)
	return b.Table
}

func (t *Table) addLink(link Link) {
	t.links, t.ends, t.linkPredicates = append(t.links, link), append(t.ends, [2]int32{link.Subject, link.Object}), append(t.linkPredicates, link.Predicate)
}

// storeClaims puts some claims after the old table's, where it never looks. When that room runs out, it leaves behind those that no link has.
func (b *builder) storeClaims(fresh []Claim) {
	old := b.old.claims
	if len(fresh) <= cap(old)-len(old) {
		b.claims = old[:len(old)+len(fresh)]
		copy(b.claims[len(old):], fresh)
		return
	}
	count := 0
	for i := range b.links {
		count += int(b.links[i].count)
	}
	b.claims = make([]Claim, 0, count+count/spareClaims)
	for i := range b.links {
		link := &b.links[i]
		from, first := old, int(link.first)
		if first >= len(old) {
			from, first = fresh, first-len(old)
		}
		link.first, b.claims = int32(len(b.claims)), append(b.claims, from[first:first+int(link.count)]...)
	}
}

// takeApart moves what is left of each old link that gains or loses a claim, and returns their places.
func (b *builder) takeApart() (changed []int) {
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
	for i := range b.old.links {
		link := &b.old.links[i]
		claims, changes := b.old.claimsOf(link), gaining.has(&link.ID)
		for j := 0; j < len(claims) && !changes && len(b.dropped) > 0; j++ {
			changes = dropped[claims[j].Document]
		}
		if !changes {
			continue
		}
		changed = append(changed, i)
		for _, claim := range claims {
			if !dropped[claim.Document] {
				b.moved = append(b.moved, placed{link: *link, claim: claim})
			}
		}
	}
	return changed
}

// regroup makes links of the claims that moved. Each has its claims in order of id, as a store gives them.
func (b *builder) regroup() *Table {
	order := make([]*placed, len(b.moved))
	for i := range order {
		order[i] = &b.moved[i]
		order[i].suffix = b.suffix(&order[i].claim)
	}
	slices.SortFunc(order, func(x, y *placed) int {
		if x.link.ID != y.link.ID {
			return x.link.ID.Compare(&y.link.ID)
		}
		if x.claim.Denied() != y.claim.Denied() {
			return cmp.Compare(y.claim.stance, x.claim.stance)
		}
		return strings.Compare(x.suffix, y.suffix)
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
	for i := len(b.old.Entities); i < len(b.Entities); i++ {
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
	kept := slices.DeleteFunc(slices.Clone(b.old.Ranked), func(number int32) bool { return changed[number] })
	slices.SortFunc(b.unread, byRank)
	b.Ranked = make([]int32, 0, len(kept)+len(b.unread))
	for _, number := range slices.Compact(b.unread) {
		before, _ := slices.BinarySearchFunc(kept, number, byRank)
		b.Ranked, kept = append(append(b.Ranked, kept[:before]...), number), kept[before:]
	}
	b.Ranked = append(b.Ranked, kept...)
}
