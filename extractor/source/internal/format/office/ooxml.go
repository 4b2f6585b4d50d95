package office

import (
	"cmp"
	"strconv"
	"strings"
)

// ooxml reads a part in Word's markup or in that of slides and diagrams, which
// name their paragraphs, runs and texts alike. It reads with all changes accepted.
type ooxml struct {
	*prose
	styles map[string]style
	links  map[string]relationship

	// A run's look starts as that of its paragraph's style.
	look, usual                look
	inText, inSettings, titled bool
	// furniture means that the current shape is a slide's number, date or footer.
	furniture bool
	err       error
}

// style is one of Word's named styles.
type style struct {
	look
	titled bool
}

func (p *prose) readOOXML(part string, styles map[string]style) error {
	links, err := p.relationships(part)
	if err != nil {
		return err
	}
	o := &ooxml{prose: p, styles: styles, links: links}
	err = p.walk(part, visitor{start: o.start, end: o.finish, text: func(text string) {
		if o.inText {
			p.write(text, o.look)
		}
	}})
	p.settle()
	return cmp.Or(err, o.err)
}

func isOn(e element) bool {
	value := e.attribute("val")
	return value != "0" && value != "false" && value != "off"
}

func isTitleStyle(name string) bool {
	name = strings.ToLower(strings.ReplaceAll(name, " ", ""))
	return name == "title" || name == "heading1"
}

// apply notes an element that sets the look of a run.
func (l *look) apply(e element) {
	switch e.Name.Local {
	case "vanish":
		l.hidden = isOn(e)
	case "vertAlign":
		l.raised = e.attribute("val") == "superscript"
	case "rPr":
		baseline, _ := strconv.ParseFloat(strings.TrimSuffix(e.attribute("baseline"), "%"), 64)
		l.raised = baseline > 0
	}
}

func (o *ooxml) start(e element) bool {
	switch name := e.Name.Local; name {
	case "del", "moveFrom":
		// Among a paragraph's settings, this deletes its end.
		o.current().runsOn = o.current().runsOn || o.inSettings
		return false
	case "rPrChange", "pPrChange", "Fallback", "tabs", "tabLst", "rt", "endParaRPr":
		return false
	case "sld":
		return e.attribute("show") != "0"
	case "sp", "graphicFrame":
		o.titled, o.furniture = false, false
	case "ph":
		kind := e.attribute("type")
		o.titled, o.furniture = kind == "title" || kind == "ctrTitle", kind == "sldNum" || kind == "dt" || kind == "ftr" || kind == "hdr"
	case "p":
		if o.furniture {
			return false
		}
		o.begin()
		o.current().titled, o.usual = o.titled, look{}
	case "tc", "tbl":
		o.settle()
	case "pPr":
		o.inSettings = true
	case "pStyle":
		o.current().titled = o.styles[e.attribute("val")].titled || isTitleStyle(e.attribute("val"))
		o.usual = o.styles[e.attribute("val")].look
	case "framePr":
		o.current().runsOn = e.attribute("dropCap") == "drop" || e.attribute("dropCap") == "margin"
	case "r", "fld":
		o.look = o.usual
	case "rStyle":
		o.look = o.styles[e.attribute("val")].look
	case "t":
		o.inText = true
	case "br", "cr":
		o.write("\n", look{})
	case "tab", "ptab", "sym":
		o.write(" ", look{})
	case "noBreakHyphen":
		o.write("-", o.look)
	default:
		o.look.apply(e)
		o.follow(e)
	}
	return true
}

// follow reads the part that an element shows.
func (o *ooxml) follow(e element) {
	switch e.Name.Local {
	case "altChunk":
		o.settle()
		o.embed(o.links[e.reference("id")].target)
	case "OLEObject", "oleObj":
		if link, inside := o.links[e.reference("id")]; inside {
			o.embed(link.target)
		}
	case "chart":
		o.file.Warn("", "a chart was left out")
	case "blip", "imagedata":
		if link, inside := o.links[cmp.Or(e.reference("embed"), e.reference("id"))]; inside {
			o.pictures = append(o.pictures, link.target)
		}
	case "relIds":
		// A diagram is read once, so that it cannot lead back to itself.
		if link := o.links[e.reference("dm")]; link.kind == "diagramData" && !o.diagrams[link.target] {
			o.diagrams[link.target] = true
			o.err = cmp.Or(o.err, o.readOOXML(link.target, nil))
		}
	}
}

func (o *ooxml) finish(name string) {
	switch o.inText = false; name {
	case "pPr":
		o.inSettings = false
	case "p":
		o.end()
	case "tc", "txbxContent":
		o.settle()
	}
}
