package sqlite

import (
	"context"
	"database/sql"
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
	if query.OnlyIDs && query.Limit == 0 {
		return t.matchingIDs(ctx, fts(match))
	}
	return collect(ctx, t, decoded[graph.Document], `SELECT data FROM (SELECT rowid AS number, bm25(document_words, 3, 1) AS score
		FROM document_words(?)`+orderBy("score", query.Limit)+`) JOIN documents USING (number) ORDER BY score, id`, fts(match))
}

// matchingIDs reads the index of ids for many matches, since each row of the table takes a page of its own.
func (t *transaction) matchingIDs(ctx context.Context, match string) ([]graph.Document, error) {
	const many = 2000
	count, err := collect(ctx, t, scalar[int], `SELECT count(*) FROM (SELECT 1 FROM document_words(?) LIMIT ?)`, match, many)
	if err != nil {
		return nil, err
	}
	number := "number"
	if count[0] == many {
		number = "+number"
	}
	return collect(ctx, t, func(rows *sql.Rows) (document graph.Document, err error) {
		err = rows.Scan(&document.ID)
		return document, err
	}, `SELECT id FROM documents WHERE `+number+` IN (SELECT rowid FROM document_words(?))`, match)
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
