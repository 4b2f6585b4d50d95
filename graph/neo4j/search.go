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
)

// mostWords keeps a search within Lucene's limit on clauses.
const mostWords = 200

// commonTerms is the number of matches past which walking the entities by rank finds the best ones sooner.
const commonTerms = 2000

func (q queries) searchDocuments(ctx context.Context, query graph.DocumentQuery) ([]graph.Document, error) {
	match, some := query.Text()
	if !some {
		return nil, nil
	}
	if len(query.Words) > mostWords {
		return nil, graph.Invalidf("a search can have %d words at most", mostWords)
	}
	if query.Limit == 0 {
		query.Limit = math.MaxInt32
	}
	return fetch(ctx, q, scanJSON[graph.Document], nil)(statement("search-documents"), fields{"search": lucene(match), "limit": query.Limit})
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

// rareTerms returns a Lucene query for the entities that have all these prefixes, or nothing if they are many.
func (q queries) rareTerms(ctx context.Context, prefixes []string) (string, error) {
	var clauses []string
	for _, prefix := range prefixes[:min(len(prefixes), mostWords)] {
		if prefix != "" {
			clauses = append(clauses, "+"+escapeLucene(clip(prefix, longestWord))+"*")
		}
	}
	if len(clauses) == 0 {
		return "", nil
	}
	search := strings.Join(clauses, " ")
	rows, err := q.run(ctx, statement("count-terms"), fields{"search": search, "limit": commonTerms})
	if err != nil || rows[0][0] == int64(commonTerms) {
		return "", err
	}
	return search, nil
}

// withTerms selects among the entities that a Lucene query finds.
func (s *selection) withTerms(search string) (string, fields) {
	s.bind("search", search)
	return s.finish("CALL db.index.fulltext.queryNodes('hearsay_entity_terms', $in.search) YIELD node AS n WHERE " +
		strings.Join(s.conditions, " AND ") + " WITH n, n." + s.order + " AS place" + s.cut())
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
