package source

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestPageAccuracy scores the pages in the gzipped JSON Lines file that
// HEARSAY_PAGES names. Each row has a page's "html" and its true "text".
func TestPageAccuracy(t *testing.T) {
	name := os.Getenv("HEARSAY_PAGES")
	if name == "" {
		t.Skip("set HEARSAY_PAGES to a file of saved pages with their true text")
	}
	file := must(os.Open(name))
	defer file.Close()
	var all, english score
	for rows := json.NewDecoder(must(gzip.NewReader(file))); rows.More(); {
		var row struct{ HTML, Text string }
		must(0, rows.Decode(&row))
		documents, _ := upload(t, Options{AnyLanguage: true}, "page.html", row.HTML)
		found := strings.Join(each(documents, textOf), "\n")
		all.add(found, row.Text)
		if kept, _ := upload(t, Options{}, "true.txt", row.Text); kept != nil {
			documents, _ = upload(t, Options{}, "page.html", row.HTML)
			english.add(strings.Join(each(documents, textOf), "\n"), row.Text)
		}
	}
	t.Logf("any language: %v\nEnglish: %v", all, english)
	if english.f1() < 0.974 || all.f1() < 0.967 {
		t.Error("F1 has fallen under 0.974 in English, or 0.967 in all")
	}
}

// score sums the word 4-gram precision and recall of each page.
type score struct{ pages, precision, recall float64 }

var word = regexp.MustCompile(`[\pL\pN_]+`)

func grams(text string) (counts map[string]float64, total float64) {
	counts = map[string]float64{}
	words := word.FindAllString(text, -1)
	for i := 0; i+4 <= len(words); i++ {
		counts[strings.Join(words[i:i+4], " ")]++
	}
	return counts, float64(max(len(words)-3, 1))
}

func (s *score) add(found, truth string) {
	got, gotTotal := grams(found)
	want, wantTotal := grams(truth)
	shared := 0.0
	for gram, count := range got {
		shared += min(count, want[gram])
	}
	s.pages, s.precision, s.recall = s.pages+1, s.precision+shared/gotTotal, s.recall+shared/wantTotal
}

func (s score) f1() float64 { return 2 * s.precision * s.recall / (s.precision + s.recall) / s.pages }

func (s score) String() string {
	return fmt.Sprintf("%.0f pages, precision %.3f, recall %.3f, F1 %.3f", s.pages, s.precision/s.pages, s.recall/s.pages, s.f1())
}

// BenchmarkRead has two sizes of each input, to show that time grows in line with size.
func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, start, repeated string }{
		{"wrapped.txt", "", wrap(article, 72) + "\n\n"},
		{"unbroken.txt", "", "the firm and the party "},
		{"text.md", "", wrap(article, 72) + "\n\n"},
		{"page.html", "<html><body>", tagged("<p>%s</p>", paragraphs...)},
		{"rows.csv", "id,text\n", csvOf(',', []string{"1", article})},
		{"rows.jsonl", "", jsonOf(map[string]string{"text": article}) + "\n"},
	} {
		for _, megabytes := range []int{1, 5} {
			content := c.start + strings.Repeat(c.repeated, megabytes*1e6/len(c.repeated))
			b.Run(fmt.Sprintf("%s/%dMB", c.name, megabytes), func(b *testing.B) {
				b.SetBytes(int64(len(content)))
				for b.Loop() {
					if _, problems := upload(b, Options{}, c.name, content); problems != nil {
						b.Fatal(problems)
					}
				}
			})
		}
	}
}
