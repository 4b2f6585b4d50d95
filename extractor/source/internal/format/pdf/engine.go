package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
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

// Prepare starts the engine ahead of the first PDF, whose reading reports any failure.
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

// document is an open PDF.
type document struct {
	pdfium.Pdfium
	reference references.FPDF_DOCUMENT
}

func (d document) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: d.reference, Index: index}}
}

var errTooSlow = fmt.Errorf("over the limit of %.0f minutes for a PDF", timeLimit.Minutes())

// open lends the engine, which takes one file at a time, to use.
func open(ctx context.Context, content *io.SectionReader, use func(context.Context, document) error) error {
	pool, err := engine()
	if err != nil {
		return fmt.Errorf("cannot start the PDF reader: %w", err)
	}
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return fmt.Errorf("cannot start the PDF reader: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	spare := context.AfterFunc(ctx, func() { _ = instance.Kill() })
	defer func() {
		if spare() {
			_ = instance.Close()
		}
	}()

	opened, err := instance.OpenDocument(&requests.OpenDocument{FileReader: io.NewSectionReader(content, 0, content.Size()), FileReaderSize: content.Size()})
	switch {
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return errors.New("the PDF is locked with a password; save an unlocked copy")
	case err != nil:
		return errors.New("the PDF is damaged or cut short")
	}
	return use(ctx, document{instance, opened.Document})
}
