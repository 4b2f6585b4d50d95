package records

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

// PageSize is a limit, or the default one for 0.
func PageSize(limit int) int {
	if limit <= 0 {
		return defaultLimit
	}
	return min(limit, 1<<30)
}

// Size is how many items the page takes.
func (p Page) Size() int { return PageSize(p.Limit) }

// Position reads a cursor that Cursor wrote. It is nil for the first page.
func (p Page) Position() (*graph.Position, error) {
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

// Cursor writes the cursor of what follows a position.
func Cursor(position graph.Position) string { return fmt.Sprintf("%d.%s", position.Score, position.ID) }

// PositionOf is a link's place in the order by weight.
func PositionOf(link graph.Link) *graph.Position {
	return &graph.Position{Score: link.Weight, ID: link.ID}
}

// page returns a page of the records under a prefix, and the cursor of the next.
func (r *Reader) page(prefix string, page Page) (records []graph.Record, next string, err error) {
	if records, err = r.scan(prefix, prefix+page.Cursor, page.Size()+1); len(records) > page.Size() {
		records = records[:page.Size()]
		next = records[len(records)-1].Key[len(prefix):]
	}
	return records, next, err
}
