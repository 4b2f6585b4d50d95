package source

import (
	"cmp"
	"errors"

	"github.com/emersion/go-message"
)

func (f *file) isMHTML(header message.Header) bool {
	kind, _, _ := header.ContentType()
	return f.extension() == ".mht" || f.extension() == ".mhtml" || header.Has("Snapshot-Content-Location") ||
		kind == "multipart/related" && !header.Has("To") && !header.Has("Message-Id")
}

// readMHTML reads the first page of a web archive. The other parts are its frames and pictures.
func (f *file) readMHTML(archive *message.Entity) error {
	errFound := errors.New("found the page")
	err := archive.Walk(func(_ []int, part *message.Entity, _ error) error {
		if kind, _, _ := part.Header.ContentType(); kind != "text/html" {
			return nil
		}
		saved := *f
		if address := cmp.Or(archive.Header.Get("Snapshot-Content-Location"), part.Header.Get("Content-Location")); isURL(address) {
			saved.known.URL = address
		}
		if err := saved.readHTML(part.Body); err != nil {
			f.fail("", err)
		}
		return errFound
	})
	if errors.Is(err, errFound) {
		return nil
	}
	return broken("web archive", cmp.Or(err, errors.New("it holds no page")))
}
