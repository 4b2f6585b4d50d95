package source

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
)

// lineReader reads lines that end in LF, CRLF or CR.
type lineReader struct {
	in      *bufio.Reader
	number  int
	afterCR bool
}

func newLineReader(content io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReaderSize(content, headSize)}
}

// next returns a line without its ending. After errArticleTooLarge, the next line can still be read.
func (l *lineReader) next() ([]byte, error) {
	var line []byte
	tooLong := false
	l.number++
	for {
		if _, err := l.in.Peek(1); err != nil {
			if !errors.Is(err, io.EOF) || len(line) == 0 && !tooLong {
				return nil, err
			}
			break
		}
		chunk, _ := l.in.Peek(l.in.Buffered())
		if wasCR := l.afterCR; wasCR {
			if l.afterCR = false; chunk[0] == '\n' {
				_, _ = l.in.Discard(1)
				continue
			}
		}
		end := bytes.IndexAny(chunk, "\r\n")
		if end >= 0 {
			l.afterCR, chunk = chunk[end] == '\r', chunk[:end]
		}
		if tooLong = tooLong || len(line)+len(chunk) > maxArticle; tooLong {
			line = nil
		} else {
			line = append(line, chunk...)
		}
		_, _ = l.in.Discard(len(chunk))
		if end >= 0 {
			_, _ = l.in.Discard(1)
			break
		}
	}
	if tooLong {
		return nil, errArticleTooLarge
	}
	return line, nil
}

func atLine(number int) string { return "line " + strconv.Itoa(number) }
