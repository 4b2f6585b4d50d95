package source

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"hearsay/graph"
)

// savedForms holds the article as each format and encoding saves it.
func savedForms() map[string]string {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	row := map[string]string{"Headline": headline, "Body": article}
	table := [][]string{{"Title", "Full Text"}, {headline, article}}
	textPart := "Content-Type: text/plain; charset=utf-8\r\n" + quotedPrintable(wrap(article, 72)+"\n\n-- \nKari Dahl\nFjord Post")
	htmlPart := "Content-Type: text/html; charset=utf-8\r\n" + quotedPrintable(tagged("<div>%s</div>", paragraphs...))
	return map[string]string{
		"utf8.txt":        article + "\n",
		"bom-crlf.txt":    "\ufeff" + strings.ReplaceAll(article, "\n", "\r\n"),
		"cr.txt":          strings.ReplaceAll(article, "\n", "\r"),
		"lines.txt":       strings.Join(paragraphs, "\n"),
		"wrapped.txt":     wrap(article, 72),
		"narrow.txt":      wrap(article, 30),
		"tight.txt":       wrap(strings.Join(paragraphs, "\n"), 80),
		"utf16.txt":       encode(utf16, article),
		"decomposed.txt":  norm.NFD.String(article),
		"invisible.txt":   strings.NewReplacer("Norvik", "Nor\u00advik", "Ana Ruiz", "Ana\u00a0Ruiz", "é", "&eacute;").Replace(article),
		"article.md":      "# " + headline + "\n\n" + strings.NewReplacer("Oslo", "[Oslo](https://example.org)", "Bergen", "**Bergen**").Replace(wrap(article, 80)),
		"page.html":       articlePage,
		"entities.html":   strings.NewReplacer("Norvik", "Nor&shy;vik", "Ana Ruiz", "<b>Ana</b>&nbsp;Ruiz", "é", "e&#769;").Replace(articlePage),
		"1252.html":       encode(charmap.Windows1252, webPageOf(`<meta charset="iso-8859-1">`, tagged("<p>%s</p>", paragraphs...))),
		"mislabeled.html": webPageOf(`<meta charset="iso-8859-1">`, tagged("%s<br><br>", paragraphs...)),
		"utf16.html":      encode(utf16, articlePage),
		"page.mhtml":      "MIME-Version: 1.0\r\n" + multipartOf("related", "Content-Type: text/html\r\n"+quotedPrintable(articlePage), attachmentOf("a.css", "p{}")),
		"article.docx":    docxOf(`<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>` + headline + `</w:t></w:r></w:p>` + tagged(wordParagraph, paragraphs...)),
		"article.odt":     odtOf("", `<text:h text:outline-level="1">`+headline+"</text:h>"+tagged("<text:p>%s</text:p>", paragraphs...)),
		"page.warc":       warcRecord("response", "https://example.org/1", "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n"+articlePage),
		"apple.emlx":      "900\n" + mailHeaders + textPart,
		"outlook.msg":     compoundOf(storage{"__properties_version1.0": "\x00", "__substg1.0_1000001E": article}),
		"article.rtf":     rtfOf(article),
		"article.pdf":     pdfOf("", typeset(72, 720, 18, headline)+typeset(72, 690, 11, wrap(article, 85))),
		"plain.eml":       mailHeaders + textPart,
		"cr.eml":          strings.ReplaceAll(mailHeaders+textPart, "\r\n", "\r"),
		"html.eml":        mailHeaders + htmlPart,
		"stub.eml":        mailHeaders + multipartOf("alternative", "\r\nView this in a browser.", htmlPart),
		"attached.eml":    mailHeaders + multipartOf("mixed", "\r\nSee attached.", attachmentOf("a.html", articlePage)),
		"inbox.mbox":      "From kari@example.org Thu Feb  9 11:14:00 2012\n" + mailHeaders + textPart,
		"comma.csv":       csvOf(',', table...),
		"excel.csv":       "sep=;\r\nExport of 9 February;\r\n;\r\n" + csvOf(';', table...),
		"unicode.tsv":     encode(utf16, csvOf('\t', table...)),
		"markup.csv":      csvOf('|', table[0], []string{headline, tagged("<p>%s</p>", paragraphs...)}),
		"book.xlsx":       xlsxOf([]any{"Export"}, nil, []any{"TITLE", "TEXT"}, []any{headline, article}),
		"one.json":        jsonOf(row),
		"list.json":       "[\n" + jsonOf(row) + "\n]",
		"wrapped.json":    jsonOf(map[string]any{"response": map[string]any{"results": []any{map[string]any{"fields": row}}}}),
		"rows.jsonl":      jsonOf(row) + "\n",
		"saved.rss":       feedOf(tagged("<content:encoded>%s</content:encoded>", tagged("<p>%s</p>", paragraphs...))),
		"article.txt.gz":  gzipOf(article),
		"archive.tgz":     gzipOf(tarOf("./a/b.txt", article)),
		"nested.zip":      zipOf("__MACOSX/._a", "\x00", "inner.zip", zipOf("a.html", articlePage, "a_files/x.js", "var x")),
	}
}

func TestOneArticleGivesTheSameTextInEveryFormat(t *testing.T) {
	for name, content := range savedForms() {
		t.Run(name, func(t *testing.T) {
			expect(t, []string{only(t, name, content).Text}, article)
			// The content alone must tell.
			expect(t, []string{only(t, strings.TrimSuffix(name, path.Ext(name)), content).Text}, article)
		})
	}
}

func TestMetadata(t *testing.T) {
	const address = "https://example.org/news/1"
	body := tagged("<p>%s</p>", paragraphs...)
	full := graph.Document{Title: headline, Date: "2012-02-09", Outlet: "Fjord Post", Author: "Kari Dahl", URL: address}
	for name, c := range map[string]struct {
		content string
		want    graph.Document
	}{
		"tags.html": {webPageOf(`<meta property="og:site_name" content="Fjord Post"><meta name="author" content="By Kari Dahl">
			<meta property="article:published_time" content="2012-02-09T23:30:00-05:00"><link rel="canonical" href="`+address+`">`, body), full},
		"linked.html": {webPageOf(`<script type="application/ld+json">{"@graph": [{"@type": "NewsArticle", "url": "`+address+`",
			"datePublished": "2012-02-09", "author": [{"name": "Kari Dahl"}], "publisher": {"name": "Fjord Post"}}]}</script>`, body), full},
		"matter.md": {"---\ntitle: \"" + headline + "\"\ndate: 9 Feb 2012\noutlet: Fjord Post\nauthor:\n  - Kari Dahl\nurl: " + address + "\n---\n" + article, full},
		"api.json": {fmt.Sprintf(`{"articles": [{"source": {"name": "Fjord Post"}, "author": "Kari Dahl", "title": %q,
			"url": %q, "publishedAt": "2012-02-09T10:00:00Z", "content": %q}]}`, headline, address, article), full},
		"mail.eml": {mailHeaders + "\r\n" + article, graph.Document{Title: headline, Date: "2012-02-09", Author: "Kari Dahl"}},
	} {
		t.Run(name, func(t *testing.T) {
			c.want.ID, c.want.Name, c.want.Text = graph.DocumentID(article), name, article
			expect(t, []graph.Document{only(t, name, c.content)}, c.want)
		})
	}
}

func TestAGuessedHeadlineStaysInTheText(t *testing.T) {
	d := only(t, "a.txt", headline+"\n"+article)
	expect(t, []string{d.Title, d.Text}, headline, headline+"\n\n"+article)
	expect(t, []string{only(t, "a.txt", "Kari Dahl and Erik Lund\n\n"+article).Title}, "")
}

func TestWordsNeverFuseAcrossBlocks(t *testing.T) {
	for _, between := range []string{"<h4>Reply</h4>", "<br>", "<div></div>", "<aside>Menu</aside>", "<h2>" + headline + "</h2>",
		"<table><tr><td>One<td>Two</table>", "<ul><li>One<li>Two</ul>", "<form>Search</form>", "<sup>[1]</sup> "} {
		text := only(t, "a.html", webPageOf("", tagged("<p>%s</p>", paragraphs...)+"<section>She went to Oslo"+between+"Bergen was next.</section>")).Text
		if words := " " + strings.Join(strings.Fields(text), " "); !strings.Contains(words, " Oslo ") || strings.Count(words, " Bergen ") != 2 || strings.Count(words, " Oslo ") != 2 {
			t.Errorf("with %s between: %q", between, text)
		}
	}
}

func TestAPageLosesItsFurnitureButNotItsNames(t *testing.T) {
	marked := strings.Replace(tagged("<p>%s</p>", paragraphs[1]), "Ana Ruiz",
		`<span class="tooltip"><a class="related" href="/r">Ana Ruiz</a><span class="tooltip-text">Profile</span></span>`, 1)
	body := "<p>By Kari Dahl</p>" + tagged("<p>%s</p>", paragraphs[0]) + `<div class="ad-slot">Buy a boat from us today.</div>
		<figure><img src="a.jpg"><figcaption>The harbour at dawn.</figcaption></figure><p>Advertisement</p>` + marked +
		`<p>Read more: <a href="/x">Mayor opens a new bridge</a></p><p>Erik Lund/Getty Images</p>` + tagged("<p>%s</p>", paragraphs[2], "Copyright 2012 Fjord Post")
	d := only(t, "a.html", webPageOf("", body))
	expect(t, []string{d.Author, d.Text}, "Kari Dahl", article)
}

func TestAPageLosesTheSitesNoticesButNoNews(t *testing.T) {
	news := append(slices.Clone(paragraphs), "The court sits again in May.", "Join our party, she said.")
	body := slices.Concat(news[:1], []string{"Published 9 February 2012, 11:14", "https://example.org/1"}, news[1:], []string{"Want more? Sign up for our letter."})
	expect(t, []string{only(t, "a.html", webPageOf("", tagged("<p>%s</p>", body...))).Text}, strings.Join(news, "\n\n"))
}

func TestAFootnotesMarkIsNoPartOfAName(t *testing.T) {
	for _, mark := range []string{`<sup>12</sup>`, `<a href="#note-1" class="note">[1]</a>`, `<span style="vertical-align: super">3</span>`, "²"} {
		expect(t, []string{only(t, "a.html", strings.Replace(articlePage, "Tomas Berg", "Tomas Berg"+mark, 1)).Text}, article)
	}
	expect(t, []string{only(t, "a.md", "Ruiz paid Berg[^1] twice.\n\n[^1]: Berg denies it.").Text}, "Ruiz paid Berg twice.\n\nBerg denies it.")
}

func TestWordFileReadsWithChangesAccepted(t *testing.T) {
	body := `<w:p><w:r><w:t>Nor</w:t><w:softHyphen/><w:t xml:space="preserve">vik </w:t></w:r><w:del><w:r><w:delText>funds</w:delText></w:r></w:del>` +
		`<w:ins><w:r><w:t>left</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r><w:r><w:tab/><w:t>Oslo.</w:t></w:r></w:p>`
	expect(t, []string{only(t, "a.docx", docxOf(body)).Text}, "Norvik left Oslo.")
}

func TestMailboxGivesEachMessageAndAttachment(t *testing.T) {
	const separator = "From kari@example.org Thu Feb  9 11:14:00 2012\n"
	forwarded := "---------- Forwarded message ---------\nFrom: Erik Lund <erik@example.org>\nSubject: Boats\n\n> Ana Ruiz heads\n> the firm.\n"
	documents, problems := upload(t, Options{}, "inbox", separator+mailHeaders+"\n"+forwarded+"\n"+
		separator+mailHeaders+multipartOf("mixed", "\r\n>From Oslo, Ruiz flew home.", attachmentOf("a.txt", article), attachmentOf("b.bin", "\x00\x01\x02")))
	expect(t, each(documents, textOf), "Ana Ruiz heads the firm.", article, "From Oslo, Ruiz flew home.")
	expect(t, each(documents, nameOf), "inbox", "a.txt", "inbox")
	expectProblems(t, problems, "inbox/message 2/b.bin: binary data")
}

func TestACoverNoteIsKeptOnlyIfItNamesSomeone(t *testing.T) {
	for note, want := range map[string][]string{
		"Hi Ana,\n\nPlease see the attached.\n\nKari": {article},
		"Ruiz paid Berg, as the attached shows.":      {article, "Ruiz paid Berg, as the attached shows."},
	} {
		documents, _ := upload(t, Options{}, "a.eml", mailHeaders+multipartOf("mixed", "\r\n"+note, attachmentOf("a.txt", article)))
		expect(t, each(documents, textOf), want...)
	}
}

func TestDatabaseDownloadsAreSplitInEveryContainer(t *testing.T) {
	for database, layout := range map[string]string{
		"Nexis Uni": "%s\nFjord Post\nFebruary 9, 2012 Thursday\nCopyright 2012 Fjord Post All Rights Reserved\nSection: NEWS\nLength: 90 words\n" +
			"Byline: Kari Dahl\nBody\n%s\nLoad-Date: February 10, 2012\nEnd of Document\n",
		"LexisNexis": "1 of 2 DOCUMENTS\nFjord Post\nFebruary 9, 2012 Thursday\nFinal Edition\n%s\nBYLINE: Kari Dahl\nLENGTH: 90 words\n" +
			"%s\nLOAD-DATE: February 10, 2012\nLANGUAGE: ENGLISH\nCopyright 2012 Fjord Post\n",
		"Factiva": "News\n%s\nBy Kari Dahl\n90 words\n9 February 2012\n11:14\nFjord Post\nFJORD\nEnglish\n(c) 2012 Fjord Post\n%s\nDocument FJORD00020120209e8290001x\n",
		"Factiva with codes": "HD %s\nBY By Kari Dahl\nWC 90 words\nPD 9 February 2012\nSN Fjord Post\nLA English\nLP\n%s\n" +
			"RE norw : Norway\nAN Document FJORD00020120209e8290001x\n",
	} {
		second := "Ana Ruiz has left Norvik Shipping."
		download := fmt.Sprintf(layout, headline, article) + fmt.Sprintf(layout, "Ruiz quits", second)
		lines := strings.Split(download, "\n")
		spaced := wrap(strings.ReplaceAll(strings.ReplaceAll(download, "\n\n", "\n"), "\n", "\n\n"), 78)
		for name, content := range map[string]string{
			"a.txt": download, "wrapped.txt": spaced, "a.docx": docxOf(tagged(wordParagraph, lines...)), "a.rtf": rtfOf(download),
			"a.html": tagged("<div>%s</div>", lines...), "a.pdf": pdfOf("", typeset(72, 720, 9, wrap(download, 100))),
		} {
			t.Run(database+"/"+name, func(t *testing.T) {
				documents, problems := upload(t, Options{}, name, content)
				expectProblems(t, problems)
				want := func(title, text string) graph.Document {
					return graph.Document{ID: graph.DocumentID(text), Name: name, Title: title, Date: "2012-02-09", Outlet: "Fjord Post", Author: "Kari Dahl", Text: text}
				}
				expect(t, documents, want(headline, article), want("Ruiz quits", second))
			})
		}
	}
}
