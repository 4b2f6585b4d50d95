package news

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// Label heads an item: "First denial".
func (c Change) Label() string {
	return map[Change]string{
		Matched: "Possible match", FirstDenial: "First denial", Step: "Step in a case", NewLink: "New link", NewOrigin: "New independent report",
	}[c]
}

type atomLink struct {
	Href string `xml:"href,attr"`
}

type atomEntry struct {
	ID      string   `xml:"id"`
	Title   string   `xml:"title"`
	Updated string   `xml:"updated"`
	Link    atomLink `xml:"link"`
	Content string   `xml:"content"`
}

// WriteAtom writes the news as a feed whose entries lead to a page. Its text is never markup.
func (n News) WriteAtom(w io.Writer, page, author string, now time.Time) error {
	feed := struct {
		XMLName xml.Name    `xml:"http://www.w3.org/2005/Atom feed"`
		ID      string      `xml:"id"`
		Title   string      `xml:"title"`
		Updated string      `xml:"updated"`
		Author  string      `xml:"author>name"`
		Link    atomLink    `xml:"link"`
		Entries []atomEntry `xml:"entry"`
	}{ID: "urn:hearsay:news:" + graph.Digest(page, author), Title: "Hearsay: news", Updated: now.UTC().Format(time.RFC3339), Author: "Hearsay", Link: atomLink{page}}
	documents := lists.ByKey(n.Cited.Documents, func(d graph.Document) string { return d.ID })
	for _, item := range n.Items {
		entry := atomEntry{ID: "urn:hearsay:item:" + item.ID, Title: item.Change.Label() + ": " + item.Sentence, Updated: feed.Updated, Link: feed.Link}
		var lines []string
		if item.Match != nil {
			lines = append(lines, item.Match.Reason)
		} else {
			for _, claim := range item.Link.Claims {
				d := documents[claim.Document]
				lines = append(lines, "“"+claim.Quote+"” ("+strings.Join(lists.Filter([]string{cmp.Or(d.Title, d.Name), d.Outlet, d.Date, d.URL}, isSet), ", ")+")")
			}
			// An entry that is dated by its article does not come up as changed at every visit.
			if date, err := time.Parse(time.DateOnly, item.Link.Claims[0].Published); err == nil {
				entry.Updated = date.Format(time.RFC3339)
			}
		}
		entry.Content = strings.Join(lists.Filter(append(lines, "You follow "+strings.Join(item.Follows, "; ")+".", item.Caveat), isSet), "\n")
		feed.Entries = append(feed.Entries, entry)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	return xml.NewEncoder(w).Encode(feed)
}

func isSet(text string) bool { return text != "" }
