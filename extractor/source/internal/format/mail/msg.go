package mail

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
	"github.com/richardlehane/mscfb"
	"golang.org/x/text/encoding/unicode"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
	"hearsay/extractor/source/internal/rtf"
	"hearsay/graph"
)

// MSG is a message saved from Outlook, as [MS-OXMSG] lays it out.
var MSG = file.Format{Match: func(f *file.File) bool { return f.HasStream(fixedProperties) }, Read: readMSG}

const (
	fixedProperties  = "__properties_version1.0"
	attachmentFolder = "__attach_version1.0_"
	// The fixed properties follow a header, whose size depends on where the message is.
	topHeader, embeddedHeader = 32, 24
)

// The ids of properties, from [MS-OXPROPS].
const (
	subjectID, submitTimeID, authorNameID, headersID   = 0x0037, 0x0039, 0x0042, 0x007D
	senderNameID, deliveryTimeID                       = 0x0C1A, 0x0E06
	bodyID, rtfID, htmlID                              = 0x1000, 0x1009, 0x1013
	displayNameID, dataID, shortNameID, longNameID     = 0x3001, 0x3701, 0x3704, 0x3707
	mediaTypeID, internetCodePageID, messageCodePageID = 0x370E, 0x3FDE, 0x3FFD
)

// The types of properties that have a stream or a folder of their own.
const objectType, narrowType, wideType, binaryType = 0x000D, 0x001E, 0x001F, 0x0102

// folder is a message or an attachment.
type folder struct {
	stream   *mscfb.File
	children map[string]*folder
}

func (d *folder) child(name string) *folder {
	if d.children[name] == nil {
		d.children[name] = &folder{children: map[string]*folder{}}
	}
	return d.children[name]
}

func (d *folder) property(id, kind int) *folder {
	return d.children[fmt.Sprintf("__substg1.0_%04X%04X", id, kind)]
}

// outlookItem reads the properties in one folder, and remembers the first error.
type outlookItem struct {
	*folder
	fixed   map[int]uint64
	charset string
	err     error
}

func (o *outlookItem) read(d *folder) []byte {
	if d == nil || d.stream == nil {
		return nil
	}
	data, err := io.ReadAll(&file.Capped{Content: d.stream, Left: file.MaxArticle, Err: file.ErrArticleTooLarge})
	o.err = cmp.Or(o.err, err)
	return data
}

func (o *outlookItem) text(id int) string {
	text, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(o.read(o.property(id, wideType)))
	return strings.TrimRight(cmp.Or(string(text), plain.Decode(o.read(o.property(id, narrowType)), o.charset)), "\x00")
}

func readMSG(f *file.File) error {
	streams, err := f.Streams()
	if err != nil {
		return err
	}
	root := &folder{children: map[string]*folder{}}
	for _, stream := range streams {
		parent := root
		for _, name := range stream.Path {
			parent = parent.child(name)
		}
		parent.child(stream.Name).stream = stream
	}
	return readOutlookMessage(f, root, topHeader)
}

func readOutlookMessage(f *file.File, d *folder, headerSize int) error {
	if err := f.CheckDepth(); err != nil {
		return err
	}
	o := &outlookItem{folder: d, fixed: map[int]uint64{}}
	entries := o.read(d.children[fixedProperties])
	for at := headerSize; at+16 <= len(entries); at += 16 {
		o.fixed[int(binary.LittleEndian.Uint16(entries[at+2:]))] = binary.LittleEndian.Uint64(entries[at+8:])
	}
	o.charset = cmp.Or(o.codePage(messageCodePageID), o.codePage(internetCodePageID), f.Encoding)
	l := letter{file: f}
	for _, name := range slices.Sorted(maps.Keys(d.children)) {
		if strings.HasPrefix(name, attachmentFolder) && !f.Stopped() {
			l.attachFolder(&outlookItem{folder: d.children[name], charset: o.charset})
		}
	}
	document := o.metadata()
	body, err := o.body()
	if err = cmp.Or(o.err, err); err != nil {
		return file.Broken("Outlook message", err)
	}
	l.keep(document, body)
	return nil
}

func (o *outlookItem) codePage(id int) string { return plain.CodePage(int(o.fixed[id] & 0xffff)) }

func (l *letter) attachFolder(o *outlookItem) {
	name := cmp.Or(o.text(longNameID), o.text(shortNameID), o.text(displayNameID))
	data, object := o.property(dataID, binaryType), o.property(dataID, objectType)
	switch {
	case data != nil && data.stream != nil:
		l.attach(name, o.text(mediaTypeID), data.stream)
	case object != nil && object.children[fixedProperties] != nil:
		l.reported = true
		inner := l.file.Member(cmp.Or(name, "attached message"))
		if err := readOutlookMessage(inner, object, embeddedHeader); err != nil {
			inner.Fail("", err)
		}
	default:
		l.file.Warn("", fmt.Sprintf("the attachment %q is a link or an embedded object, and was not read", name))
	}
}

func (o *outlookItem) metadata() graph.Document {
	var document graph.Document
	// The headers have the day in the sender's own time zone.
	if entity, _ := message.Read(strings.NewReader(strings.TrimSpace(o.text(headersID)) + "\r\n\r\n")); entity != nil {
		document = metadata(mail.Header{Header: entity.Header})
	}
	if ticks := cmp.Or(o.fixed[submitTimeID], o.fixed[deliveryTimeID]); ticks != 0 && document.Date == "" {
		// Windows counts tenths of a microsecond from 1601.
		const secondsTo1970 = 11_644_473_600
		document.Date = time.Unix(int64(ticks/1e7)-secondsTo1970, 0).UTC().Format(time.DateOnly)
	}
	document.Title = cmp.Or(o.text(subjectID), document.Title)
	if name := cmp.Or(o.text(authorNameID), o.text(senderNameID)); !strings.Contains(name, "@") {
		document.Author = cmp.Or(name, document.Author)
	}
	return document
}

// body takes the first of the three forms that a message may have.
func (o *outlookItem) body() (string, error) {
	if text := o.text(bodyID); strings.TrimSpace(text) != "" {
		return stripEnvelope(text, false, false), nil
	}
	data := o.read(o.property(htmlID, binaryType))
	if markup := cmp.Or(plain.Decode(data, cmp.Or(o.codePage(internetCodePageID), file.DeclaredCharset(data))), o.text(htmlID)); markup != "" {
		return htmlBody(markup)
	}
	packed := o.read(o.property(rtfID, binaryType))
	if len(packed) == 0 {
		return "", nil
	}
	unpacked, err := rtf.Unpack(packed, file.MaxArticle)
	if err != nil {
		return "", err
	}
	text, err := rtf.Text(unpacked)
	return stripEnvelope(text, false, false), err
}
