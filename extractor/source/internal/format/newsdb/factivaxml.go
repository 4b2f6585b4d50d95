package newsdb

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// FactivaXML is Factiva's download as XML.
var FactivaXML = file.Format{Match: isFactivaXML, Read: readFactivaXML, Collections: ".xml"}

func isFactivaXML(f *file.File) bool {
	return strings.HasPrefix(f.Opening(), "<") && strings.Contains(f.Start, "<accessionNo") && strings.Contains(f.Start, "<article")
}

// paragraphs is the text in an element, without the markup of highlights and links.
type paragraphs []string

func (p *paragraphs) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	var text []byte
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			if depth--; depth == 0 || token.Name.Local == "paragraph" {
				*p, text = append(*p, strings.TrimSpace(string(text))), nil
			}
		case xml.CharData:
			text = append(text, token...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p paragraphs) line() string { return plain.Line(strings.Join(p, " ")) }

type factivaRecord struct {
	Headline    paragraphs `xml:"headline"`
	Byline      paragraphs `xml:"byline"`
	Date        paragraphs `xml:"publicationDate"`
	Source      paragraphs `xml:"sourceName"`
	Publisher   paragraphs `xml:"publisherName"`
	Lead        paragraphs `xml:"leadParagraph"`
	Tail        paragraphs `xml:"tailParagraphs"`
	Corrections paragraphs `xml:"corrections"`
}

func readFactivaXML(f *file.File) error {
	markup, err := f.Markup()
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(strings.NewReader(markup))
	// The text is UTF-8 by now, whatever the declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	for n := 1; !f.Stopped(); {
		token, err := decoder.Token()
		place := "article " + strconv.Itoa(n)
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "article" {
			var r factivaRecord
			if err = decoder.DecodeElement(&r, &start); err == nil {
				n++
				f.Keep(place, graph.Document{
					Title: r.Headline.line(), Author: r.Byline.line(), Outlet: cmp.Or(r.Source.line(), r.Publisher.line()),
					Date: f.Date(place, r.Date.line(), dates.Unknown), Text: plain.Paragraphs(slices.Concat(r.Lead, r.Tail, r.Corrections)),
				})
			}
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			f.Fail(place, file.Broken("Factiva download", err))
			break
		}
	}
	return nil
}
