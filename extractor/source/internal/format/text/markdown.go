package text

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/frontmatter"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/newsdb"
	"hearsay/extractor/source/internal/format/table"
	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Markdown may open with front matter in YAML or TOML.
var Markdown = file.Format{Match: isMarkdown, Read: readMarkdown}

var markdownSigns = regexp.MustCompile(`(?m)\A(?:---|\+\+\+)\s+\w[^\n]*[:=]|^#{1,3} \pL|\]\(https?://|\*\*\pL[^*\n]*\*\*`)

func isMarkdown(f *file.File) bool {
	opening := f.Opening()
	return f.Named(".md", ".markdown") || markdownSigns.MatchString(opening[:min(len(opening), 4096)])
}

func readMarkdown(f *file.File) error {
	text, err := f.Text()
	if err != nil || newsdb.Keep(f, text) {
		return err
	}
	document, body := takeFrontMatter(f, strings.NewReplacer("\u00a0", " ", "\x00", "").Replace(strings.Join(plain.Lines(text), "\n")))
	// Raw HTML is let through only to be stripped with the rest. Line breaks are
	// kept, since some writers end a paragraph with just one.
	var rendered strings.Builder
	converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.NewFootnote(extension.WithFootnoteBacklinkHTML(""))),
		goldmark.WithRendererOptions(markup.WithUnsafe(), markup.WithHardWraps()))
	if err := converter.Convert(body, &rendered); err != nil {
		return err
	}
	root, err := page.Parse(rendered.String())
	if err != nil {
		return err
	}
	heading := page.TakeHeading(root)
	document.Title, document.Text = cmp.Or(document.Title, heading), cmp.Or(plain.Text(page.Text(root)), heading)
	f.KeepProse("", document)
	return nil
}

func takeFrontMatter(f *file.File, text string) (document graph.Document, body []byte) {
	var matter map[string]any
	body, err := frontmatter.Parse(strings.NewReader(text), &matter)
	if err != nil {
		f.Warn("", fmt.Sprintf("its front matter is not valid, and was read as text: %.100s", plain.Line(err.Error())))
		return document, []byte(text)
	}
	names := slices.Sorted(maps.Keys(matter))
	values := make([]string, len(names))
	for i, name := range names {
		values[i] = spell(matter[name])
	}
	document = table.Describe(f, names, values)
	// Web clippers put the address under "source".
	if document.URL == "" && file.IsURL(document.Outlet) {
		document.URL, document.Outlet = document.Outlet, ""
	}
	document.ID, document.Date = "", f.Date("", document.Date, f.DateOrder)
	return document, body
}

// spell gives a value of the front matter as text, without the brackets of a wiki link.
func spell(value any) string {
	switch value := value.(type) {
	case nil, map[string]any, map[any]any:
		return ""
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = strings.Trim(spell(item), "[]")
		}
		return strings.Join(items, ", ")
	}
	return fmt.Sprint(value)
}
