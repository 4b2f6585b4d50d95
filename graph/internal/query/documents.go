package query

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
)

// Cited returns documents in the order of ids, the analyst's among them.
func (r *Reader) Cited(ids []string) ([]graph.Document, error) {
	stored, err := r.DocumentsByID(ids)
	stored[graph.AnalystDocument] = annotation.AnalystReading.Document
	documents := []graph.Document{}
	for _, id := range ids {
		if document, exists := stored[id]; exists {
			documents = append(documents, document)
		}
	}
	return documents, err
}

// Documents lists the articles that mention an entity, or all of them for "", newest first.
func (r *Reader) Documents(entity string, page records.Page) (list records.List[graph.Document], err error) {
	ids, err := r.DocumentIDs(entity, page)
	if err != nil {
		return list, err
	}
	documents, err := r.Cited(ids.Items)
	return records.List[graph.Document]{Items: documents, Next: ids.Next}, err
}

// DocumentIDs is Documents with their ids alone.
func (r *Reader) DocumentIDs(entity string, page records.Page) (ids records.List[string], err error) {
	var found graph.Entity
	if entity != "" {
		if found, err = r.Entity(entity); err != nil {
			return ids, err
		}
	}
	ids, err = r.DocumentPage(found.ID, page)
	ids.Items = slices.DeleteFunc(ids.Items, func(id string) bool { return id == graph.AnalystDocument })
	return ids, err
}

// Article is a document with its text, and its place in the graph.
type Article struct {
	graph.Document
	Model    string
	Mentions []graph.Mention
	Entities []graph.Entity
	Claims   []graph.Evidence
	Copies   []graph.Document
	Removed  bool
}

// Article returns one document.
func (r *Reader) Article(id string) (a Article, err error) {
	log, err := r.Log()
	if err != nil {
		return a, err
	}
	annotated, err := annotation.Load(r.Reader, log, []string{id})
	if err != nil {
		return a, err
	}
	projections, err := r.WholeProjections([]string{id})
	document, p := annotated[id], maybe.Value(projections[id])
	if err != nil || document == nil || id == graph.AnalystDocument && len(projections) == 0 {
		return a, cmp.Or(err, NoDocument(id))
	}
	a = Article{Document: document.Document, Model: document.Model, Mentions: []graph.Mention{}, Claims: append([]graph.Evidence{}, p.Claims...), Removed: log.Removed[id]}
	slices.SortStableFunc(a.Claims, func(x, y graph.Evidence) int { return x.Start - y.Start })
	entities := document.EntitiesIn(p)
	for _, mention := range document.Mentions {
		if mention.Entity = entities[mention.Entity]; mention.Entity != "" {
			a.Mentions = append(a.Mentions, mention)
		}
	}
	if a.Entities, err = r.Entities(sets.Sorted(p.Shares)); err != nil {
		return a, err
	}
	slices.SortFunc(a.Entities, byRank)
	text, _, err := records.Texts.Get(r.Reader, id)
	if err == nil {
		a.Copies, err = r.Cited(text.Copies)
	}
	return a, err
}

// Pair is two entities that are mentioned in the same articles. It is no claim that they are linked.
type Pair struct {
	A         string
	B         string
	Documents int
}

// Together counts the articles that each pair of some entities shares, the most first.
func (r *Reader) Together(ids []string) ([]Pair, error) {
	entities, err := r.Entities(ids)
	if err != nil {
		return nil, err
	}
	appearances, err := r.Appearances(lists.Map(entities, records.IDOfEntity))
	byDocument, shared := map[string][]string{}, map[[2]string]int{}
	for _, appearance := range appearances {
		if document, entity := appearance.Document, appearance.Entity; document != graph.AnalystDocument && !graph.IsRow(document) {
			for _, other := range byDocument[document] {
				shared[[2]string{other, entity}]++
			}
			byDocument[document] = append(byDocument[document], entity)
		}
	}
	pairs := make([]Pair, 0, len(shared))
	for ends, count := range shared {
		pairs = append(pairs, Pair{ends[0], ends[1], count})
	}
	slices.SortFunc(pairs, func(x, y Pair) int {
		return cmp.Or(y.Documents-x.Documents, strings.Compare(x.A, y.A), strings.Compare(x.B, y.B))
	})
	return pairs, err
}
