package web

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// EPUB is an e-book or a magazine, with an article for each chapter.
var EPUB = file.Format{Match: func(f *file.File) bool { return f.Packs(epubContainer) }, Read: readEPUB}

const epubContainer = "META-INF/container.xml"

// book is an EPUB's package document.
type book struct {
	Title     []string `xml:"metadata>title"`
	Creators  []string `xml:"metadata>creator"`
	Publisher string   `xml:"metadata>publisher"`
	Dates     []string `xml:"metadata>date"`
	Items     []item   `xml:"manifest>item"`
	Spine     []struct {
		ID string `xml:"idref,attr"`
	} `xml:"spine>itemref"`
}

type item struct {
	ID         string `xml:"id,attr"`
	Href       string `xml:"href,attr"`
	Properties string `xml:"properties,attr"`
}

func readEPUB(f *file.File) error {
	archive, err := f.Zip()
	if err != nil {
		return err
	}
	var container struct {
		Root struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	var b book
	if err = decodePart(archive, epubContainer, &container); err == nil {
		err = decodePart(archive, container.Root.Path, &b)
	}
	if err != nil {
		return file.Broken("e-book", err)
	}
	f.Known.Author, f.Known.Outlet = strings.Join(b.Creators, ", "), b.Publisher
	f.Known.Date, _ = dates.Parse(cmp.Or(b.Dates...), dates.Unknown)
	items := map[string]item{}
	for _, item := range b.Items {
		items[item.ID] = item
	}
	for i, entry := range b.Spine {
		chapter := items[entry.ID]
		if f.Stopped() || slices.Contains(strings.Fields(chapter.Properties), "nav") {
			continue
		}
		name, _ := url.PathUnescape(chapter.Href)
		var document graph.Document
		err := archive.Read(path.Join(path.Dir(container.Root.Path), name), func(content io.Reader) (err error) {
			document, err = readChapter(content)
			return err
		})
		switch place := fmt.Sprint("chapter ", i+1); {
		case errors.Is(err, errLocked):
			return err
		case err != nil:
			f.Fail(place, err)
		case document.Text != "":
			document.Title = cmp.Or(document.Title, cmp.Or(b.Title...))
			f.Keep(place, document)
		}
	}
	return nil
}

func decodePart(archive *file.Zip, name string, into any) error {
	return archive.Read(name, func(content io.Reader) error {
		decoder := xml.NewDecoder(&file.Capped{Content: content, Left: file.MaxArticle, Err: file.ErrArticleTooLarge})
		decoder.CharsetReader = charset.NewReaderLabel
		return decoder.Decode(into)
	})
}

var (
	errLocked = errors.New("the e-book is locked (DRM) or damaged")
	// selfClosed matches what XHTML allows and HTML takes for an opening tag, which swallows the rest.
	selfClosed = regexp.MustCompile(`<(title|script|style|a|span|div|iframe|textarea|sup)(\s[^<>]*)?/>`)
)

func readChapter(content io.Reader) (graph.Document, error) {
	data, err := file.Whole(content)
	if err != nil {
		return graph.Document{}, err
	}
	markup := plain.Decode(data, file.DeclaredCharset(data))
	if plain.IsBinary(markup) {
		return graph.Document{}, errLocked
	}
	root, err := page.Parse(selfClosed.ReplaceAllString(markup, "<$1$2></$1>"))
	if err != nil {
		return graph.Document{}, err
	}
	title, text := page.TakeHeading(root), plain.Text(page.Text(root))
	return graph.Document{Title: cmp.Or(title, plain.Headline(text)), Text: text}, nil
}
