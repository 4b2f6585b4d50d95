// Package feed reads RSS and Atom.
package feed

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/mmcdole/gofeed"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/page"
	"hearsay/graph"
)

var (
	feedStart      = regexp.MustCompile(`(?s)^(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<(?:rss|feed|rdf:RDF)[\s>]`)
	xmlDeclaration = regexp.MustCompile(`^\s*<\?xml\s[^>]*>`)
)

// Format is an RSS or Atom feed. One in a file gives only the text that it holds.
var Format = file.Format{Match: func(f *file.File) bool { return feedStart.MatchString(f.Opening()) }, Read: read, Collections: ".rss .atom"}

func read(f *file.File) error {
	markup, err := f.Markup()
	if err != nil {
		return err
	}
	// The text is UTF-8 by now, whatever the declaration says.
	feed, err := gofeed.NewParser().ParseString(xmlDeclaration.ReplaceAllString(markup, ""))
	if err != nil {
		return file.Broken("feed", err)
	}
	for i, item := range feed.Items {
		if f.Stopped() {
			break
		}
		entry := *f
		entry.FetchEntry, entry.Charset = nil, ""
		entry.Known = entryMetadata(f, feed, item)
		place := "entry " + strconv.Itoa(i+1)
		text := page.Fragment(cmp.Or(item.Content, item.Description))
		keep := func() bool {
			entry.Keep(place, graph.Document{Text: text})
			return true
		}
		if f.FetchEntry == nil {
			keep()
			continue
		}
		link := entry.Known.URL
		entry.Path = cmp.Or(link, f.Path+"#"+cmp.Or(item.GUID, graph.DocumentID(text)))
		entry.Base = cmp.Or(link, f.Base)
		if item.Content != "" && !isTeaser(text) {
			link = ""
		} else if text == "" && link != "" {
			keep = func() bool { return false }
		}
		f.FetchEntry(&entry, link, graph.DocumentID(item.Updated+item.Title+text), keep)
	}
	return nil
}

func entryMetadata(f *file.File, feed *gofeed.Feed, item *gofeed.Item) graph.Document {
	known := graph.Document{Title: page.Fragment(item.Title), Outlet: feed.Title}
	known.Date, _ = dates.Parse(cmp.Or(item.Published, item.Updated), dates.Unknown)
	if len(item.Authors) > 0 {
		known.Author = item.Authors[0].Name
	}
	link := strings.TrimSpace(item.Link)
	if link == "" && file.IsURL(item.GUID) {
		link = item.GUID
	}
	if base, err := url.Parse(f.Known.URL); err == nil && link != "" {
		if resolved, err := base.Parse(link); err == nil && file.IsURL(resolved.String()) {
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
