package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"hearsay/extractor/source/internal/file"
	"hearsay/graph"
)

type column int

const (
	textColumn column = iota
	idColumn
	titleColumn
	dateColumn
	outletColumn
	authorColumn
	urlColumn
	columnCount
)

var flagNames = [columnCount]string{"text", "id", "title", "date", "outlet", "author", "url"}

// usualNames lists each column's names as fold gives them, the best first.
var usualNames = [columnCount][]string{
	strings.Fields("text fulltext articletext articlebody bodytext maintext body content contents articlecontent " +
		"fullcontent storytext newstext plaintext contenttext contenthtml fullarticle article story transcript"),
	strings.Fields("id articleid docid documentid storyid uuid guid identifier accessionnumber"),
	strings.Fields("title headline articletitle head heading hed webtitle subject"),
	strings.Fields("date published publishdate publisheddate publicationdate pubdate datepublished publishedat " +
		"publishedon datepublish publishedtime publishtime articledate webpublicationdate datetime timestamp createdat created"),
	strings.Fields("outlet publication publisher source sourcename newspaper newssource medianame mediaoutlet " +
		"publicationname publicationtitle site sitename sourcedomain domain"),
	strings.Fields("author authors byline authorname writer reporter journalist creator by"),
	strings.Fields("url link articleurl weburl sourceurl permalink canonicalurl uri href"),
}

// fold makes "Pub. Date", "pub_date" and "pubDate" one name.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// givenNames holds the user's name for each column, if any.
type givenNames [columnCount]string

func namesOf(f *file.File) (given givenNames) {
	for col, flag := range flagNames {
		given[col] = f.Columns[flag]
	}
	return given
}

// Describe reads named values, such as a text's front matter, as it would a row.
func Describe(f *file.File, names, values []string) graph.Document {
	return namesOf(f).match(names).pick(values).document()
}

// positions holds where each column is in a row, or -1.
type positions [columnCount]int

// match finds the columns among a header's names. A name from a flag comes
// first, and the usual ones after it, so that one run can mix tables.
func (c givenNames) match(header []string) positions {
	folded := make([]string, len(header))
	for i, name := range header {
		if len(name) <= 100 {
			folded[i] = fold(name)
		}
	}
	var at positions
	find := func(name string) int {
		// Of "Text" and "text", the exact one.
		i := slices.Index(header, name)
		if i < 0 && fold(name) != "" {
			i = slices.Index(folded, fold(name))
		}
		if i < 0 || folded[i] == "" {
			return -1
		}
		folded[i] = ""
		return i
	}
	for col, name := range c {
		at[col] = find(name)
	}
	for col, names := range usualNames {
		for i := 0; i < len(names) && at[col] < 0; i++ {
			if slices.Contains(folded, names[i]) {
				at[col] = find(names[i])
			}
		}
	}
	return at
}

func (at positions) found() int {
	count := 0
	for _, i := range at {
		if i >= 0 {
			count++
		}
	}
	return count
}

// record is one row's values, by column.
type record [columnCount]string

func (at positions) pick(cells []string) record {
	var r record
	for col, i := range at {
		if i >= 0 && i < len(cells) {
			r[col] = cells[i]
		}
	}
	return r
}

func (r record) document() graph.Document {
	return graph.Document{
		Text: r[textColumn], ID: r[idColumn], Title: r[titleColumn], Date: r[dateColumn],
		Outlet: r[outletColumn], Author: r[authorColumn], URL: r[urlColumn],
	}
}

func (c givenNames) noTextError(header []string) error {
	var names []string
	for _, name := range header {
		if name = strings.TrimSpace(name); name != "" && len(names) < 12 {
			names = append(names, fmt.Sprintf("%.30q", name))
		}
	}
	if c[textColumn] != "" {
		return fmt.Errorf("no column %q among [%s]", c[textColumn], strings.Join(names, ", "))
	}
	return fmt.Errorf(`no "text" column among [%s]; for a list of names or links use "hearsay import"; for articles name it with --text-column`, strings.Join(names, ", "))
}

// headerRows is how far down a table its header may be.
const headerRows = 30

// findHeader returns the row that has the text column and most others, or -1.
func (c givenNames) findHeader(rows [][]string) (index int, at positions) {
	index = -1
	for i, row := range rows {
		if found := c.match(row); found[textColumn] >= 0 && (index < 0 || found.found() > at.found()) {
			index, at = i, found
		}
	}
	return index, at
}

// likeliestHeader is the first of the widest rows, to show in a message.
func likeliestHeader(rows [][]string) []string {
	if len(rows) == 0 {
		return nil
	}
	return slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) })
}
