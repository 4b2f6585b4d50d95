package page

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

//go:embed furniture.txt
var furnitureList string

// furnitureWords are the words in a class or id that mark what surrounds an article.
var furnitureWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for line := range strings.Lines(furnitureList) {
		if !strings.HasPrefix(line, "#") {
			for word := range strings.FieldsSeq(line) {
				words[word] = true
			}
		}
	}
	return words
})

// size counts the bytes of text under a node, and those of them inside links.
type size struct{ text, linked int }

func measure(n *html.Node, sizes map[*html.Node]size) size {
	var s size
	if n.Type == html.TextNode {
		return size{text: len(strings.TrimSpace(n.Data))}
	}
	if isUnseen(n) {
		return s
	}
	for child := range n.ChildNodes() {
		c := measure(child, sizes)
		s.text, s.linked = s.text+c.text, s.linked+c.linked
	}
	if n.DataAtom == atom.A && attribute(n, "href") != "" {
		s.linked = s.text
	}
	sizes[n] = s
	return s
}

// remove takes out each outermost element that is unwanted. A block leaves an
// empty one behind, so that the words on either side stay apart. One that stays
// gets a space before it, in case the search for the article drops it.
func remove(n *html.Node, unwanted func(*html.Node) bool) {
	for child := n.FirstChild; child != nil; {
		next := child.NextSibling
		if child.Type == html.ElementNode && unwanted(child) {
			if isBlock(child) && !isUnseen(child) {
				n.InsertBefore(&html.Node{Type: html.ElementNode, Data: "hr", DataAtom: atom.Hr}, child)
			}
			n.RemoveChild(child)
		} else {
			if before := child.PrevSibling; before != nil && isBlock(child) && !isBlock(before) {
				n.InsertBefore(&html.Node{Type: html.TextNode, Data: " "}, child)
			}
			remove(child, unwanted)
		}
		child = next
	}
}

// prune removes menus, adverts, captions and comments before the article is looked for.
func prune(root *html.Node) {
	sizes := map[*html.Node]size{}
	whole := measure(root, sizes)
	holdsArticle := map[*html.Node]bool{}
	for n := range root.Descendants() {
		if n.DataAtom == atom.H1 || n.DataAtom == atom.Main || attribute(n, "itemprop") == "articleBody" {
			for a := n; a != nil && !holdsArticle[a]; a = a.Parent {
				holdsArticle[a] = true
			}
		}
	}
	remove(root, func(n *html.Node) bool {
		if n.DataAtom == atom.Html || n.DataAtom == atom.Body || !isFurniture(n) {
			return false
		}
		// Wrappers of the whole story have classes such as "has-sidebar" too.
		s := sizes[n]
		prose := s.text - s.linked
		if holdsArticle[n] {
			return prose < 200 && 4*prose < whole.text-whole.linked
		}
		return isComments(n) && prose < whole.text-whole.linked || 3*prose < whole.text-whole.linked || isFurnitureTag(n)
	})
}

func isFurnitureTag(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Nav, atom.Aside, atom.Footer, atom.Figcaption, atom.Button, atom.Dialog:
		return true
	}
	return false
}

func isFurniture(n *html.Node) bool {
	if isFurnitureTag(n) {
		return true
	}
	// A name or a quotation in a sentence may be marked up with any class.
	if inParagraph(n) {
		return inlineFurniture.MatchString(strings.Join(classWords(n), " "))
	}
	return slices.ContainsFunc(classWords(n), func(word string) bool { return furnitureWords()[word] })
}

// inlineFurniture matches captions, and the cards that open over a name.
var inlineFurniture = regexp.MustCompile(`\b(?:caption|credit|hovercard|(?:tooltip|rollover|popover)\b.*(?:text|content|block|card))\b`)

func inParagraph(n *html.Node) bool {
	inline := !isBlock(n)
	for n != nil && !isBlock(n) {
		n = n.Parent
	}
	return inline && n != nil && (n.DataAtom == atom.P || n.DataAtom == atom.Li)
}

func inFurniture(n *html.Node) bool {
	for a := range n.Ancestors() {
		if a.DataAtom == atom.Aside || a.DataAtom == atom.Nav || a.DataAtom == atom.A || isComments(a) {
			return true
		}
	}
	return false
}

func isComments(n *html.Node) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(attribute(n, "id")+" "+attribute(n, "class"))), func(name string) bool {
		return name == "comments" || name == "comment-list" || name == "commentlist" || name == "comments-area" || name == "disqus_thread"
	})
}

// classWords splits an element's class, id and role: "relatedLinks x-ad" gives related, links, x, ad.
func classWords(n *html.Node) []string {
	var spaced strings.Builder
	for name := range strings.FieldsSeq(attribute(n, "class") + " " + attribute(n, "id") + " " + attribute(n, "role")) {
		// These describe the story or its layout, and not this element.
		switch prefix, _, _ := strings.Cut(name, "-"); prefix {
		case "tag", "category", "has", "with", "no":
			continue
		}
		previous := ' '
		for _, r := range name {
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				spaced.WriteByte(' ')
			}
			spaced.WriteRune(unicode.ToLower(r))
			previous = r
		}
		spaced.WriteByte(' ')
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
