package file

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/language"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Item is one document, or one problem. Package source documents the fields of these types.
type Item struct {
	Path     string
	Document graph.Document
	JSONID   any
	Problem  *Problem
	Row      Row
}

// Row stands in for the document when a table is read for its cells.
type Row struct {
	Sheet  string
	Number int
	Place  string
	Cells  []string
}

// Problem says what could not be read, where, and why.
type Problem struct {
	File, Place, Cause string
	Warning            bool
}

func (r *Run) send(item Item) {
	r.sent++
	r.yielding = true
	r.done = r.Stopped() || !r.Yield(item)
	r.yielding = false
}

// Fail reports a document that was lost. An empty place is the whole file.
func (f *File) Fail(place string, err error) {
	f.send(Item{Path: f.Path, Problem: &Problem{File: f.Name, Place: place, Cause: cause(err), Warning: f.Incidental}})
}

// Warn reports something left out of a document that is kept.
func (f *File) Warn(place, cause string) {
	f.send(Item{Path: f.Path, Problem: &Problem{File: f.Name, Place: place, Cause: cause, Warning: true}})
}

// KeepCells sends a row of a table.
func (f *File) KeepCells(row Row) { f.send(Item{Row: row}) }

// Keep sends a document whose Text is final, or the reason that it is junk.
func (f *File) Keep(place string, d graph.Document) { f.KeepRow(place, d, nil) }

// KeepProse keeps a text whose format may mark no headline. One that is only
// guessed stays in the text too, so that a wrong guess loses nothing.
func (f *File) KeepProse(place string, d graph.Document) {
	if !f.IsPart() {
		d.Title = cmp.Or(d.Title, f.Known.Title, plain.Headline(d.Text))
	}
	f.Keep(place, d)
}

// KeepRow is Keep for a row that may have an id of its own in JSON.
func (f *File) KeepRow(place string, d graph.Document, jsonID any) {
	switch {
	case f.Counting:
		f.send(Item{})
		return
	case f.IsPart():
		f.Known.OCR = f.Known.OCR || d.OCR
		*f.into = append(*f.into, strings.TrimSpace(d.Title+"\n\n"+d.Text))
		return
	case !strings.ContainsFunc(d.Text, unicode.IsLetter):
		f.Fail(place, errors.New("no text: it is empty or has no words"))
		return
	}
	d.Language = language.Foreign(d.Text)
	switch d.Unread = d.Language != "" && !f.AnyLanguage; {
	case d.Unread && f.KeepUnread:
		f.Warn(place, fmt.Sprintf("not English (it looks like %s), so it is kept for search but not read; --any-language reads it anyway", d.Language))
	case d.Unread:
		f.Fail(place, fmt.Errorf("not English (it looks like %s); --any-language reads it anyway", d.Language))
		return
	}
	if d.Name = d.ID; d.ID == "" {
		d.ID, d.Name = graph.DocumentID(d.Text), f.Base
	}
	d.Title, d.Outlet = firstLine(d.Title, f.Known.Title), firstLine(d.Outlet, f.Known.Outlet)
	d.Author, d.Date = firstLine(d.Author, f.Known.Author), firstLine(d.Date, f.Known.Date)
	if len(d.Author) > 3 && strings.EqualFold(d.Author[:3], "by ") {
		d.Author = d.Author[3:]
	}
	d.URL, d.OCR = cmp.Or(strings.TrimSpace(d.URL), f.Known.URL), d.OCR || f.Known.OCR
	f.send(Item{Path: f.Path, Document: d, JSONID: jsonID})
}

// firstLine cleans the first value that is not blank.
func firstLine(values ...string) string {
	for _, value := range values {
		if value = plain.Line(value); value != "" {
			return value
		}
	}
	return ""
}

// Date normalises a date that the input gives, or leaves it out with a warning.
func (f *File) Date(place, value string, order dates.Order) string {
	date, err := dates.Parse(value, order)
	switch {
	case errors.Is(err, dates.ErrAmbiguous):
		f.Warn(place, fmt.Sprintf("ambiguous date left out: %q %v; give --date-order dmy or mdy", value, err))
	case err != nil && !plain.IsNull(value):
		f.Warn(place, fmt.Sprintf("date left out: %.40q %v; write it as YYYY-MM-DD", value, err))
	}
	return date
}

// cause words an error for a message that already names the file.
func cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return "the data is cut short"
	}
	return err.Error()
}

// Broken words a parser's error. It passes on nil, and a limit that was met.
func Broken(kind string, err error) error {
	if err == nil {
		return nil
	}
	if limit, ok := errors.AsType[LimitError](err); ok {
		return limit
	}
	return fmt.Errorf("broken %s: %s", kind, cause(err))
}

// IsURL reports whether a text is a web address.
func IsURL(text string) bool {
	scheme, _, found := strings.Cut(text, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// Pages names some pages as the place of a problem.
func Pages(pages []int) string {
	const shown = 10
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(pages[:min(len(pages), shown)]), "[]"), " ", ", ")
	switch {
	case len(pages) == 1:
		return "page " + list
	case len(pages) > shown:
		return fmt.Sprintf("pages %s and %d more", list, len(pages)-shown)
	}
	return "pages " + list
}
