package file

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"hearsay/extractor/source/internal/plain"
)

// HeadSize is how much of a file tells its format.
const HeadSize = 64 << 10

// content is a file's bytes, in the forms that formats want. Stream, Narrow,
// Text and Markup consume it, so a format calls one of them, once.
type content struct {
	// Head is the start of the file, and Start the same as text.
	Head  []byte
	Start string
	// Stream is the whole file.
	Stream io.Reader

	charset string
	// assumed means that some text was in no encoding that anyone named.
	assumed    bool
	section    *io.SectionReader
	sectionErr error
	spool      *os.File
	archive    *Zip
}

func open(source io.Reader, charset string) (*content, error) {
	head, stream, err := peek(bufio.NewReaderSize(source, HeadSize))
	if err != nil {
		return nil, err
	}
	c := &content{Head: head, Stream: stream, charset: charset}
	c.section, _ = source.(*io.SectionReader)
	start, _, _ := transform.Bytes(plain.Narrower(head, charset), head)
	c.Start = plain.Decode(start, charset)
	return c, nil
}

func (c *content) close() {
	if c.spool != nil {
		_, _ = c.spool.Close(), os.Remove(c.spool.Name())
	}
}

// peek returns the start of a stream, and the stream from its start. It stops
// at a whole JSON line, so that a row on a pipe is answered before the next comes.
func peek(in *bufio.Reader) (head []byte, stream io.Reader, err error) {
	for firstLine := true; err == nil && len(head) < HeadSize; {
		_, err = in.Peek(len(head) + 1)
		head, _ = in.Peek(in.Buffered())
		if line, _, found := bytes.Cut(head, []byte("\n")); found && firstLine {
			if firstLine = false; bytes.HasPrefix(line, []byte("{")) && json.Valid(line) {
				break
			}
		}
	}
	switch head = bytes.Clone(head); {
	case err == nil:
		return head, in, nil
	case errors.Is(err, io.EOF):
		return head, bytes.NewReader(head), nil
	case len(head) == 0:
		return nil, nil, err
	}
	// The rows before the damage are still good.
	damage := err
	return head, io.MultiReader(bytes.NewReader(head), ReadFunc(func([]byte) (int, error) { return 0, damage })), nil
}

// HasMagic reports whether the file starts with these bytes.
func (c *content) HasMagic(magic string) bool { return bytes.HasPrefix(c.Head, []byte(magic)) }

// Opening is Start without the white space around it.
func (c *content) Opening() string { return strings.TrimSpace(c.Start) }

// Narrow streams a text with UTF-16 turned into UTF-8 and without a byte-order
// mark. Other bytes are left for Decode, which takes them a record at a time.
func (c *content) Narrow() io.Reader {
	return transform.NewReader(c.Stream, plain.Narrower(c.Head, c.charset))
}

// Decode returns a record of the Narrow stream as UTF-8.
func (c *content) Decode(record []byte) string { return c.decode(record, c.charset) }

func (c *content) decode(data []byte, charset string) string {
	c.assumed = c.assumed || charset == "" && !utf8.Valid(data)
	return plain.Decode(data, charset)
}

// Text returns a file that is one article.
func (c *content) Text() (string, error) {
	data, err := Whole(c.Narrow())
	return c.Decode(data), err
}

// Markup is Text for HTML or XML, which may name its own encoding.
func (f *File) Markup() (string, error) {
	data, err := Whole(f.Narrow())
	return f.decode(data, cmp.Or(f.Charset, DeclaredCharset(data), f.Encoding)), err
}

var declaration = regexp.MustCompile(`(?i)<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?([\w-]+)`)

// DeclaredCharset returns the encoding that HTML or XML names, if any.
func DeclaredCharset(markup []byte) string {
	if m := declaration.FindSubmatch(markup[:min(len(markup), 4096)]); m != nil {
		return string(m[1])
	}
	return ""
}

// Section returns the whole file, for the formats that are read out of order. It may be called again.
func (c *content) Section() (*io.SectionReader, error) {
	if c.section == nil && c.sectionErr == nil {
		c.section, c.sectionErr = c.gather()
	}
	switch {
	case c.sectionErr != nil:
		return nil, c.sectionErr
	case c.section.Size() > MaxFileSize:
		return nil, errFileTooLarge
	}
	return io.NewSectionReader(c.section, 0, c.section.Size()), nil
}

func (c *content) gather() (*io.SectionReader, error) {
	start, err := io.ReadAll(io.LimitReader(c.Stream, largestInMemory))
	if err != nil {
		return nil, err
	}
	if len(start) < largestInMemory {
		return io.NewSectionReader(bytes.NewReader(start), 0, int64(len(start))), nil
	}
	if c.spool, err = os.CreateTemp("", "hearsay-*"); err != nil {
		return nil, fmt.Errorf("cannot make a temporary file: %s", cause(err))
	}
	size, err := io.Copy(c.spool, &Capped{io.MultiReader(bytes.NewReader(start), c.Stream), MaxFileSize, errFileTooLarge})
	return io.NewSectionReader(c.spool, 0, size), err
}
