package figures

import "strings"

// Headcount gives how many a description says that it stands for, as "the three men" does, or 0.
func Headcount(description string) int {
	for word := range strings.FieldsSeq(strings.ToLower(description)) {
		if word == "both" || word == "pair" || word == "couple" {
			return 2
		}
		if count := numbers[word]; count >= 2 && count <= 10 {
			return int(count)
		}
	}
	return 0
}
