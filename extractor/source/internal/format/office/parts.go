package office

import (
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"golang.org/x/net/html/charset"

	"hearsay/extractor/source/internal/file"
)

// visitor is told of an XML part's elements, by their names without a prefix. end and text may be nil.
type visitor struct {
	// start returns false to pass over the element, end and all.
	start func(element) bool
	end   func(name string)
	text  func(string)
}

type element struct{ xml.StartElement }

func (e element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// reference returns an attribute that is the id of a relationship.
func (e element) reference(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name && strings.HasSuffix(a.Name.Space, "relationships") {
			return a.Value
		}
	}
	return ""
}

// walk streams one part through a visitor.
func (p *prose) walk(name string, v visitor) error {
	return p.archive.Read(name, func(content io.Reader) error {
		// The cap is for each token, so that one endless element cannot fill memory.
		limit := &file.Capped{Content: content, Err: file.ErrArticleTooLarge}
		decoder := xml.NewDecoder(limit)
		decoder.CharsetReader = charset.NewReaderLabel
		for p.size <= file.MaxArticle {
			limit.Left = file.MaxArticle
			token, err := decoder.Token()
			switch token := token.(type) {
			case xml.StartElement:
				if p.size++; !v.start(element{token}) {
					err = decoder.Skip()
				}
			case xml.EndElement:
				if v.end != nil {
					v.end(token.Name.Local)
				}
			case xml.CharData:
				if v.text != nil {
					v.text(string(token))
				}
			}
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
		}
		return file.ErrArticleTooLarge
	})
}

// relationship leads from one part of a Microsoft Office file to another.
type relationship struct{ kind, target string }

// relationships lists a part's, by id, without those that lead outside the file.
func (p *prose) relationships(part string) (map[string]relationship, error) {
	folder, name := path.Split(part)
	found := map[string]relationship{}
	list := folder + "_rels/" + name + ".rels"
	if !p.archive.Has(list) {
		return found, nil
	}
	return found, p.walk(list, visitor{start: func(e element) bool {
		target, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		if e.Name.Local == "Relationship" && e.attribute("TargetMode") != "External" {
			found[e.attribute("Id")] = relationship{path.Base(e.attribute("Type")), target}
		}
		return true
	}})
}

// related returns the part of a kind that a part has only one of, or "".
func related(relationships map[string]relationship, kind string) string {
	for _, r := range relationships {
		if r.kind == kind {
			return r.target
		}
	}
	return ""
}
