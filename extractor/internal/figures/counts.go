package figures

import (
	"slices"
	"strings"
)

// counts has each word for a small number at its index.
var counts = []string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// Headcount gives how many a description says that it stands for, as "the three men" does, or 0.
func Headcount(description string) int {
	for word := range strings.FieldsSeq(strings.ToLower(description)) {
		if word == "both" || word == "pair" || word == "couple" {
			return 2
		}
		if count := slices.Index(counts, word); count > 0 {
			return count
		}
	}
	return 0
}
