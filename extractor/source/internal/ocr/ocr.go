// Package ocr reads a picture of a page with Tesseract.
package ocr

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"hearsay/extractor/source/internal/layout"
	"hearsay/extractor/source/internal/program"
)

// MaxPages bounds the pages of one file.
const MaxPages = 500

// More threads make Tesseract no faster while the reader has the other cores.
var tesseract = program.Program{Name: "Tesseract", Command: "tesseract", Limit: 2 * time.Minute, Environment: []string{"OMP_THREAD_LIMIT=1"}}

// ErrLanguage means that no page can be read with the language asked for.
var ErrLanguage = errors.New("install Tesseract's data for it")

// Check says why so many pages cannot be read, if they cannot.
func Check(pages int) error {
	switch {
	case !tesseract.Installed():
		return errors.New("install Tesseract (the package tesseract-ocr) to read scans")
	case pages > MaxPages:
		return fmt.Errorf("its %d pages are over the limit of %d for OCR; split it", pages, MaxPages)
	}
	return nil
}

// Result is what Tesseract found on a page.
type Result struct {
	layout.Page
	// Doubt is a warning about a page that was hard to read.
	Doubt string
}

// Read reads one page, from 0, of a picture. The caller must have seen that it is one,
// since Tesseract takes any other file for a list of files to open.
func Read(ctx context.Context, picture io.Reader, page int, languages string) (Result, error) {
	scratch, err := program.NewScratch("page", picture)
	if err != nil {
		return Result{}, err
	}
	defer scratch.Close()
	languages = cmp.Or(languages, "eng")
	// Mode 1 finds the columns, and which way up the page is.
	said, err := tesseract.Run(ctx, scratch, "page", "text", "-l", languages, "--psm", "1",
		"-c", "tessedit_page_number="+strconv.Itoa(page), "-c", "tessedit_create_hocr=1")
	// With one of several languages missing, it only complains.
	for language := range strings.SplitSeq(languages, "+") {
		if strings.Contains(said, "Failed loading language '"+language+"'") {
			return Result{}, fmt.Errorf("the OCR language %.40q is missing: %w", language, ErrLanguage)
		}
	}
	if err != nil {
		return Result{}, err
	}
	found, err := os.Open(scratch.Path("text.hocr"))
	if err != nil {
		return Result{}, fmt.Errorf("Tesseract gave no text: %.200s", said) //nolint:staticcheck // It is a name.
	}
	defer func() { _ = found.Close() }()
	return parse(found)
}
