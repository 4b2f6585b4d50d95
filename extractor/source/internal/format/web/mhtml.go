package web

import (
	"cmp"
	"errors"
	"strings"

	"github.com/emersion/go-message"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/mail"
	"hearsay/extractor/source/internal/plain"
)

// MHTML is a page saved as one file, which is laid out as an e-mail.
var MHTML = file.Format{Match: isMHTML, Read: readMHTML}

func isMHTML(f *file.File) bool {
	if !mail.EML.Match(f) {
		return false
	}
	entity, _ := message.Read(strings.NewReader(strings.Join(plain.Lines(f.Opening()), "\n") + "\n\n"))
	if entity == nil {
		return false
	}
	kind, _, _ := entity.Header.ContentType()
	return f.Named(".mht", ".mhtml") || entity.Header.Has("Snapshot-Content-Location") ||
		kind == "multipart/related" && !entity.Header.Has("To") && !entity.Header.Has("Message-Id")
}

// readMHTML reads the first page. The other parts are its frames and pictures.
func readMHTML(f *file.File) error {
	archive, err := message.Read(mail.Bytes(f))
	if archive == nil {
		return file.Broken("web archive", err)
	}
	errFound := errors.New("found the page")
	err = archive.Walk(func(_ []int, part *message.Entity, _ error) error {
		if kind, _, _ := part.Header.ContentType(); kind != "text/html" {
			return nil
		}
		saved := f.Unwrapped()
		saved.Hint = ".html"
		if address := cmp.Or(archive.Header.Get("Snapshot-Content-Location"), part.Header.Get("Content-Location")); file.IsURL(address) {
			saved.Known.URL = address
		}
		saved.Read(part.Body)
		return errFound
	})
	if errors.Is(err, errFound) {
		return nil
	}
	return file.Broken("web archive", cmp.Or(err, errors.New("it holds no page")))
}
