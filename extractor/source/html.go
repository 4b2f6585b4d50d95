package source

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"hearsay/extractor/source/internal/newsdb"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
)

// maxTags bounds the memory of a page's tree. A heavy news page has 10,000.
const maxTags = 500_000

var (
	errTooManyTags  = limitError(fmt.Sprintf("too large: over the limit of %d tags in a page", maxTags))
	declaredCharset = regexp.MustCompile(`(?i)<(?:meta[^>]+charset|\?xml[^>]+encoding)\s*=\s*["']?([\w-]+)`)
)

func (f *file) readHTML(content io.Reader) error {
	data, err := whole(content)
	if err != nil {
		return err
	}
	text := f.decodeMarkup(data)
	if f.counting {
		f.send(Item{})
		return nil
	}
	root, err := parseHTML(text)
	if err != nil {
		return err
	}
	if newsdb.MayHold(text) && f.splitDownload(page.Text(root)) {
		return nil
	}
	document, err := page.Article(root, f.known.URL)
	if err != nil {
		return err
	}
	// A feed names its outlet better than a host name does.
	if f.known.Outlet != "" && strings.Contains(document.URL, document.Outlet) {
		document.Outlet = ""
	}
	f.keep("", document)
	return nil
}

func (f *file) decodeMarkup(data []byte) string {
	charset := f.charset
	if m := declaredCharset.FindSubmatch(data[:min(len(data), 4096)]); m != nil && charset == "" {
		charset = string(m[1])
	}
	return plain.Decode(data, charset)
}

func parseHTML(text string) (*html.Node, error) {
	if strings.Count(text, "<") > maxTags {
		return nil, errTooManyTags
	}
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("broken page: %w", err)
	}
	return root, nil
}
