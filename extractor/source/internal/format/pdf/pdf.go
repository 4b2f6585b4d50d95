// Package pdf reads what a PDF's pages show: the text layer, or by OCR where that is of no
// use. PDFium does the parsing, as WebAssembly with no access to files or the network.
package pdf

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/klippa-app/go-pdfium/requests"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/scan"
	"hearsay/extractor/source/internal/layout"
	"hearsay/extractor/source/internal/ocr"
)

// Signature starts a PDF.
const Signature = "%PDF-"

const maxGlyphs = 16 << 20

// Format is a PDF.
var Format = file.Format{Match: isPDF, Read: read}

func isPDF(f *file.File) bool {
	return f.HasMagic(Signature) || f.Named(".pdf") && bytes.Contains(f.Head[:min(len(f.Head), 1024)], []byte(Signature))
}

// survey is what the text layer gives. Its lists number the pages from 1.
type survey struct {
	title string
	pages []layout.Page
	// pictures need OCR, hiding had text that does not show, and garbled have some characters of unknown meaning.
	pictures, hiding, garbled []int
	attachments               int
}

func read(f *file.File) error {
	content, err := f.Section()
	if err != nil {
		return err
	}
	var s survey
	if err := open(f.Context, content, s.take); err != nil {
		return err
	}
	recognised, failure := s.recognise(f, content)
	if f.Stopped() {
		return nil
	}
	kept := scan.Keep(f, s.pages, s.title, recognised, func() {
		if failure != nil {
			f.Warn(file.Pages(s.pictures), "no text layer, so only the other pages were read; "+failure.Error())
		}
		if s.attachments > 0 {
			f.Warn("", fmt.Sprintf("the files attached to it (%d) were not read; save them from a PDF viewer", s.attachments))
		}
		if len(s.hiding) > 0 {
			f.Warn(file.Pages(s.hiding), "text that the page does not show was left out")
		}
		if len(s.garbled) > 0 {
			f.Warn(file.Pages(s.garbled), "the file does not say what some of its characters are; each stands as \ufffd")
		}
	})
	switch {
	case kept:
		return nil
	case failure != nil:
		return fmt.Errorf("no text layer (a scan?); %w", failure)
	}
	return errors.New("no text: its pages show no words")
}

func (s *survey) take(ctx context.Context, d document) error {
	count, err := d.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: d.reference})
	if err != nil {
		return errors.New("the PDF is damaged: its pages cannot be listed")
	}
	total := 0
	for i := range count.PageCount {
		found, err := d.readPage(i)
		if total += found.glyphs; total > maxGlyphs {
			return fmt.Errorf("page %d: over the limit of %d million characters", i+1, maxGlyphs>>20)
		}
		switch s.pages = append(s.pages, found.Page); {
		case ctx.Err() != nil:
			return fmt.Errorf("page %d: %w", i+1, errTooSlow)
		case err != nil, found.picture:
			s.pictures = append(s.pictures, i+1)
		case found.garbled:
			s.garbled = append(s.garbled, i+1)
		}
		if found.hiding {
			s.hiding = append(s.hiding, i+1)
		}
	}
	s.title = d.title()
	if attached, err := d.FPDFDoc_GetAttachmentCount(&requests.FPDFDoc_GetAttachmentCount{Document: d.reference}); err == nil {
		s.attachments = attached.AttachmentCount
	}
	return nil
}

// recognise puts the pictures through OCR, and leaves listed those that it could not.
func (s *survey) recognise(f *file.File, content *io.SectionReader) (recognised bool, failure error) {
	if len(s.pictures) == 0 {
		return false, nil
	}
	if err := ocr.Check(len(s.pictures)); err != nil {
		return false, err
	}
	var failed []int
	for i, number := range s.pictures {
		if f.Stopped() {
			break
		}
		f.Progress(f.Name, i+1, len(s.pictures))
		// The engine is free for other files while Tesseract works.
		var picture []byte
		err := open(f.Context, content, func(_ context.Context, d document) (err error) {
			picture, err = d.photograph(number - 1)
			return err
		})
		var found ocr.Result
		if err == nil {
			found, err = ocr.Read(f.Context, bytes.NewReader(picture), 0, f.OCRLanguage)
		}
		switch {
		case errors.Is(err, ocr.ErrLanguage):
			return false, err
		case err != nil:
			failed, failure = append(failed, number), cmp.Or(failure, err)
		case found.Words() > s.pages[number-1].Words():
			s.pages[number-1], recognised = found.Page, true
		}
		if found.Doubt != "" {
			f.Warn(file.Pages([]int{number}), found.Doubt)
		}
	}
	s.pictures = failed
	return recognised, failure
}

var fileName = regexp.MustCompile(`\.[a-z]{3,4}$`)

// title leaves out what programs put there unasked: "Untitled", or a file's name.
func (d document) title() string {
	meta, err := d.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: d.reference, Tag: "Title"})
	if err != nil || strings.Count(meta.Value, " ") < 2 || fileName.MatchString(meta.Value) {
		return ""
	}
	return meta.Value
}
