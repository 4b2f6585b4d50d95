package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/terms"
)

const (
	// fewEntities are read sooner than another word's terms are, or than they are found by rank.
	fewEntities = 2000
	// commonTerms is the number of a word's terms from which the best-ranked entities are tried first, triedEach for each that is wanted.
	commonTerms, triedEach = 20000, 10
)

// Entities implements graph.Queries.
func (t *transaction) Entities(ctx context.Context, query graph.EntityQuery) ([]graph.Entity, error) {
	s := entitySelection{transaction: t, place: "place", limit: query.Limit, score: func(e graph.Entity) int { return e.Rank }}
	if query.Speakers {
		s.place, s.score = "said_place", func(e graph.Entity) int { return e.Said }
		s.where.add("said_place < 0")
	}
	within(&s.where, "id", query.IDs)
	within(&s.where, "type", query.Types)
	s.where.after(s.place, query.After)
	switch {
	case query.Words != nil && len(query.Words) == 0:
		return nil, nil
	case query.Words == nil || query.IDs != nil:
		return s.read(ctx, s.where, query.Words, query.IDs == nil)
	}
	return s.search(ctx, terms.Needed(query.Words))
}

// entitySelection is a query but for its words.
type entitySelection struct {
	*transaction
	where clause
	// place is the column of the score.
	place string
	score func(graph.Entity) int
	limit int
}

// read gives the first entities that meet some conditions and have some words. It walks them by rank, or else sorts them.
func (s *entitySelection) read(ctx context.Context, where clause, words []string, walk bool) ([]graph.Entity, error) {
	for _, word := range words {
		where.add("instr(terms, ?)", " "+word)
	}
	rows, order := where.String(), s.place+", id"
	if !walk {
		order = "+" + order // the sign keeps the planner from the index of all entities
	}
	if s.limit > 0 {
		rows = ` WHERE number IN (SELECT number FROM entities` + rows + orderBy(order, s.limit) + `)`
	}
	entities, err := collect(ctx, s.transaction, scanEntity, `SELECT data, terms, state FROM entities`+rows, where.args...)
	slices.SortFunc(entities, func(a, b graph.Entity) int {
		return cmp.Or(cmp.Compare(s.score(b), s.score(a)), strings.Compare(a.ID, b.ID))
	})
	return entities, err
}

// search never walks far among entities that may lack the words, since common words can be rare together.
func (s *entitySelection) search(ctx context.Context, words []string) ([]graph.Entity, error) {
	counts := map[string]int{}
	for _, word := range words {
		count, err := collect(ctx, s.transaction, scalar[int], `SELECT count(*) FROM (SELECT 1 FROM entity_terms WHERE term >= ? AND term < ? LIMIT ?)`, word, word+beyond, commonTerms)
		if err != nil || count[0] == 0 {
			return nil, err
		}
		counts[word] = count[0]
	}
	slices.SortStableFunc(words, func(a, b string) int { return counts[a] - counts[b] })
	if counts[words[0]] == commonTerms && s.limit > 0 {
		var best clause
		best.add(`number IN (SELECT number FROM entities`+s.where.String()+orderBy(s.place+", id", triedEach*s.limit)+`)`, s.where.args...)
		if entities, err := s.read(ctx, best, words, false); err != nil || len(entities) == s.limit {
			return entities, err
		}
	}
	numbers, err := s.having(ctx, words)
	if err != nil || len(numbers) == 0 {
		return nil, err
	}
	if len(numbers) > fewEntities && s.limit > 0 {
		if numbers, err = s.first(ctx, numbers); err != nil {
			return nil, err
		}
	}
	list, err := json.Marshal(numbers)
	if err != nil {
		return nil, err
	}
	s.where.add("number IN "+listed, string(list))
	return s.read(ctx, s.where, words, false)
}

// having gives the numbers of the entities that have some words or, once those are few, the first of the words.
// It joins the lists itself, which takes a seventh of the time that INTERSECT does.
func (t *transaction) having(ctx context.Context, words []string) (numbers []int, err error) {
	var before numberSet
	for i, word := range words {
		if i > 0 && len(numbers) <= fewEntities {
			break
		}
		list, err := collect(ctx, t, scalar[string], `SELECT coalesce(group_concat(entity), '') FROM entity_terms WHERE term >= ? AND term < ?`, word, word+beyond)
		if err != nil {
			return nil, err
		}
		var now numberSet
		numbers = numbers[:0]
		for text := range strings.SplitSeq(list[0], ",") {
			if number, err := strconv.Atoi(text); err == nil && (i == 0 || before.has(number)) && !now.has(number) {
				now.add(number)
				numbers = append(numbers, number)
			}
		}
		before = now
	}
	return numbers, nil
}

// first keeps the best of some entities. It walks the index, and reads none of them.
func (s *entitySelection) first(ctx context.Context, numbers []int) ([]int, error) {
	var among numberSet
	for _, number := range numbers {
		among.add(number)
	}
	errEnough, best := errors.New("enough"), make([]int, 0, min(s.limit, len(numbers)))
	_, err := collect(ctx, s.transaction, func(rows *sql.Rows) (none struct{}, err error) {
		number, err := scalar[int64](rows)
		if err == nil && among.has(int(number)) {
			if best = append(best, int(number)); len(best) == cap(best) {
				err = errEnough
			}
		}
		return none, err
	}, `SELECT number FROM entities`+s.where.String()+orderBy(s.place+", id", 0), s.where.args...)
	if errors.Is(err, errEnough) {
		err = nil
	}
	return best, err
}

// numberSet has a bit for each row's number.
type numberSet []uint64

func (s numberSet) has(number int) bool {
	return number/64 < len(s) && s[number/64]&(1<<(number%64)) != 0
}

func (s *numberSet) add(number int) {
	if more := number/64 + 1 - len(*s); more > 0 {
		*s = append(*s, make([]uint64, more)...)
	}
	(*s)[number/64] |= 1 << (number % 64)
}

func scanEntity(rows *sql.Rows) (entity graph.Entity, err error) {
	var all string
	if err = decode(rows, &entity, &all, &entity.State); all != "" {
		entity.Terms = strings.Fields(all)
	}
	return entity, err
}
