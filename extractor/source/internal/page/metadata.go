package page

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// metadata is what a page says about itself.
type metadata struct {
	// tags holds <meta> values by lower-case name, and the canonical link and first <time>.
	tags map[string]string
	// article is the schema.org object of the article, from JSON-LD.
	article map[string]any
}

var (
	savedFrom = regexp.MustCompile(`(?:saved from url=\(\d+\)|\burl: )(https?://\S+)`)
	pathDate  = regexp.MustCompile(`/((?:19|20)\d\d[/-]\d\d[/-]\d\d)\b`)
)

func readMetadata(root *html.Node) metadata {
	m := metadata{tags: map[string]string{}}
	set := func(name, value string) {
		if name = strings.ToLower(name); m.tags[name] == "" {
			m.tags[name] = strings.TrimSpace(value)
		}
	}
	for n := range root.Descendants() {
		switch {
		case n.Type == html.CommentNode && len(n.Data) < 2000:
			if saved := savedFrom.FindStringSubmatch(n.Data); saved != nil {
				set("saved", saved[1])
			}
		case n.DataAtom == atom.Meta:
			for _, key := range []string{"property", "name", "itemprop"} {
				set(attribute(n, key), attribute(n, "content"))
			}
		case n.DataAtom == atom.Link && strings.EqualFold(attribute(n, "rel"), "canonical"):
			set("canonical", attribute(n, "href"))
		case attribute(n, "itemprop") == "datePublished":
			set("datePublished", cmp.Or(attribute(n, "datetime"), attribute(n, "content"), Text(n)))
		case n.DataAtom == atom.Time && !inFurniture(n):
			set("<time>", attribute(n, "datetime"))
		case n.DataAtom == atom.Script && m.article == nil && n.FirstChild != nil && attribute(n, "type") == "application/ld+json":
			var data any
			if json.Unmarshal([]byte(n.FirstChild.Data), &data) == nil {
				m.article = findArticle(data)
			}
		}
	}
	return m
}

func findArticle(data any) map[string]any {
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			if article := findArticle(item); article != nil {
				return article
			}
		}
	case map[string]any:
		if kind := nameOf(data["@type"]); strings.Contains(kind, "Article") || strings.Contains(kind, "Posting") {
			return data
		}
		return findArticle([]any{data["@graph"], data["mainEntity"]})
	}
	return nil
}

// nameOf reads a JSON-LD value, which is a string, a thing with a name, or a list of them.
func nameOf(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case map[string]any:
		return nameOf(value["name"])
	case []any:
		var names []string
		for _, item := range value {
			if name := nameOf(item); name != "" {
				names = append(names, name)
			}
		}
		return strings.Join(names, ", ")
	}
	return ""
}

func (m metadata) linked(key string) string { return nameOf(m.article[key]) }

func (m metadata) document(found readability.Article, headlines []string, address string) graph.Document {
	var d graph.Document
	base, _ := url.Parse(cmp.Or(address, m.tags["saved"]))
	for _, candidate := range []string{m.tags["canonical"], m.tags["og:url"], m.linked("url"), m.tags["saved"], address} {
		link, err := url.Parse(candidate)
		if err != nil || candidate == "" {
			continue
		}
		if base != nil {
			link = base.ResolveReference(link)
		}
		if link.Host != "" && (link.Scheme == "http" || link.Scheme == "https") {
			d.URL, d.Outlet = link.String(), strings.TrimPrefix(link.Hostname(), "www.")
			break
		}
	}
	d.Outlet = firstName(m.tags["og:site_name"], m.linked("publisher"), found.SiteName(), m.tags["dc.publisher"],
		m.tags["publisher"], m.tags["application-name"], d.Outlet)
	d.Author, d.Date = splitByline(firstName(m.linked("author"), m.tags["author"], m.tags["article:author"], found.Byline()))
	d.Title = headline(plain.Line(cmp.Or(m.linked("headline"), m.tags["og:title"], found.Title())), d.Outlet, headlines)
	d.Date = cmp.Or(m.date(d.URL), d.Date)
	return d
}

// firstName skips the profile links and biographies that stand where a name should.
func firstName(candidates ...string) string {
	i := slices.IndexFunc(candidates, func(name string) bool {
		return strings.TrimSpace(name) != "" && len(name) < 200 && !strings.Contains(name, "://") && name[0] != '@'
	})
	if i < 0 {
		return ""
	}
	return plain.Line(candidates[i])
}

func (m metadata) date(address string) string {
	candidates := []string{m.linked("datePublished")}
	for _, name := range []string{
		"article:published_time", "datepublished", "og:published_time", "article:published", "article.published",
		"parsely-pub-date", "sailthru.date", "pubdate", "publishdate", "publish-date", "publish_date", "publication_date",
		"dc.date.issued", "dcterms.issued", "dcterms.created", "dcterms.date", "dc.date", "date", "<time>",
	} {
		candidates = append(candidates, m.tags[name])
	}
	if inPath := pathDate.FindStringSubmatch(address); inPath != nil {
		candidates = append(candidates, inPath[1])
	}
	for _, candidate := range candidates {
		if date, err := dates.Parse(candidate, dates.Unknown); err == nil {
			return date
		}
	}
	return ""
}
