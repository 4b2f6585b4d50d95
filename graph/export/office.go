package export

import (
	"archive/zip"
	"compress/flate"
	"fmt"
	"io"
	"strings"
	"time"

	"hearsay/graph/export/internal/plain"
)

const (
	xmlHeader      = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	openXML        = "http://schemas.openxmlformats.org/"
	officeRelation = openXML + "officeDocument/2006/relationships"
	officeType     = "application/vnd.openxmlformats-officedocument."
)

// officeFile is the zip archive of a DOCX file. It is written part by
// part, as the libraries for the format hold a whole file in memory.
// It keeps its first error for close.
type officeFile struct {
	archive *zip.Writer
	part    output
	types   strings.Builder
	err     error
}

func newOfficeFile(out io.Writer, main, title string) *officeFile {
	f := &officeFile{archive: zip.NewWriter(out), part: newOutput(io.Discard)}
	f.archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	f.relate("_rels/.rels", [2]string{officeRelation + "/officeDocument", main},
		[2]string{openXML + "package/2006/relationships/metadata/core-properties", "docProps/core.xml"})
	fmt.Fprintf(f.open("docProps/core.xml", "application/vnd.openxmlformats-package.core-properties+xml"),
		xmlHeader+`<cp:coreProperties xmlns:cp="%spackage/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">`+
			`<dc:title>%s</dc:title></cp:coreProperties>`, openXML, plain.Markup(documentTitle(title)))
	return f
}

// documentTitle fits a title to a file's properties.
func documentTitle(title string) string { return plain.Clip(plain.Line(title), 255) }

// open ends the last part and starts another. The content type is empty if the part's extension gives it.
func (f *officeFile) open(name, contentType string) output {
	if contentType != "" {
		fmt.Fprintf(&f.types, `<Override PartName="/%s" ContentType="%s"/>`, name, contentType)
	}
	if f.err == nil {
		f.err = f.part.Flush()
	}
	var w io.Writer
	if f.err == nil {
		// One date for ever keeps two exports the same bytes.
		w, f.err = f.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)})
	}
	if f.err != nil {
		w = io.Discard
	}
	f.part.Reset(w)
	return f.part
}

// relate writes a list of types and targets, whose ids are rId1 and so on.
func (f *officeFile) relate(name string, relations ...[2]string) {
	w := f.open(name, "")
	fmt.Fprintf(w, xmlHeader+`<Relationships xmlns="%spackage/2006/relationships">`, openXML)
	for i, relation := range relations {
		fmt.Fprintf(w, `<Relationship Id="rId%d" Type="%s" Target="%s"/>`, i+1, relation[0], relation[1])
	}
	w.put("</Relationships>")
}

func (f *officeFile) close() error {
	w := f.open("[Content_Types].xml", "")
	fmt.Fprintf(w, xmlHeader+`<Types xmlns="%spackage/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>`+
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`+
		`<Default Extension="png" ContentType="image/png"/>%s</Types>`, openXML, &f.types)
	if f.err != nil {
		return f.err
	}
	if err := w.Flush(); err != nil {
		return err
	}
	return f.archive.Close()
}
