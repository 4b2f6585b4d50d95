package names

import (
	"slices"
	"strings"
	"testing"
)

func TestCleanAndKey(t *testing.T) {
	for _, c := range []struct{ span, clean, key string }{
		{"the  Harbour\u00a0Party’s", "Harbour Party", "harbourparty"},
		{"“Nor\u00advik.", "Norvik", "norvik"},
		{"U.S", "U.S.", "us"},
		{"Côte d’Ivoire,", "Côte d’Ivoire", "cotedivoire"},
		{"O'Neill & Łaski", "O'Neill & Łaski", "oneillandlaski"},
		{"--", "", ""},
	} {
		if clean := Clean(c.span); clean != c.clean || Key(clean) != c.key {
			t.Errorf("%q: got %q and %q, want %q and %q", c.span, clean, Key(clean), c.clean, c.key)
		}
	}
}

func TestEndsInPatronymic(t *testing.T) {
	for name, want := range map[string]bool{
		"Oleg Pavlovich": true, "Olha Ivanivna": true, "Pyotr Ilyich": true, "Олег Павлович": true, "Pavlovich": false, "Oleg Drevin": false, "Oleg pavlovich": false,
	} {
		if EndsInPatronymic(name) != want {
			t.Errorf("%s: got %v", name, !want)
		}
	}
}

func TestParsePerson(t *testing.T) {
	for _, c := range []struct {
		text, name, words, generation string
		sex                           Sex
	}{
		{"Former Vice-President Ana Ruiz MP", "Ana Ruiz", "ana ruiz", "", Female},
		{"Mrs. Ruiz", "Ruiz", "ruiz", "", Female},
		{"J.R. van der Berg, Jnr", "J.R. van der Berg, Jnr", "j r berg", "jr", 0},
		{"Ben Major", "Ben Major", "ben major", "", Male},
		{"King Harald V", "King Harald V", "harald", "v", Male},
		{"Queen Margrethe II", "Queen Margrethe II", "margrethe", "ii", Female},
		{"President", "", "", "", 0},
	} {
		p := ParsePerson(c.text)
		if p.Name != c.name || strings.Join(p.Words, " ") != c.words || p.Generation != c.generation || p.Sex() != c.sex {
			t.Errorf("%s: got %+v, sex %d", c.text, p, p.Sex())
		}
	}
}

func TestAlike(t *testing.T) {
	for pair, want := range map[string]bool{
		"yousef yusef": true, "mahmoud mahmud": true, "qasim kassim": true, "lindqvist lindqivst": true, "hussein hussain": true,
		"hassan hussein": false, "tyler tellier": false, "iran iraq": false, "gambia zambia": false, "daniel daniela": false, "flight17 flight18": false,
	} {
		if a, b, _ := strings.Cut(pair, " "); Alike(a, b) != want || Alike(b, a) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}

func TestOrganizations(t *testing.T) {
	for a, b := range map[string]string{
		"Norvik Shipping Co., Ltd.":      "The Norvik Shipping Company",
		"Ministry of Foreign Affairs":    "Foreign Ministry",
		"Department of Defence":          "Defense Department",
		"United Nations Harbour Mission": "U.N. Harbor Mission",
	} {
		if x, y := CoreKey(Core(a)), CoreKey(Core(b)); x != y {
			t.Errorf("%s is %s, but %s is %s", a, x, b, y)
		}
	}
	if !Generic(Core("National Electoral Commission")) || Generic(Core("Norvik Bank")) {
		t.Error("a name is generic when all of its words are")
	}
	if got := Initials("the Bank of Norvik Ltd"); !slices.Equal(got, []string{"bn", "bnl", "bonl"}) {
		t.Errorf("got initials %v", got)
	}
}

func TestEveryListedNameMeansItsOwnRow(t *testing.T) {
	for _, row := range rows("countries.txt") {
		usual := strings.TrimPrefix(row[0][0], "~")
		for i, lookUp := range []func(string) Meaning{Place, Place, Nationality} {
			for _, variant := range row[i] {
				meaning := lookUp(Key(variant))
				isRow := func(listed *Listed) bool { return listed != nil && listed.Name == usual }
				if variant[0] == '?' && !slices.ContainsFunc(meaning.Possible, isRow) || variant[0] != '?' && !isRow(meaning.Usual) {
					t.Errorf("%s does not lead to %s", variant, usual)
				}
			}
		}
	}
	if got := Place(Key("Federal Republic of Nigeria")).Usual; got == nil || got.Name != "Nigeria" {
		t.Errorf("a form of state leads to %v", got)
	}
}
