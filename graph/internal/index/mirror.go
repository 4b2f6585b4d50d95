package index

import (
	"slices"

	"hearsay/graph"
)

// Mirror lets a rule that is written for the index run on a subgraph with its claims. It takes the
// subgraph at its word: the links keep their order, and every claim is shown. It has no weights or quotes.
type Mirror struct {
	*Selection
	// claims has the originals in the table's order, and links each by the place of its first claim.
	claims []graph.Evidence
	links  map[int32]*graph.Link
}

// MirrorOf leaves out the links that have no claims.
func MirrorOf(sub graph.Subgraph) *Mirror {
	b, m := empty().edit(), &Mirror{links: map[int32]*graph.Link{}}
	for _, document := range sub.Documents {
		b.putArticle(document)
	}
	var links []Link
	for i := range sub.Links {
		link := &sub.Links[i]
		if len(link.Claims) == 0 {
			continue
		}
		own := b.link(link)
		own.first, own.count = int32(len(m.claims)), int32(len(link.Claims))
		links, m.links[own.first], m.claims = append(links, own), link, slices.Grow(m.claims, len(link.Claims))
		for _, denials := range []bool{true, false} {
			for j := range link.Claims {
				if e := &link.Claims[j]; (e.Stance == graph.Denied) == denials {
					b.claims, m.claims = append(b.claims, b.claim(e, b.placeDocument(e), len(m.claims))), append(m.claims, *e)
				}
			}
		}
	}
	b.putEntities(slices.Concat(sub.Sources, sub.Entities))
	b.order()
	b.links = b.links.with(runOf(links))
	m.Selection = b.Select(graph.Filter{})
	m.everything = true
	return m
}

// Link gives the original of one of the mirror's links.
func (m *Mirror) Link(link *Link) *graph.Link { return m.links[link.first] }

// Claim gives the original of one of its claims.
func (m *Mirror) Claim(c *Claim) *graph.Evidence { return &m.claims[c.nth] }
