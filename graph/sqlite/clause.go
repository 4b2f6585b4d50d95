package sqlite

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
)

// listed stands for a list of any length that is bound as one argument by list.
const listed = `(SELECT value FROM json_each(?))`

// beyond sorts after any character, so prefix+beyond ends the range of a prefix.
const beyond = "\U0010FFFF"

func list[T ~string](values []T) string {
	data, _ := json.Marshal(slices.Compact(slices.Sorted(slices.Values(values)))) // strings always encode
	return string(data)
}

// clause builds a WHERE clause with its arguments.
type clause struct {
	conditions []string
	args       []any
}

func (c *clause) add(condition string, args ...any) {
	c.conditions = append(c.conditions, condition)
	c.args = append(c.args, args...)
}

func (c *clause) after(column string, position *graph.Position) {
	if position != nil {
		c.add("("+column+", id) > (?, ?)", -position.Score, position.ID)
	}
}

func (c *clause) String() string {
	if len(c.conditions) == 0 {
		return ""
	}
	return " WHERE " + strings.Join(c.conditions, " AND ")
}

func within[T ~string](c *clause, column string, values []T) {
	if values != nil {
		c.add(column+" IN "+listed, list(values))
	}
}

func orderBy(columns string, limit int) string {
	if limit <= 0 {
		limit = -1
	}
	return fmt.Sprintf(" ORDER BY %s LIMIT %d", columns, limit)
}

// decode reads a row whose first column is a struct as JSON.
func decode(rows *sql.Rows, into any, others ...any) error {
	var data sql.RawBytes
	if err := rows.Scan(append([]any{&data}, others...)...); err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

func decoded[T any](rows *sql.Rows) (T, error) {
	var item T
	err := decode(rows, &item)
	return item, err
}

func scalar[T any](rows *sql.Rows) (T, error) {
	var value T
	err := rows.Scan(&value)
	return value, err
}
