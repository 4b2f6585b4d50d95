package office

import (
	"cmp"

	"hearsay/extractor/source/internal/file"
)

// DOCX is a Word document.
var DOCX = file.Format{Match: func(f *file.File) bool { return wordBody(f) != "" }, Read: readDOCX}

// wordBody names the main part, which Word on the web numbers.
func wordBody(f *file.File) string {
	for _, name := range []string{"word/document.xml", "word/document2.xml", "word/document22.xml", "word/document1.xml"} {
		if f.Packs(name) {
			return name
		}
	}
	return ""
}

func readDOCX(f *file.File) error {
	p, err := newProse(f)
	if err != nil {
		return err
	}
	body := wordBody(f)
	links, err := p.relationships(body)
	styles, stylesErr := p.wordStyles(related(links, "styles"))
	err = cmp.Or(err, stylesErr, p.readOOXML(body, styles))
	p.inNotes++
	for _, kind := range []string{"footnotes", "endnotes"} {
		if part := related(links, kind); err == nil && p.archive.Has(part) {
			err = p.readOOXML(part, styles)
		}
	}
	p.inNotes--
	if err == nil {
		p.keep()
	}
	return file.Broken("Word file", err)
}

// wordStyles reads the styles by id. Their ids are in the author's language, and their names in English.
func (p *prose) wordStyles(part string) (map[string]style, error) {
	styles, id := map[string]style{}, ""
	if !p.archive.Has(part) {
		return styles, nil
	}
	return styles, p.walk(part, visitor{start: func(e element) bool {
		s := styles[id]
		switch e.Name.Local {
		case "docDefaults", "latentStyles", "rPrChange":
			return false
		case "style":
			id = e.attribute("styleId")
			return true
		case "name":
			s.titled = isTitleStyle(e.attribute("val"))
		}
		s.apply(e)
		styles[id] = s
		return true
	}})
}
