package pdf

import (
	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/requests"
)

// maxLinks keeps the work on a page in line with its size.
const maxLinks = 500

// readLinks gives the areas of a page that are links. They only refine the text, so an error just ends the list.
func readLinks(instance pdfium.Pdfium, at requests.Page, quarters int) []box {
	var links []box
	for next := 0; len(links) < maxLinks; {
		found, err := instance.FPDFLink_Enumerate(&requests.FPDFLink_Enumerate{Page: at, StartPos: next})
		if err != nil || found.Link == nil {
			break
		}
		area, err := instance.FPDFLink_GetAnnotRect(&requests.FPDFLink_GetAnnotRect{Link: *found.Link})
		if err != nil || area.Rect == nil {
			break
		}
		r := area.Rect
		links, next = append(links, flip(r.Left, r.Right, r.Top, r.Bottom).turned(quarters)), *found.NextStartPos
	}
	return links
}

// markLinked notes the runs that links cover, but for a bullet or a separator.
func markLinked(runs []run, links []box) {
	for i, r := range runs {
		covered := 0.0
		for _, link := range links {
			if r.sharesRow(link) {
				covered += max(min(r.right, link.right)-max(r.left, link.left), 0)
			}
		}
		runs[i].linked = covered > 0.8*r.width()
	}
}
