package sqlite

import (
	"context"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// indexed is a text as it is given to the index. FTS5 alone would leave "ø" and "ß" as they are, unlike the other store.
func indexed(text string) string { return strings.Join(words.Split(text), " ") }

func (t *transaction) searchDocuments(ctx context.Context, query graph.DocumentQuery) ([]graph.Document, error) {
	match, some := query.Text()
	if !some {
		return nil, nil
	}
	return collect(ctx, t, decoded[graph.Document], `SELECT data FROM (SELECT rowid AS number, bm25(document_words, 3, 1) AS score
		FROM document_words(?)`+orderBy("score", query.Limit)+`) JOIN documents USING (number) ORDER BY score, id`, fts(match))
}

// fts writes a condition in the query language of FTS5.
func fts(match graph.TextMatch) string {
	joined := func(parts []graph.TextMatch, operator string) string {
		return "(" + strings.Join(lists.Map(parts, fts), operator) + ")"
	}
	switch {
	case match.Any != nil:
		return joined(match.Any, " OR ")
	case match.None != nil:
		return "(" + joined(match.All, " AND ") + " NOT " + joined(match.None, " OR ") + ")"
	case match.All != nil:
		return joined(match.All, " AND ")
	}
	column, star, typed := "", "", strings.Join(match.Phrase, " ")
	if match.Title {
		column = "title: "
	}
	if match.Prefix {
		star = "*"
	}
	phrase := func(text string) string { return column + `"` + strings.ReplaceAll(text, `"`, `""`) + `"` + star }
	if plain := indexed(typed); plain != typed {
		// The first release indexed texts as they were written.
		return "(" + phrase(plain) + " OR " + phrase(typed) + ")"
	}
	return phrase(typed)
}
