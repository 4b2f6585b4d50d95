package derive

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// patience is how many links one page may look at. Past it the page ends short, with a cursor.
const patience = 20_000

// scope is the links to look at: those of one entity, those among some, or with neither, all.
type scope struct {
	touching string
	among    []string
}

func (sc scope) holds(subject, object string, among sets.Set) bool {
	return (sc.touching == "" || subject == sc.touching || object == sc.touching) && (sc.among == nil || among[subject] && among[object])
}

// stream yields a scope's links before filtering, strongest first. Under a lowered
// cut, those with only weak claims follow, as bare ids with a weight of 0.
type stream struct {
	*sieve
	scope
	after *graph.Position
	// listed holds the links when the filter's sources give them.
	listed []graph.Link
	// weak holds the ids of the links with weak claims among the scope's entities.
	weak []string
	done bool
}

func (s *sieve) newStream(sc scope, after *graph.Position) (*stream, error) {
	st := &stream{sieve: s, scope: sc, after: after, done: sc.among != nil && len(sc.among) < 2}
	among := sets.Of(sc.among...)
	if len(s.sources) > 0 {
		return st, st.listBySource(among)
	}
	if !s.lowered() || sc.among == nil {
		return st, nil
	}
	postings, err := s.under(weakKeys, sc.among)
	weak := sets.Set{}
	for _, posting := range postings {
		if among[posting.Value] {
			weak.Add(segment(posting.Key, 1))
		}
	}
	st.weak = sets.Sorted(weak)
	return st, err
}

func byWeight(a, b graph.Link) int { return cmp.Or(b.Weight-a.Weight, strings.Compare(a.ID, b.ID)) }

func (st *stream) listBySource(among sets.Set) error {
	claims, err := st.queries.Evidence(st.ctx, graph.EvidenceQuery{Sources: sets.Sorted(st.sources)})
	if err != nil {
		return err
	}
	ids := sets.Set{}
	for _, claim := range claims {
		if st.chooses(claim) && st.holds(claim.Subject, claim.Object, among) {
			ids.Add(claim.Link)
		}
	}
	stored, err := st.links(sets.Sorted(ids))
	st.listed = mapped(sets.Sorted(ids), func(id string) graph.Link {
		link := stored[id]
		link.ID = id
		return link
	})
	slices.SortFunc(st.listed, byWeight)
	if st.after != nil {
		st.listed = slices.DeleteFunc(st.listed, func(link graph.Link) bool {
			return byWeight(link, graph.Link{Weight: st.after.Score, ID: st.after.ID}) <= 0
		})
	}
	return err
}

// next returns up to n links. It may return none before the stream is done.
func (st *stream) next(n int) (links []graph.Link, err error) {
	switch {
	case st.listed != nil:
		n = min(n, len(st.listed))
		links, st.listed, st.done = st.listed[:n], st.listed[n:], n == len(st.listed)
	case st.after != nil && st.after.Score == 0:
		return st.nextWeak(n)
	default:
		query := graph.LinkQuery{Among: st.among, Predicates: orAll(st.Predicates), After: st.after, Limit: n}
		if st.touching != "" {
			query.Touching = []string{st.touching}
		}
		if !st.narrows() {
			query.Statuses = orAll(st.Statuses)
		}
		if links, err = st.queries.Links(st.ctx, query); len(links) < n {
			st.after, st.done = &graph.Position{}, !st.lowered()
			return links, err
		}
	}
	if len(links) > 0 {
		st.after = positionOf(links[len(links)-1])
	}
	return links, err
}

func positionOf(link graph.Link) *graph.Position {
	return &graph.Position{Score: link.Weight, ID: link.ID}
}

func (st *stream) nextWeak(n int) ([]graph.Link, error) {
	var ids []string
	if st.among != nil {
		first, _ := slices.BinarySearch(st.weak, st.after.ID+"\x00")
		ids = slices.Clone(st.weak[first:min(len(st.weak), first+n)])
	} else {
		prefix := weakKeys + cmp.Or(st.touching, everything) + "/"
		postings, err := st.scan(prefix, prefix+st.after.ID+"/~", n)
		if err != nil {
			return nil, err
		}
		ids = slices.Compact(mapped(postings, func(r graph.Record) string { return segment(r.Key, 1) }))
	}
	if st.done = len(ids) == 0 || !st.lowered(); st.done {
		return nil, nil
	}
	st.after = &graph.Position{ID: ids[len(ids)-1]}
	strong, err := st.links(ids)
	ids = slices.DeleteFunc(ids, func(id string) bool { return strong[id].ID != "" })
	return mapped(ids, func(id string) graph.Link { return graph.Link{ID: id} }), err
}

// take returns the first links of a scope that pass the filter, and the cursor
// of the rest. With a limit of 0 it returns all.
func (s *sieve) take(sc scope, after *graph.Position, limit int) (taken []graph.Link, next string, err error) {
	st, err := s.newStream(sc, after)
	if err != nil {
		return nil, "", err
	}
	positions := map[string]*graph.Position{}
	for size, seen := cmp.Or(limit, 8*batch)+1, 0; !st.done; size = max(size, min(4*size, 4*batch)) {
		if limit > 0 && seen >= patience {
			return taken, cursor(*st.after), nil
		}
		links, err := st.next(size)
		if err != nil {
			return nil, "", err
		}
		for _, link := range links {
			positions[link.ID] = positionOf(link) // before the filter changes its weight
		}
		passed, err := s.sift(links)
		if err != nil {
			return nil, "", err
		}
		taken, seen = append(taken, passed...), seen+size
		if limit > 0 && len(taken) > limit {
			return taken[:limit], cursor(*positions[taken[limit-1].ID]), nil
		}
	}
	return taken, "", nil
}

// page is take as a subgraph.
func (s *sieve) page(sc scope, first []graph.Entity, page Page) (graph.Subgraph, error) {
	after, err := page.position()
	if err != nil {
		return graph.Subgraph{}, err
	}
	links, next, err := s.take(sc, after, page.limit())
	if err != nil {
		return graph.Subgraph{}, err
	}
	sub, err := s.subgraph(first, links)
	sub.Next = next
	return sub, err
}
