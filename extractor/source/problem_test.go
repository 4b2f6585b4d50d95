package source

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hearsay/extractor/source/internal/file"
)

const spanish = "La empresa negó el martes que haya financiado al partido, según dijo su directora en una entrevista."

func TestBadFilesGetAMessageAndGiveNoDocument(t *testing.T) {
	nested := article
	for range file.MaxDepth + 1 {
		nested = gzipOf(nested)
	}
	for name, c := range map[string]struct{ content, want string }{
		"empty.txt":    {"", "the file is empty"},
		"blank.jsonl":  {"\ufeff \r\n", "the file is empty"},
		"numbers.txt":  {"1 2 3", "no text"},
		"binary.txt":   {"\x7fELF\x02\x01\x01\x00\x00\x00\x03", "binary data"},
		"scan.png":     {"\x89PNG\r\n\x1a\n\x00\x00", "broken picture"},
		"spanish.txt":  {spanish, "not English (it looks like Spanish)"},
		"old.doc":      {"\xd0\xcf\x11\xe0\xa1\xb1", "broken Office or Outlook file"},
		"fake.pdf":     {"Access denied", "damaged, or not a .pdf file"},
		"cut.zip":      {zipOf("a.txt", article)[:100], "broken ZIP archive"},
		"empty.zip":    {zipOf(), "the file holds no articles"},
		"cut.gz":       {gzipOf(article)[:100], "broken gzip archive: the data is cut short"},
		"cut.docx":     {docxOf("<w:p><w:r>"), "broken Word file"},
		"cut.rtf":      {rtfOf(article)[:200], "broken RTF file"},
		"cut.eml":      {mailHeaders + multipartOf("mixed", "\r\n"+article)[:200], "broken e-mail"},
		"drawing.vsdx": {zipOf("[Content_Types].xml", "<Types/>"), "this kind of office file"},
		"app.html":     {`<html><body><div id="app"></div><script>start()</script></body></html>`, "no article text"},
		"data.xml":     {`<?xml version="1.0"?><prices/>`, "XML, but not an RSS or Atom feed"},
		"header.csv":   {"id,text\n", "the file holds no articles"},
		"lines.txt":    {strings.Repeat("a\n", file.MaxPieces+1), "too large"},
		"fields.csv":   {"id,text\n" + strings.Repeat(",", file.MaxPieces+1), "line 2: too large"},
		"deep.gz":      {nested, "nested too deep"},
	} {
		t.Run(name, func(t *testing.T) {
			documents, problems := upload(t, Options{}, name, c.content)
			expect(t, documents)
			expectProblems(t, problems, name+": "+c.want)
		})
	}
}

func TestAnyLanguageKeepsWhatIsNotEnglish(t *testing.T) {
	documents, _ := upload(t, Options{AnyLanguage: true}, "a.txt", spanish)
	expect(t, each(documents, textOf), spanish)
}

func TestBadMembersOfAnArchiveDoNotStopTheRest(t *testing.T) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, header := range []zip.FileHeader{
		{Name: "bomb.txt", UncompressedSize64: 1 << 40}, {Name: "locked.txt", Flags: 1}, {Name: "torn.txt", Method: zip.Deflate, UncompressedSize64: 9},
	} {
		must(archive.CreateRaw(&header))
	}
	must(must(archive.Create("z/good.txt")).Write([]byte(article)))
	must(0, archive.Close())
	documents, problems := upload(t, Options{}, "a.zip", out.String())
	expect(t, each(documents, nameOf), "good.txt")
	expectProblems(t, problems, "a.zip/bomb.txt: too large unpacked", "a.zip/locked.txt: locked", "a.zip/torn.txt: broken ZIP archive")
}

func TestEndlessInputIsRefused(t *testing.T) {
	repeating := func(block string) io.Reader {
		var rest strings.Reader
		return file.ReadFunc(func(p []byte) (int, error) {
			if rest.Len() == 0 {
				rest.Reset(block)
			}
			return rest.Read(p)
		})
	}
	for name, c := range map[string]struct{ block, want string }{
		"a.txt":      {strings.Repeat("word ", 1<<10), "a.txt: too large: over the limit of 32 MiB"},
		"a.jsonl.gz": {gzipOf(strings.Repeat(" ", 1<<20) + "\n"), "a.jsonl.gz: line 64: too large unpacked"},
	} {
		_, problems := split(slices.Collect(New(Options{}).Upload(t.Context(), name, repeating(c.block))))
		expectProblems(t, problems, c.want)
	}
}

func TestTheCallersPanicIsNotTakenForABadFile(t *testing.T) {
	defer func() { expect(t, []any{recover()}, "mine") }()
	for range New(Options{}).Upload(t.Context(), "a.zip", strings.NewReader(zipOf("a.txt", article))) {
		panic("mine")
	}
}

// FuzzUpload reaches every parser but PDFium; the layout of its output has its own target.
func FuzzUpload(f *testing.F) {
	for name, content := range savedForms() {
		if name != "article.pdf" {
			f.Add(name, content)
		}
	}
	f.Fuzz(func(t *testing.T, name, content string) {
		if strings.Contains(content, "%PDF-") {
			t.Skip()
		}
		withoutPrograms(t)
		// Below Read, so that a panic fails the test instead of becoming a problem.
		run := New(Options{}).start(t.Context(), func(item Item) bool {
			if d := item.Document; item.Problem == nil && (d.ID == "" || d.Text == "" || !utf8.ValidString(d.Text+d.Title)) {
				t.Errorf("bad document %q", []string{d.ID, d.Title, d.Text})
			}
			return true
		})
		_ = run.Open("", name).Parse(strings.NewReader(content))
	})
}

func TestAForeignTextCanBeKeptUnread(t *testing.T) {
	documents, problems := upload(t, Options{KeepUnread: true}, "a.txt", spanish)
	expectProblems(t, problems, "a.txt: not English (it looks like Spanish), so it is kept for search but not read")
	read, _ := upload(t, Options{KeepUnread: true, AnyLanguage: true}, "a.txt", spanish)
	expect(t, []any{documents[0].Language, documents[0].Unread, read[0].Language, read[0].Unread}, "Spanish", true, "Spanish", false)
}
