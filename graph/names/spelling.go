package names

import (
	"slices"
	"strings"
)

// longestWord keeps a run of junk from costing the square of its length.
const longestWord = 40

var sounds = strings.NewReplacer(
	"sch", "sh", "tch", "ch", "dzh", "j", "dj", "j", "ph", "f", "ck", "k", "q", "k", "dh", "d", "th", "t", "gh", "g",
	"ou", "u", "oo", "u", "o", "u", "ee", "i", "e", "i", "y", "i", "w", "v", "x", "ks",
)

// Sound is the same for a folded word's usual transliterations: Mahmoud and Mahmud,
// Qasim and Kassem. Scripts that leave vowels out blur e with i and o with u, but seldom either with a.
func Sound(word string) string {
	spelt := sounds.Replace(word)
	sound := make([]byte, 0, len(spelt))
	for i := range len(spelt) {
		if i == 0 || spelt[i] != spelt[i-1] || spelt[i] < 'a' || spelt[i] > 'z' {
			sound = append(sound, spelt[i])
		}
	}
	if n := len(sound); n > 4 && sound[n-1] == 'h' && sound[n-2] == 'a' {
		sound = sound[:n-1]
	}
	return string(sound)
}

// Slip reports whether one letter changed, added, dropped or swapped with the
// next turns a into b. Short words and numbers have no slips: Iran is not Iraq.
func Slip(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if a == b || len(a)-len(b) > 1 || len(a) < 6 || a[0] != b[0] || hasDigit(a) || hasDigit(b) {
		return false
	}
	i := 0
	for i < len(b) && a[i] == b[i] {
		i++
	}
	if len(a) > len(b) {
		return a[i+1:] == b[i:]
	}
	return a[i+1:] == b[i+1:] || i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}

func hasDigit(word string) bool { return strings.ContainsAny(word, "0123456789") }

// Alike reports whether two folded words are equal, two transliterations of one word, or a slip apart.
func Alike(a, b string) bool {
	if a == b {
		return true
	}
	if min(len(a), len(b)) < 4 || max(len(a), len(b)) > longestWord || !sameOpening(a[0], b[0]) || feminine(a, b) || feminine(b, a) {
		return false
	}
	return Slip(a, b) || Sound(a) == Sound(b) && distance(a, b) <= max(2, max(len(a), len(b))*2/5)
}

// distance counts the letters to change, add or drop to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			diagonal, row[j+1] = row[j+1], min(change, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// sameOpening reports whether words that start with these letters can sound the same.
func sameOpening(a, b byte) bool {
	return a == b || slices.ContainsFunc([]string{"kqx", "eiy", "ou", "vw", "dj", "fp", "ct"}, func(letters string) bool {
		return strings.IndexByte(letters, a) >= 0 && strings.IndexByte(letters, b) >= 0
	})
}

// feminine reports whether a is the woman's form of b: Daniela, Ivanova, Roberta.
func feminine(a, b string) bool {
	stem, found := strings.CutSuffix(a, "a")
	return found && (b == stem || b == stem+"o")
}
