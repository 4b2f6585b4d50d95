package source

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// MaxFileSize is the largest PDF, ZIP or Office file, and a fit cap for an
// upload. Tables, mailboxes and tar files are streamed, and may be any size.
const MaxFileSize = 1 << 30

const (
	// maxArticle bounds a text, a page or a row, with its markup.
	maxArticle = 32 << 20
	// maxMessage bounds an e-mail in a mailbox, or a JSON value that wraps many articles.
	maxMessage = 64 << 20
	// maxPieces bounds the lines of a text and the fields of a row, each of which takes memory.
	maxPieces = 2_000_000
	maxDepth  = 6
	// An input may unpack to maxRatio times its size, but to no more than
	// maxUnpacked. Prose packs about 3 to 1, and a bomb 1,000 to 1.
	maxRatio       = 100
	alwaysUnpacked = 64 << 20
	maxUnpacked    = 8 << 30
	// largestInMemory is the size above which a stream that needs seeking goes to a temporary file.
	largestInMemory = 16 << 20
)

// limitError says that an input is over a limit, as opposed to broken.
type limitError string

func (e limitError) Error() string { return string(e) }

var (
	errFileTooLarge    = limitError(fmt.Sprintf("too large: over the limit of %d GiB for a file; split it", MaxFileSize>>30))
	errArticleTooLarge = limitError(fmt.Sprintf("too large: over the limit of %d MiB for one article; split it", maxArticle>>20))
	errMessageTooLarge = limitError(fmt.Sprintf("too large: over the limit of %d MiB for one message or JSON value", maxMessage>>20))
	errTooManyPieces   = limitError(fmt.Sprintf("too large: over the limit of %d million lines or fields in one text, row or JSON value", maxPieces/1_000_000))
	errTooDeep         = limitError(fmt.Sprintf("nested too deep: over the limit of %d archives or attachments inside one another", maxDepth))
	errUnpacksTooLarge = limitError(fmt.Sprintf("too large unpacked: over the limit of %d times its size, or %d GiB; unpack it first", maxRatio, maxUnpacked>>30))
)

// budget counts an input's bytes before and after unpacking, at every depth.
type budget struct{ packed, unpacked int64 }

func (b *budget) left() int64 {
	return min(max(alwaysUnpacked, maxRatio*b.packed), maxUnpacked) - b.unpacked
}

type readFunc func([]byte) (int, error)

func (read readFunc) Read(p []byte) (int, error) { return read(p) }

// input counts what is read from a stream of unknown size.
func (b *budget) input(content io.Reader) io.Reader {
	return readFunc(func(p []byte) (int, error) {
		n, err := content.Read(p)
		b.packed += int64(n)
		return n, err
	})
}

// unpacking fails once the input has unpacked to more than it may.
func (b *budget) unpacking(content io.Reader) io.Reader {
	return readFunc(func(p []byte) (int, error) {
		if b.left() < 0 {
			return 0, errUnpacksTooLarge
		}
		n, err := content.Read(p)
		b.unpacked += int64(n)
		return n, err
	})
}

// capped fails once more than left bytes are read.
type capped struct {
	content io.Reader
	left    int64
	err     error
}

func (c *capped) Read(p []byte) (int, error) {
	if c.left < 0 {
		return 0, c.err
	}
	n, err := c.content.Read(p[:min(int64(len(p)), c.left+1)])
	if c.left -= int64(n); c.left < 0 {
		return n, c.err
	}
	return n, err
}

// whole reads content that is one article.
func whole(content io.Reader) ([]byte, error) {
	data, err := io.ReadAll(&capped{content, maxArticle, errArticleTooLarge})
	if err == nil && (tooMany(data, '\n') || tooMany(data, '\r')) {
		return nil, errTooManyPieces
	}
	return data, err
}

func tooMany(data []byte, separator rune) bool {
	return len(data) > maxPieces && bytes.Count(data, []byte(string(separator))) > maxPieces
}

// seekable runs read on the whole of a stream, for the formats that are read out of order.
func seekable(stream io.Reader, read func(*io.SectionReader) error) error {
	start, err := io.ReadAll(io.LimitReader(stream, largestInMemory))
	if err != nil {
		return err
	}
	if len(start) < largestInMemory {
		return read(io.NewSectionReader(bytes.NewReader(start), 0, int64(len(start))))
	}
	spool, err := os.CreateTemp("", "hearsay-*")
	if err != nil {
		return fmt.Errorf("cannot make a temporary file: %s", cause(err))
	}
	defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
	size, err := io.Copy(spool, &capped{io.MultiReader(bytes.NewReader(start), stream), MaxFileSize, errFileTooLarge})
	if err != nil {
		return err
	}
	return read(io.NewSectionReader(spool, 0, size))
}
