package layout

import (
	"slices"
	"strings"

	"hearsay/extractor/source/internal/plain"
)

const (
	// largeType is in heights of the body's type.
	largeType       = 1.15
	longestHeadline = 4 // lines
	// deepestHeadline is how many paragraphs of masthead and menus may stand above a headline.
	deepestHeadline = 20
)

type paragraph []line

func (p paragraph) endsSentence() bool { return plain.EndsSentence(p[len(p)-1].text) }

func (p paragraph) isHeading(size float64) bool {
	return p[0].Height() > largeType*size && len(p) <= longestHeadline
}

// isSignpost reports whether a paragraph only points to other pages, as a menu or a list of stories does.
func (p paragraph) isSignpost() bool {
	return !p.endsSentence() && !slices.ContainsFunc(p, func(l line) bool { return !l.linked })
}

// dropFrame removes what a printed web page has around its article: signposts,
// and the masthead above the headline, which it puts first.
func dropFrame(paragraphs []paragraph, title string, size float64) []paragraph {
	at := findHeadline(paragraphs, title, size)
	kept := []paragraph{paragraphs[at]}
	for i, p := range paragraphs {
		if i < at && p.endsSentence() || i > at && !p.isSignpost() {
			kept = append(kept, p)
		}
	}
	return kept
}

// findHeadline gives the heading that makes up most of the file's title, or else 0.
// A browser takes that title from the page, where it is the headline and the site's name.
func findHeadline(paragraphs []paragraph, title string, size float64) int {
	title = plain.Line(title)
	at, longest := 0, len(title)/2
	for i, p := range paragraphs[:min(len(paragraphs), deepestHeadline)] {
		if heading := typeset(p); p.isHeading(size) && len(heading) > longest && strings.Contains(title, heading) {
			at, longest = i, len(heading)
		}
	}
	return at
}
