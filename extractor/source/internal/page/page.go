// Package page finds the article in a web page.
package page

import (
	"cmp"
	"errors"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// errNoArticle means that a page is a menu, or is filled in by its scripts.
var errNoArticle = errors.New("no article text in the page; if scripts load it, save the page from a browser")

// Article returns a page's article and metadata. It changes the tree. The
// address may be empty; the page's own canonical URL outranks it.
func Article(root *html.Node, address string) (graph.Document, error) {
	meta := readMetadata(root)
	headlines := headlinesOf(root)
	showInitials(root)
	prune(root)
	opening := openingOf(root)

	parser := readability.NewParser()
	found, err := parser.ParseAndMutate(root, nil)
	if err != nil {
		return graph.Document{}, err
	}
	document := meta.document(found, headlines, address)
	if found.Node != nil {
		// The library makes and renames elements without setting their atoms.
		for n := range found.Node.Descendants() {
			if n.Type == html.ElementNode {
				n.DataAtom = atom.Lookup([]byte(n.Data))
			}
		}
		dropSignposts(found.Node)
		document.Text = plain.Text(Text(found.Node))
		TrimFrame(&document)
		document.Text = dropNotices(withLead(document.Text, opening), document.Title)
	}
	// A page that scripts fill in may still carry its text for search engines.
	if embedded := meta.linked("articleBody"); len(embedded) > 3*len(document.Text) {
		document.Text = Fragment(embedded)
	}
	if document.Text == "" {
		return document, errNoArticle
	}
	return document, nil
}

// Fragment returns the clean text of something that may be plain text or HTML,
// and that is all article: a table's cell or a feed's entry.
func Fragment(content string) string {
	if !hasMarkup(content) {
		return plain.Text(content)
	}
	root, err := html.Parse(strings.NewReader(content))
	if err != nil {
		return plain.Text(content)
	}
	return plain.Text(Body(root))
}

// Body returns the text of a tree that is all article but for its furniture, not yet cleaned.
func Body(root *html.Node) string {
	prune(root)
	return Text(root)
}

// hasMarkup reports whether a text holds HTML tags.
func hasMarkup(text string) bool {
	if !strings.Contains(text, "<") {
		return false
	}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		name, _ := tokens.TagName()
		if tag := atom.Lookup(name); tag != 0 && (kind == html.EndTagToken || tag == atom.Br || tag == atom.P) {
			return true
		}
	}
	return false
}

func headlinesOf(root *html.Node) []string {
	var headlines []string
	for n := range root.Descendants() {
		if n.DataAtom == atom.H1 && len(headlines) < 10 {
			if text := plain.Line(Text(n)); text != "" {
				headlines = append(headlines, text)
			}
		}
	}
	return headlines
}

// headline prefers the page's own heading to a title that wraps it in the site's name.
func headline(title, outlet string, headlines []string) string {
	best := ""
	for _, h := range headlines {
		if h != outlet && (title == "" || strings.Contains(title, h) && 3*len(h) > len(title)) && len(h) > len(best) {
			best = h
		}
	}
	for _, separator := range []string{" | ", " - ", " – ", " — "} {
		title = strings.TrimSuffix(title, separator+outlet)
	}
	return cmp.Or(best, title)
}
