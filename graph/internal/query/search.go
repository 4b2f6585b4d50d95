package query

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/terms"
	"hearsay/graph/internal/words"
)

const (
	// mostCompared is how many of the best-ranked matches are compared with a query.
	mostCompared = 100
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

// Search finds entities by the starts of the words of their names and aliases, best first.
func (r *Reader) Search(query string, types []graph.EntityType, limit int) ([]graph.Entity, error) {
	if err := (graph.Filter{Types: types}).Validate(); err != nil {
		return nil, err
	}
	return r.search(query, orAll(types), records.PageSize(limit))
}

// StartsName reports whether Search finds anything without forgiving a slip.
func (r *Reader) StartsName(query string) (bool, error) {
	for _, attempt := range asTyped(wordsOf(query)) {
		if entities, err := r.FindEntities(graph.EntityQuery{Words: attempt, Limit: 1}); err != nil || len(entities) > 0 {
			return err == nil, err
		}
	}
	countries, err := r.countriesNamed(query)
	return len(countries) > 0, err
}

func wordsOf(query string) []string {
	typed := lists.Map(words.Split(query), terms.Clip)
	return typed[:min(len(typed), mostWords)]
}

// asTyped lists the words, and then the same run together.
func asTyped(typed []string) [][]string {
	switch len(typed) {
	case 0:
		return nil
	case 1:
		return [][]string{typed}
	}
	return [][]string{typed, {terms.Clip(strings.Join(typed, ""))}}
}

func (r *Reader) search(query string, types []graph.EntityType, limit int) ([]graph.Entity, error) {
	typed := wordsOf(query)
	found, fit := []graph.Entity{}, map[string]int{}
	for _, attempt := range attempts(typed) {
		if len(found) > 0 && len(attempt) > 2 && !slices.ContainsFunc(attempt, func(word string) bool { return utf8.RuneCountInString(word) > 1 }) && !slices.Equal(attempt, typed) {
			break // few names have so many initials, and the store reads a tenth of its terms for each
		}
		entities, err := r.FindEntities(graph.EntityQuery{Words: attempt, Types: types, Limit: max(limit, mostCompared)})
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
	countries, err := r.countriesNamed(query)
	countries = lists.Filter(countries, func(e graph.Entity) bool { return allows(types, e.Type) })
	found = slices.DeleteFunc(found, func(e graph.Entity) bool { return len(countries) > 0 && e.ID == countries[0].ID })
	found = slices.Insert(found, 0, countries[:min(len(countries), 1)]...)
	return found[:min(limit, len(found))], err
}

// attempts lists the words to ask the store for: as typed, and then cut short before a likely slip.
func attempts(typed []string) [][]string {
	all := asTyped(typed)
	add := func(attempt []string) {
		if len(attempt) > 0 && !slices.ContainsFunc(all, func(known []string) bool { return slices.Equal(known, attempt) }) {
			all = append(all, attempt)
		}
	}
	if !slices.ContainsFunc(typed, func(word string) bool { return terms.SlipsAllowed(word) > 0 }) {
		return all
	}
	add(lists.Map(typed, terms.Sound))
	for _, length := range []int{4, 2, 1} {
		add(lists.Map(typed, func(word string) string { return string([]rune(word)[:min(length, len([]rune(word)))]) }))
	}
	return all
}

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

func fitWords(indexed, typed []string) int {
	fit, slips := wholeWords, 0
	for _, word := range typed {
		if slices.Contains(indexed, word) {
			continue
		}
		nearest := noMatch
		for _, term := range indexed {
			nearest = min(nearest, prefixDistance([]rune(word), []rune(term)))
		}
		if nearest > terms.SlipsAllowed(word) {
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
