package source

import (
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
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

var (
	headerLine  = regexp.MustCompile(`^([\w-]+):`)
	replyPrefix = regexp.MustCompile(`(?i)^(?:(?:re|fwd?): *)+`)
)

// isMail reports whether a text starts with a message's headers. An article
// that starts with "Subject:" and "Date:" lines is not one, unless it is named so.
func isMail(start string, named bool) bool {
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
	return named && len(names) > 0 || names["mime-version"] || names["message-id"] || names["received"] ||
		names["from"] && (names["subject"] || names["to"] || names["content-type"])
}

// letter is a message being read.
type letter struct {
	file  *file
	place string
	// attachments counts the files that it carries.
	attachments int
}

// readMail reads an e-mail and its attachments, or a web page saved as MHTML.
func (f *file) readMail(place string, content io.Reader) error {
	entity, err := message.Read(content)
	if entity == nil {
		return broken("e-mail", err)
	}
	if f.isMHTML(entity.Header) {
		return f.readMHTML(entity)
	}
	l := letter{file: f, place: place}
	body, err := l.readPart(entity, 0)
	if err != nil {
		return broken("e-mail", err)
	}
	if f.splitDownload(body) {
		return nil
	}
	document := mailMetadata(mail.Header{Header: entity.Header})
	if document.Text = plain.Text(body); l.attachments == 0 || !isCoverNote(document.Text) {
		f.keep(place, document)
	}
	return nil
}

func mailMetadata(header mail.Header) graph.Document {
	// A header in an unknown charset comes back undecoded, which is better than nothing.
	subject, _ := header.Subject()
	document := graph.Document{Title: replyPrefix.ReplaceAllString(plain.Decode([]byte(subject), ""), "")}
	document.Date, _ = dates.Parse(header.Get("Date"), dates.Unknown)
	if from, _ := header.AddressList("From"); len(from) > 0 {
		document.Author = from[0].Name
	}
	return document
}

// readPart returns the text of a part, and sends the attachments in it on the way.
func (l *letter) readPart(part *message.Entity, nesting int) (string, error) {
	const maxNesting = 20
	kind, _, _ := part.Header.ContentType()
	if parts := part.MultipartReader(); parts != nil {
		if nesting > maxNesting {
			return "", errors.New("its parts are nested too deep")
		}
		return l.readParts(parts, kind == "multipart/alternative", nesting+1)
	}
	disposition, _, _ := part.Header.ContentDisposition()
	name, _ := (&mail.AttachmentHeader{Header: part.Header}).Filename()
	switch {
	case strings.Contains(kind, "signature"), kind == "text/calendar", strings.HasSuffix(kind, "vcard"),
		strings.HasPrefix(kind, "image/") && disposition != "attachment":
		return "", nil
	case disposition != "attachment" && name == "" && (kind == "text/plain" || kind == "text/html" || kind == ""):
		return readBody(part)
	}
	l.attachments++
	attachment := l.file.member(cmp.Or(name, "attachment "+strconv.Itoa(l.attachments)))
	if l.place != "" {
		attachment.name = l.file.name + "/" + l.place + "/" + attachment.base
	}
	attachment.read(part.Body)
	return "", nil
}

func (l *letter) readParts(parts message.MultipartReader, alternatives bool, nesting int) (string, error) {
	var texts []string
	for !l.file.stopped() {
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

func readBody(part *message.Entity) (string, error) {
	data, err := whole(part.Body)
	if err != nil {
		return "", err
	}
	text := plain.Decode(data, "")
	kind, parameters, _ := part.Header.ContentType()
	if kind == "text/html" {
		root, err := parseHTML(text)
		if err != nil {
			return "", err
		}
		text = page.Body(root)
	}
	flowed := strings.EqualFold(parameters["format"], "flowed")
	return stripEnvelope(text, flowed, strings.EqualFold(parameters["delsp"], "yes")), nil
}
