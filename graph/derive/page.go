package derive

import (
	"fmt"
	"strconv"
	"strings"

	"hearsay/graph"
)

const defaultLimit = 50

// Page asks for part of a list. Its zero value is the first 50.
type Page struct {
	// Cursor is the Next of the page before.
	Cursor string
	Limit  int
}

// List is a page of items. Next is empty on the last page.
type List[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty"`
}

func limitOrDefault(limit int) int {
	if limit <= 0 {
		return defaultLimit
	}
	return min(limit, 1<<30)
}

func (p Page) limit() int { return limitOrDefault(p.Limit) }

func (p Page) position() (*graph.Position, error) {
	if p.Cursor == "" {
		return nil, nil
	}
	number, id, _ := strings.Cut(p.Cursor, ".")
	score, err := strconv.ParseInt(number, 10, 48)
	if err != nil || score < 0 {
		return nil, graph.Invalidf("cursor %q is not one that an earlier page gave", p.Cursor)
	}
	return &graph.Position{Score: int(score), ID: id}, nil
}

func cursor(position graph.Position) string { return fmt.Sprintf("%d.%s", position.Score, position.ID) }

// page returns a page of the records under a prefix, and the cursor of the next.
func (r *reader) page(prefix string, page Page) (records []graph.Record, next string, err error) {
	if records, err = r.scan(prefix, prefix+page.Cursor, page.limit()+1); len(records) > page.limit() {
		records = records[:page.limit()]
		next = records[len(records)-1].Key[len(prefix):]
	}
	return records, next, err
}
