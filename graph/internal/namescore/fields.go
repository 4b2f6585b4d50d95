package namescore

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/graph/names"
)

// alternatives adds the names that a list puts in one field: "Harbour Front/Dock Guard". "Tarvo A/S" is one name.
func alternatives(texts []string) []string {
	all := slices.Clip(texts[:min(len(texts), mostNames)])
	for _, text := range all {
		if parts := strings.Split(text, "/"); len(parts) == 2 && min(len(names.Key(parts[0])), len(names.Key(parts[1]))) > 5 && strings.ContainsAny(strings.TrimSpace(parts[0]), " -") {
			all = append(all, strings.TrimSpace(parts[0]), strings.TrimSpace(parts[1]))
		}
	}
	return all
}

// shortestCut is the fewest letters left by the 35 characters that bank messages and old databases allow a name.
const shortestCut = 28

// cutShort finds a long name that stops in the middle of a word of another.
func cutShort(news, listed []string) Match {
	cuts := func(short, whole string) bool {
		if len(short) < shortestCut || len(whole) <= len(short) || !strings.EqualFold(whole[:len(short)], short) {
			return false
		}
		a, b := names.Words(short), names.Words(whole)
		n := len(a) - 1
		return len(names.Key(short)) >= shortestCut && n < len(b) && a[n] != b[n] && !names.Number(b[n])
	}
	for _, a := range news {
		for _, b := range listed {
			if cuts(a, b) || cuts(b, a) {
				return Match{0.8, a, b, fmt.Sprintf("“%s” resembles “%s” (a long name cut short)", a, b)}
			}
		}
	}
	return Match{}
}
