package page

import (
	"fmt"
	"strings"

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
	return root, nil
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
