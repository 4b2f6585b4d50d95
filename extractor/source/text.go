package source

import (
	"cmp"
	"io"
	"strconv"

	"hearsay/extractor/source/internal/newsdb"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

func (f *file) readText(content io.Reader, markdown bool) error {
	data, err := whole(content)
	if err != nil {
		return err
	}
	text := plain.Decode(data, f.charset)
	switch {
	case markdown || looksLikeMarkdown(text):
		return f.readMarkdown(text)
	case !f.splitDownload(text):
		f.keepProse("", graph.Document{Text: plain.Text(text)})
	}
	return nil
}

// keepProse keeps a text whose format may mark no headline. One that is only
// guessed stays in the text too, so that a wrong guess loses nothing.
func (f *file) keepProse(place string, d graph.Document) {
	d.Title = cmp.Or(d.Title, f.known.Title, plain.Headline(d.Text))
	f.keep(place, d)
}

// splitDownload sends the articles of a Nexis or Factiva download, if the text is one.
func (f *file) splitDownload(text string) bool {
	articles := newsdb.Split(text)
	for i, article := range articles {
		f.keep("article "+strconv.Itoa(i+1), article)
	}
	return len(articles) > 0
}
