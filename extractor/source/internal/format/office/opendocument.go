package office

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// OpenDocument is a text (ODT) or a presentation (ODP).
var OpenDocument = file.Format{
	Match: func(f *file.File) bool { kind := openKind(f); return kind == "text" || kind == "presentation" },
	Read:  readOpenDocument,
}

// openKind returns "text", "spreadsheet" or the like for an OpenDocument file, and else "".
func openKind(f *file.File) string {
	if !f.Packs("mimetype") {
		return ""
	}
	var mediaType []byte
	archive, _ := f.Zip()
	_ = archive.Read("mimetype", func(content io.Reader) (err error) {
		mediaType, err = io.ReadAll(io.LimitReader(content, 100))
		return err
	})
	_, kind, _ := strings.Cut(strings.TrimSpace(string(mediaType)), "application/vnd.oasis.opendocument.")
	return strings.TrimSuffix(kind, "-template")
}

type openDocument struct {
	*prose
	styles map[string]style
	// defining is the style being read, and looks holds one for each open paragraph and span.
	defining string
	looks    []look
	inTitle  bool
}

func readOpenDocument(f *file.File) error {
	p, err := newProse(f)
	if err != nil {
		return err
	}
	if p.isLocked() {
		return errors.New("locked with a password; save an unlocked copy")
	}
	p.slides = openKind(f) == "presentation"
	o := &openDocument{prose: p, styles: map[string]style{"Title": {titled: true}, "Heading_20_1": {titled: true}}}
	v := visitor{start: o.start, end: o.finish, text: func(text string) { p.write(whiteSpace.ReplaceAllString(text, " "), o.look()) }}
	if p.archive.Has("styles.xml") {
		err = p.walk("styles.xml", v)
	}
	if err = cmp.Or(err, p.walk("content.xml", v)); err == nil {
		p.keep()
	}
	return file.Broken("OpenDocument file", err)
}

func (p *prose) isLocked() (locked bool) {
	// A file without a sound manifest may still be read.
	_ = p.walk("META-INF/manifest.xml", visitor{start: func(e element) bool {
		locked = locked || e.Name.Local == "encryption-data"
		return true
	}})
	return locked
}

var (
	whiteSpace = regexp.MustCompile(`[\t\r\n]+`)
	// raisedPosition matches "super 58%" and "33% 58%".
	raisedPosition = regexp.MustCompile(`^(?:super|[1-9])`)
)

func (o *openDocument) look() look {
	if len(o.looks) == 0 {
		return look{}
	}
	return o.looks[len(o.looks)-1]
}

func (o *openDocument) start(e element) bool {
	s := o.styles[e.attribute("style-name")]
	switch e.Name.Local {
	case "master-styles", "tracked-changes", "annotation", "note-citation", "title", "desc", "ruby-text", "binary-data", "default-style", "list-style", "number":
		// A field with the document's title is text; a picture's title is not.
		return e.Name.Local == "title" && strings.Contains(e.Name.Space, ":text:")
	case "style":
		o.defining = e.attribute("name")
		if parent := o.styles[e.attribute("parent-style-name")]; !o.styles[o.defining].titled {
			o.styles[o.defining] = parent
		}
	case "text-properties":
		if o.defining == "" {
			return false
		}
		defined := o.styles[o.defining]
		defined.hidden = defined.hidden || e.attribute("display") == "none"
		defined.raised = defined.raised || raisedPosition.MatchString(e.attribute("text-position"))
		o.styles[o.defining] = defined
	case "drawing-page-properties":
		o.styles[o.defining] = style{look: look{hidden: e.attribute("visibility") == "hidden"}}
	case "page":
		return !s.hidden
	case "section":
		return e.attribute("display") != "none"
	case "frame":
		class := e.attribute("class")
		o.inTitle = class == "title"
		return class != "page-number" && class != "footer" && class != "date-time" && class != "header"
	case "note-body", "notes":
		o.inNotes++
	case "p", "h":
		o.begin()
		o.current().titled = s.titled || o.inTitle || e.attribute("outline-level") == "1"
		o.looks = append(o.looks, s.look)
	case "span":
		o.looks = append(o.looks, look{hidden: s.hidden || o.look().hidden, raised: s.raised || o.look().raised})
	case "s", "tab":
		o.write(" ", look{})
	case "line-break":
		o.write("\n", look{})
	case "image":
		if name := e.attribute("href"); o.archive.Has(name) && strings.HasPrefix(name, "Pictures/") {
			o.pictures = append(o.pictures, name)
		}
	case "object", "object-ole":
		o.file.Warn("", "an embedded object, such as a chart or a sheet, was left out")
		return false
	}
	return true
}

func (o *openDocument) finish(name string) {
	switch name {
	case "style":
		o.defining = ""
	case "frame":
		o.inTitle = false
	case "note-body", "notes":
		o.inNotes--
	case "p", "h":
		o.end()
		fallthrough
	case "span":
		o.looks = o.looks[:len(o.looks)-1]
	}
}
