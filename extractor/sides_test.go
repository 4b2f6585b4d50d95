package extractor

import (
	"strings"
	"testing"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// sentenceOf gives an article of one ASCII sentence, a claim that quotes it, and a way to point at its names.
func sentenceOf(text string) (*article, assemble.Claim, func(string, model.MentionType) *mention) {
	var c assemble.Claim
	c.End, c.Stance = len(text), graph.Stated
	return &article{text: []rune(text)}, c, func(name string, kind model.MentionType) *mention {
		at := strings.Index(text, name)
		return &mention{Mention: model.Mention{Stretch: model.Stretch{Start: at, End: at + len(name)}, Type: kind, Sentence: model.Stretch{End: len(text)}}}
	}
}

func TestAStepIsNotTakenAgainstAPlaintiffOrAnEmployer(t *testing.T) {
	for _, c := range []struct {
		text string
		step graph.Act
		want bool
	}{
		{"Norvik is suing the port.", graph.ActSued, false},
		{"Norvik, a shipper, has filed for bankruptcy.", graph.ActSued, false},
		{"Berg brought the suit on behalf of Tarvo and Norvik.", graph.ActSued, false},
		{"A judge threw out an attempt by the shipper Norvik to stop the sale.", graph.ActCleared, false},
		{"A judge dismissed Norvik's claims.", graph.ActCleared, false},
		{"A judge dismissed Norvik's indictment.", graph.ActCleared, true},
		{"Tarvo filed a case against Norvik suing for damages.", graph.ActSued, true},
		{"Berg brought the suit on behalf of Tarvo against Norvik.", graph.ActSued, true},
		{"A manager at the shipper Norvik pleaded guilty.", graph.ActPleadedGuilty, false},
		{"Two former Norvik executives were charged.", graph.ActCharged, false},
		{"Norvik and two executives were charged.", graph.ActCharged, true},
	} {
		a, _, name := sentenceOf(c.text)
		if got := a.mayFace(name("Norvik", model.Organization), c.step); got != c.want {
			t.Errorf("%s: got %v", c.text, got)
		}
	}
}

func TestOnlyABuyerBought(t *testing.T) {
	for text, want := range map[string]string{
		"Norvik bought Tarvo for $9.":            "bought",
		"Tarvo was sold to Norvik for $9.":       "bought",
		"Norvik has sold Tarvo in a $9 deal.":    "former",
		"Norvik's sale of Tarvo raised $9.":      "former",
		"Norvik put up $9 to keep Tarvo afloat.": "holds",
		"Norvik sold a mine to the giant Tarvo.": "none",
	} {
		a, c, name := sentenceOf(text)
		c.Act, c.Amount = graph.ActBought, graph.Amount{Value: 9}
		got := "holds"
		switch {
		case !a.heedSale(&c, name("Norvik", model.Organization), name("Tarvo", model.Organization)):
			got = "none"
		case (c.Act == graph.ActBought) == c.Amount.IsZero():
			got = "a price without a purchase, or the reverse"
		case c.Act == graph.ActBought:
			got = "bought"
		case c.Former:
			got = "former"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAFirmIsNotItsUnit(t *testing.T) {
	for text, want := range map[string]bool{"It bought Tarvo's main shipping arm.": true, "It bought the Tarvo unit.": false, "It bought Tarvo's shares.": false} {
		a, _, name := sentenceOf(text)
		if got := a.onlyItsUnit(name("Tarvo", model.Organization)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestALiftedSanctionHasEndedAndDoesNotTakeTheDateOfItsLifting(t *testing.T) {
	for text, want := range map[string]struct {
		former bool
		date   string
	}{
		"Kenya lifted its ban on Norvik in 2020.":                    {true, ""},
		"In 2020 Kenya removed Norvik from its blacklist.":           {true, ""},
		"Kenya imposed a ban on Norvik in 2020, which was lifted.":   {true, "2020"},
		"Kenya's 2020 ban on Norvik will be lifted.":                 {false, "2020"},
		"Kenya has not lifted its 2020 ban on Norvik.":               {false, "2020"},
		"In 2020 Kenya lifted one ban, and put a new one on Norvik.": {false, "2020"},
	} {
		a, c, _ := sentenceOf(text)
		c.Date = "2020"
		if a.heedLifting(&c); c.Former != want.former || c.Date != want.date {
			t.Errorf("%s: former is %v, and the date %q", text, c.Former, c.Date)
		}
	}
}

func TestAPostThatCannotBeIsNotGiven(t *testing.T) {
	for _, c := range []struct {
		text, post, object string
		kind               graph.EntityType
		want               bool
	}{
		{"Ruiz is Africa's first such president.", "president", "Africa", graph.Place, false},
		{"Ruiz is South Africa's president.", "president", "South Africa", graph.Place, true},
		{"Lord Ruiz of Tarvo spoke.", "Lord", "Tarvo", graph.Place, false},
		{"Ruiz is Lord Mayor of Tarvo.", "Lord Mayor", "Tarvo", graph.Place, true},
		{"Ruiz is the ambassador to Kenya.", "ambassador", "Kenya", graph.Place, false},
		{"Harbour Party Gov. Ruiz spoke.", "Gov.", "Harbour Party", graph.Organization, false},
		{"Harbour Party chair Ruiz spoke.", "chair", "Harbour Party", graph.Organization, true},
	} {
		a, claim, name := sentenceOf(c.text)
		claim.Predicate, claim.Post = graph.Leads, c.post
		holder, object := a.draft.AddEntity(graph.ReadingEntity{Type: graph.Person}), a.draft.AddEntity(graph.ReadingEntity{Type: c.kind, Name: c.object})
		if got := a.canHold(claim, holder, object, name(c.object, model.Place)); got != c.want {
			t.Errorf("%s: got %v", c.text, got)
		}
	}
}

func TestAPluralHasNoMoreMembersThanItCounts(t *testing.T) {
	a, _, _ := sentenceOf("")
	plural := &mention{Mention: model.Mention{Antecedent: model.Choice{0.35, 0.2, 0.45}}}
	for _, name := range []string{"Ruiz", "Berg", "Hale"} {
		named := &mention{}
		named.standFor(a.draft.AddEntity(graph.ReadingEntity{Type: graph.Person, Name: name}), 1)
		plural.neighbours = append(plural.neighbours, named)
	}
	for _, words := range []string{"the men", "two officials and a middleman"} {
		if members, _ := membersOf(plural, words); len(members) != 3 {
			t.Errorf("%s are %d", words, len(members))
		}
	}
	if members, _ := membersOf(plural, "the two men"); len(members) != 2 || members[0].Name != "Ruiz" || members[1].Name != "Hale" {
		t.Errorf("the two men are %v", members)
	}
}
