package pdf

import (
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"hearsay/extractor/source/internal/layout"
)

// maxLinks keeps the work on a page in line with its size.
const maxLinks = 500

// readLinks gives the areas of a page that are links. They only refine the text, so an error just ends the list.
func (d document) readLinks(at requests.Page) []layout.Box {
	var links []layout.Box
	for next := 0; len(links) < maxLinks; {
		found, err := d.FPDFLink_Enumerate(&requests.FPDFLink_Enumerate{Page: at, StartPos: next})
		if err != nil || found.Link == nil {
			break
		}
		area, err := d.FPDFLink_GetAnnotRect(&requests.FPDFLink_GetAnnotRect{Link: *found.Link})
		if err != nil || area.Rect == nil {
			break
		}
		r := area.Rect
		links, next = append(links, flip(r.Left, r.Right, r.Top, r.Bottom)), *found.NextStartPos
	}
	return links
}

// readNotes gives what was typed over a page, in text boxes and a form's fields, which its text layer lacks.
func (d document) readNotes(at requests.Page) (notes []string) {
	count, err := d.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: at})
	for i := 0; err == nil && i < count.Count; i++ {
		if found, err := d.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: at, Index: i}); err == nil {
			if text := d.typedText(found.Annotation); text != "" {
				notes = append(notes, text)
			}
			_, _ = d.FPDFPage_CloseAnnot(&requests.FPDFPage_CloseAnnot{Annotation: found.Annotation})
		}
	}
	return notes
}

// textKeys names the entry with the text that each kind of annotation shows.
var textKeys = map[enums.FPDF_ANNOTATION_SUBTYPE]string{enums.FPDF_ANNOT_SUBTYPE_FREETEXT: "Contents", enums.FPDF_ANNOT_SUBTYPE_WIDGET: "V"}

func (d document) typedText(annotation references.FPDF_ANNOTATION) string {
	kind, err := d.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: annotation})
	if err != nil || textKeys[kind.Subtype] == "" {
		return ""
	}
	flags, err := d.FPDFAnnot_GetFlags(&requests.FPDFAnnot_GetFlags{Annotation: annotation})
	if err != nil || flags.Flags&(enums.FPDF_ANNOT_FLAG_HIDDEN|enums.FPDF_ANNOT_FLAG_NOVIEW) != 0 {
		return ""
	}
	// A tick box's value is a name, and not a string.
	key := textKeys[kind.Subtype]
	if value, err := d.FPDFAnnot_GetValueType(&requests.FPDFAnnot_GetValueType{Annotation: annotation, Key: key}); err != nil || value.ValueType != enums.FPDF_OBJECT_TYPE_STRING {
		return ""
	}
	text, err := d.FPDFAnnot_GetStringValue(&requests.FPDFAnnot_GetStringValue{Annotation: annotation, Key: key})
	if err != nil {
		return ""
	}
	return text.Value
}
