package extractor

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearsay/extractor/model/kernel"
	"hearsay/graph"
)

var shipped = sync.OnceValues(func() (*Reader, error) { return New(Options{}) })

func readWith(t testing.TB, open func() (*Reader, error), document graph.Document) graph.Reading {
	t.Helper()
	reader, err := open()
	if err != nil {
		t.Fatal(err)
	}
	reading, err := reader.Read(t.Context(), document)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func read(t testing.TB, document graph.Document) graph.Reading {
	t.Helper()
	return readWith(t, shipped, document)
}

func nameOf(reading graph.Reading, id string) string {
	for _, e := range reading.Entities {
		if e.ID == id {
			return e.Name
		}
	}
	return ""
}

const story = "Ana Ruiz heads Norvik. She denied that it funds the Harbour Party."

func TestAClaimsSpanIsItsSentenceInCodePoints(t *testing.T) {
	text := "🚢 Ćiril’s café is shut.\n\nZoë Brandt denied that she owns Tern Software. It rained."
	reading := read(t, graph.Document{ID: "a1", Text: text})
	if reading.ID != "a1" || reading.Text != text || len(reading.Claims) == 0 {
		t.Fatalf("got %+v", reading)
	}
	c := reading.Claims[len(reading.Claims)-1]
	if quote := string([]rune(text)[c.Start:c.End]); quote != "Zoë Brandt denied that she owns Tern Software." {
		t.Errorf("the quote is %q", quote)
	}
}

func TestAPostKeepsItsTitleAndWhetherItHasEnded(t *testing.T) {
	reading := read(t, graph.Document{Text: "Nils Aker, a former deputy director of the Fisheries Agency, was not there."})
	if len(reading.Claims) == 0 {
		t.Fatal("no claim")
	}
	if c := reading.Claims[0]; c.Predicate != graph.WorksFor || !c.Former || c.Post != "deputy director" {
		t.Errorf("got %+v", c)
	}
}

func TestADatedHappeningIsAnEventWithRoles(t *testing.T) {
	reading := read(t, graph.Document{Text: "March 11, 2021\n\nThe Ash Brigade killed Hugo Salas in Bamako on Tuesday, police said."})
	event := reading.Entities[len(reading.Entities)-1]
	if want := (graph.ReadingEntity{ID: event.ID, Type: graph.Event, Name: "Killing of Hugo Salas", Kind: graph.Killing, Date: "2021-03-09"}); event != want {
		t.Fatalf("got %+v", event)
	}
	roles := map[graph.Role]string{}
	for _, c := range reading.Claims {
		if c.Object == event.ID && c.Stance == graph.Reported && c.Source != nil {
			roles[c.Role] = nameOf(reading, c.Subject)
		}
	}
	if diff := cmp.Diff(map[graph.Role]string{graph.Perpetrator: "Ash Brigade", graph.Victim: "Hugo Salas", graph.Location: "Bamako"}, roles); diff != "" {
		t.Error(diff)
	}
}

func TestTwoAttacksOnOnePlaceAreTwoEvents(t *testing.T) {
	reading := read(t, graph.Document{Text: "The Ash Brigade attacked Goma on 3 March 2022. The Lake Militia attacked Goma in 2022."})
	events := map[string]bool{}
	for _, c := range reading.Claims {
		if c.Role == graph.Perpetrator {
			events[c.Object] = true
		}
	}
	if len(events) != 2 {
		t.Errorf("got %+v", reading.Claims)
	}
}

func TestADenialMakesNoEvent(t *testing.T) {
	reading := read(t, graph.Document{Text: "Ivo Brandt denied that he met Selma Okoro in Vienna in May 2019."})
	if len(reading.Claims) == 0 || slices.ContainsFunc(reading.Claims, func(c graph.Claim) bool { return c.Stance != graph.Denied }) {
		t.Errorf("got %+v", reading.Claims)
	}
}

func TestPageFurnitureAndHeadlinesMakeNoJunk(t *testing.T) {
	reading := read(t, graph.Document{Text: "Home | World | Business\nFarmers Fear Long Drought As Rivers Run Dry\nBy Tom Averill\n" +
		"WATER PRICES KEEP RISING\nA dry field in Kenya. (Photo: Li Wei/Northpix)\nRain is rare in Kenya now.\nShare on Facebook"})
	if len(reading.Entities) != 1 || reading.Entities[0].Name != "Kenya" {
		t.Errorf("got %+v", reading.Entities)
	}
}

func TestEveryKernelAndWorkerCountGivesTheSameReading(t *testing.T) {
	document := graph.Document{Text: story}
	want := read(t, document)
	t.Cleanup(func() { _ = kernel.Select(kernel.Available()[0]) })
	for i, name := range kernel.Available() {
		if err := kernel.Select(name); err != nil {
			t.Fatal(err)
		}
		got := readWith(t, func() (*Reader, error) { return New(Options{Workers: i + 1}) }, document)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAnyTextGivesAReadingThatHoldsTogether(t *testing.T) {
	words := append(strings.Fields(story+` " “ ” ( ) 's Kenyan killed in 2019 Monday officials said 北京 é`),
		"\n", "\r\n\r\n", "\u00ad", "\x00", "\xff", "[SEP]", strings.Repeat("x-", 150))
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 12 {
		var text strings.Builder
		for range round * round {
			text.WriteString(words[random.IntN(len(words))] + " "[random.IntN(5)/4:])
		}
		reading, length := read(t, graph.Document{Text: text.String()}), len([]rune(text.String()))
		for _, m := range reading.Mentions {
			if m.Start < 0 || m.Start >= m.End || m.End > length || nameOf(reading, m.Entity) == "" {
				t.Errorf("%q: mention %+v", &text, m)
			}
		}
		for _, c := range reading.Claims {
			known := nameOf(reading, c.Subject) != "" && nameOf(reading, c.Object) != "" && (c.Source == nil || nameOf(reading, *c.Source) != "")
			if !known || c.Subject == c.Object || c.End > length || c.Confidence < graph.LowestConfidence || c.Confidence > 1 {
				t.Errorf("%q: claim %+v", &text, c)
			}
		}
	}
}

func TestALongArticleIsReadOnceFromEndToEnd(t *testing.T) {
	const copies = 30
	reading := read(t, graph.Document{Text: strings.Repeat("The tide was low. Harrow Partners bought Quillon Media. ", copies)})
	quotes := map[int]int{}
	for _, c := range reading.Claims {
		if c.Predicate == graph.Owns && nameOf(reading, c.Subject) == "Harrow Partners" {
			quotes[c.Start]++
		}
	}
	if len(quotes) != copies || slices.Max(slices.Collect(maps.Values(quotes))) != 1 {
		t.Errorf("claims by sentence: %v", quotes)
	}
}

func TestACancelledReadStops(t *testing.T) {
	reader, err := shipped()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := reader.Read(ctx, graph.Document{Text: story}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWeightsLoadFromAFolder(t *testing.T) {
	document := graph.Document{Text: story}
	got := readWith(t, func() (*Reader, error) { return New(Options{ModelDir: "model/weights"}) }, document)
	if diff := cmp.Diff(read(t, document), got); diff != "" {
		t.Error(diff)
	}
}

func TestABadModelFolderIsNamed(t *testing.T) {
	empty, damaged := t.TempDir(), t.TempDir()
	for _, name := range []string{"reader.safetensors", "vocab.txt"} {
		if err := os.WriteFile(filepath.Join(damaged, name), []byte("not weights"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, dir := range []string{empty, damaged} {
		if _, err := New(Options{ModelDir: dir}); err == nil || !strings.Contains(err.Error(), dir) {
			t.Errorf("%s: got %v", dir, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	paths, _ := filepath.Glob("../seeds/*.txt")
	var documents []graph.Document
	words := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		documents, words = append(documents, graph.Document{Text: string(text)}), words+len(strings.Fields(string(text)))
	}
	read(b, graph.Document{Text: story})
	for b.Loop() {
		for _, document := range documents {
			read(b, document)
		}
	}
	b.ReportMetric(float64(words*b.N)/b.Elapsed().Seconds(), "words/s")
}

func TestANameIsOneEntityHoweverItIsEncoded(t *testing.T) {
	spellings := []string{"José Malvarez", "Jos&eacute; Malvarez", "Jose\u0301 Malvarez", "José\u00a0Mal\u00advarez"}
	reading := read(t, graph.Document{Text: strings.Join(spellings, " spoke at the rally. ") + " left."})
	if len(reading.Entities) != 1 || reading.Entities[0].Name != spellings[0] || len(reading.Mentions) != len(spellings) {
		t.Errorf("got %+v and %+v", reading.Entities, reading.Mentions)
	}
}

func TestNoActGoesBeyondItsSentencesWords(t *testing.T) {
	for text, wrong := range map[string]graph.Act{
		"Vantor Group secretly financed Owen Barr, a minister.":                                   graph.ActBribed,
		"Vantor Group was sued by Owen Barr. Vantor Group neither admits nor denies the charges.": graph.ActDisputed,
		"Ada Frost leads Vantor Group. She was guilty.":                                           graph.ActConvicted,
	} {
		if claims := read(t, graph.Document{Text: text}).Claims; len(claims) == 0 || slices.ContainsFunc(claims, func(c graph.Claim) bool { return c.Act == wrong }) {
			t.Errorf("%q gives %+v", text, claims)
		}
	}
}
