// Package ui holds the explorer's built page, so that users need no Node.
package ui

import (
	"embed"
	"io/fs"
)

//go:embed dist
var bundle embed.FS

// FS holds the page: index.html at its root, and the files that it loads by
// relative address.
var FS fs.FS = func() fs.FS {
	page, err := fs.Sub(bundle, "dist")
	if err != nil {
		panic(err)
	}
	return page
}()
