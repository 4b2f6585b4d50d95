package query

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// mostExamined is how many links one page may look at. Past it the page ends short, with a cursor.
const mostExamined = 20_000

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
	*selector
	scope
	after *graph.Position
	// listed holds the links when the filter's sources or documents give them.
	listed []graph.Link
	// weak holds the ids of the links with weak claims among the scope's entities.
	weak []string
	done bool
}

func (s *selector) newStream(sc scope, after *graph.Position) (*stream, error) {
	st := &stream{selector: s, scope: sc, after: after, done: sc.among != nil && len(sc.among) < 2}
	if s.hasIndex() {
		return st, st.listByIndex()
	}
	if !s.lowered() || sc.among == nil {
		return st, nil
	}
	var err error
	st.weak, err = s.WeakLinksAmong(sc.among)
	return st, err
}

func byWeight(a, b graph.Link) int { return cmp.Or(b.Weight-a.Weight, strings.Compare(a.ID, b.ID)) }

func (s *selector) loadIndexed() error {
	if s.indexed != nil {
		return nil
	}
	questions := []graph.EvidenceQuery{{Sources: sets.Sorted(s.sources)}}
	if len(s.sources) == 0 {
		questions = nil
		for ids := range slices.Chunk(sets.Sorted(s.documents), records.DocumentBatch) {
			questions = append(questions, graph.EvidenceQuery{Documents: ids})
		}
	}
	s.indexed = map[string][2]string{}
	for _, question := range questions {
		claims, err := s.FindEvidence(question)
		if err != nil {
			return err
		}
		for i, claim := range claims {
			if s.chooses(&claims[i]) {
				s.indexed[claim.Link] = [2]string{claim.Subject, claim.Object}
			}
		}
	}
	return nil
}

func (st *stream) listByIndex() error {
	if err := st.loadIndexed(); err != nil {
		return err
	}
	ids, among := sets.Set{}, sets.Of(st.among...)
	for id, ends := range st.indexed {
		if st.holds(ends[0], ends[1], among) {
			ids.Add(id)
		}
	}
	stored, err := st.LinksByID(sets.Sorted(ids))
	st.listed = lists.Map(sets.Sorted(ids), func(id string) graph.Link {
		if link, counted := stored[id]; counted {
			return link
		}
		return graph.Link{ID: id}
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
		query := graph.LinkQuery{Among: st.among, Predicates: st.predicates(), After: st.after, Limit: n}
		if st.touching != "" {
			query.Touching = []string{st.touching}
		}
		if !st.narrows() {
			query.Statuses = orAll(st.Statuses)
		}
		if links, err = st.FindLinks(query); len(links) < n {
			st.after, st.done = &graph.Position{}, !st.lowered()
			return links, err
		}
	}
	if len(links) > 0 {
		st.after = records.PositionOf(links[len(links)-1])
	}
	return links, err
}

func (st *stream) nextWeak(n int) (_ []graph.Link, err error) {
	var ids []string
	if st.among != nil {
		first, _ := slices.BinarySearch(st.weak, st.after.ID+"\x00")
		ids = slices.Clone(st.weak[first:min(len(st.weak), first+n)])
	} else if ids, err = st.WeakLinksAfter(st.touching, st.after.ID, n); err != nil {
		return nil, err
	}
	if st.done = len(ids) == 0 || !st.lowered(); st.done {
		return nil, nil
	}
	st.after = &graph.Position{ID: ids[len(ids)-1]}
	strong, err := st.LinksByID(ids)
	ids = slices.DeleteFunc(ids, func(id string) bool { return strong[id].ID != "" })
	return lists.Map(ids, func(id string) graph.Link { return graph.Link{ID: id} }), err
}

// take returns the first links of a scope that pass the filter, and the cursor
// of the rest. With a limit of 0 it returns all.
func (s *selector) take(sc scope, after *graph.Position, limit int) (taken []graph.Link, next string, err error) {
	if s.selection != nil {
		scope := index.Of(sc.touching)
		scope.Among, scope.After = sc.among, after
		taken, next = s.takeIndexed(scope, limit)
		return taken, next, nil
	}
	st, err := s.newStream(sc, after)
	if err != nil {
		return nil, "", err
	}
	positions := map[string]*graph.Position{}
	for size, seen := cmp.Or(limit, 8*records.Batch)+1, 0; !st.done; size = max(size, min(4*size, 4*records.Batch)) {
		if limit > 0 && seen >= mostExamined {
			return taken, records.Cursor(*st.after), nil
		}
		links, err := st.next(size)
		if err != nil {
			return nil, "", err
		}
		for _, link := range links {
			positions[link.ID] = records.PositionOf(link) // before the filter changes its weight
		}
		passed, err := s.keep(links)
		if err != nil {
			return nil, "", err
		}
		taken, seen = append(taken, passed...), seen+size
		if limit > 0 && len(taken) > limit {
			return taken[:limit], records.Cursor(*positions[taken[limit-1].ID]), nil
		}
	}
	return taken, "", nil
}

// page is take as a subgraph.
func (s *selector) page(sc scope, first []graph.Entity, page records.Page) (graph.Subgraph, error) {
	after, err := page.Position()
	if err != nil {
		return graph.Subgraph{}, err
	}
	links, next, err := s.take(sc, after, page.Size())
	if err != nil {
		return graph.Subgraph{}, err
	}
	sub, err := s.subgraph(first, links)
	sub.Next = next
	return sub, err
}
