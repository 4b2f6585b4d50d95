package page

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/plain"
)

// maxTags bounds the memory of a page's tree. A heavy news page has 10,000.
const maxTags = 500_000

var errTooManyTags = file.LimitError(fmt.Sprintf("too large: over the limit of %d tags in a page", maxTags))

// Parse builds the tree of a page.
func Parse(markup string) (*html.Node, error) {
	if strings.Count(markup, "<") > maxTags {
		return nil, errTooManyTags
	}
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		return nil, fmt.Errorf("broken page: %w", err)
	}
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && isNoteMark(n) {
			n.Data, n.DataAtom = "sup", atom.Sup
		}
	}
	return root, nil
}

// isNoteMark finds the footnote marks that a page raises by other means than <sup>:
// by a style, or as a short link within the page that touches the word before it.
func isNoteMark(n *html.Node) bool {
	if n.DataAtom == atom.Span {
		return strings.Contains(style(n), "vertical-align:super")
	}
	before := n.PrevSibling
	return n.DataAtom == atom.A && strings.HasPrefix(attribute(n, "href"), "#") && before != nil && before.Type == html.TextNode &&
		strings.TrimRightFunc(before.Data, unicode.IsSpace) == before.Data && len(plain.Line(Text(n))) <= len("[100]")
}

// TakeHeading removes a top-level heading that opens a text, and returns it.
func TakeHeading(root *html.Node) string {
	for n := range root.Descendants() {
		if n.DataAtom == atom.H1 {
			n.Parent.RemoveChild(n)
			return plain.Line(Text(n))
		}
		if n.Type == html.TextNode && strings.TrimSpace(n.Data) != "" && !isUnseen(n.Parent) {
			break
		}
	}
	return ""
}
