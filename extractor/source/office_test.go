package source

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func odtOf(styles, body string) string {
	return zipOf("mimetype", "application/vnd.oasis.opendocument.text", "content.xml",
		`<office:document-content xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:automatic-styles>`+styles+
			`</office:automatic-styles><office:body><office:text>`+body+`</office:text></office:body></office:document-content>`)
}

// relationshipsOf lists kinds and targets, given in turn. Each target is its own id.
func relationshipsOf(pairs ...string) string {
	list := "<Relationships>"
	for i := 0; i < len(pairs); i += 2 {
		list += `<Relationship Id="` + pairs[i+1] + `" Type="x/` + pairs[i] + `" Target="` + pairs[i+1] + `"/>`
	}
	return list + "</Relationships>"
}

func shapeOf(placeholder string, texts ...string) string {
	return `<p:sp><p:ph type="` + placeholder + `"/>` + tagged("<a:p><a:r><a:t>%s</a:t></a:r></a:p>", texts...) + "</p:sp>"
}

func TestSlidesAreReadInTheirOrderWithNotesLast(t *testing.T) {
	d := only(t, "a.pptx", zipOf(
		"ppt/presentation.xml", `<p:presentation xmlns:r="x/relationships"><p:sldId r:id="2.xml"/><p:sldId r:id="3.xml"/><p:sldId r:id="1.xml"/></p:presentation>`,
		"ppt/_rels/presentation.xml.rels", relationshipsOf("slide", "1.xml", "slide", "2.xml", "slide", "3.xml"),
		"ppt/1.xml", "<p:sld>"+shapeOf("body", paragraphs[1])+shapeOf("sldNum", "3")+"</p:sld>",
		"ppt/2.xml", "<p:sld>"+shapeOf("title", headline)+shapeOf("body", paragraphs[0])+"</p:sld>",
		"ppt/_rels/2.xml.rels", relationshipsOf("notesSlide", "notes.xml"),
		"ppt/notes.xml", "<p:notes>"+shapeOf("body", paragraphs[2])+"</p:notes>",
		"ppt/3.xml", `<p:sld show="0">`+shapeOf("body", "A hidden slide.")+"</p:sld>"))
	expect(t, []string{d.Title, d.Text}, headline, article)
}

func TestTextBoxesAndFootnotesNeverPartASentence(t *testing.T) {
	const want = "Karl Dresk did not fund the party.\n\nIn a box.\n\nIn a note."
	box := "<w:txbxContent>" + tagged(wordParagraph, "In a box.") + "</w:txbxContent>"
	for name, content := range map[string]string{
		"a.docx": zipOf("word/_rels/document.xml.rels", relationshipsOf("footnotes", "footnotes.xml"), "word/footnotes.xml", tagged(wordParagraph, "In a note."),
			"word/document.xml", `<w:body><w:p><w:pPr><w:framePr w:dropCap="drop"/></w:pPr><w:r><w:t>K</w:t></w:r></w:p><w:p><w:r><w:t>arl Dresk</w:t></w:r>`+
				`<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r><w:r><w:t> did not </w:t><mc:Choice>`+box+`</mc:Choice><mc:Fallback>`+box+
				`</mc:Fallback></w:r><w:r><w:t>fund the party.</w:t></w:r></w:p></w:body>`),
		"a.odt": odtOf(`<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>`,
			`<text:p>Karl Dresk<text:note><text:note-citation>2</text:note-citation><text:note-body><text:p>In a note.</text:p></text:note-body></text:note>`+
				`<text:s/>did not <draw:frame><draw:text-box><text:p>In a box.</text:p></draw:text-box></draw:frame><text:span text:style-name="T1">ever </text:span>`+
				`<office:annotation><text:p>Check this.</text:p></office:annotation>fund the party.</text:p>`),
		"a.rtf": `{\rtf1 Karl Dresk{\super 2} did not {\shp{\*\shpinst{\shptxt In a box.}}}fund{\footnote In a note.} the party.}`,
	} {
		expect(t, []string{name, only(t, name, content).Text}, name, want)
	}
}

// legacyOf has LibreOffice save a file in an older format.
func legacyOf(t *testing.T, name, content, extension string) string {
	folder := t.TempDir()
	write(filepath.Join(folder, name), content)
	command := exec.Command("soffice", "-env:UserInstallation=file://"+filepath.ToSlash(folder), "--headless", "--convert-to", extension, name)
	command.Dir = folder
	must(command.Output())
	return string(must(os.ReadFile(filepath.Join(folder, strings.TrimSuffix(name, filepath.Ext(name))+"."+extension))))
}

func TestOlderOfficeFilesGoThroughLibreOffice(t *testing.T) {
	need(t, "soffice")
	if testing.Short() {
		t.Skip("LibreOffice takes seconds to start")
	}
	flat := func(kind, body string) string {
		const prefix = "urn:oasis:names:tc:opendocument:xmlns:"
		return `<?xml version="1.0"?><office:document xmlns:office="` + prefix + `office:1.0" xmlns:text="` + prefix + `text:1.0" xmlns:draw="` + prefix +
			`drawing:1.0" office:mimetype="application/vnd.oasis.opendocument.` + kind + `"><office:body><office:` + kind + `>` + body + `</office:` + kind +
			`></office:body></office:document>`
	}
	text := tagged("<text:p>%s</text:p>", paragraphs...)
	for extension, c := range map[string]struct{ name, content string }{
		"doc": {"a.fodt", flat("text", text)},
		"xls": {"a.xlsx", xlsxOf([]any{"title", "text"}, []any{headline, article})},
		"ppt": {"a.fodp", flat("presentation", "<draw:page><draw:frame><draw:text-box>"+text+"</draw:text-box></draw:frame></draw:page>")},
	} {
		t.Run(extension, func(t *testing.T) {
			// Its name must not reach the command line.
			expect(t, []string{only(t, "--help."+extension, legacyOf(t, c.name, c.content, extension)).Text}, article)
		})
	}
}

func TestWithoutLibreOfficeAnOlderFileSaysWhatToInstall(t *testing.T) {
	withoutPrograms(t)
	for stream, want := range map[string]string{
		"WordDocument":        "a: a .doc file needs LibreOffice Writer",
		"Workbook":            "a: a .xls file needs LibreOffice Calc",
		"PowerPoint Document": "a: a .ppt file needs LibreOffice Impress",
		"EncryptedPackage":    "a: locked with a password",
	} {
		_, problems := upload(t, Options{}, "a", compoundOf(storage{stream: "x"}))
		expectProblems(t, problems, want)
	}
}
