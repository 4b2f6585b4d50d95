// Package office reads word processors' documents and slides: DOCX, PPTX and
// OpenDocument by itself, and the older formats through LibreOffice.
package office

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/ocr"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// fewWords is the most that a document says when its pictures are what it is for.
const fewWords = 30

// prose gathers the paragraphs of a document.
type prose struct {
	file    *file.File
	archive *file.Zip
	// slides means that a paragraph is a point of its own, however it ends.
	slides bool

	body, notes []string
	// title is the first paragraph of the body, if it has a title's style.
	title string
	// pictures names the parts that the document shows.
	pictures []string
	diagrams map[string]bool

	// open holds the unfinished paragraphs: a text box or a footnote puts one inside another.
	open []*paragraph
	// inNotes counts the open footnotes.
	inNotes int
	size    int
}

type paragraph struct {
	text, raised []byte
	titled       bool
	// runsOn means that the next paragraph carries it on, as after a dropped capital. Once ended, it waits for that one.
	runsOn, ended bool
	// boxes are the paragraphs inside it, which follow it.
	boxes []string
}

// look is what of a run's formatting changes its text.
type look struct{ hidden, raised bool }

func newProse(f *file.File) (*prose, error) {
	archive, err := f.Zip()
	return &prose{file: f, archive: archive, diagrams: map[string]bool{}}, err
}

// current returns the innermost open paragraph. Outside any, it is one that nobody reads.
func (p *prose) current() *paragraph {
	if len(p.open) == 0 {
		return &paragraph{}
	}
	return p.open[len(p.open)-1]
}

func (p *prose) begin() {
	if c := p.current(); c.runsOn && c.ended {
		c.runsOn, c.ended = false, false
		return
	}
	p.open = append(p.open, &paragraph{})
}

func (p *prose) write(text string, l look) {
	c := p.current()
	p.size += len(text)
	switch {
	case l.hidden:
	case l.raised:
		c.raised = append(c.raised, text...)
	default:
		c.lower()
		c.text = append(c.text, text...)
	}
}

func (c *paragraph) lower() {
	if len(c.raised) > 0 {
		c.text, c.raised = append(c.text, plain.Raised(c.text, string(c.raised))...), nil
	}
}

func (p *prose) end() {
	c := p.current()
	if c.runsOn && !c.ended {
		c.ended = true
		return
	}
	c.lower()
	p.open = p.open[:max(len(p.open)-1, 0)]
	texts := append([]string{string(c.text)}, c.boxes...)
	if c.titled && p.title == "" && len(p.open)+p.inNotes == 0 && !slices.ContainsFunc(p.body, isFilled) && isFilled(texts[0]) {
		p.title, texts = texts[0], texts[1:]
	}
	p.add(texts...)
}

// settle ends a paragraph that was waiting for another to carry it on.
func (p *prose) settle() {
	if p.current().ended {
		p.end()
	}
}

func (p *prose) add(texts ...string) {
	switch {
	case p.inNotes > 0:
		p.notes = append(p.notes, texts...)
	case len(p.open) > 0:
		p.current().boxes = append(p.current().boxes, texts...)
	default:
		p.body = append(p.body, texts...)
	}
}

func isFilled(text string) bool { return strings.TrimSpace(text) != "" }

// embed adds the text of a file inside the document.
func (p *prose) embed(name string) {
	err := p.archive.Read(name, func(content io.Reader) error {
		p.add(p.file.PartText(name, content))
		return nil
	})
	if err != nil {
		p.file.Warn("", "an embedded part was left out: "+err.Error())
	}
}

// embedPictures reads each picture once.
func (p *prose) embedPictures() {
	seen := map[string]bool{}
	for _, name := range p.pictures {
		if seen[name] || p.file.Stopped() {
			continue
		}
		if seen[name] = true; len(seen) > ocr.MaxPages {
			p.file.Warn("", fmt.Sprintf("only its first %d pictures were read, which is the limit for OCR", ocr.MaxPages))
			return
		}
		p.embed(name)
	}
}

// keep sends the document, or the articles of a download from a news database.
func (p *prose) keep() {
	all := slices.Concat([]string{p.title}, p.body, p.notes)
	text := strings.Join(all, "\n\n")
	if newsdb.Keep(p.file, text) {
		return
	}
	if len(text) < 100*fewWords && len(strings.Fields(text)) < fewWords {
		p.embedPictures()
	}
	document := graph.Document{Title: p.title, Text: plain.Paragraphs(p.body)}
	if p.slides {
		document.Text = plain.Text(strings.Join(p.body, "\n\n"))
	}
	if document.Text = strings.TrimSpace(document.Text + "\n\n" + plain.Paragraphs(p.notes)); document.Text == "" {
		document.Title, document.Text = "", plain.Text(p.title)
	}
	p.file.KeepProse("", document)
}
