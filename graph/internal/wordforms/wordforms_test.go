package wordforms

import (
	"slices"
	"strings"
	"testing"
)

func TestEachFormFindsTheOthers(t *testing.T) {
	for _, family := range []string{
		"bribe bribes bribed bribing", "pay pays paid paying", "company companies", "ban bans banned banning",
		"tax taxes taxed", "sue sues sued", "deny denies denied denying", "woman women", "kickback kickbacks",
	} {
		for word := range strings.FieldsSeq(family) {
			for other := range strings.FieldsSeq(family) {
				if !slices.Contains(Of(word), other) {
					t.Errorf("%s does not find %s: %v", word, other, Of(word))
				}
			}
		}
	}
}

func TestLookalikesStayApart(t *testing.T) {
	for _, pair := range [][2]string{{"news", "new"}, {"fined", "fin"}, {"car", "cared"}, {"us", "used"}, {"university", "universe"}, {"found", "find"}} {
		if slices.Contains(Of(pair[0]), pair[1]) {
			t.Errorf("%s finds %s", pair[0], pair[1])
		}
	}
}
