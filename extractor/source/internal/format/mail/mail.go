// Package mail reads e-mail: single messages, mailboxes, and Apple's and Outlook's own files.
package mail

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/emersion/go-message"
	_ "github.com/emersion/go-message/charset" // Decodes the charsets that parts declare.
	"github.com/emersion/go-message/mail"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// EML is one message with its attachments.
var EML = file.Format{
	Match: func(f *file.File) bool { return isMessage(f.Opening(), f.Named(".eml", ".mht", ".mhtml")) },
	Read:  func(f *file.File) error { return readMessage(f, "", Bytes(f)) },
}

var headerLine = regexp.MustCompile(`^([\w.-]+):`)

// isMessage reports whether a text starts with a message's headers. An article
// that starts with "Subject:" and "Date:" lines is not one, unless it is named so.
func isMessage(start string, named bool) bool {
	if !headerLine.MatchString(start) {
		return false
	}
	names := map[string]bool{}
	for _, line := range plain.Lines(start) {
		if m := headerLine.FindStringSubmatch(line); m != nil {
			names[strings.ToLower(m[1])] = true
		} else if strings.TrimSpace(line) == "" {
			break
		} else if line[0] != ' ' && line[0] != '\t' {
			return false
		}
	}
	return named || names["mime-version"] || names["message-id"] || names["received"] ||
		names["from"] && (names["subject"] || names["to"] || names["content-type"])
}

// Bytes streams a message undecoded, since each part names its own encoding, with the line ends that a parser expects.
func Bytes(f *file.File) io.Reader {
	in := f.Narrow()
	if strings.Contains(f.Start, "\n") {
		return in
	}
	return file.ReadFunc(func(p []byte) (int, error) {
		n, err := in.Read(p)
		copy(p, bytes.ReplaceAll(p[:n], []byte("\r"), []byte("\n")))
		return n, err
	})
}

func readMessage(f *file.File, place string, content io.Reader) error {
	entity, err := message.Read(content)
	if entity == nil {
		return file.Broken("e-mail", err)
	}
	l := letter{file: f, place: place}
	body, err := l.readPart(entity, 0)
	if err != nil {
		return file.Broken("e-mail", err)
	}
	l.keep(metadata(mail.Header{Header: entity.Header}), body)
	return nil
}

func metadata(header mail.Header) graph.Document {
	// A header in an unknown charset comes back undecoded, which is better than nothing.
	subject, _ := header.Subject()
	document := graph.Document{Title: plain.Decode([]byte(subject), "")}
	document.Date, _ = dates.Parse(header.Get("Date"), dates.Unknown)
	if from, _ := header.AddressList("From"); len(from) > 0 {
		document.Author = from[0].Name
	}
	return document
}

// readPart returns the text of a part, and sends the attachments in it on the way.
func (l *letter) readPart(part *message.Entity, nesting int) (string, error) {
	const maxNesting = 20
	kind, parameters, _ := part.Header.ContentType()
	if parts := part.MultipartReader(); parts != nil {
		if nesting > maxNesting {
			return "", errors.New("its parts are nested too deep")
		}
		return l.readParts(parts, kind == "multipart/alternative", nesting+1)
	}
	disposition, _, _ := part.Header.ContentDisposition()
	name, _ := (&mail.AttachmentHeader{Header: part.Header}).Filename()
	switch {
	case part.Header.Has("X-Apple-Content-Length"):
		l.file.Warn(l.place, "Apple Mail keeps the attachment "+strconv.Quote(cmp.Or(name, kind))+" apart, in its Attachments folder")
	case disposition == "attachment" || name != "" || kind != "text/plain" && kind != "text/html" && kind != "":
		l.attach(name, kind, part.Body)
	default:
		data, err := file.Whole(part.Body)
		if err != nil {
			return "", err
		}
		text := plain.Decode(data, l.file.Encoding)
		if kind == "text/html" {
			return htmlBody(text)
		}
		return stripEnvelope(text, strings.EqualFold(parameters["format"], "flowed"), strings.EqualFold(parameters["delsp"], "yes")), nil
	}
	return "", nil
}

func (l *letter) readParts(parts message.MultipartReader, alternatives bool, nesting int) (string, error) {
	var texts []string
	for !l.file.Stopped() {
		part, err := parts.NextPart()
		// A part cut short wraps io.EOF, so only the bare value means the end.
		if err == io.EOF { //nolint:errorlint // See above.
			break
		} else if part == nil {
			return "", err
		}
		text, err := l.readPart(part, nesting)
		switch {
		case err != nil:
			return "", err
		case !alternatives || len(texts) == 0:
			texts = append(texts, text)
		case len(strings.Fields(text)) > 2*len(strings.Fields(texts[0])):
			// The plain version comes first, and is the cleaner unless it is a stub.
			texts[0] = text
		}
	}
	return strings.Join(texts, "\n\n"), nil
}
