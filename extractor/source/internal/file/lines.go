package file

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
)

// Lines reads lines that end in LF, CRLF or CR.
type Lines struct {
	in *bufio.Reader
	// Number is that of the last line, from 1.
	Number  int
	afterCR bool
}

// NewLines starts at the first line.
func NewLines(content io.Reader) *Lines {
	return &Lines{in: bufio.NewReaderSize(content, HeadSize)}
}

// Next returns a line without its ending. After ErrArticleTooLarge, the next line can still be read.
func (l *Lines) Next() ([]byte, error) {
	var line []byte
	tooLong := false
	l.Number++
	for {
		if _, err := l.in.Peek(1); err != nil {
			if !errors.Is(err, io.EOF) {
				return nil, err
			} else if len(line) == 0 && !tooLong {
				l.Number--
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
		if tooLong = tooLong || len(line)+len(chunk) > MaxArticle; tooLong {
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
		return nil, ErrArticleTooLarge
	}
	return line, nil
}

// Line names a line as the place of a problem.
func Line(number int) string { return "line " + strconv.Itoa(number) }
