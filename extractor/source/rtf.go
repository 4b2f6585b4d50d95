package source

import (
	"io"
	"strings"

	"hearsay/extractor/source/internal/plain"
	"hearsay/extractor/source/internal/rtf"
	"hearsay/graph"
)

func (f *file) readRTF(content io.Reader) error {
	data, err := whole(content)
	if err != nil {
		return err
	}
	text, err := rtf.Text(data)
	if err != nil {
		return broken("RTF file", err)
	}
	if !f.splitDownload(strings.ReplaceAll(text, "\n", "\n\n")) {
		f.keepProse("", graph.Document{Text: plain.Text(text)})
	}
	return nil
}
