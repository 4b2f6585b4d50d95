package source

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"hearsay/graph"
)

// samplePath names a real file, in the folder that HEARSAY_SAMPLES names. Others own them, so they are not in the project.
func samplePath(t *testing.T, name string) string {
	folder := os.Getenv("HEARSAY_SAMPLES")
	if folder == "" {
		t.Skip("set HEARSAY_SAMPLES to the folder of real files")
	}
	return filepath.Join(folder, name)
}

// sampled holds what each sample gave, since some take half a minute.
var sampled = map[string][]graph.Document{}

// readSample reads a file that must lose no document.
func readSample(t *testing.T, name string) []graph.Document {
	t.Helper()
	if sampled[name] == nil {
		for item := range New(Options{AnyLanguage: true}).Read(t.Context(), List(samplePath(t, name))...) {
			if item.Problem == nil {
				sampled[name] = append(sampled[name], item.Document)
			} else if !item.Problem.Warning {
				t.Error(item.Problem)
			}
		}
	}
	if sampled[name] == nil {
		t.Fatal("no documents")
	}
	return sampled[name]
}

func headingOf(d graph.Document) string { return d.Title + " | " + d.Outlet + " | " + d.Date }

func TestSampleDownloadsGiveEachArticleWithItsHeading(t *testing.T) {
	const post = "DISTRAUGHT people, deadly results | The Washington Post | 2015-07-01"
	notAName := regexp.MustCompile(`(?i)rights reserved|copyright|newstex blogs|^factiva$`)
	structure := regexp.MustCompile(`LOAD-DATE:|Load-Date:|End of Document|of 161 DOCUMENTS|(?m:^Do[ck]ument \w{25}$)`)
	for name, c := range map[string]struct {
		// untitled counts the articles to which the database gives no headline.
		articles, untitled int
		first              string
	}{
		"factiva-wrapped.rtf": {7, 0, "African Markets - Factors to watch on January 21 | Reuters News | 2026-01-21"},
		"factiva-german.html": {2, 0, "MEINUNG.ZU 50 JAHRE ISRAEL. | Passauer Neue Presse | 1998-04-18"},
		"factiva.xml":         {3, 0, "TEST - first test article | My Newspaper | 2012-01-09"},
		"nexis-classic.txt":   {161, 3, post},
		"nexis-classic.pdf":   {161, 3, post},
		"nexis-uni.docx":      {100, 0, "IPCC says it's not too late to avoid climate catastrophe | Biofuels Digest | 2022-04-05"},
		"nexis-french.html":   {3, 0, "Title of first article | My newpaper | 2013-04-12"},
	} {
		t.Run(name, func(t *testing.T) {
			documents, untitled := readSample(t, "newsdb/"+name), 0
			for _, d := range documents {
				if d.Title == "" {
					untitled++
				}
				if d.Outlet == "" || len(d.Date) != 10 || notAName.MatchString(d.Outlet) || notAName.MatchString(d.Title) || structure.MatchString(d.Text) {
					t.Errorf("%s: %q", headingOf(d), structure.FindString(d.Text))
				}
			}
			expect[any](t, []any{len(documents), untitled, headingOf(documents[0])}, c.articles, c.untitled, c.first)
		})
	}
}

var letters = regexp.MustCompile(`\pL+`)

// wordsOnlyIn lists the words that a has more often than b. Hyphens are left out, since programs differ on those that end a line.
func wordsOnlyIn(a, b string) (words []string, share float64) {
	split := func(text string) []string {
		return letters.FindAllString(strings.NewReplacer("-\n", "", "-", "", "\u00ad", "").Replace(norm.NFKC.String(text)), -1)
	}
	counts := map[string]int{}
	for _, word := range split(b) {
		counts[word]++
	}
	all := split(a)
	for _, word := range all {
		if counts[word]--; counts[word] < 0 {
			words = append(words, word)
		}
	}
	return words, float64(len(words)) / float64(len(all))
}

func TestSampleDownloadReadsAlikeAsTextAndAsPDF(t *testing.T) {
	texts, printed := readSample(t, "newsdb/nexis-classic.txt"), readSample(t, "newsdb/nexis-classic.pdf")
	for i := range min(len(texts), len(printed)) {
		expect(t, []string{printed[i].Outlet, printed[i].Date}, texts[i].Outlet, texts[i].Date)
		a, b := texts[i].Title+" "+texts[i].Text, printed[i].Title+" "+printed[i].Text
		lost, lostShare := wordsOnlyIn(a, b)
		// The text file has a space inside some compounds, which counts as two words.
		if added, addedShare := wordsOnlyIn(b, a); max(lostShare, addedShare) > 0.01 && max(len(lost), len(added)) > 2 {
			t.Errorf("article %d, as a PDF, loses %q and adds %q", i+1, lost, added)
		}
	}
}

func TestSampleFilesReadAsTheirPagesShowThem(t *testing.T) {
	for name, c := range map[string]struct{ needs, once string }{
		"106972554.pdf":                       {"", "Registration No. 1-30824|3. The Plaintiff is entitled to trace the sums|The 1st Defendant is liable to pay"},
		"example.pdf":                         {"tesseract", "467198CR"},
		"doc.doc":                             {"soffice", "And now for a subtitle"},
		"Plan.odt":                            {"", "Then go inside and paint on all doors."},
		"piste.msg":                           {"", "Günstig abheben!"},
		"hello_world_tiff.tif":                {"tesseract", "HELLO WORLD"},
		"richtext.emlx":                       {"", "You're welcome."},
		"multi-column-2p.pdf":                 {"", "relies on efficient passage retrieval to select candidate contexts, where traditional sparse vector"},
		"copy-protected.pdf":                  {"", "several practical difficulties|tools for efficient document image"},
		"DA-1p.png":                           {"tesseract", "We had been tracking the maleficar for days"},
		"email-no-utf8-2014-03-17.111517.eml": {"", "If you made this change"},
		"example.warc.gz":                     {"", "This domain is established to be used for illustrative examples"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.needs != "" {
				need(t, c.needs)
			}
			documents := readSample(t, "files/"+name)
			expect[any](t, []any{len(documents), documents[0].OCR}, 1, c.needs == "tesseract")
			for phrase := range strings.SplitSeq(c.once, "|") {
				if count := strings.Count(documents[0].Text, phrase); count != 1 {
					t.Errorf("%q stands %d times", phrase, count)
				}
			}
		})
	}
}

func TestSamplePDFsHaveTheWordsThatPdftotextFinds(t *testing.T) {
	need(t, "pdftotext")
	for name, c := range map[string]struct {
		// lost is the share that we leave out on purpose, or spell better.
		lost float64
		why  string
	}{
		"files/multi-column-2p.pdf": {0.002, "nothing"},
		"files/copy-protected.pdf":  {0.02, "a running header, and words that pdftotext gives without their ff"},
		"files/106972554.pdf":       {0.15, "the lines that each page hides of the other"},
		"newsdb/nexis-classic.pdf":  {0.13, "running headers, and the database's fields"},
	} {
		t.Run(name, func(t *testing.T) {
			theirs := string(must(exec.Command("pdftotext", samplePath(t, name), "-").Output()))
			ours := strings.Join(each(readSample(t, name), func(d graph.Document) string {
				return headingOf(d) + " " + d.Author + " " + strings.TrimPrefix(d.Text, d.Title)
			}), " ")
			lost, lostShare := wordsOnlyIn(theirs, ours)
			added, addedShare := wordsOnlyIn(ours, theirs)
			t.Logf("%.2f%% of its words are not in ours (expected: %s), and %.2f%% of ours are not in its", 100*lostShare, c.why, 100*addedShare)
			if lostShare > c.lost || addedShare > 0.01 {
				t.Errorf("lost %.1000s\nadded %.1000s", strings.Join(lost, " "), strings.Join(added, " "))
			}
		})
	}
}
