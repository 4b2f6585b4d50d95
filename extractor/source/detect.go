package source

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"hearsay/extractor/source/internal/plain"
)

// headSize is how much of a file tells its format and encoding.
const headSize = 64 << 10

var (
	errEmpty = errors.New("the file is empty")

	webPage = regexp.MustCompile(`(?i)<(?:!doctype html|html|head|body|meta|article|div|p|h[1-6]|table|span|br)[\s>/]`)
	// programFiles are text, but never an article.
	programFiles = []string{".js", ".css", ".map", ".svg", ".ics", ".vcf", ".py", ".go", ".sh", ".ini", ".url", ".webloc"}
)

func (f *file) readAnyFormat(content io.Reader) error {
	in := bufio.NewReaderSize(content, headSize)
	head, stream, err := peek(in)
	if err != nil {
		return err
	}
	outOfOrder := func(read func(*io.SectionReader) error) error {
		section, ok := content.(*io.SectionReader)
		switch {
		case !ok:
			return seekable(stream, read)
		case section.Size() > MaxFileSize:
			return errFileTooLarge
		}
		return read(io.NewSectionReader(section, 0, section.Size()))
	}
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case len(head) == 0:
		return errEmpty
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		return outOfOrder(f.readZip)
	case starts("\x1f\x8b"):
		return f.readGzip(stream)
	case len(head) > 262 && string(head[257:262]) == "ustar" && bytes.IndexByte(head[:257], 0) >= 0:
		return f.readTar(stream)
	case starts(pdfSignature), f.extension() == ".pdf" && bytes.Contains(head[:min(len(head), 1024)], []byte(pdfSignature)):
		return outOfOrder(f.readPDF)
	case starts("\xd0\xcf\x11\xe0"):
		return errors.New("an old or password-locked Office file; save it unlocked as .docx, .xlsx or .eml")
	}
	return f.readAnyText(head, stream)
}

// peek returns the start of a stream, and the stream from its start. It stops
// at a whole JSON line, so that a row on a pipe is answered before the next comes.
func peek(in *bufio.Reader) (head []byte, stream io.Reader, err error) {
	for firstLine := true; err == nil && len(head) < headSize; {
		_, err = in.Peek(len(head) + 1)
		head, _ = in.Peek(in.Buffered())
		if line, _, found := bytes.Cut(head, []byte("\n")); found && firstLine {
			if firstLine = false; bytes.HasPrefix(line, []byte("{")) && json.Valid(line) {
				break
			}
		}
	}
	switch {
	case err == nil:
		return head, in, nil
	case errors.Is(err, io.EOF):
		return head, bytes.NewReader(head), nil
	case len(head) == 0:
		return nil, nil, err
	}
	// The rows before the damage are still good.
	return head, io.MultiReader(bytes.NewReader(head), failing(err)), nil
}

func failing(err error) io.Reader {
	return readFunc(func([]byte) (int, error) { return 0, err })
}

// readAnyText tells the formats that are text apart.
func (f *file) readAnyText(rawHead []byte, raw io.Reader) error {
	head := plain.Decode(rawHead, f.charset)
	start, extension := strings.TrimSpace(head), f.extension()
	is := func(extensions ...string) bool { return slices.Contains(extensions, extension) }
	text := transform.NewReader(raw, plain.Decoder(rawHead, f.charset))
	unmarked := func() io.Reader { return skipByteOrderMark(text) }
	switch {
	case strings.HasPrefix(start, `{\rtf`):
		return f.readRTF(raw)
	case plain.IsBinary(head) || hasMediaSignature(rawHead):
		return f.binaryError(rawHead)
	case start == "" && len(rawHead) < headSize:
		return errEmpty
	case is(programFiles...):
		return fmt.Errorf("a %s file is not an article", extension)
	case mboxSeparator.MatchString(start):
		return f.readMbox(mailBytes(rawHead, raw, unmarked))
	case isMail(start, is(".eml", ".mht", ".mhtml")):
		return f.readMail("", mailBytes(rawHead, raw, unmarked))
	case isFeed(start):
		return f.readFeed(raw)
	case isJSONLines(start, extension):
		return f.readJSONLines(unmarked())
	case jsonStart.MatchString(start), is(".json"):
		return f.readJSON(unmarked())
	case strings.HasPrefix(start, "<") && webPage.MatchString(start) && !is(".md", ".markdown"), is(".html", ".htm", ".xhtml"):
		return f.readHTML(raw)
	case strings.HasPrefix(start, "<?xml"):
		return errors.New("XML, but not an RSS or Atom feed")
	case is(".pdf", ".docx", ".xlsx", ".zip") && len(strings.Fields(start)) < 20:
		return f.binaryError(rawHead)
	}
	if layout, err := f.findLayout(head, is(".csv", ".tsv", ".tab")); layout != nil {
		return f.readCSV(unmarked(), layout)
	} else if err != nil {
		return err
	}
	return f.readText(raw, is(".md", ".markdown"))
}

func skipByteOrderMark(text io.Reader) io.Reader {
	const mark = "\ufeff"
	in := bufio.NewReader(text)
	if start, _ := in.Peek(len(mark)); string(start) == mark {
		_, _ = in.Discard(len(mark))
	}
	return in
}

// mailBytes leaves a message as it is, since each part names its own encoding,
// unless an editor has saved the whole of it anew.
func mailBytes(head []byte, raw io.Reader, decoded func() io.Reader) io.Reader {
	if head[0] >= 0x80 || bytes.IndexByte(head[:min(len(head), 2)], 0) >= 0 {
		return decoded()
	}
	if bytes.IndexByte(head, '\n') < 0 {
		return transform.NewReader(raw, runes.Map(func(r rune) rune {
			if r == '\r' {
				return '\n'
			}
			return r
		}))
	}
	return raw
}

// hasMediaSignature leaves out the signatures, such as "BM", that a text may start with.
func hasMediaSignature(head []byte) bool {
	return slices.Contains([]string{"image/jpeg", "image/png", "image/gif", "image/webp"}, http.DetectContentType(head))
}

func (f *file) binaryError(head []byte) error {
	switch kind := http.DetectContentType(head); {
	case strings.HasPrefix(kind, "image/"):
		return fmt.Errorf("binary data (%s), not text; if it shows an article, run OCR on it first", kind)
	case slices.Contains([]string{".pdf", ".docx", ".xlsx", ".zip", ".gz"}, f.extension()):
		return fmt.Errorf("damaged, or not a %s file at all", f.extension())
	case slices.Contains([]string{".7z", ".rar", ".bz2", ".xz", ".zst"}, f.extension()):
		return errors.New("this kind of archive is not read; unpack it first, or use ZIP or gzip")
	}
	return errors.New("binary data, not text or any format that holds articles")
}
