package derive

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
)

const (
	// weighed is how many of the best-ranked matches are compared with a query.
	weighed = 100
	// mostWords bounds the work of a pasted page.
	mostWords = 12
)

// How well a name answers a query, best first.
const (
	wholeName = iota
	wholeWords
	wordStarts
	withSlips
	noMatch = 1 << 20
)

// Search finds entities by the starts of the words of their names and aliases,
// best first. It ignores case and accents, and forgives a slip in a word.
func (g *Graph) Search(ctx context.Context, query string, types []graph.EntityType, limit int) ([]graph.Entity, error) {
	if err := (graph.Filter{Types: types}).Validate(); err != nil {
		return nil, err
	}
	return view(ctx, g, func(r *reader) ([]graph.Entity, error) { return r.search(query, orAll(types), limitOrDefault(limit)) })
}

func (r *reader) search(query string, types []graph.EntityType, limit int) ([]graph.Entity, error) {
	typed := mapped(words.Split(query), clip)
	typed = typed[:min(len(typed), mostWords)]
	found, fit := []graph.Entity{}, map[string]int{}
	for _, attempt := range attempts(typed) {
		entities, err := r.queries.Entities(r.ctx, graph.EntityQuery{Words: attempt, Types: types, Limit: max(limit, weighed)})
		if err != nil {
			return nil, err
		}
		for _, entity := range entities {
			if _, seen := fit[entity.ID]; !seen && (entity.Rank > 0 || entity.Hidden) {
				if fit[entity.ID] = fitOf(entity, typed); fit[entity.ID] < noMatch {
					found = append(found, entity)
				}
			}
		}
		if len(found) >= min(limit, 5) {
			break
		}
	}
	// A well-known name that starts with the query beats an obscure one that equals it.
	merit := func(e graph.Entity) int { return (e.Rank + 1) * []int{16, 4, 1, 1}[min(fit[e.ID], withSlips)] }
	slices.SortFunc(found, func(a, b graph.Entity) int {
		return cmp.Or(max(fit[a.ID], wordStarts)-max(fit[b.ID], wordStarts), merit(b)-merit(a), byRank(a, b))
	})
	return found[:min(limit, len(found))], nil
}

// attempts lists the words to ask the store for: as typed, then run together, then cut short before a likely slip.
func attempts(typed []string) (all [][]string) {
	if len(typed) == 0 {
		return nil
	}
	add := func(attempt []string) {
		if len(attempt) > 0 && !slices.ContainsFunc(all, func(known []string) bool { return slices.Equal(known, attempt) }) {
			all = append(all, attempt)
		}
	}
	add(typed)
	add([]string{clip(strings.Join(typed, ""))})
	if !slices.ContainsFunc(typed, func(word string) bool { return slipsAllowed(word) > 0 }) {
		return all
	}
	add(mapped(typed, soundTerm))
	for _, length := range []int{4, 2, 1} {
		add(mapped(typed, func(word string) string { return string([]rune(word)[:min(length, len([]rune(word)))]) }))
	}
	return all
}

// soundTerm is a word without its vowels and doubled letters, which transliterations
// and slips mostly keep. A leading underscore, which no word has, keeps it from the plain terms.
func soundTerm(word string) string {
	if slipsAllowed(word) == 0 {
		return word
	}
	letters := slices.DeleteFunc([]rune(word), func(r rune) bool { return strings.ContainsRune("aeiouyh", r) })
	return clip("_" + string(slices.Compact(letters)))
}

func slipsAllowed(word string) int { return min(2, len([]rune(word))/4) }

func fitOf(entity graph.Entity, typed []string) int {
	best := fitWords(slices.DeleteFunc(slices.Clone(entity.Terms), func(term string) bool { return term[0] == '_' }), typed)
	joined := strings.Join(typed, "")
	for _, name := range append([]string{entity.Name}, entity.Aliases...) {
		if key := words.Key(name); key == joined {
			return wholeName
		} else if strings.HasPrefix(key, joined) {
			best = min(best, wordStarts)
		}
	}
	return best
}

func fitWords(terms, typed []string) int {
	fit, slips := wholeWords, 0
	for _, word := range typed {
		if slices.Contains(terms, word) {
			continue
		}
		nearest := noMatch
		for _, term := range terms {
			nearest = min(nearest, prefixDistance([]rune(word), []rune(term)))
		}
		if nearest > slipsAllowed(word) {
			return noMatch
		}
		fit, slips = wordStarts, slips+nearest
	}
	return fit + slips
}

// prefixDistance counts the letters to add, drop, change or swap to make word the start of term.
func prefixDistance(word, term []rune) int {
	var twoBack, oneBack []int
	row := make([]int, len(term)+1)
	for j := range row {
		row[j] = j
	}
	for i, letter := range word {
		twoBack, oneBack, row = oneBack, row, make([]int, len(term)+1)
		row[0] = i + 1
		for j, other := range term {
			row[j+1] = min(oneBack[j+1], row[j], oneBack[j]) + 1
			if letter == other {
				row[j+1] = oneBack[j]
			} else if i > 0 && j > 0 && letter == term[j-1] && word[i-1] == other {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
	}
	return slices.Min(row)
}

// Find returns the one entity with this id, name or alias. Otherwise its error lists the nearest.
func (g *Graph) Find(ctx context.Context, name string) (graph.Entity, error) {
	return view(ctx, g, func(r *reader) (graph.Entity, error) {
		if byID, err := r.resolve([]string{name}); err != nil || len(byID) > 0 {
			return byID[name], err
		}
		near, err := r.search(name, nil, weighed)
		if err != nil {
			return graph.Entity{}, err
		}
		exact := slices.DeleteFunc(slices.Clone(near), func(e graph.Entity) bool { return !goesBy(e, name) })
		if own := slices.DeleteFunc(slices.Clone(exact), func(e graph.Entity) bool { return !sameName([]string{name}, []string{e.Name}) }); len(own) == 1 && own[0].ID == exact[0].ID {
			exact = own
		}
		switch {
		case len(exact) == 1:
			return exact[0], nil
		case len(exact) > 1:
			return graph.Entity{}, graph.Invalidf("%q is ambiguous; use the id of one of: %s", name, describe(exact))
		case len(near) == 0:
			if near, err = r.searchEachWord(name); err != nil || len(near) == 0 {
				return graph.Entity{}, cmp.Or(err, graph.NotFoundf("no entity is named %q, or anything like it", name))
			}
		}
		return graph.Entity{}, graph.NotFoundf("no entity is named %q; the nearest are: %s", name, describe(near))
	})
}

func goesBy(e graph.Entity, name string) bool {
	return sameName([]string{name}, append([]string{e.Name}, e.Aliases...))
}

func (r *reader) searchEachWord(name string) (near []graph.Entity, err error) {
	seen, typed := sets.Set{}, words.Split(name)
	for _, word := range typed[:min(len(typed), mostWords)] {
		found, err := r.search(word, nil, 3)
		if err != nil {
			return nil, err
		}
		for _, entity := range found {
			if !seen[entity.ID] {
				near, seen[entity.ID] = append(near, entity), true
			}
		}
	}
	return near, nil
}

func describe(entities []graph.Entity) string {
	return strings.Join(mapped(entities[:min(len(entities), 5)], func(e graph.Entity) string {
		return fmt.Sprintf("%s (%s, %s, id %s)", e.Name, e.Type, plural(e.Documents, "article", "articles"), e.ID)
	}), "; ")
}
