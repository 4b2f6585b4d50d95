package index

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// spareClaims is the part of a table's claims for which room is left, so that most changes need not copy the rest.
const spareClaims = 4

// finish puts the links that changed among the others.
func (b *builder) finish() *Table {
	b.order()
	kept := b.takeApart()
	fresh, claims := b.regroup()
	for i := range fresh {
		fresh[i].first += int32(len(b.old.claims))
	}
	b.links = kept.interleaved(runOf(fresh))
	// Fresh claims go after the old table's, where it never looks.
	if len(claims) > cap(b.old.claims)-len(b.old.claims) || len(b.links) > mostRuns {
		b.compact(claims)
	} else {
		b.claims = append(b.old.claims, claims...)
	}
	return b.Table
}

// compact copies the links into one run, and their claims into that order. It leaves behind those that no link has.
func (b *builder) compact(fresh []Claim) {
	links, count := b.links.joined(), 0
	for i := range links {
		count += int(links[i].count)
	}
	b.claims = make([]Claim, 0, count+count/spareClaims)
	for i := range links {
		link := &links[i]
		from, first := b.old.claims, int(link.first)
		if first >= len(from) {
			from, first = fresh, first-len(from)
		}
		link.first, b.claims = int32(len(b.claims)), append(b.claims, from[first:first+int(link.count)]...)
	}
	b.links = runs{}.with(runOf(links))
}

// takeApart moves what is left of each old link that gains or loses a claim, and returns the other links.
func (b *builder) takeApart() (kept runs) {
	if len(b.old.links) == 0 {
		return nil
	}
	gaining, ends, dropped := newLinkSet(), make([]bool, len(b.Entities)), make([]bool, len(b.old.Documents))
	for i := range b.moved {
		link := &b.moved[i].link
		gaining.add(link.ID)
		ends[link.Subject], ends[link.Object] = true, true
	}
	for _, number := range b.dropped {
		dropped[number] = true
	}
	for _, r := range b.old.links {
		start := 0
		for i, own := range r.ends {
			link := &r.links[i]
			gains := ends[own[0]] && ends[own[1]] && gaining.has(&link.ID)
			if !gains && (len(b.dropped) == 0 || !hasAny(b.old.claimsOf(link), dropped)) {
				continue
			}
			kept, start = kept.with(r.part(start, i)), i+1
			for _, claim := range b.old.claimsOf(link) {
				if !dropped[claim.Document] {
					b.moved = append(b.moved, placed{link: *link, claim: claim})
				}
			}
		}
		kept = kept.with(r.part(start, len(r.links)))
	}
	return kept
}

func hasAny(claims []Claim, documents []bool) bool {
	for i := range claims {
		if documents[claims[i].Document] {
			return true
		}
	}
	return false
}

// regroup makes links of the claims that moved. Each has its claims in order of id, as a store gives them.
func (b *builder) regroup() (links []Link, claims []Claim) {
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
	fresh := *b.Table
	fresh.claims = make([]Claim, len(order))
	for i, p := range order {
		if i == 0 || p.link.ID != order[i-1].link.ID {
			p.link.first, p.link.count = int32(i), 0
			links = append(links, p.link)
		}
		fresh.claims[i] = p.claim
		links[len(links)-1].count++
	}
	stored := fresh.Select(graph.Filter{})
	for i := range links {
		link := &links[i]
		link.Weight = stored.weight(link, stored.Show(link))
	}
	slices.SortFunc(links, func(x, y Link) int { return byWeight(&x, &y) })
	return links, fresh.claims
}
