// Package refused recognises the files that are not read, to say why.
package refused

import (
	"errors"
	"fmt"
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
)

// Empty has nothing but white space.
var Empty = refusal("the file is empty", func(f *file.File) bool { return f.Opening() == "" && len(f.Head) < file.HeadSize })

// OtherOffice would otherwise be read as an archive of XML files.
var OtherOffice = refusal("this kind of office file is not read; save it as .docx, .xlsx or .pdf", func(f *file.File) bool {
	return f.Packs("[Content_Types].xml") || f.Packs("mimetype") || f.Packs("Index/Document.iwa")
})

// OtherXML is data in a layout that we do not know.
var OtherXML = refusal(`XML, but not an RSS or Atom feed or a Factiva download; for a sanctions list use "hearsay import"`, func(f *file.File) bool {
	return strings.HasPrefix(f.Opening(), "<?xml")
})

// ProgramFile is text, but never an article.
var ProgramFile = file.Format{
	Match: func(f *file.File) bool {
		return f.Named(".js", ".css", ".map", ".svg", ".ics", ".vcf", ".py", ".go", ".sh", ".ini", ".url", ".webloc")
	},
	Read: func(f *file.File) error { return fmt.Errorf("a %s file is not an article", f.Extension()) },
}

// Binary is not text.
var Binary = file.Format{Match: func(f *file.File) bool { return plain.IsBinary(f.Start) }, Read: explain}

// NoTable is for when only a table will do.
var NoTable = refusal("not a table; save it as CSV or XLSX", func(f *file.File) bool {
	return plain.IsBinary(f.Start) || file.IsZip(f) || f.HasMagic("%PDF-")
})

// Misnamed is a few words, such as a server's error, saved under the name of a binary format.
var Misnamed = file.Format{Match: func(f *file.File) bool { return isNamedBinary(f) && len(strings.Fields(f.Start)) < 20 }, Read: explain}

func refusal(cause string, match func(*file.File) bool) file.Format {
	return file.Format{Match: match, Read: func(*file.File) error { return errors.New(cause) }}
}

func isNamedBinary(f *file.File) bool {
	return f.Named(".pdf", ".docx", ".xlsx", ".pptx", ".odt", ".epub", ".zip", ".wacz", ".png", ".jpg", ".jpeg", ".tif", ".tiff")
}

func explain(f *file.File) error {
	switch {
	case isNamedBinary(f), f.Named(".gz"):
		return fmt.Errorf("damaged, or not a %s file at all", f.Extension())
	case f.Named(".7z", ".rar", ".bz2", ".xz", ".zst"):
		return errors.New("this kind of archive is not read; unpack it first, or use ZIP or gzip")
	case f.Named(".heic", ".heif", ".avif", ".jp2"):
		return errors.New("this kind of picture is not read; save it as PNG or JPEG")
	case f.Named(".pst", ".ost"):
		return errors.New("an Outlook data file is not read; save its messages as .msg, or export them as mbox")
	case f.Named(".txt", ".csv", ".tsv", ".json", ".jsonl", ".html", ".md"):
		return errors.New("binary data, or text in a rare encoding; if it is text, give --encoding utf-16le, utf-16be or utf-32")
	}
	return errors.New("binary data, not text or any format that holds articles")
}
