package file

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// MaxFileSize bounds a file that is read out of order.
const MaxFileSize = 1 << 30

const (
	// MaxArticle bounds a text, a page or a row, with its markup.
	MaxArticle = 32 << 20
	// MaxMessage bounds an e-mail in a mailbox, or a JSON value that wraps many articles.
	MaxMessage = 64 << 20
	// MaxPieces bounds the lines of a text and the fields of a row, each of which takes memory.
	MaxPieces = 2_000_000
	MaxDepth  = 6
	// An input may unpack to maxRatio times its size, but to no more than
	// maxUnpacked. Prose packs about 3 to 1, and a bomb 1,000 to 1.
	maxRatio       = 100
	alwaysUnpacked = 64 << 20
	maxUnpacked    = 8 << 30
	// largestInMemory is the size above which a stream that needs seeking goes to a temporary file.
	largestInMemory = 16 << 20
)

// LimitError says that an input is over a limit, as opposed to broken.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// The limits, as errors.
var (
	errFileTooLarge    = LimitError(fmt.Sprintf("too large: over the limit of %d GiB for a file; split it", MaxFileSize>>30))
	ErrArticleTooLarge = LimitError(fmt.Sprintf("too large: over the limit of %d MiB for one article; split it", MaxArticle>>20))
	ErrMessageTooLarge = LimitError(fmt.Sprintf("too large: over the limit of %d MiB for one message or JSON value", MaxMessage>>20))
	ErrTooManyPieces   = LimitError(fmt.Sprintf("too large: over the limit of %d million lines or fields in one text, row or JSON value", MaxPieces/1_000_000))
	errTooDeep         = LimitError(fmt.Sprintf("nested too deep: over the limit of %d archives or attachments inside one another", MaxDepth))
	errUnpacksTooLarge = LimitError(fmt.Sprintf("too large unpacked: over the limit of %d times its size, or %d GiB; unpack it first", maxRatio, maxUnpacked>>30))
)

// Budget counts an input's bytes before and after unpacking, at every depth.
type Budget struct{ Packed, unpacked int64 }

func (b *Budget) left() int64 {
	return min(max(alwaysUnpacked, maxRatio*b.Packed), maxUnpacked) - b.unpacked
}

// ReadFunc makes a reader of a function.
type ReadFunc func([]byte) (int, error)

func (read ReadFunc) Read(p []byte) (int, error) { return read(p) }

// Input counts what is read from a stream of unknown size.
func (b *Budget) Input(content io.Reader) io.Reader {
	return ReadFunc(func(p []byte) (int, error) {
		n, err := content.Read(p)
		b.Packed += int64(n)
		return n, err
	})
}

// Unpack fails once the input has unpacked to more than it may. kind names the packing in other errors.
func (b *Budget) Unpack(kind string, content io.Reader) io.Reader {
	return ReadFunc(func(p []byte) (int, error) {
		if b.left() < 0 {
			return 0, errUnpacksTooLarge
		}
		n, err := content.Read(p)
		if b.unpacked += int64(n); errors.Is(err, io.EOF) {
			return n, io.EOF
		}
		return n, Broken(kind, err)
	})
}

// Capped fails once more than Left bytes are read.
type Capped struct {
	Content io.Reader
	Left    int64
	Err     error
}

func (c *Capped) Read(p []byte) (int, error) {
	if c.Left < 0 {
		return 0, c.Err
	}
	n, err := c.Content.Read(p[:min(int64(len(p)), c.Left+1)])
	if c.Left -= int64(n); c.Left < 0 {
		return n, c.Err
	}
	return n, err
}

// Whole reads content that is one article.
func Whole(content io.Reader) ([]byte, error) {
	data, err := io.ReadAll(&Capped{content, MaxArticle, ErrArticleTooLarge})
	if err == nil && (TooMany(data, '\n') || TooMany(data, '\r')) {
		return nil, ErrTooManyPieces
	}
	return data, err
}

// TooMany reports whether data has more than MaxPieces pieces.
func TooMany(data []byte, separator rune) bool {
	return len(data) > MaxPieces && bytes.Count(data, []byte(string(separator))) > MaxPieces
}
