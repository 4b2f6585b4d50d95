package text

import (
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/rtf"
)

// RTF is the Rich Text Format.
var RTF = file.Format{Match: func(f *file.File) bool { return strings.HasPrefix(f.Opening(), `{\rtf`) }, Read: readRTF}

func readRTF(f *file.File) error {
	data, err := file.Whole(f.Narrow())
	if err != nil {
		return err
	}
	text, err := rtf.Text(data)
	if err != nil {
		return file.Broken("RTF file", err)
	}
	keep(f, text)
	return nil
}
