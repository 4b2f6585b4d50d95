package plain

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func TestText(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"a byline is not joined to its outlet":  {"By Kari Dahl\nFjord Post\nThe firm denied it.", "By Kari Dahl\n\nFjord Post\n\nThe firm denied it."},
		"a title is joined to its name":         {"She met Dr.\nMøller in the\nUnited States.", "She met Dr. Møller in the United States."},
		"a name is joined across a full line":   {"The court in Oslo heard on Tuesday from the treasurer, Ana\nRuiz, who said that the firm had paid for both of the last\ncampaigns.", "The court in Oslo heard on Tuesday from the treasurer, Ana Ruiz, who said that the firm had paid for both of the last campaigns."},
		"list items stay apart":                 {"They are:\n- Ana Ruiz and\n- Tomas Berg", "They are:\n\n- Ana Ruiz and\n\n- Tomas Berg"},
		"a compound keeps its hyphen":           {"the motorcycle-\nborne men", "the motorcycle-borne men"},
		"a word spelled whole elsewhere closes": {"Norvik said that Nor-\nvik paid.", "Norvik said that Norvik paid."},
		"a soft hyphen closes":                  {"Nor\u00ad\nvik paid.", "Norvik paid."},
		"a hanging hyphen keeps its space":      {"both pro-\nand anti-tax groups", "both pro- and anti-tax groups"},
		"double encoding is undone":             {"JosÃ© â€œsaidâ€\u009d so in SÃO PAULO.", "José “said” so in SÃO PAULO."},
		"only whole entities are decoded":       {"AT&T &amp; R&D; &notice; &#233;", "AT&T & R&D; &notice; é"},
		"a footnote mark leaves a name":         {"Karl Dresk² sold 5 km² to Brelko.¹⁴", "Karl Dresk sold 5 km² to Brelko."},
		"ligatures and colour codes go":         {"\x1b[32mthe ﬁrm\x1b[0m\x00", "the firm"},
	} {
		if got := Text(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, declared, want string }{
		{"Jos\xe9\x92s", "", "José’s"},
		{"José and\nRen\xe9", "", "José and\nRené"},
		{"caf\xe9", "", "café"},
		{"\x93caf\xe9\x85\x94 \x93no\x94", "", "“café…” “no”"},
		{"Wa\xb3\xeasa", "iso-8859-2", "Wałęsa"},
		{"Wałęsa", "iso-8859-2", "Wałęsa"},
	} {
		if got := Decode([]byte(c.data), c.declared); got != c.want {
			t.Errorf("Decode(%q, %q) = %q, want %q", c.data, c.declared, got, c.want)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("\xef\xbb\xbfNor\u00ad\r\nvik and the Oslo-\nbased Jose\u0301 &amp; Mr.\n\n  Berg."))
	f.Fuzz(func(t *testing.T, data []byte) {
		text := Text(Decode(data, ""))
		lone := strings.ReplaceAll(text, "\n\n", "")
		if !utf8.ValidString(text) || !norm.NFC.IsNormalString(text) || strings.ContainsAny(lone, "\n\r\x00"+softHyphen) {
			t.Errorf("not clean: %q", text)
		}
		Headline(text)
	})
}
