package names

import "strings"

var sounds = strings.NewReplacer(
	"sch", "sh", "tch", "ch", "dzh", "j", "dj", "j", "ph", "f", "ck", "k", "q", "k", "dh", "d", "th", "t", "gh", "g",
	"ou", "u", "oo", "u", "o", "u", "ee", "i", "e", "i", "y", "i", "w", "v", "x", "ks",
)

// Sound is the same for a folded word's usual transliterations: Mujahideen and
// Mojahedin, Yusuf and Yousef do not all agree, so callers allow a Slip on top.
// It keeps "a" apart from the other vowels, which tells Khomeini from Khamenei.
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
	if a == b || len(a)-len(b) > 1 || len(a) < 6 || a[0] != b[0] || strings.ContainsAny(a+b, "0123456789") {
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

// Alike reports whether two folded words are equal, two transliterations of one word, or a slip apart.
func Alike(a, b string) bool {
	if a == b {
		return true
	}
	if min(len(a), len(b)) < 4 || feminine(a, b) || feminine(b, a) {
		return false
	}
	return Slip(a, b) || Sound(a) == Sound(b)
}

// feminine reports whether a is the woman's form of b: Daniela, Ivanova, Roberta.
func feminine(a, b string) bool {
	stem, found := strings.CutSuffix(a, "a")
	return found && (b == stem || b == stem+"o")
}
