package neo4j

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/terms"
)

// mostWords keeps a search within Lucene's limit on clauses.
const mostWords = 200

// commonTerms is the number of matches from which the best-ranked entities are tried first.
const commonTerms = 8000

func (q queries) searchDocuments(ctx context.Context, query graph.DocumentQuery) ([]graph.Document, error) {
	match, some := query.Text()
	if !some {
		return nil, nil
	}
	if len(query.Words) > mostWords {
		return nil, graph.Invalidf("a search can have %d words at most", mostWords)
	}
	if query.OnlyIDs && query.Limit == 0 {
		return q.matchingIDs(ctx, lucene(match))
	}
	if query.Limit == 0 {
		query.Limit = math.MaxInt32
	}
	return fetch(ctx, q, scanJSON[graph.Document], nil)(request{statement("search-documents"), []string{"document"}, fields{"search": lucene(match), "limit": query.Limit}})
}

func (q queries) matchingIDs(ctx context.Context, search string) ([]graph.Document, error) {
	folded, err := q.run(ctx, statement("match-documents"), fields{"search": search})
	return lists.Map(unfolded(folded), func(r row) graph.Document { return graph.Document{ID: text(r[0])} }), err
}

// lucene writes a condition in Lucene's query language.
func lucene(match graph.TextMatch) string {
	if match.Phrase == nil {
		signed := func(sign string, parts []graph.TextMatch) []string {
			return lists.Map(parts, func(part graph.TextMatch) string { return sign + lucene(part) })
		}
		return "(" + strings.Join(slices.Concat(signed("", match.Any), signed("+", match.All), signed("-", match.None)), " ") + ")"
	}
	text := strings.Join(lists.Map(searchWords(strings.Join(match.Phrase, " ")), escapeLucene), " ")
	if match.Prefix {
		text += "*"
	} else {
		text = `"` + text + `"`
	}
	if match.Title {
		return "titleWords:" + text
	}
	return fmt.Sprintf("(titleWords:%s^3 textWords:%[1]s)", text)
}

// searchEntities never walks far among entities that may lack the words, since common words can be rare together, or in one type.
func (q queries) searchEntities(ctx context.Context, s selection, query graph.EntityQuery, get func(request) ([]graph.Entity, error)) ([]graph.Entity, error) {
	words, clauses := terms.Needed(query.Words), []string{}
	for _, word := range words[:min(len(words), mostWords)] {
		clauses = append(clauses, "+"+escapeLucene(clip(word, longestWord))+"*")
	}
	s.bind("search", strings.Join(clauses, " "))
	if words[0] == "" {
		s.bind("search", "*:*")
	}
	count, err := q.run(ctx, statement("count-terms"), fields{"search": s.in["search"], "limit": commonTerms})
	if err != nil || count[0][0] == int64(0) {
		return nil, err
	}
	if count[0][0] == int64(commonTerms) && s.limit > 0 {
		for _, triedEach := range []int{10, 50} {
			if found, err := get(s.amongBest(query.Types, words, triedEach*s.limit)); err != nil || len(found) == s.limit {
				return found, err
			}
		}
	}
	oneOf(&s, "hearsayType", query.Types)
	s.having(words)
	return get(s.finish("CALL db.index.fulltext.queryNodes('hearsay_entity_terms', $in.search) YIELD node AS n WHERE " +
		strings.Join(s.conditions, " AND ") + " WITH n, n." + s.order + " AS place" + s.cut()))
}

const hasWords = "all(word IN $in.words WHERE n.hearsayTerms CONTAINS ' ' + word)"

// having keeps the entities that have some words, unless those are nil.
func (s *selection) having(words []string) {
	if words != nil {
		s.where(hasWords, "words", words)
	}
}

// amongBest selects those that have some words, of so many of the best entities of some types.
func (s selection) amongBest(types []graph.EntityType, words []string, tried int) request {
	s.bind("words", words)
	s.bind("wanted", s.limit)
	s.seeks, s.limit = seeksOr(types, graph.EntityTypes()), tried
	return s.finish(s.merged(equal("hearsayType", s.order)) + " WHERE " + hasWords + " WITH n LIMIT $in.wanted")
}

// escapeLucene leaves no character an operator, nor any word: those are in capitals.
func escapeLucene(word string) string {
	var escaped strings.Builder
	for _, r := range word {
		if !unicode.IsLower(r) && !unicode.IsDigit(r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
