package office

import "hearsay/extractor/source/internal/file"

// PPTX is a PowerPoint presentation. Its slides are one article, followed by the speaker's notes.
var PPTX = file.Format{Match: func(f *file.File) bool { return f.Packs(presentation) }, Read: readPPTX}

const presentation = "ppt/presentation.xml"

func readPPTX(f *file.File) error {
	p, err := newProse(f)
	if err != nil {
		return err
	}
	p.slides = true
	if err := p.readSlides(); err != nil {
		return file.Broken("PowerPoint file", err)
	}
	p.keep()
	return nil
}

func (p *prose) readSlides() error {
	links, err := p.relationships(presentation)
	if err != nil {
		return err
	}
	var slides []string
	err = p.walk(presentation, visitor{start: func(e element) bool {
		if link := links[e.reference("id")]; e.Name.Local == "sldId" && link.kind == "slide" {
			slides = append(slides, link.target)
		}
		return true
	}})
	for i := 0; i < len(slides) && err == nil; i++ {
		err = p.readSlide(slides[i])
	}
	return err
}

func (p *prose) readSlide(part string) error {
	if err := p.readOOXML(part, nil); err != nil {
		return err
	}
	links, err := p.relationships(part)
	if notes := related(links, "notesSlide"); notes != "" {
		p.inNotes++
		err = p.readOOXML(notes, nil)
		p.inNotes--
	}
	return err
}
