package textquery

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
)

func TestAMalformedQuerySaysWhatToChange(t *testing.T) {
	for query, want := range map[string]string{
		`"pleaded guilty`: "never closed", `(a OR b`: "never closed", `a) b`: "no ( before", `()`: "missing before )", `""`: "no word between",
		`a OR`: "ends where", `OR a`: "missing before OR", `a AND AND b`: "missing before AND", `a AND b OR c`: "add brackets",
		`a - b`: "stands alone", `--a`: "one - is enough", `a | b`: "write OR", `a|b`: "write OR", `!a`: "write -",
		`*ship`: "only wildcard", `b*be`: "only wildcard", `wom?n`: "only wildcard", `"pleaded guil*"`: "only wildcard", `*`: "only wildcard",
		`"a b"~3`: "nearness", `a NEAR/3 b`: "nearness", `author:ruiz`: "not a field", `title:`: "ends where", `title:(date:2019)`: "inside title:",
		`date:March`: "not a date", `date:>2019`: "not a date", `date:2019-02-30`: "not a date", `date:2021..2019`: "backwards",
		strings.Repeat("word ", 41): "40 words",
	} {
		if _, err := Parse(query); !errors.Is(err, graph.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", query, err, want)
		}
	}
}

func TestEverydayPunctuationIsNoFault(t *testing.T) {
	for _, query := range []string{"Who owns Norvik?", "Exclusive: AT&T, O'Brien & Co. at 10:30", "Norvik-backed $2.5m — +port", "\xff a"} {
		if node, err := Parse(query); node == nil || err != nil {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestAnyQueryIsReadOrRefused(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"a", "USA", "é", " ", " OR ", " AND ", "-", "(", ")", `"`, "“", "*", "title:", "date:", "2019", "..", "\xff"})
	rapid.Check(t, func(t *rapid.T) {
		node, err := Parse(strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(t, "pieces"), ""))
		if err != nil && !errors.Is(err, graph.ErrInvalid) {
			t.Fatal(err)
		}
		if node != nil {
			text := NewText("é a USA")
			text.Snippet(text.Marks(node.Wanted()))
		}
	})
}
