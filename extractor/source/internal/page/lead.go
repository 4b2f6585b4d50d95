package page

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/plain"
)

// openingSize is how many paragraphs below a headline the body must start within.
const openingSize = 12

// showInitials keeps a dropped capital that is hidden from screen readers, when the rest of its word follows it.
func showInitials(root *html.Node) {
	for n := range root.Descendants() {
		if attribute(n, "aria-hidden") != "true" || n.NextSibling == nil || n.NextSibling.Type != html.TextNode {
			continue
		}
		if initial := []rune(strings.TrimLeft(plain.Line(Text(n)), `"'“‘`)); len(initial) == 1 && unicode.IsUpper(initial[0]) &&
			strings.TrimSpace(n.NextSibling.Data) != "" {
			n.Attr = nil
		}
	}
}

// block is a paragraph near the headline.
type block struct {
	text  string
	prose bool
}

// openingOf lists the paragraphs that follow the headline. A main heading soon after another, such as the site's name, replaces it.
func openingOf(root *html.Node) (opening []block) {
	sizes := map[*html.Node]size{}
	measure(root, sizes)
	headed := false
	var visit func(n *html.Node)
	visit = func(n *html.Node) {
		switch s := sizes[n]; {
		case s.text == 0, n.DataAtom == atom.Figure:
		case n.DataAtom == atom.H1:
			if len(opening) < openingSize {
				headed, opening = true, nil
			}
		case isBlock(n) && n.DataAtom != atom.Html && !holdsBlock(n):
			if headed && len(opening) < openingSize {
				text := plain.Line(Text(n))
				opening = append(opening, block{text, 2*s.linked < s.text && isProse(text)})
			}
		default:
			for child := range n.ChildNodes() {
				visit(child)
			}
		}
	}
	visit(root)
	return opening
}

var caption = regexp.MustCompile(`(?i)\bfile photo\b|\((?:photo|credit|image):|\(AP Photo`)

func isProse(text string) bool {
	return strings.Count(text, " ") >= 4 && plain.EndsSentence(text) && !byline.MatchString(text) && !caption.MatchString(text)
}

func holdsBlock(n *html.Node) bool {
	for inner := range n.Descendants() {
		if isBlock(inner) && inner.DataAtom != atom.Br && inner.DataAtom != atom.Hr {
			return true
		}
	}
	return false
}

// withLead puts back the sentences between the headline and the body, which the
// search for the article drops when they have a block of their own.
func withLead(text string, opening []block) string {
	first, _, _ := strings.Cut(text, "\n\n")
	start := slices.IndexFunc(opening, func(b block) bool { return first != "" && strings.HasPrefix(b.text, first) })
	for _, b := range slices.Backward(opening[:max(start, 0)]) {
		if b.prose && !strings.Contains(text, b.text) {
			text = b.text + "\n\n" + text
		}
	}
	return text
}
