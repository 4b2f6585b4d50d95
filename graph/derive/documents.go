package derive

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

var analystDocument = graph.Document{ID: graph.AnalystDocument, Name: "Added by the analyst"}

// cited returns documents in the order of ids, the analyst's among them.
func (r *reader) cited(ids []string) ([]graph.Document, error) {
	stored, err := r.documents(ids)
	stored[graph.AnalystDocument] = analystDocument
	documents := []graph.Document{}
	for _, id := range ids {
		if document, exists := stored[id]; exists {
			documents = append(documents, document)
		}
	}
	return documents, err
}

// Documents lists the articles that mention an entity, or all of them for "", newest first and without their text.
func (g *Graph) Documents(ctx context.Context, entity string, page Page) (List[graph.Document], error) {
	return view(ctx, g, func(r *reader) (list List[graph.Document], err error) {
		scope := everything
		if entity != "" {
			found, err := r.entity(entity)
			if err != nil {
				return list, err
			}
			scope = found.ID
		}
		records, next, err := r.page(appearanceKeys+scope+"/", page)
		if err != nil {
			return list, err
		}
		ids := mapped(records, func(record graph.Record) string { return segment(record.Key, 0) })
		documents, err := r.cited(slices.DeleteFunc(ids, func(id string) bool { return id == graph.AnalystDocument }))
		return List[graph.Document]{documents, next}, err
	})
}

// Article is a document with its text, and its place in the graph.
type Article struct {
	graph.Document
	Model string `json:"model"`
	// Mentions have the graph's entity ids.
	Mentions []graph.Mention `json:"mentions"`
	Entities []graph.Entity  `json:"entities"`
	// Claims are in the text's order, with the weak and the rejected ones.
	Claims []graph.Evidence `json:"claims"`
	Copies []graph.Document `json:"copies"`
	// Removed is set when the analyst took it out of the graph.
	Removed bool `json:"removed,omitempty"`
}

// Article returns one document.
func (g *Graph) Article(ctx context.Context, id string) (Article, error) {
	return view(ctx, g, func(r *reader) (a Article, err error) {
		readings, err := r.readings([]string{id})
		if err != nil {
			return a, err
		}
		reading, stored := readings[id]
		projections, err := r.loadProjections([]string{id})
		if id == graph.AnalystDocument && len(projections) > 0 {
			reading, stored = graph.Reading{Document: analystDocument}, true
		}
		if err != nil || !stored {
			return a, cmp.Or(err, noDocument(id))
		}
		rules, err := r.currentRules()
		if err != nil {
			return a, err
		}
		p := valueOf(projections[id])
		a = Article{Document: reading.Document, Model: reading.Model, Mentions: []graph.Mention{}, Claims: append([]graph.Evidence{}, p.claims...), Removed: rules.removed[id]}
		slices.SortStableFunc(a.Claims, func(x, y graph.Evidence) int { return x.Start - y.Start })
		entities := newSubject(reading, rules).entitiesIn(p)
		for _, mention := range reading.Mentions {
			if mention.Entity = entities[mention.Entity]; mention.Entity != "" {
				a.Mentions = append(a.Mentions, mention)
			}
		}
		if a.Entities, err = r.inOrder(sets.Sorted(p.Shares)); err != nil {
			return a, err
		}
		slices.SortFunc(a.Entities, byRank)
		text, _, err := loadOne[textRecord](r, textKeys+id)
		if err == nil {
			a.Copies, err = r.cited(text.Copies)
		}
		return a, err
	})
}

// Hit is an article that has the words of a query.
type Hit struct {
	Document graph.Document `json:"document"`
	Snippet  string         `json:"snippet"`
	// Start and End place the snippet in the text, and Matches the words in the snippet.
	Start   int          `json:"start"`
	End     int          `json:"end"`
	Matches []graph.Span `json:"matches"`
}

// SearchText finds the articles that have all the words of a query, best first.
func (g *Graph) SearchText(ctx context.Context, query string, limit int) ([]Hit, error) {
	var typed []string
	for word := range words.Scan(query) {
		if len(typed) < mostWords {
			typed = append(typed, word.Text)
		}
	}
	return view(ctx, g, func(r *reader) ([]Hit, error) {
		rules, err := r.currentRules()
		if err != nil || typed == nil {
			return []Hit{}, err
		}
		limit := limitOrDefault(limit)
		documents, err := r.queries.Documents(ctx, graph.DocumentQuery{Words: typed, Limit: limit + len(rules.removed)})
		if err != nil {
			return nil, err
		}
		documents = slices.DeleteFunc(documents, func(d graph.Document) bool { return rules.removed[d.ID] })
		documents = documents[:min(limit, len(documents))]
		readings, err := r.readings(mapped(documents, documentID))
		wanted := sets.Of(mapped(typed, words.Plain)...)
		return mapped(documents, func(d graph.Document) Hit { return snippet(d, readings[d.ID].Text, wanted) }), err
	})
}

// snippet cuts out the run of words that has the most of the wanted ones.
func snippet(document graph.Document, text string, wanted sets.Set) Hit {
	const lead, length = 8, 30
	all := slices.Collect(words.Scan(text))
	hit := Hit{Document: document, Matches: []graph.Span{}}
	var best []words.Word
	most := -1
	for i, word := range all {
		if i > 0 && !wanted[words.Plain(word.Text)] {
			continue
		}
		window, found := all[max(0, i-lead):min(len(all), max(0, i-lead)+length)], sets.Set{}
		for _, w := range window {
			if plain := words.Plain(w.Text); wanted[plain] {
				found.Add(plain)
			}
		}
		if len(found) > most {
			best, most = window, len(found)
		}
	}
	if best == nil {
		return hit
	}
	hit.Start, hit.End = best[0].Start, best[len(best)-1].End
	hit.Snippet = string([]rune(text)[hit.Start:hit.End])
	for _, word := range best {
		if wanted[words.Plain(word.Text)] {
			hit.Matches = append(hit.Matches, graph.Span{Start: word.Start - hit.Start, End: word.End - hit.Start})
		}
	}
	return hit
}

// Pair is two entities that are mentioned in the same articles. It is no claim that they are linked.
type Pair struct {
	A         string `json:"a"`
	B         string `json:"b"`
	Documents int    `json:"documents"`
}

// Together counts the articles that each pair of some entities shares, the most first.
func (g *Graph) Together(ctx context.Context, ids []string) ([]Pair, error) {
	return view(ctx, g, func(r *reader) ([]Pair, error) {
		entities, err := r.inOrder(ids)
		if err != nil {
			return nil, err
		}
		appearances, err := r.under(appearanceKeys, mapped(entities, entityID))
		byDocument, shared := map[string][]string{}, map[[2]string]int{}
		for _, appearance := range appearances {
			if document, entity := segment(appearance.Key, 0), segment(appearance.Key, 2); document != graph.AnalystDocument {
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
	})
}
