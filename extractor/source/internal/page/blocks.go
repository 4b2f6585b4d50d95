package page

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/plain"
)

// Text returns all the visible text under a node, not yet cleaned: a blank
// line between blocks, and a line break for each <br>.
func Text(root *html.Node) string {
	var text strings.Builder
	writeText(&text, root, false)
	return text.String()
}

func writeText(text *strings.Builder, n *html.Node, preformatted bool) {
	switch {
	case n.Type == html.TextNode && preformatted:
		text.WriteString(n.Data)
	case n.Type == html.TextNode:
		text.WriteString(strings.Map(unbreak, n.Data))
	case n.DataAtom == atom.Br:
		text.WriteString("\n")
	case isUnseen(n):
	case n.DataAtom == atom.Sup:
		var raised strings.Builder
		for child := range n.ChildNodes() {
			writeText(&raised, child, false)
		}
		text.WriteString(plain.Raised(text.String(), raised.String()))
	default:
		edge := ""
		if isBlock(n) {
			edge = "\n\n"
		} else if isApart(n) {
			edge = " "
		}
		text.WriteString(edge)
		for child := range n.ChildNodes() {
			writeText(text, child, preformatted || n.DataAtom == atom.Pre)
		}
		text.WriteString(edge)
	}
}

func unbreak(r rune) rune {
	if r == '\n' || r == '\r' {
		return ' '
	}
	return r
}

// isBlock takes every element for a block but those known to sit inside a
// line, since words fused are worse than a sentence parted.
func isBlock(n *html.Node) bool {
	if n.Type != html.ElementNode {
		return false
	}
	switch n.DataAtom {
	case atom.A, atom.Abbr, atom.Acronym, atom.B, atom.Bdi, atom.Bdo, atom.Big, atom.Cite, atom.Code, atom.Data,
		atom.Del, atom.Dfn, atom.Em, atom.Font, atom.I, atom.Img, atom.Ins, atom.Kbd, atom.Label, atom.Mark,
		atom.Meta, atom.Link, atom.Nobr, atom.Picture, atom.Q, atom.Ruby, atom.S, atom.Samp, atom.Small, atom.Source,
		atom.Span, atom.Strike, atom.Strong, atom.Sub, atom.Sup, atom.Time, atom.Tt, atom.U, atom.Var, atom.Wbr, 0:
		return strings.Contains(style(n), "display:block")
	}
	return true
}

// isApart reports whether an inline element must not touch its neighbours:
// a custom element or a picture.
func isApart(n *html.Node) bool {
	return n.Type == html.ElementNode && (n.DataAtom == atom.Img || n.DataAtom == 0 && strings.Contains(n.Data, "-"))
}

func isUnseen(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Svg, atom.Iframe, atom.Select,
		atom.Textarea, atom.Rt, atom.Rp, atom.Del, atom.Video, atom.Audio, atom.Title:
		return true
	case atom.Html, atom.Body:
		// Pages hide these until their scripts have run.
		return false
	}
	return strings.Contains(style(n), "display:none")
}

func style(n *html.Node) string {
	return strings.ToLower(strings.ReplaceAll(attribute(n, "style"), " ", ""))
}

func attribute(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}
