package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"mime/quotedprintable"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"hearsay/graph"
)

func TestMain(m *testing.M) {
	// Tests leave nothing in the user's cache, unless asked to.
	must(0, os.Setenv("HEARSAY_CACHE", cmp.Or(os.Getenv("HEARSAY_CACHE"), "off")))
	os.Exit(m.Run())
}

const headline = "Shipping firm denies funding party"

var paragraphs = []string{
	"Norvik Shipping denied on Tuesday that it funds the Harbour Party, after José Álvarez, the party’s former treasurer, told a court in Oslo that the firm had paid for two election campaigns.",
	"“We have never given them a krone,” said Ana Ruiz, who heads Norvik Shipping. She met Dr. Ingrid Møller of the Maritime Authority in Bergen last week, and promised to open the accounts.",
	"The Harbour Party has governed the city for nine years. Its leader, Tomas Berg, accused Álvarez of lying & said that he would sue.",
}

var article = strings.Join(paragraphs, "\n\n")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// split sorts items into documents and the messages of problems.
func split(items []Item) (documents []graph.Document, problems []string) {
	for _, item := range items {
		if item.Problem != nil {
			problems = append(problems, item.Problem.Error())
		} else {
			documents = append(documents, item.Document)
		}
	}
	return documents, problems
}

func upload(t testing.TB, options Options, name, content string) ([]graph.Document, []string) {
	return split(slices.Collect(New(options).Upload(t.Context(), name, strings.NewReader(content))))
}

// only reads a file that must give one document and no problem.
func only(t *testing.T, name, content string) graph.Document {
	t.Helper()
	documents, problems := upload(t, Options{}, name, content)
	if len(documents) != 1 || len(problems) != 0 {
		t.Fatalf("%s gave documents %+v and problems %q, want one document", name, documents, problems)
	}
	return documents[0]
}

func expect[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

// expectProblems checks that each problem starts as it should.
func expectProblems(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got problems %q\nwant %q", got, want)
	}
}

func each(documents []graph.Document, field func(graph.Document) string) (values []string) {
	for _, d := range documents {
		values = append(values, field(d))
	}
	return values
}

func textOf(d graph.Document) string { return d.Text }
func nameOf(d graph.Document) string { return d.Name }
func dateOf(d graph.Document) string { return d.Date }

func wrap(text string, width int) string {
	var wrapped []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && len([]rune(line+" "+word)) > width {
				wrapped, line = append(wrapped, line), ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		wrapped = append(wrapped, line)
	}
	return strings.Join(wrapped, "\n")
}

func encode(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }

func tagged(format string, texts ...string) string {
	var out strings.Builder
	for _, text := range texts {
		fmt.Fprintf(&out, format, html.EscapeString(text))
	}
	return out.String()
}

func webPageOf(head, body string) string {
	return `<!DOCTYPE html><html><head><title>` + headline + ` | Fjord Post</title>` + head + `</head><body>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav><article><h1>` + headline + `</h1>` + body + `</article>
<div id="comments"><p>Erik Lund says that all of them are crooks, and that he has always said so, to anyone who listens.</p></div>
<footer>Copyright Fjord Post</footer></body></html>`
}

var articlePage = webPageOf("", tagged("<p>%s</p>", paragraphs...))

// zipOf packs names and contents, given in turn.
func zipOf(members ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for member := range slices.Chunk(members, 2) {
		must(must(archive.Create(member[0])).Write([]byte(member[1])))
	}
	must(0, archive.Close())
	return out.String()
}

func gzipOf(content string) string {
	var out bytes.Buffer
	packer := must(gzip.NewWriterLevel(&out, gzip.BestSpeed))
	must(packer.Write([]byte(content)))
	must(0, packer.Close())
	return out.String()
}

func tarOf(name, content string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	must(0, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Mode: 0o600}))
	must(archive.Write([]byte(content)))
	must(0, archive.Close())
	return out.String()
}

const wordParagraph = `<w:p><w:r><w:t>%s</w:t></w:r></w:p>`

func docxOf(body string) string {
	return zipOf("[Content_Types].xml", "<Types/>", "word/document.xml",
		`<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>`+body+`</w:body></w:document>`)
}

func rtfOf(text string) string {
	out := `{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\*\generator Test;}{\header Page}\headery720 `
	for _, r := range text {
		switch {
		case r == '\n':
			out += "\\par\n"
		case r > 0xff:
			out += fmt.Sprintf(`\u%d?`, r)
		case r > 0x7f:
			out += fmt.Sprintf(`\'%x`, r)
		default:
			out += string(r)
		}
	}
	return out + "}"
}

func csvOf(separator rune, rows ...[]string) string {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma = separator
	must(0, w.WriteAll(rows))
	return out.String()
}

func xlsxOf(rows ...[]any) string {
	book := excelize.NewFile()
	for i, row := range rows {
		must(0, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	return must(book.WriteToBuffer()).String()
}

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

func quotedPrintable(text string) string {
	var out bytes.Buffer
	w := quotedprintable.NewWriter(&out)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return "Content-Transfer-Encoding: quoted-printable\r\n\r\n" + out.String()
}

const mailHeaders = "From: Kari Dahl <kari@example.org>\r\nTo: desk@example.org\r\nSubject: Fwd: " + headline +
	"\r\nDate: Thu, 9 Feb 2012 23:14:00 -0500\r\nMIME-Version: 1.0\r\n"

func multipartOf(kind string, parts ...string) string {
	return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\r\n\r\n--" + kind + "\r\n" +
		strings.Join(parts, "\r\n--"+kind+"\r\n") + "\r\n--" + kind + "--\r\n"
}

func attachmentOf(name, content string) string {
	return "Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=" + name +
		"\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64.StdEncoding.EncodeToString([]byte(content))
}

// typeset draws lines downwards from x, y. An empty line is a gap.
func typeset(x, y, size float64, text string) string {
	var out strings.Builder
	escape := strings.NewReplacer("(", `\(`, ")", `\)`)
	for line := range strings.SplitSeq(encode(charmap.Windows1252, text), "\n") {
		fmt.Fprintf(&out, "BT /F1 %g Tf %g %g Td (%s) Tj ET\n", size, x, y, escape.Replace(line))
		y -= 1.2 * size
	}
	return out.String()
}

// linkOver is a comment in a content stream, from which pdfOf makes a link over some lines of type.
func linkOver(x, y, width, height float64) string {
	return fmt.Sprintf("%%link %g %g %g %g\n", x, y-2, x+width, y+height)
}

// pdfOf makes a PDF with one content stream a page.
func pdfOf(trailer string, pages ...string) string {
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"}
	kids := ""
	for _, content := range pages {
		kids += fmt.Sprintf("%d 0 R ", len(objects)+1)
		links := ""
		for line := range strings.Lines(content) {
			if area, found := strings.CutPrefix(line, "%link "); found {
				links += "<</Subtype/Link/Rect[" + area + "]>>"
			} else if annotation, found := strings.CutPrefix(line, "%annotation "); found {
				links += annotation
			}
		}
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Annots[%s]/Contents %d 0 R>>", links, len(objects)+2),
			fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(pages), kids)
	// PDFium takes the file's properties only from an object of their own.
	if properties, found := strings.CutPrefix(trailer, "/Info"); found {
		objects = append(objects, properties)
		trailer = fmt.Sprintf("/Info %d 0 R", len(objects))
	}
	out, table := "%PDF-1.4\n", fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(out))
		out += fmt.Sprintf("%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%s%strailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF\n", out, table, len(objects)+1, trailer, len(out))
}

func feedOf(items ...string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">` +
		`<channel><title>Fjord Post</title>` + "<item>" + strings.Join(items, "</item><item>") + "</item></channel></rss>"
}
