package wording

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

//go:embed words.txt
var wordLists string

var lists = sync.OnceValue(func() map[string]sets.Set {
	all, name := map[string]sets.Set{}, ""
	for line := range strings.Lines(wordLists) {
		if strings.HasPrefix(line, "[") {
			name = strings.Trim(line, "[]\r\n")
			all[name] = sets.Set{}
		} else if name != "" && !strings.HasPrefix(line, "#") {
			all[name].Add(strings.Fields(line)...)
		}
	}
	return all
})

func listed(list, word string) bool { return lists()[list][strings.ToLower(word)] }

// head is the word that a phrase is about: "officials" in "two officials of the bank".
func head(phrase string) string {
	last := ""
	for word := range strings.FieldsSeq(phrase) {
		if last != "" && listed("joints", word) {
			break
		}
		last = word
	}
	return strings.ToLower(last)
}

func plural(description string) bool {
	word := head(description)
	return listed("plurals", word) || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us")
}

// article is "the " for a name that needs it.
func article(entity graph.Entity) string {
	name, _, _ := strings.Cut(entity.Name, " (")
	first, _, several := strings.Cut(name, " ")
	switch {
	case entity.Type == graph.Person, entity.Type == graph.Group, strings.EqualFold(first, "the"):
		return ""
	case entity.Type == graph.Event, several && listed("bodies", head(name)) && !strings.HasSuffix(name, " University"), listed("lone", name):
		return "the "
	}
	return ""
}

// midSentence takes the capital off a description that had it only from its place.
func midSentence(description string) string {
	if first, rest, _ := strings.Cut(description, " "); listed("openers", first) {
		return strings.TrimSpace(strings.ToLower(first) + " " + rest)
	}
	return description
}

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
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " " + noun
}

const mostListed = 3

// List is "A, B and C", or "A, B, C and two other sources" for the noun "other source".
func List(items []string, others string) string {
	if len(items) > mostListed+1 {
		items = append(slices.Clone(items[:mostListed]), Count(len(items)-mostListed, others))
	}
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
