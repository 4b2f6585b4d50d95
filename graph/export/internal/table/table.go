// Package table gives entities, links and claims as rows of typed cells, for spreadsheets and network files.
package table

import (
	"strconv"

	"hearsay/graph"
)

// Column is one cell of each row. Its values all have one type: string, int, float64, Number or bool.
type Column[T any] struct {
	Name  string
	Value func(*T) any
}

// Number is a quantity that a row may lack. Zero is then an empty cell, and not a sum of nothing.
type Number float64

// Zero is a value of the column's type.
func (c Column[T]) Zero() any { return c.Value(new(T)) }

// Text spells a cell's value.
func Text(value any) string {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case Number:
		if value != 0 {
			return Text(float64(value))
		}
	case bool:
		return strconv.FormatBool(value)
	}
	text, _ := value.(string)
	return text
}

// predicate never gives a denial the name that a fact has, so a filter on FUNDS finds no denial.
func predicate(p graph.Predicate, denied bool) string {
	if denied {
		return "DENIED_" + string(p)
	}
	return string(p)
}
