// Package english spells counts, lists, dates and names within a sentence, and inflects verbs. It knows nothing of claims.
package english

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Capital starts a text with a capital.
func Capital(text string) string {
	if first, size := utf8.DecodeRuneInString(text); unicode.IsLower(first) {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

var smallNumbers = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// Count is "one article", "five articles" or "1,200 entities".
func Count(n int, noun string) string {
	if stem, ok := strings.CutSuffix(noun, "y"); n != 1 && ok {
		noun = stem + "ies"
	} else if n != 1 {
		noun += "s"
	}
	if n < len(smallNumbers) {
		return smallNumbers[n] + " " + noun
	}
	return Number(float64(n)) + " " + noun
}

// Number has commas between its thousands.
func Number(n float64) string {
	digits := strconv.FormatFloat(n, 'f', -1, 64)
	whole, _, _ := strings.Cut(digits, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// MostListed is how many items a List names before it counts the rest.
const MostListed = 3

// List is "A, B and C", or "A, B, C and two other sources" for the noun "other source".
func List(items []string, others string) string {
	if len(items) > MostListed+1 {
		items = append(slices.Clone(items[:MostListed]), Count(len(items)-MostListed, others))
	}
	return All(items)
}

// All is "A, B and C", however many there are.
func All(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Date spells a date at the precision that it was given: "2010", "January 2010" or "12 January 2010".
func Date(date string) string {
	for _, form := range [][2]string{{time.DateOnly, "2 January 2006"}, {"2006-01", "January 2006"}} {
		if len(date) == len(form[0]) {
			if parsed, err := time.Parse(form[0], date); err == nil {
				return parsed.Format(form[1])
			}
		}
	}
	return date
}

// Numbers writes ascending numbers with their runs joined: "1, 4–6".
func Numbers(numbers []int) string {
	var parts []string
	for _, run := range Runs(numbers) {
		if parts = append(parts, strconv.Itoa(run[0])); run[1] > run[0] {
			parts[len(parts)-1] += "–" + strconv.Itoa(run[1])
		}
	}
	return strings.Join(parts, ", ")
}

// Runs gives the first and last of each run of consecutive numbers, in ascending order.
func Runs(numbers []int) (runs [][2]int) {
	for _, n := range slices.Sorted(slices.Values(numbers)) {
		if last := len(runs) - 1; last >= 0 && n <= runs[last][1]+1 {
			runs[last][1] = n
		} else {
			runs = append(runs, [2]int{n, n})
		}
	}
	return runs
}

// Joined joins the parts that are not empty.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Stop ends a sentence with one full stop.
func Stop(sentence string) string { return strings.TrimSuffix(sentence, ".") + "." }
