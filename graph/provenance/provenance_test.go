package provenance_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/provenance"
	"hearsay/graph/storetest"
)

func text(seed uint64, length int) []string {
	random, words := rand.New(rand.NewPCG(seed, 0)), make([]string, length)
	for i := range words {
		words[i] = fmt.Sprint("w", random.IntN(5000))
	}
	return words
}

func edited(words []string, every int) []string {
	words = slices.Clone(words)
	for i := every / 2; i < len(words); i += every {
		words[i] = "changed"
	}
	return words
}

func copies(a, b []string) bool {
	return provenance.Copies(provenance.Print(strings.Join(a, " ")), provenance.Print(strings.Join(b, " ")))
}

func TestCopies(t *testing.T) {
	for seed := range uint64(10) {
		story, other, notice := text(seed, 900), text(seed+100, 900), text(seed+200, 60)
		for name, test := range map[string]struct {
			a, b []string
			want bool
		}{
			"the same":                     {story, story, true},
			"cut to its first paragraph":   {story, story[:50], true},
			"one word in twenty changed":   {story, edited(story, 20), true},
			"cut, edited and under a menu": {story, slices.Concat(other[:20], edited(story[:300], 30)), true},
			"a short item, edited":         {story[:60], edited(story[:60], 30), true},
			"one line, in another case":    {[]string{"Norvik funds it."}, []string{"NORVIK funds it!"}, true},
			"one line, denied":             {[]string{"Norvik funds it."}, []string{"Norvik never funds it."}, false},
			"another story":                {story, other, false},
			"a quoted paragraph":           {story, slices.Concat(other[:200], story[:60], other[200:400]), false},
			"a shared footer":              {slices.Concat(story[:60], notice), slices.Concat(other[:60], notice), false},
			"a shared header":              {slices.Concat(notice, story[:60]), slices.Concat(notice, other[:60]), false},
		} {
			if copies(test.a, test.b) != test.want || copies(test.b, test.a) != test.want {
				t.Errorf("seed %d, %s: want %v", seed, name, test.want)
			}
		}
	}
}

func TestOfTheSeedsOnlyTheCutArticleIsACopy(t *testing.T) {
	paths, _ := filepath.Glob("../../seeds/*.txt")
	var texts [][]string
	var pairs []string
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, []string{string(data)})
		for j := range i {
			if copies(texts[j], texts[i]) {
				pairs = append(pairs, fmt.Sprint(j, i))
			}
		}
	}
	if !slices.Equal(pairs, []string{"1 3"}) {
		t.Errorf("the copies are %q", pairs)
	}
}

func TestOutlets(t *testing.T) {
	for _, names := range [][2]string{{"AP", "the Associated Press"}, {"NBC", "NBC News"}, {"The Harbour Post", "harbour post"}, {"reuters.com", "Reuters"}} {
		if provenance.OutletKey(names[0]) != provenance.OutletKey(names[1]) {
			t.Errorf("%q are two outlets", names)
		}
	}
	for name, want := range map[string]bool{"Xinhua": true, "Coast Herald": true, "Radio Norvik": true, "Norvik Shipping": false, "Space Agency": false} {
		if provenance.IsOutlet(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestABylineGivesAnArticleItsOutlet(t *testing.T) {
	for text, want := range map[string]string{
		"OSLO (Reuters) - Norvik sank.": "Reuters", "By Ida Berg\nCoast Herald\nNorvik sank.": "Coast Herald", "By Ida Berg, BBC News\n": "BBC News",
		"By Ida Berg\nNorvik sinks\n": "", "Norvik (NVK) - sunk": "", "Photo: Reuters\nNorvik sank.": "",
	} {
		if got := provenance.Outlet(graph.Document{Text: text}); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

// sentence is a reading of one sentence that makes one claim and names one organization.
func sentence(text, organization string) graph.Reading {
	start := strings.Index(text, organization)
	return graph.Reading{
		Document: graph.Document{Text: text},
		Entities: []graph.ReadingEntity{{ID: "o", Type: graph.Organization, Name: organization}},
		Mentions: []graph.Mention{{Start: start, End: start + len(organization), Kind: graph.NameMention, Entity: "o"}},
		Claims:   []graph.Claim{{Stance: graph.Reported, End: len(text)}},
	}
}

func TestASentenceCreditsAnOutletThatReports(t *testing.T) {
	for _, test := range []struct {
		text, organization string
		credited           bool
	}{
		{"Norvik funds the party, Reuters reported.", "Reuters", true},
		{"According to the Coast Herald, Norvik funds the party.", "Coast Herald", true},
		{"Norvik funds the party, Ruiz said in an interview with CNN.", "CNN", true},
		{"A BBC investigation found that Norvik funds the party.", "BBC", true},
		{"Havnposten reported that Norvik funds the party.", "Havnposten", true},
		{"Norvik reported a loss after funding the party.", "Norvik", false},
		{"Norvik funds the party, Ruiz told the Senate.", "Senate", false},
		{"Norvik bought the Coast Herald.", "Coast Herald", false},
	} {
		if got := provenance.Credits(sentence(test.text, test.organization))[0]; (got == test.organization) != test.credited {
			t.Errorf("%q credits %q", test.text, got)
		}
	}
}

func TestACreditFollowsItsSpeakerThroughTheArticle(t *testing.T) {
	reading := storetest.Article("a",
		"Ana Ruiz/P LEADS Norvik/O by Ida Berg/P",
		"Norvik/O FUNDS Harbour Party/O by two senior officials/G told NBC/O",
		"Norvik/O ARMS Harbour Party/O alleged",
		"Norvik/O OWNS Kestrel Docks/O",
		"Norvik/O TRAINS Harbour Party/O by the officials/G",
		"Norvik/O SUPPORTS Harbour Party/O by Bo Lind/P",
		"Norvik/O MET Harbour Party/O by Ida Berg/P told Reuters/O",
		"Harbour Party/O SUPPORTS Norvik/O",
		"Norvik/O ARMS Harbour Party/O denied",
	)
	if got, want := provenance.Credits(reading), []string{"Reuters", "NBC", "NBC", "", "NBC", "", "Reuters", "NBC", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	reading.Outlet = "NBC News"
	if got := provenance.Credits(reading); slices.Contains(got, "NBC") {
		t.Errorf("an outlet credits itself: %q", got)
	}
}

func TestOrigins(t *testing.T) {
	for name, test := range map[string]struct {
		// Each claim is "report,outlet,credit".
		claims []string
		want   int
	}{
		"independent reports":         {[]string{"a,,", "b,,", "c,AP,", "d,AP,"}, 4},
		"copies":                      {[]string{"a,,", "a,AP,", "b,,"}, 2},
		"credits to one outlet":       {[]string{"a,,AP", "b,,Associated Press", "c,,CNN"}, 2},
		"a credit and its original":   {[]string{"a,AP,", "b,AP,", "c,,AP"}, 2},
		"a chain of credits":          {[]string{"a,AP,", "b,CNN,AP", "c,,CNN"}, 1},
		"a round-up joins no two":     {[]string{"a,AP,", "b,CNN,", "c,,AP", "c,,CNN"}, 2},
		"a copy that lost its credit": {[]string{"a,,AP", "a,,", "b,,AP"}, 1},
		"outlets credit one another":  {[]string{"a,AP,CNN", "b,CNN,AP"}, 1},
	} {
		var claims []graph.Evidence
		for i, claim := range test.claims {
			parts := strings.Split(claim, ",")
			claims = append(claims, graph.Evidence{Document: fmt.Sprint(i), Report: parts[0], Outlet: parts[1], Credit: parts[2]})
		}
		count, firsts := provenance.Trace(claims).Count, 0
		for _, claim := range claims {
			if claim.Repeats == "" {
				firsts++
			}
		}
		if count != test.want || firsts != test.want {
			t.Errorf("%s: %d origins and %d claims that repeat nobody, want %d", name, count, firsts, test.want)
		}
	}
}
