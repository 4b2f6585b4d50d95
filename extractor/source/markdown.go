package source

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/page"
	"hearsay/extractor/source/internal/plain"
)

var (
	frontMatter   = regexp.MustCompile(`(?s)\A\s*(?:---|\+\+\+)[ \t]*\n(\w[^\n]*[:=].*?)\n(?:---|\+\+\+|\.\.\.)[ \t]*\n`)
	matterField   = regexp.MustCompile(`(?m)^([\w -]+?) *[:=][ \t]*((?:\s+- )?.*)$`)
	markdownSigns = regexp.MustCompile(`(?m)^#{1,3} \pL|\]\(https?://|\*\*\pL[^*\n]*\*\*`)
)

func looksLikeMarkdown(text string) bool {
	head := text[:min(len(text), 4096)]
	return frontMatter.MatchString(strings.ReplaceAll(head, "\r", "")) || markdownSigns.MatchString(head)
}

func (f *file) readMarkdown(text string) error {
	text = strings.NewReplacer("\u00a0", " ", "\x00", "").Replace(strings.Join(plain.Lines(text), "\n"))
	var matter record
	if m := frontMatter.FindStringSubmatch(text[:min(len(text), headSize)]); m != nil {
		text, matter = text[len(m[0]):], f.frontMatterRecord(m[1])
	}
	// Raw HTML is let through only to be stripped with the rest. Line breaks are
	// kept, since some writers end a paragraph with just one.
	var rendered strings.Builder
	converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough),
		goldmark.WithRendererOptions(markup.WithUnsafe(), markup.WithHardWraps()))
	if err := converter.Convert([]byte(text), &rendered); err != nil {
		return err
	}
	root, err := parseHTML(rendered.String())
	if err != nil {
		return err
	}
	document := matter.document()
	document.ID = ""
	heading := takeHeading(root)
	document.Title, document.Text = cmp.Or(document.Title, heading), plain.Text(page.Text(root))
	if document.Text == "" {
		document.Text = heading
	}
	document.Date = f.date("", document.Date, f.options.DateOrder.order())
	f.keepProse("", document)
	return nil
}

func (f *file) frontMatterRecord(matter string) record {
	var names, values []string
	for _, m := range matterField.FindAllStringSubmatch(matter, -1) {
		value := strings.TrimPrefix(strings.TrimSpace(m[2]), "- ")
		if len(value) > 1 && strings.ContainsAny(value[:1], `"'[`) {
			value = strings.ReplaceAll(strings.Trim(value, `"'[]`), `\"`, `"`)
		}
		names, values = append(names, m[1]), append(values, value)
	}
	r := f.options.Columns.match(names).pick(values)
	// Web clippers put the address under "source".
	if r[urlColumn] == "" && isURL(r[outletColumn]) {
		r[urlColumn], r[outletColumn] = r[outletColumn], ""
	}
	return r
}

// takeHeading removes a top-level heading that opens a text, and returns it.
func takeHeading(root *html.Node) string {
	for n := range root.Descendants() {
		if n.DataAtom == atom.H1 {
			n.Parent.RemoveChild(n)
			return plain.Line(page.Text(n))
		}
		if n.Type == html.TextNode && strings.TrimSpace(n.Data) != "" {
			break
		}
	}
	return ""
}
