package source

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
)

// mboxSeparator wants the time as well, since a paragraph may start with "From".
var mboxSeparator = regexp.MustCompile(`^From \S+ +(?:[A-Z][a-z]{2},? +)?\w+ +\w+ +(?:\d{4} +)?\d\d?:\d\d`)

func (f *file) readMbox(content io.Reader) error {
	lines := newLineReader(content)
	var current []byte
	count, tooLarge := 0, false
	finish := func() {
		place := "message " + strconv.Itoa(count)
		if tooLarge {
			f.fail(place, errMessageTooLarge)
		} else if count > 0 {
			if err := f.readMail(place, bytes.NewReader(current)); err != nil {
				f.fail(place, err)
			}
		}
		current, tooLarge = current[:0], false
		count++
	}
	for !f.stopped() {
		line, err := lines.next()
		switch {
		case errors.Is(err, io.EOF):
			finish()
			return nil
		case err != nil && !errors.Is(err, errArticleTooLarge):
			return err
		case bytes.HasPrefix(line, []byte("From ")) && mboxSeparator.Match(line):
			finish()
		case err != nil || tooLarge || len(current)+len(line) > maxMessage:
			tooLarge = true
		default:
			if bytes.HasPrefix(bytes.TrimLeft(line, ">"), []byte("From ")) {
				line = bytes.TrimPrefix(line, []byte(">"))
			}
			current = append(append(current, line...), '\r', '\n')
		}
	}
	return nil
}
