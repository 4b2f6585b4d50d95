package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

func TestPDFColumnsAreReadInOrderWhateverOrderTheyAreDrawnIn(t *testing.T) {
	lines := strings.Split(wrap(article, 40), "\n")
	half := len(lines)/2 - 1
	title := typeset(72, 720, 22, headline)
	left, right := typeset(72, 680, 11, strings.Join(lines[:half], "\n")), typeset(320, 680, 11, strings.Join(lines[half:], "\n"))
	byRow := strings.SplitAfter(right, "\n")
	for i, line := range strings.SplitAfter(left, "\n") {
		byRow[i] = line + byRow[i]
	}
	for name, content := range map[string]string{
		"by column": title + left + right,
		"backwards": right + left + title,
		"by row":    title + strings.Join(byRow, ""),
		"sideways":  "0 1 -1 0 760 0 cm\n" + title + left + right,
		"watermark": title + left + right + "BT /F1 60 Tf .7 .7 -.7 .7 100 500 Tm (DRAFT COPY) Tj ET",
	} {
		t.Run(name, func(t *testing.T) {
			d := only(t, "a.pdf", pdfOf("", content))
			expect(t, []string{d.Title, d.Text}, headline, article)
		})
	}
}

func TestPDFLosesRunningHeadersAndJoinsSentencesAcrossPages(t *testing.T) {
	var pages []string
	for lines := range slices.Chunk(strings.Split(wrap(article, 50), "\n"), 7) {
		pages = append(pages, typeset(72, 750, 11, "Fjord Post, morning edition")+typeset(72, 700, 11, strings.Join(lines, "\n"))+
			typeset(300, 40, 11, fmt.Sprint(len(pages)+1)))
	}
	expect(t, []string{only(t, "a.pdf", pdfOf("", pages...)).Text}, article)
}

func TestPDFLosesABrowsersHeaderThatTouchesTheText(t *testing.T) {
	page := typeset(26, 770, 8, "2/9/12, 8:25 AM") + typeset(280, 770, 8, "Fjord Post") + typeset(36, 757, 12, wrap(article, 90)) +
		typeset(26, 16, 8, "https://example.org/news/1")
	expect(t, []string{only(t, "a.pdf", pdfOf("", page)).Text}, article)
}

func TestPDFOfAWebPageLosesItsMastheadAndSignposts(t *testing.T) {
	page := typeset(72, 740, 24, "Fjord Post") + typeset(72, 710, 11, "Today's paper") + typeset(72, 670, 18, headline) +
		typeset(72, 640, 11, "By Kari Dahl\n\n9 February 2012\n\n"+wrap(article, 85)) +
		typeset(72, 300, 11, "Ruiz has left.\n\nMost read\n\nPolice arrest Olav Strand\n\n© 2012 Fjord Post") + linkOver(72, 300, 200, 11) + linkOver(72, 247, 200, 11)
	d := only(t, "a.pdf", pdfOf("/Info<</Title("+headline+" | Fjord Post)>>", page))
	expect(t, []string{d.Title, d.Author, d.Date, d.Text}, headline, "Kari Dahl", "2012-02-09", article+"\n\nRuiz has left.")
}

func TestPDFOfADownloadKeepsItsLinkedHeadlines(t *testing.T) {
	entry := "\n\nFjord Post\n\nFebruary 9, 2012\n\nBody\n" + wrap(paragraphs[0], 85) + "\nEnd of Document"
	documents, _ := upload(t, Options{}, "a.pdf", pdfOf("", typeset(72, 600, 11, "Ruiz quits"+entry)+
		typeset(72, 400, 11, headline+entry)+linkOver(72, 400, 300, 11)))
	expect(t, each(documents, func(d graph.Document) string { return d.Title }), "Ruiz quits", headline)
}

func TestPDFHyphensAtLineEnds(t *testing.T) {
	text := "The court heard that the company Nor-\nvik had paid a group that is Oslo-\nbased, and that its former presi-\ndent had met Jean-\nLuc Martin."
	expect(t, []string{only(t, "a.pdf", pdfOf("", typeset(72, 700, 11, text))).Text},
		"The court heard that the company Norvik had paid a group that is Oslo-based, and that its former president had met Jean-Luc Martin.")
}

func TestPDFJoinsAWordThatIsSplitBetweenPages(t *testing.T) {
	d := only(t, "a.pdf", pdfOf("", typeset(72, 200, 11, "The court in Oslo heard on Tuesday that the firm had paid the presi-")+typeset(300, 40, 11, "1"),
		typeset(72, 700, 11, "dent of the party twice, and that the president had kept the money.")+typeset(300, 40, 11, "2")))
	expect(t, []string{d.Text}, "The court in Oslo heard on Tuesday that the firm had paid the president of the party twice, and that the president had kept the money.")
}

func TestOnlyARealPDFStartsTheEngineEarly(t *testing.T) {
	for _, c := range []struct {
		name, content string
		want          bool
	}{{"a.PDF", pdfOf(""), true}, {"a.pdf", article, false}, {"a.pdf", "", false}, {"a.txt", article, false}} {
		path := filepath.Join(t.TempDir(), c.name)
		must(0, os.WriteFile(path, []byte(c.content), 0o600))
		if got := isPDF(List(path)[0]); got != c.want {
			t.Errorf("%s holding %.10q: got %v, want %v", c.name, c.content, got, c.want)
		}
	}
}

func TestUnreadablePDFs(t *testing.T) {
	withoutPrograms(t)
	picture := pdfPicture(scanOf(article))
	text := typeset(72, 700, 11, wrap(article, 80))
	key := strings.Repeat("ab", 32)
	locked := "/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<" + key + ">/U<" + key + ">>>"
	for content, want := range map[string]string{
		pdfOf("", picture):                          "a.pdf: no text layer",
		pdfOf("", picture+typeset(300, 30, 9, "1")): "a.pdf: no text layer",
		pdfOf(locked, text):                         "a.pdf: the PDF is locked with a password",
		pdfOf("", ""):                               "a.pdf: no text: its pages show no words",
		pdfOf("", text)[:40]:                        "a.pdf: the PDF is damaged",
	} {
		documents, problems := upload(t, Options{}, "a.pdf", content)
		expect(t, documents)
		expectProblems(t, problems, want)
	}
	documents, problems := upload(t, Options{}, "a.pdf", pdfOf("", text, picture, ""))
	expect(t, each(documents, textOf), article)
	expectProblems(t, problems, "a.pdf: page 2: no text layer")
}

func TestPDFKeepsANumberedLineAtTheTopOfAPage(t *testing.T) {
	first := typeset(72, 700, 11, wrap(paragraphs[0], 85)) + typeset(300, 40, 11, "1")
	second := typeset(72, 740, 11, "3.") + typeset(100, 740, 11, "Ana Ruiz shall pay the costs.") + typeset(72, 700, 11, wrap(paragraphs[2], 85)) +
		typeset(72, 60, 11, "Tomas Berg") + typeset(400, 60, 11, "900")
	expect(t, []string{only(t, "a.pdf", pdfOf("", first, second)).Text}, paragraphs[0]+"\n\n3. Ana Ruiz shall pay the costs.\n\n"+paragraphs[2]+"\n\nTomas Berg 900")
}

func TestPDFGivesWhatWasTypedOverItsPage(t *testing.T) {
	page := typeset(72, 700, 11, wrap(article, 85)) + `
%annotation <</Subtype/FreeText/Rect[72 300 300 320]/Contents(Ruiz denies this.)>>
%annotation <</Subtype/Widget/FT/Tx/Rect[72 200 300 220]/V(Tomas Berg)>>
%annotation <</Subtype/Widget/FT/Btn/Rect[72 100 90 120]/V/Off>>
%annotation <</Subtype/FreeText/F 2/Rect[72 50 300 70]/Contents(Hidden.)>>
`
	expect(t, []string{only(t, "a.pdf", pdfOf("", page)).Text}, article+"\n\nRuiz denies this.\n\nTomas Berg")
}

func TestPDFLeavesOutCoveredTextAndSaysSo(t *testing.T) {
	page := typeset(72, 700, 11, wrap(article, 85)) + typeset(72, 300, 11, "Olav Strand took the money.") + "70 295 200 18 re f"
	documents, problems := upload(t, Options{}, "a.pdf", pdfOf("", page))
	expect(t, each(documents, textOf), article)
	expectProblems(t, problems, "a.pdf: page 1: text that the page does not show was left out")
}

func TestPDFOfADownloadLosesEachArticlesRunningHeader(t *testing.T) {
	var pages []string
	for i, title := range []string{"Ruiz quits", headline} {
		lines := strings.Split(wrap(paragraphs[i], 85), "\n")
		pages = append(pages,
			typeset(520, 746, 10, fmt.Sprint("Page ", 2*i+1))+typeset(72, 680, 10, fmt.Sprint(i+1, " of 2 DOCUMENTS\n\nFjord Post\n\nFebruary 9, 2012\n\n", title, "\n\nLENGTH: 90 words\n\n", lines[0])),
			typeset(520, 746, 10, fmt.Sprint("Page ", 2*i+2))+typeset(150, 735, 10, title+" Fjord Post February 9, 2012")+typeset(72, 690, 10, strings.Join(lines[1:], "\n")))
	}
	documents, _ := upload(t, Options{}, "a.pdf", pdfOf("", pages...))
	expect(t, each(documents, textOf), paragraphs[:2]...)
}
