// Package scan reads pictures of pages by OCR: PNG, JPEG, TIFF, GIF, BMP and WebP.
package scan

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // Each of these tells a picture's size.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"net/http"
	"slices"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/layout"
	"hearsay/extractor/source/internal/ocr"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

const (
	maxPixels  = 100_000_000
	maxPicture = 128 << 20
	// A picture that came along with something else is a logo or a photograph, unless it has this many pixels and words.
	fewestPixels, fewestWords = 150_000, 15
)

var errTooLarge = file.LimitError(fmt.Sprintf("too large: over the limit of %d MiB for a picture, or %d megapixels a page", maxPicture>>20, maxPixels/1_000_000))

// Format is a picture.
var Format = file.Format{Match: isPicture, Read: read}

func isPicture(f *file.File) bool {
	// A text may start with "BM" too.
	return isTIFF(f) || f.HasMagic("BM") && plain.IsBinary(f.Start[:min(len(f.Start), 50)]) ||
		slices.Contains([]string{"image/jpeg", "image/png", "image/gif", "image/webp"}, http.DetectContentType(f.Head))
}

func read(f *file.File) error {
	content, err := f.Section()
	if err != nil {
		return err
	}
	sizes, err := measure(f, content)
	switch {
	case err != nil:
		return file.Broken("picture", err)
	case content.Size() > maxPicture || slices.Max(sizes) > maxPixels:
		return errTooLarge
	case f.Incidental && sizes[0] < fewestPixels:
		return nil
	}
	if err := ocr.Check(len(sizes)); err != nil {
		return fmt.Errorf("a picture, not text; %w", err)
	}
	var pages []layout.Page
	var doubts []file.Problem
	words := 0
	for i := 0; i < len(sizes) && !f.Stopped(); i++ {
		f.Progress(f.Name, i+1, len(sizes))
		found, err := ocr.Read(f.Context, io.NewSectionReader(content, 0, content.Size()), i, f.OCRLanguage)
		if err != nil && (len(sizes) == 1 || errors.Is(err, ocr.ErrLanguage)) {
			return err
		} else if err != nil {
			found.Doubt = "not read: " + err.Error()
		}
		if found.Doubt != "" {
			doubts = append(doubts, file.Problem{Place: file.Pages([]int{i + 1}), Cause: found.Doubt})
		}
		pages, words = append(pages, found.Page), words+found.Words()
	}
	if f.Incidental && words < fewestWords {
		return nil
	}
	for _, doubt := range doubts {
		f.Warn(doubt.Place, doubt.Cause)
	}
	if !Keep(f, pages, "", true, func() {}) {
		return errors.New("no text: OCR found no words in the picture")
	}
	return nil
}

// measure gives the number of pixels in each page.
func measure(f *file.File, content *io.SectionReader) ([]int64, error) {
	if isTIFF(f) {
		return measureTIFF(content)
	}
	config, _, err := image.DecodeConfig(content)
	return []int64{int64(config.Width) * int64(config.Height)}, err
}

// Keep sends the article on some printed pages, or those of a download from a news database, and
// reports whether there was any text. If there is, it calls warn first. title is the one in the file's properties.
func Keep(f *file.File, pages []layout.Page, title string, recognised bool, warn func()) bool {
	headline, text := layout.Compose(slices.DeleteFunc(pages, func(p layout.Page) bool { return p.Words() == 0 }), title, newsdb.IsMarker)
	if text == "" {
		return false
	}
	warn()
	f.Known.OCR = recognised
	if newsdb.Keep(f, headline+"\n\n"+text) {
		return true
	}
	document := graph.Document{Title: cmp.Or(headline, title), Text: text}
	if headline != "" {
		page.TrimFrame(&document)
	}
	f.KeepProse("", document)
	return true
}
