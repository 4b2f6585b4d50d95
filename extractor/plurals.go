package extractor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/internal/figures"
	"hearsay/graph"
)

// plural matches, in lower case, a reference that can stand for several: "they", "both firms", "the two men", "the defendants".
var plural = regexp.MustCompile(`^(they|them|their)$|\b(both|two|three|four|five|six|pair|couple|duo|trio|men|women)\b|[^su]s$`)

// The network shares its choice evenly among a plural's members, so each must have a fair part of what the likeliest has.
const leastMemberShare = 0.25

// membersOf gives the people or bodies that a plural stands for, or nil if it does not stand for several.
func membersOf(m *mention, words string) (members []*entity, certainty float32) {
	if !plural.MatchString(words) {
		return nil, 0
	}
	sums, top := map[*entity]float32{}, float32(0)
	for i, p := range m.Antecedent {
		other := m.neighbours[i]
		for _, e := range other.entities {
			if _, seen := sums[e]; !seen {
				members = append(members, e)
			}
			sums[e] += p * other.certainty / float32(len(other.entities))
			top = max(top, sums[e])
		}
	}
	members = slices.DeleteFunc(members, func(e *entity) bool { return sums[e] < leastMemberShare*top })
	if count := figures.Headcount(words); count > 0 && len(members) > count && !strings.Contains(words, " and ") {
		// One more than "the four men" would be a stranger to their deed, such as their victim.
		likeliest := slices.SortedStableFunc(slices.Values(members), func(x, y *entity) int { return cmp.Compare(sums[y], sums[x]) })
		members = slices.DeleteFunc(members, func(e *entity) bool { return slices.Contains(likeliest[count:], e) })
	}
	if len(members) < 2 || slices.ContainsFunc(members, func(e *entity) bool { return e.Type == graph.Group }) {
		return nil, 0
	}
	for _, e := range members {
		certainty += sums[e]
	}
	return members, min(certainty, 1)
}
