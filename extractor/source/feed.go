package source

import (
	"cmp"
	"io"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/mmcdole/gofeed"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/page"
	"hearsay/graph"
)

var (
	feedStart      = regexp.MustCompile(`(?s)^(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<(?:rss|feed|rdf:RDF)[\s>]`)
	xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*>`)
)

func isFeed(start string) bool { return feedStart.MatchString(start) }

// readFeed reads an RSS or Atom feed. One in a file gives only the text that it holds.
func (f *file) readFeed(content io.Reader) error {
	data, err := whole(content)
	if err != nil {
		return err
	}
	// The text is UTF-8 by now, whatever the declaration says.
	feed, err := gofeed.NewParser().ParseString(xmlDeclaration.ReplaceAllString(f.decodeMarkup(data), ""))
	if err != nil {
		return broken("feed", err)
	}
	for i, item := range feed.Items {
		if f.stopped() {
			break
		}
		entry := *f
		entry.fetchEntry, entry.charset = nil, ""
		entry.known = f.entryMetadata(feed, item)
		place := "entry " + strconv.Itoa(i+1)
		text := page.Fragment(cmp.Or(item.Content, item.Description))
		keep := func() bool {
			entry.keep(place, graph.Document{Text: text})
			return true
		}
		if f.fetchEntry == nil {
			keep()
			continue
		}
		link := entry.known.URL
		entry.path = cmp.Or(link, f.path+"#"+cmp.Or(item.GUID, graph.DocumentID(text)))
		entry.base = cmp.Or(link, f.base)
		if item.Content != "" && !isTeaser(text) {
			link = ""
		} else if text == "" && link != "" {
			keep = func() bool { return false }
		}
		f.fetchEntry(&entry, link, graph.DocumentID(item.Updated+item.Title+text), keep)
	}
	return nil
}

func (f *file) entryMetadata(feed *gofeed.Feed, item *gofeed.Item) graph.Document {
	known := graph.Document{Title: page.Fragment(item.Title), Outlet: feed.Title}
	known.Date, _ = dates.Parse(cmp.Or(item.Published, item.Updated), dates.Unknown)
	if len(item.Authors) > 0 {
		known.Author = item.Authors[0].Name
	}
	link := strings.TrimSpace(item.Link)
	if link == "" && isURL(item.GUID) {
		link = item.GUID
	}
	if base, err := url.Parse(f.known.URL); err == nil && link != "" {
		if resolved, err := base.Parse(link); err == nil && isURL(resolved.String()) {
			resolved.User = nil
			known.URL = resolved.String()
		}
	}
	return known
}

// isTeaser reports whether an entry's content is only the start of its article.
func isTeaser(text string) bool {
	end := strings.ToLower(text[max(len(text)-120, 0):])
	return len(text) < 200 || strings.HasSuffix(strings.TrimRight(end, "]"), "…") || strings.HasSuffix(end, "...") ||
		strings.Contains(end, "read more") || strings.Contains(end, "continue reading")
}
