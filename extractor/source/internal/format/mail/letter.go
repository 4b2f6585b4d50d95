package mail

import (
	"cmp"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// letter is a message being read, from any kind of file.
type letter struct {
	file  *file.File
	place string
	// attachments counts the files that it carries, and reported means that one gave a document or a problem.
	attachments int
	reported    bool
}

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic"}

func (l *letter) attach(name, kind string, content io.Reader) {
	extension := strings.ToLower(path.Ext(name))
	if strings.Contains(kind, "signature") || kind == "text/calendar" || strings.HasSuffix(kind, "vcard") || kind == "image/svg+xml" ||
		slices.Contains([]string{".ics", ".vcf", ".p7s"}, extension) {
		return
	}
	l.attachments++
	attachment := l.file.Member(cmp.Or(name, "attachment "+strconv.Itoa(l.attachments)))
	if l.place != "" {
		attachment.Name = l.file.Name + "/" + l.place + "/" + attachment.Base
	}
	attachment.Incidental = strings.HasPrefix(kind, "image/") || slices.Contains(pictureExtensions, extension)
	before := l.file.Sent()
	attachment.Read(content)
	l.reported = l.reported || l.file.Sent() > before
}

var replyPrefix = regexp.MustCompile(`(?i)^(?:(?:re|fwd?): *)+`)

// keep sends the message itself, unless it only points to its attachments.
func (l *letter) keep(document graph.Document, body string) {
	if newsdb.Keep(l.file, body) {
		return
	}
	document.Title = replyPrefix.ReplaceAllString(document.Title, "")
	if document.Text = plain.Text(body); !l.reported || !isCoverNote(document.Text) {
		l.file.Keep(l.place, document)
	}
}

func htmlBody(markup string) (string, error) {
	root, err := page.Parse(markup)
	if err != nil {
		return "", err
	}
	return stripEnvelope(page.Body(root), false, false), nil
}
