package english

import "testing"

func TestNumbersDatesAndVerbsAreSpelledOut(t *testing.T) {
	for want, got := range map[string]string{
		"1, 4–6, 9": Numbers([]int{9, 4, 1, 6, 5, 4}), "1,234,567 entities": Count(1234567, "entity"), "1,234.5": Number(1234.5),
		"2 January 2010": Date("2010-01-02"), "January 2010": Date("2010-01"), "2010": Date("2010"),
		"owned or had a stake in": Past("owns or has a stake in"), "supplied": Past("supplies"), "led": Past("leads"),
		"are members of": OfMany("is a member of"), "oppose or criticise": OfMany("opposes or criticises"), "were charged": OfMany("was charged"),
		"supplying": Gerund("supplies"), "owning or having a stake in": Gerund("owns or has a stake in"), "being part of": Gerund("is part of"),
		"having taken legal or police action against": Gerund("took legal or police action against"),
		"have been charged":                           Infinitive("was charged"), "control": Infinitive("controls"),
		"was allegedly sued": WithAdverb("allegedly", "was sued"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
