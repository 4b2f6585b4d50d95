// Package pdf reads the text layer of a PDF, in reading order. PDFium does the
// parsing, as WebAssembly with no access to files or the network.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"hearsay/extractor/source/internal/cache"
)

const (
	// memoryPages is 256 MiB, in WebAssembly's pages.
	memoryPages = 4096
	timeLimit   = 5 * time.Minute
	maxGlyphs   = 16 << 20
)

// engine is started by the first PDF, since compiling PDFium takes seconds
// until the result is in the cache.
var engine = sync.OnceValues(func() (pdfium.Pool, error) {
	defer debug.FreeOSMemory() // Compiling leaves a few hundred megabytes of garbage.
	if folder := cache.Folder("pdfium"); folder != "" {
		if compiled, err := wazero.NewCompilationCacheWithDir(folder); err == nil {
			if pool, err := start(compiled); err == nil {
				return pool, nil
			}
		}
	}
	return start(nil)
})

// Prepare starts the engine ahead of the first Read, which reports any failure.
func Prepare() { _, _ = engine() }

func start(compiled wazero.CompilationCache) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		MaxTotal: 1,
		FSConfig: wazero.NewFSConfig(),
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithMemoryLimitPages(memoryPages).
			WithCloseOnContextDone(true).
			WithCompilationCache(compiled),
	})
}

// Content is the text of a PDF.
type Content struct {
	// Headline is the heading that Title repeats, or else the opening text if it is in large type.
	// Text does not repeat it.
	Headline string
	// Title is the one in the file's properties.
	Title string
	Text  string
	// Unread lists the pages, from 1, that are pictures or are broken.
	Unread []int
}

// Read returns the text without running headers and footers, other than lines that keep accepts.
func Read(ctx context.Context, file io.ReadSeeker, size int64, keep func(line string) bool) (Content, error) {
	pool, err := engine()
	if err != nil {
		return Content{}, fmt.Errorf("cannot start the PDF reader: %w", err)
	}
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return Content{}, fmt.Errorf("cannot start the PDF reader: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	spare := context.AfterFunc(ctx, func() { _ = instance.Kill() })
	defer func() {
		if spare() {
			_ = instance.Close()
		}
	}()

	opened, err := instance.OpenDocument(&requests.OpenDocument{FileReader: file, FileReaderSize: size})
	switch {
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return Content{}, errors.New("the PDF is locked with a password; save an unlocked copy")
	case err != nil:
		return Content{}, errors.New("the PDF is damaged or cut short")
	}
	pages, unread, err := readPages(ctx, instance, opened.Document)
	if err != nil {
		return Content{}, err
	}
	content := Content{Unread: unread, Title: title(instance, opened.Document)}
	content.Headline, content.Text = compose(pages, content.Title, keep)
	if content.Text == "" {
		return content, errors.New("no text layer (a scan?); run OCR on it first")
	}
	return content, nil
}

func readPages(ctx context.Context, instance pdfium.Pdfium, document references.FPDF_DOCUMENT) (pages []page, unread []int, err error) {
	count, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: document})
	if err != nil {
		return nil, nil, errors.New("the PDF is damaged: its pages cannot be listed")
	}
	total := 0
	for i := range count.PageCount {
		at := requests.Page{ByIndex: &requests.PageByIndex{Document: document, Index: i}}
		p, glyphs, err := readPage(instance, at)
		if total += glyphs; total > maxGlyphs {
			return nil, nil, fmt.Errorf("page %d: over the limit of %d million characters", i+1, maxGlyphs>>20)
		}
		switch {
		case ctx.Err() != nil:
			return nil, nil, fmt.Errorf("page %d: over the limit of %.0f minutes for a PDF", i+1, timeLimit.Minutes())
		case len(p.runs) > 0:
			pages = append(pages, p)
		case err != nil || !isBlank(instance, at):
			unread = append(unread, i+1)
		}
	}
	return pages, unread, nil
}

func isBlank(instance pdfium.Pdfium, at requests.Page) bool {
	objects, err := instance.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: at})
	return err == nil && objects.Count == 0
}

var fileName = regexp.MustCompile(`\.[a-z]{3,4}$`)

// title leaves out what programs put there unasked: "Untitled", or a file's name.
func title(instance pdfium.Pdfium, document references.FPDF_DOCUMENT) string {
	meta, err := instance.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: document, Tag: "Title"})
	if err != nil || strings.Count(meta.Value, " ") < 2 || fileName.MatchString(meta.Value) {
		return ""
	}
	return meta.Value
}
