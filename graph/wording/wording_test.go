package wording

import (
	"regexp"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// An id here is a name, after a letter for its type.
func names(id string) graph.Entity {
	kinds := map[byte]graph.EntityType{'P': graph.Person, 'O': graph.Organization, 'L': graph.Place, 'G': graph.Group, 'E': graph.Event}
	first, _, _ := strings.Cut(id[2:], " ")
	return graph.Entity{Type: kinds[id[0]], Name: id[2:], Kind: pick(id[0] == 'E', strings.ToLower(first), "")}
}

func linkOf(ends string, claims ...graph.Evidence) graph.Link {
	parts := strings.Split(ends, "/")
	link := graph.Link{Subject: parts[0], Predicate: graph.Predicate(parts[1]), Object: parts[2], Claims: claims}
	for _, claim := range claims {
		link.Acts = append(link.Acts, Alone(claim).Acts...)
	}
	return link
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
			"An article states that Ana Ruiz was a victim of the attack on Lyon; it is alleged that Ana Ruiz was a perpetrator of the attack on Lyon; " +
				"Ana Ruiz denies having been a perpetrator of the attack on Lyon.",
		},
		{funds, claims{{Stance: reported, Source: by("O:Norvik")}}, "Norvik said that it funds the Harbour Party."},
		{funds, claims{{Stance: reported, Source: by("O:Harbour Party")}}, "The Harbour Party said that Norvik funds it."},
		{funds, claims{{Stance: denied, Source: by("O:Norvik")}}, "Norvik denies funding the Harbour Party."},
		{"P:Ana Ruiz/MET/P:Ali Sadr", claims{{Stance: reported, Source: by("P:Ali Sadr")}}, "By their own account, Ali Sadr met or spoke with Ana Ruiz."},
		{funds, claims{{Stance: alleged, Source: by("P:Ali Sadr")}, {Stance: reported, Source: by("P:Ali Sadr")}}, "Ali Sadr said that Norvik funds the Harbour Party."},
		{
			funds,
			claims{
				{Stance: stated, Outlet: "AP", Details: graph.Details{Act: graph.ActPaid, Amount: graph.Amount{Text: "$2m"}}},
				{Stance: denied, Source: by("P:Ali Sadr"), Details: graph.Details{Act: graph.ActBribed}},
			},
			"AP states that Norvik paid the Harbour Party ($2m); Ali Sadr denies that Norvik bribed the Harbour Party.",
		},
		{
			"P:Ana Ruiz/INVOLVED_IN/E:Case against Ana Ruiz",
			claims{
				{Stance: reported, Source: by("G:prosecutors"), Details: graph.Details{Act: graph.ActCharged, Matter: "wire fraud"}},
				{Stance: reported, Source: by("P:Ana Ruiz"), Details: graph.Details{Act: graph.ActDisputed}},
				{Stance: stated, Outlet: "AP", Details: graph.Details{Act: graph.ActCleared}},
			},
			"Prosecutors said that Ana Ruiz was charged with wire fraud; Ana Ruiz denied wrongdoing; AP states that Ana Ruiz was cleared.",
		},
	} {
		for i := range c.claims {
			c.claims[i].Review = graph.Confirmed
		}
		if got := Tell(linkOf(c.link, c.claims...), names).Sentence(); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestAnUnconfirmedClaimIsPutInNobodysMouth(t *testing.T) {
	link := linkOf("O:Norvik/FUNDS/O:Harbour Party",
		graph.Evidence{Stance: graph.Stated, Outlet: "AP", Review: graph.Confirmed},
		graph.Evidence{Stance: graph.Alleged, Source: by("P:Ana Ruiz"), Details: graph.Details{Act: graph.ActBribed}},
		graph.Evidence{Stance: graph.Denied, Source: by("O:Norvik")})
	const want = "AP states that Norvik funds the Harbour Party; a quote was read as alleging that Norvik bribed the Harbour Party (source: Ana Ruiz); " +
		"a quote was read as denying it (source: Norvik)."
	if got := Tell(link, names).Sentence(); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestALinkIsWordedByItsActs(t *testing.T) {
	const stated, reported, alleged, denied = graph.StatusStated, graph.StatusReported, graph.StatusAlleged, graph.StatusDenied
	const sues, funds, party = "O:Norvik/PROSECUTES/P:Ana Ruiz", "O:Norvik/FUNDS/P:Ana Ruiz", "P:Ana Ruiz/INVOLVED_IN/E:Case against Ana Ruiz"
	type acts = []graph.LinkAct
	for _, c := range []struct {
		ends                     string
		link                     graph.Link
		label, sentence, details string
	}{
		{sues, graph.Link{Status: stated}, "legal action against", "Stated: Norvik took legal or police action against Ana Ruiz", ""},
		{sues, graph.Link{Status: reported, Acts: acts{{Act: graph.ActSued, Status: reported}}, Matters: []string{"fraud"}}, "reported: sued", "Reported: Norvik sued Ana Ruiz over fraud", ""},
		{
			funds, graph.Link{Status: stated, Acts: acts{{Act: graph.ActBribed, Status: alleged}}, Amounts: []graph.Amount{{Text: "about $2m"}, {Value: 1500, Currency: "EUR"}}},
			"funds, allegedly bribed", "Stated: Norvik funds and allegedly bribed Ana Ruiz", "about $2m; EUR 1,500",
		},
		{
			funds, graph.Link{Status: graph.StatusContested, Acts: acts{{Act: graph.ActPaid, Status: stated}, {Act: graph.ActBribed, Status: denied}}},
			"contested: paid, is said not to have bribed", "Contested: Norvik paid and is said not to have bribed Ana Ruiz", "",
		},
		{
			party, graph.Link{Status: stated, Role: graph.Accused, Matters: []string{"fraud"}, Acts: acts{
				{Act: graph.ActDisputed, Status: reported}, {Act: graph.ActArrested, Status: stated}, {Act: graph.ActCharged, Status: stated},
				{Act: graph.ActConvicted, Status: stated}, {Act: graph.ActCleared, Status: reported},
			}},
			"denied wrongdoing, charged, convicted, reportedly cleared",
			"Stated: Ana Ruiz denied wrongdoing, was arrested, was charged, was convicted and was reportedly cleared", "fraud",
		},
		{"P:Ana Ruiz/INVOLVED_IN/E:Attack on Lyon", graph.Link{Status: stated, Role: graph.Victim}, "victim of", "Stated: Ana Ruiz was a victim of the attack on Lyon", ""},
		{"G:Two banks/OWNS/O:Norvik", graph.Link{Former: true, Shares: []float64{19.5}}, "rejected: owns or part-owns (formerly)", "Rejected: Two banks formerly owned or had a stake in Norvik", "19.5%"},
	} {
		ends := linkOf(c.ends)
		c.link.Subject, c.link.Predicate, c.link.Object = ends.Subject, ends.Predicate, ends.Object
		if got := OfLink(c.link, names); got.Label != c.label || got.Sentence != c.sentence || got.Details != c.details {
			t.Errorf("got %+v, want %q, %q and %q", got, c.label, c.sentence, c.details)
		}
	}
}

func TestEveryVerbOfTheTableCanBeInflected(t *testing.T) {
	wrong := regexp.MustCompile(`\b(^ising|hasing|having (was|took|spoke|stole))\b`)
	for _, d := range graph.Definitions() {
		for _, act := range append(d.Predicate.Acts(), "") {
			ended, plural := verb(graph.Link{Predicate: d.Predicate, Former: true}, act, false), verb(graph.Link{Predicate: d.Predicate}, act, true)
			if gerund := english.Gerund(plainVerb(graph.Link{Predicate: d.Predicate}, act)); english.Present(ended) || english.Present(plural) || wrong.MatchString(gerund) {
				t.Errorf("%s %s gives %q, %q and %q", d.Predicate, act, ended, plural, gerund)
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

func TestOneQuoteIsReadInOneSentenceThatJoinsNoSums(t *testing.T) {
	claim := func(ends string, stance graph.Stance, source *string, amount string) graph.Evidence {
		link := linkOf(ends)
		return graph.Evidence{
			Subject: link.Subject, Predicate: link.Predicate, Object: link.Object, Stance: stance, Source: source, Details: graph.Details{Amount: graph.Amount{Text: amount}},
		}
	}
	withIDs := func(id string) graph.Entity { entity := names(id); entity.ID = id; return entity }
	ruiz := by("P:Ana Ruiz")
	for want, read := range map[string]claims{
		"Read as reporting that Norvik funds and trains Sable (source: Ana Ruiz)": {
			claim("O:Norvik/FUNDS/O:Sable", graph.Reported, ruiz, ""), claim("O:Norvik/TRAINS/O:Sable", graph.Reported, ruiz, ""),
		},
		"Read as stating that Norvik and Gull fund Sable; and as denying that Norvik arms Sable (source: Ana Ruiz)": {
			claim("O:Norvik/FUNDS/O:Sable", graph.Stated, nil, ""), claim("O:Norvik/ARMS/O:Sable", graph.Denied, ruiz, ""), claim("O:Gull/FUNDS/O:Sable", graph.Stated, nil, ""),
		},
		"Read as stating that Norvik funds Sable ($5m) and that Norvik funds Gull ($5m)": {
			claim("O:Norvik/FUNDS/O:Sable", graph.Stated, nil, "$5m"), claim("O:Norvik/FUNDS/O:Gull", graph.Stated, nil, "$5m"),
		},
	} {
		if got := Text(ReadAs(read, withIDs)); got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}
