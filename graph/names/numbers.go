package names

import (
	"strconv"
	"strings"
)

// numbers gives the value of each way to write one: 2, II, Two, Second.
var numbers = func() map[string]int {
	all := map[string]int{}
	for _, line := range lines("numbers.txt") {
		words := strings.Fields(line)
		value, _ := strconv.Atoi(words[0]) // each line starts with its digits
		for _, word := range words {
			all[word] = value
		}
	}
	return all
}()

// Number reports whether a folded word is a number, which tells a fund or a ship from the next in its series.
func Number(word string) bool { return numbers[word] > 0 || hasDigit(word) }

// inDigits writes a folded number one way, and leaves other words alone.
func inDigits(word string) string {
	if value := numbers[word]; value > 0 {
		return strconv.Itoa(value)
	}
	return strings.TrimLeft(word[:len(word)-1], "0") + word[len(word)-1:]
}

// withWholeNumbers drops the "No." before a number, and makes one word of "Forty-Four".
func withWholeNumbers(words []string) (whole []string) {
	for i := 0; i < len(words); i++ {
		word, next := words[i], ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		switch tens, units := numbers[word], numbers[next]; {
		case (word == "no" || word == "nr" || word == "number") && Number(next):
		case strings.HasSuffix(word, "ty") && tens > 0 && 0 < units && units < 10:
			whole, i = append(whole, strconv.Itoa(tens+units)), i+1
		default:
			whole = append(whole, word)
		}
	}
	return whole
}
