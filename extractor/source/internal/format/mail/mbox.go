package mail

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
)

// Mbox is a mailbox in any of the dialects mboxo, mboxrd, mboxcl and mboxcl2.
var Mbox = file.Format{Match: isMbox, Read: readMbox, Collections: ".mbox .mbx"}

var (
	// envelope is the usual separator. Thunderbird's is bare, and others have no time.
	envelope    = regexp.MustCompile(`^From(?: *$| \S+ *$| .*\d:\d\d)`)
	firstHeader = regexp.MustCompile(`(?i)^(?:x-[\w-]+|from|to|date|subject|received|return-path|delivered-to|message-id|mime-version): `)
)

// isSeparator wants a header on the next line, since mboxcl2 and Mailman's archives leave a
// paragraph that starts with "From" as it is. go-mbox would end the message there.
func isSeparator(line, next []byte) bool {
	return bytes.HasPrefix(line, []byte("From")) && headerLine.Match(next) &&
		(envelope.Match(line) || bytes.HasPrefix(line, []byte("From ")) && bytes.ContainsRune(line, '@') && firstHeader.Match(next))
}

func isMbox(f *file.File) bool {
	if !strings.HasPrefix(f.Opening(), "From") {
		return false
	}
	lines := plain.Lines(f.Opening())
	return len(lines) > 1 && isSeparator([]byte(lines[0]), []byte(lines[1])) && isMessage(strings.Join(lines[1:], "\n"), f.Named(".mbox", ".mbx") || strings.Contains(lines[0], ":"))
}

func readMbox(f *file.File) error {
	lines := file.NewLines(f.Narrow())
	var current, line []byte
	count, tooLarge := 0, false
	finish := func() {
		place := "message " + strconv.Itoa(count)
		if tooLarge {
			f.Fail(place, file.ErrMessageTooLarge)
		} else if count > 0 {
			if err := readMessage(f, place, bytes.NewReader(current)); err != nil {
				f.Fail(place, err)
			}
		}
		current, tooLarge = current[:0], false
		count++
	}
	for !f.Stopped() {
		next, err := lines.Next()
		switch {
		case isSeparator(line, next):
			finish()
		case tooLarge || len(current)+len(line) > file.MaxMessage || errors.Is(err, file.ErrArticleTooLarge):
			tooLarge = true
		case bytes.HasPrefix(bytes.TrimLeft(line, ">"), []byte("From ")):
			line = bytes.TrimPrefix(line, []byte(">"))
			fallthrough
		default:
			current = append(append(current, line...), '\r', '\n')
		}
		if errors.Is(err, io.EOF) {
			finish()
			break
		} else if err != nil && !errors.Is(err, file.ErrArticleTooLarge) {
			return err
		}
		line = next
	}
	return nil
}
