package wording

import (
	"strings"
	"testing"

	"hearsay/graph"
)

// An id here is a name, after a letter for its type.
func names(id string) graph.Entity {
	kinds := map[byte]graph.EntityType{'P': graph.Person, 'O': graph.Organization, 'L': graph.Place, 'G': graph.Group, 'E': graph.Event}
	return graph.Entity{Type: kinds[id[0]], Name: id[2:]}
}

func by(id string) *string { return &id }

type claims = []graph.Evidence

func TestASentenceSaysNoMoreThanItsClaims(t *testing.T) {
	const funds, stated, reported, alleged, denied = "O:Norvik/FUNDS/O:Harbour Party", graph.Stated, graph.Reported, graph.Alleged, graph.Denied
	for _, c := range []struct {
		link   string
		claims claims
		want   string
	}{
		{funds, claims{{Stance: stated}}, "An article states that Norvik funds the Harbour Party."},
		{funds, claims{{Stance: stated, Outlet: "AP"}, {Stance: stated, Document: "b"}}, "AP and one other article state that Norvik funds the Harbour Party."},
		{funds, claims{{Stance: reported}}, "It is reported that Norvik funds the Harbour Party."},
		{funds, claims{{Stance: denied}}, "It is denied that Norvik funds the Harbour Party."},
		{funds, claims{{Stance: denied, Source: by("G:Officials of the bank")}}, "Officials of the bank deny that Norvik funds the Harbour Party."},
		{
			funds,
			claims{
				{Stance: denied, Source: by("P:Ali Sadr")},
				{Stance: reported, Source: by("G:officials"), SourceWords: "Two U.S. officials", Credit: "NBC News", Quote: "So two U.S. officials told NBC."},
			},
			"Two U.S. officials told NBC News that Norvik funds the Harbour Party; Ali Sadr denies it.",
		},
		{
			funds, claims{{Stance: reported, Source: by("P:Ana Ruiz"), Credit: "NBC", Quote: "Ruiz told the court so, NBC reported."}},
			"Ana Ruiz said that Norvik funds the Harbour Party.",
		},
		{
			funds, claims{{Stance: alleged, Source: by("G:critics"), SourceWords: "they"}, {Stance: stated, Outlet: "AP"}, {Stance: alleged}, {Stance: denied}},
			"AP states that Norvik funds the Harbour Party; critics alleged the same; it is denied.",
		},
		{
			funds,
			claims{
				{Stance: reported, Source: by("P:A")}, {Stance: reported, Source: by("P:B")}, {Stance: reported, Source: by("P:A")},
				{Stance: reported, Source: by("P:C")}, {Stance: reported, Source: by("P:D")}, {Stance: reported, Source: by("P:E")},
			},
			"A, B, C and two other sources said that Norvik funds the Harbour Party.",
		},
		{
			funds,
			claims{
				{Stance: reported, Source: by("G:sources"), Document: "copy", Origin: "first", Repeats: "first"},
				{Stance: reported, Source: by("G:two officials"), Document: "first", Origin: "first"},
			},
			"Two officials said that Norvik funds the Harbour Party.",
		},
		{funds, claims{{Stance: stated, Document: graph.AnalystDocument}}, "The analyst states that Norvik funds the Harbour Party."},
		{
			funds, claims{{Stance: alleged, Source: by("P:Ana Ruiz"), Document: graph.AnalystDocument}},
			"By the analyst's account, Ana Ruiz alleged that Norvik funds the Harbour Party.",
		},
		{"G:Three lawyers/MEMBER_OF/O:Norvik", claims{{Stance: stated, Former: true}}, "An article states that three lawyers were formerly members of Norvik."},
		{"L:United States/PROSECUTES/P:Ana Ruiz", claims{{Stance: stated}}, "An article states that the United States took legal or police action against Ana Ruiz."},
		{
			"P:Ana Ruiz/LEADS/O:Norvik", claims{{Stance: stated, Former: true, Post: "chair"}, {Stance: alleged, Source: by("P:Ali Sadr")}},
			"An article states that Ana Ruiz formerly led Norvik (as chair); Ali Sadr alleged that Ana Ruiz leads Norvik.",
		},
		{
			"P:Ana Ruiz/INVOLVED_IN/E:Attack on Lyon",
			claims{{Stance: stated, Role: graph.Victim}, {Stance: alleged, Role: graph.Perpetrator}, {Stance: denied, Role: graph.Perpetrator, Source: by("P:Ana Ruiz")}},
			"An article states that Ana Ruiz was a victim of the Attack on Lyon; it is alleged that Ana Ruiz was a perpetrator of the Attack on Lyon; " +
				"Ana Ruiz denies that Ana Ruiz was a perpetrator of the Attack on Lyon.",
		},
	} {
		parts := strings.Split(c.link, "/")
		link := graph.Link{Subject: parts[0], Predicate: graph.Predicate(parts[1]), Object: parts[2], Claims: c.claims}
		if got := Tell(link, names).Sentence(); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestEveryPresentTenseVerbHasItsOtherForms(t *testing.T) {
	for _, predicate := range graph.Predicates() {
		for _, form := range []string{verb(graph.Link{Predicate: predicate}, "", true, false), verb(graph.Link{Predicate: predicate}, "", false, true)} {
			if first, _, _ := strings.Cut(form, " "); strings.HasSuffix(first, "s") && first != "was" {
				t.Errorf("%s gives %q", predicate, form)
			}
		}
	}
}

func TestSupportCountsArticlesAndOriginsOnEachSide(t *testing.T) {
	link := graph.Link{Origins: 1, DenialOrigins: 1, Claims: claims{{Document: "a"}, {Document: "b"}, {Document: "a"}, {Document: "a", Stance: graph.Denied}}}
	if got, want := Support(link), "Two articles, one origin; denied in one article."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbersAndDatesAreSpelledOut(t *testing.T) {
	for want, got := range map[string]string{
		"1, 4–6, 9": Numbers([]int{9, 4, 1, 6, 5, 4}), "1,234,567 entities": Count(1234567, "entity"),
		"2 January 2010": Date("2010-01-02"), "January 2010": Date("2010-01"), "2010": Date("2010"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
