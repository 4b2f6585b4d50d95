package names

import (
	"cmp"
	"slices"
	"strings"
)

// longestWord keeps a run of junk from costing the square of its length.
const longestWord = 40

var sounds = strings.NewReplacer(
	"shch", "sh", "tsch", "ch", "dsch", "j", "sch", "sh", "tch", "ch", "dzh", "j", "dj", "j", "zh", "j", "tz", "ts", "ph", "f", "ck", "k",
	"q", "k", "dh", "d", "th", "t", "gh", "g", "ou", "u", "oo", "u", "o", "u", "ee", "i", "e", "i", "y", "i", "w", "v", "x", "ks",
)

// Sound is the same for a folded word's usual transliterations: Mahmoud and Mahmud,
// Qasim and Kassem. Scripts that leave vowels out blur e with i and o with u, but seldom either with a.
func Sound(word string) string {
	sound := sounds.Replace(word)
	if n := len(sound); n > 5 && (strings.HasSuffix(sound, "vs") || strings.HasSuffix(sound, "js")) { // Latvian adds it to every man's name
		sound = sound[:n-1]
	}
	if n := len(sound); n > 4 && strings.HasSuffix(sound, "ij") {
		sound = sound[:n-1]
	}
	sound = undouble(sound)
	if n := len(sound); n > 4 && strings.HasSuffix(sound, "ah") {
		return sound[:n-1]
	}
	return sound
}

func undouble(word string) string {
	single := make([]byte, 0, len(word))
	for i := range len(word) {
		if i == 0 || word[i] != word[i-1] || word[i] < 'a' || word[i] > 'z' {
			single = append(single, word[i])
		}
	}
	return string(single)
}

// Slip reports whether one letter changed, added, dropped or swapped with the
// next turns a into b. Short words and numbers have no slips: Iran is not Iraq.
func Slip(a, b string) bool {
	return max(len(a), len(b)) > 5 && oneEdit(a, b) && a[0] == b[0] && !hasDigit(a) && !hasDigit(b)
}

func oneEdit(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if a == b || len(a)-len(b) > 1 {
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

func hasDigit(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return '0' <= r && r <= '9' })
}

// CompareWords says how two folded words differ.
func CompareWords(a, b string) Difference { return compareWords(newWord(a), newWord(b)) }

// Alike reports whether two folded words are equal, two transliterations of one word, or a slip apart.
func Alike(a, b string) bool {
	return CompareWords(a, b).Within(BySpelling | ByScript | ByMisprint | ByKnownNames)
}

// sameSound holds for two words of one Sound, unless most of their letters differ: Tyler is not Tellier.
func sameSound(a, b word) bool {
	x, y := slavicEnds(a.text), slavicEnds(b.text)
	return a.sound == b.sound && distance(x, y) <= max(2, max(len(x), len(y))*2/5)
}

// slavicEnds writes one way the two places where romanizations differ most: Yevgeny, Evgenii.
func slavicEnds(word string) string {
	for _, ending := range []string{"ii", "iy", "ij", "yi", "yy", "yj"} {
		if stem, found := strings.CutSuffix(word, ending); found {
			word = stem + "y"
		}
	}
	if strings.HasPrefix(word, "ye") {
		return word[1:]
	}
	return word
}

// swaps pairs each spelling within a Sound with those that other languages write in its place.
// They are by the first letter of the first spelling, or of the second when the first is no letter.
var swaps = func() (all [256][][2]string) {
	for _, line := range lines("swaps.txt") {
		spellings := strings.Fields(line)
		for _, a := range spellings {
			for _, b := range spellings {
				if pair := [2]string{strings.Trim(a, "-"), strings.Trim(b, "-")}; a != b {
					first := cmp.Or(pair[0], pair[1])[0]
					all[first] = append(all[first], pair)
				}
			}
		}
	}
	return all
}()

// swapped reports whether at most so many swaps turn one Sound into another.
func swapped(a, b string, most int) bool {
	if a == b || most == 0 {
		return a == b
	}
	fits := func(pair [2]string) bool {
		return strings.HasPrefix(a, pair[0]) && strings.HasPrefix(b, pair[1]) && swapped(a[len(pair[0]):], b[len(pair[1]):], most-1)
	}
	if a != "" && slices.ContainsFunc(swaps[a[0]], fits) {
		return true
	}
	if a != "" && b != "" && a[0] == b[0] {
		return swapped(a[1:], b[1:], most)
	}
	return b != "" && slices.ContainsFunc(swaps[b[0]], fits)
}

var consonants = strings.NewReplacer(
	"ch", "s", "sh", "s", "ts", "s", "ci", "s", "c", "k", "g", "k", "z", "s", "j", "", "p", "b", "d", "t", "f", "", "v", "", "h", "",
	"a", "", "i", "", "u", "",
)

// Skeleton is what is left of a folded word, in any script, without the letters on which its spellings
// disagree. Words that compare as spellings of each other nearly always share it, so it serves as a key.
func Skeleton(folded string) string {
	sound := newWord(folded).sound
	if skeleton := undouble(consonants.Replace(sound)); skeleton != "" {
		return skeleton
	}
	return "0"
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

// feminine reports whether a is the woman's form of b: Daniela, Ivanova, Roberta.
func feminine(a, b string) bool {
	stem, found := strings.CutSuffix(a, "a")
	return found && (b == stem || b == stem+"o" || strings.HasSuffix(stem, "skay") && strings.HasPrefix(b, stem[:len(stem)-2]))
}
