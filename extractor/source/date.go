package source

import (
	"fmt"
	"strings"

	"hearsay/extractor/source/internal/dates"
)

// DateOrder says how to read a date such as 01/02/2024. It is a flag value.
type DateOrder string

// The orders. With none, an ambiguous date is left out and gets a warning.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// Set implements flag.Value.
func (o *DateOrder) Set(value string) error {
	order := DateOrder(strings.ToLower(value))
	if order != DayFirst && order != MonthFirst {
		return fmt.Errorf("use %s or %s", DayFirst, MonthFirst)
	}
	*o = order
	return nil
}

func (o *DateOrder) String() string { return string(*o) }

// Type names the value in a command's help.
func (*DateOrder) Type() string { return "dmy|mdy" }

func (o *DateOrder) order() dates.Order {
	return map[DateOrder]dates.Order{DayFirst: dates.DayFirst, MonthFirst: dates.MonthFirst}[*o]
}
