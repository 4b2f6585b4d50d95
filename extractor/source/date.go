package source

import "fmt"

// DateOrder says how to read a date such as 01/02/2024. It is a flag value.
type DateOrder string

// The orders. With none, an ambiguous date is left out and gets a warning.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// Set implements flag.Value.
func (o *DateOrder) Set(value string) error {
	if order := DateOrder(value); order != DayFirst && order != MonthFirst {
		return fmt.Errorf("want %s or %s", DayFirst, MonthFirst)
	}
	*o = DateOrder(value)
	return nil
}

func (o *DateOrder) String() string { return string(*o) }

// Type names the value in a command's help.
func (*DateOrder) Type() string { return "dmy|mdy" }
