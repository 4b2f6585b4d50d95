package source

import (
	"fmt"
	"testing"

	"hearsay/graph"
)

func warcRecord(kind, address, block string) string {
	return fmt.Sprintf("WARC/1.1\r\nWARC-Type: %s\r\nWARC-Target-URI: %s\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n", kind, address, len(block), block)
}

func TestACrawlGivesItsArticlesAndNothingElse(t *testing.T) {
	const address = "https://example.org/news/1"
	packed := gzipOf(articlePage)
	records := []string{
		warcRecord("request", address, "GET /news/1 HTTP/1.1\r\n\r\n"),
		warcRecord("response", "https://example.org/gone", "HTTP/1.1 404 Not Found\r\nContent-Type: text/html\r\n\r\n"+articlePage),
		warcRecord("response", "https://example.org/a.js", "HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\n\r\nstart()"),
		warcRecord("response", address, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n"+
			fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", len(packed), packed)),
	}
	whole, byRecord := "", ""
	for _, record := range records {
		whole, byRecord = whole+record, byRecord+gzipOf(record)
	}
	for name, content := range map[string]string{
		"a.warc": whole, "a.warc.gz": byRecord,
		"a.wacz": zipOf("datapackage.json", "{}", "pages/pages.jsonl", `{"text": "An index."}`, "archive/data.warc.gz", byRecord),
	} {
		d := only(t, name, content)
		expect(t, []string{d.URL, d.Title, d.Text}, address, headline, article)
	}
	documents, problems := upload(t, Options{}, "a.warc", whole+records[0][:60])
	expect(t, each(documents, textOf), article)
	expectProblems(t, problems, "a.warc: record 5: broken web archive")
}

func TestAnEBookGivesEachChapter(t *testing.T) {
	documents, problems := upload(t, Options{}, "a.epub", zipOf("mimetype", "application/epub+zip",
		"META-INF/container.xml", `<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>`,
		"book/a.opf", `<package><metadata><title>Weekly</title><publisher>Fjord Post</publisher><date>2012-02-09</date></metadata><manifest>`+
			`<item id="a" href="a%201.xhtml"/><item id="b" href="b.xhtml"/><item id="n" href="n.xhtml" properties="nav"/></manifest>`+
			`<spine><itemref idref="n"/><itemref idref="b"/><itemref idref="a"/></spine></package>`,
		"book/b.xhtml", "<html><head><title/></head><body><h1>"+headline+"</h1>"+tagged("<p>%s</p>", paragraphs...),
		"book/a 1.xhtml", `<p>Ruiz<sup><a href="#n">1</a></sup> has left.</p>`))
	expectProblems(t, problems)
	chapter := func(title, text string) graph.Document {
		return graph.Document{ID: graph.DocumentID(text), Name: "a.epub", Title: title, Outlet: "Fjord Post", Date: "2012-02-09", Text: text}
	}
	expect(t, documents, chapter(headline, article), chapter("Weekly", "Ruiz has left."))
}
