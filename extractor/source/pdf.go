package source

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hearsay/extractor/source/internal/newsdb"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/pdf"
	"hearsay/graph"
)

const pdfSignature = "%PDF-"

// isPDF reports whether an input is a file that is named as a PDF and starts as one.
func isPDF(input Input) bool {
	// Only a regular file can be read twice.
	if input.size == 0 || !strings.EqualFold(filepath.Ext(input.Path), ".pdf") {
		return false
	}
	content, err := os.Open(input.Path)
	if err != nil {
		return false
	}
	defer func() { _ = content.Close() }()
	start := make([]byte, len(pdfSignature))
	_, err = io.ReadFull(content, start)
	return err == nil && string(start) == pdfSignature
}

func (f *file) readPDF(content *io.SectionReader) error {
	if f.counting {
		f.send(Item{})
		return nil
	}
	found, err := pdf.Read(f.ctx, content, content.Size(), newsdb.IsMarker)
	if err != nil {
		return err
	}
	if len(found.Unread) > 0 {
		f.warn(atPages(found.Unread), "no text layer, so only the other pages were read; if it is a scan, run OCR on it first")
	}
	if f.splitDownload(found.Headline + "\n\n" + found.Text) {
		return nil
	}
	document := graph.Document{Title: cmp.Or(found.Headline, found.Title), Text: found.Text}
	if found.Headline != "" {
		page.TrimFrame(&document)
	}
	f.keepProse("", document)
	return nil
}

func atPages(pages []int) string {
	const shown = 10
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(pages[:min(len(pages), shown)]), "[]"), " ", ", ")
	switch {
	case len(pages) == 1:
		return "page " + list
	case len(pages) > shown:
		return fmt.Sprintf("pages %s and %d more", list, len(pages)-shown)
	}
	return "pages " + list
}
