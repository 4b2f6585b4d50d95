// Package web reads web pages, and the formats that hold them: MHTML, WARC, WACZ and EPUB.
package web

import (
	"regexp"
	"strings"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// HTML is a web page.
var HTML = file.Format{Match: isHTML, Read: readHTML}

var commonTag = regexp.MustCompile(`(?i)<(?:!doctype html|html|head|body|meta|article|div|p|h[1-6]|table|span|br)[\s>/]`)

func isHTML(f *file.File) bool {
	return f.Named(".html", ".htm", ".xhtml") ||
		strings.HasPrefix(f.Opening(), "<") && commonTag.MatchString(f.Start) && !f.Named(".md", ".markdown")
}

func readHTML(f *file.File) error {
	markup, err := f.Markup()
	if err != nil {
		return err
	}
	root, err := page.Parse(markup)
	if err != nil {
		return err
	}
	if f.IsPart() {
		f.Keep("", graph.Document{Text: plain.Text(page.Text(root))})
		return nil
	}
	if newsdb.KeepPage(f, root) {
		return nil
	}
	document, err := page.Article(root, f.Known.URL)
	if err != nil {
		return err
	}
	// A feed names its outlet better than a host name does.
	if f.Known.Outlet != "" && strings.Contains(document.URL, document.Outlet) {
		document.Outlet = ""
	}
	f.Keep("", document)
	return nil
}
