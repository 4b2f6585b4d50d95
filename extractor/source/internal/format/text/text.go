// Package text reads plain text, Markdown and RTF.
package text

import (
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Plain is whatever text no other format claims.
var Plain = file.Format{Match: func(*file.File) bool { return true }, Read: readPlain}

func readPlain(f *file.File) error {
	text, err := f.Text()
	if err == nil {
		keep(f, text)
	}
	return err
}

func keep(f *file.File, text string) {
	if !newsdb.Keep(f, text) {
		f.KeepProse("", graph.Document{Text: plain.Text(text)})
	}
}
