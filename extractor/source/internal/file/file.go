// Package file is what every format is written against: a File offers its
// content, within the limits, and takes the documents and problems found in it.
package file

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/dates"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// Format is one kind of file.
type Format struct {
	// Match looks at a file's start, its name or its list of members, and consumes nothing.
	Match func(*File) bool
	// Read keeps the file's documents. An error is a problem with the whole file.
	Read func(*File) error
	// Collections has the usual extensions of a format that holds many articles and is cheap to count.
	Collections string
}

// Settings are the user's choices.
type Settings struct {
	// Columns maps "text", "title" and the like to a table's own names for them.
	Columns     map[string]string
	DateOrder   dates.Order
	AnyLanguage bool
	KeepUnread  bool
	Encoding    string
	OCRLanguage string
}

// Run is one pass over some inputs.
type Run struct {
	Settings
	Context context.Context
	// Formats are tried in order. The last must match anything.
	Formats []Format
	Yield   func(Item) bool
	// Progress is told of each page that is about to go through OCR.
	Progress func(name string, page, pages int)
	// Counting means that only the number of items matters, so articles are not parsed.
	Counting bool

	sent           int
	done, yielding bool
}

// Stopped reports whether nobody wants more items.
func (r *Run) Stopped() bool { return r.done || r.Context.Err() != nil }

// Sent counts the items so far.
func (r *Run) Sent() int { return r.sent }

// File is something being read: an input, or a member, attachment or part of one.
type File struct {
	*Run
	*content
	// Path is the input's path or URL, and Name is this file's name in messages.
	Path, Name string
	// Base is this file's own name, which its documents take.
	Base string
	// Hint stands in for the extension of something that has no file name.
	Hint string
	// Charset is the encoding that a server declared.
	Charset string
	// Known fills in the metadata that a document lacks.
	Known graph.Document
	// Incidental means that the file came along with something else and may well
	// hold no article, as a picture in an e-mail does. Its problems are only warnings.
	Incidental bool
	// FetchEntry reads the page of a feed's entry. It is set only for a feed that the user gave by URL.
	FetchEntry func(entry *File, link, version string, fallback func() bool)
	Budget     *Budget

	depth int
	// into gathers the text of a part of another document.
	into *[]string
}

// Open returns the file for an input.
func (r *Run) Open(origin, name string) *File {
	return &File{Run: r, Path: origin, Name: name, Base: baseName(name), Budget: &Budget{}}
}

// Member returns the file for an archive's member or a message's attachment.
func (f *File) Member(name string) *File {
	name = plain.Line(plain.Decode([]byte(name), f.Encoding))
	return &File{Run: f.Run, Path: f.Path, Budget: f.Budget, Name: f.Name + "/" + name, Base: baseName(name), depth: f.depth + 1, into: f.into}
}

// Unwrapped returns the same file in another form: unpacked, or converted.
func (f *File) Unwrapped() *File {
	inner := *f
	inner.depth++
	inner.Hint = ""
	return &inner
}

// PartText reads content that is shown inside this document, and returns its text.
func (f *File) PartText(name string, content io.Reader) string {
	var texts []string
	part := f.Member(name)
	part.Incidental, part.into = true, &texts
	part.Read(content)
	f.Known.OCR = f.Known.OCR || part.Known.OCR
	return strings.Join(texts, "\n\n")
}

// IsPart reports whether all of this file's text belongs to another document.
func (f *File) IsPart() bool { return f.into != nil }

func baseName(name string) string { return path.Base(filepath.ToSlash(name)) }

// Extension is in lower case, with its dot.
func (f *File) Extension() string { return strings.ToLower(cmp.Or(f.Hint, path.Ext(f.Base))) }

// Named reports whether the file has one of the extensions.
func (f *File) Named(extensions ...string) bool { return slices.Contains(extensions, f.Extension()) }

// Read sends the items of content, and at least one problem if there are none.
func (f *File) Read(content io.Reader) {
	defer f.survivePanic()
	before := f.sent
	if err := f.Parse(content); err != nil {
		f.Fail("", err)
	} else if f.sent == before && f.FetchEntry == nil && !f.Incidental {
		f.Fail("", errors.New("the file holds no articles"))
	}
}

// Parse hands content to the first format that matches it. Unlike Read, it lets a panic through.
func (f *File) Parse(content io.Reader) (err error) {
	if err := f.CheckDepth(); err != nil {
		return err
	}
	if f.content, err = open(content, cmp.Or(f.Charset, f.Encoding)); err != nil {
		return err
	}
	defer f.close()
	format := f.Formats[slices.IndexFunc(f.Formats, func(format Format) bool { return format.Match(f) })]
	if f.Counting && format.Collections == "" {
		f.send(Item{})
		return nil
	}
	if err = format.Read(f); err == nil && f.assumed {
		f.Warn("", "not Unicode, so it was read as Windows-1252; if its accents or quotation marks look wrong, give --encoding")
	}
	return err
}

// CheckDepth fails for a file that is inside too many others.
func (f *File) CheckDepth() error {
	if f.depth > MaxDepth {
		return errTooDeep
	}
	return nil
}

// survivePanic keeps a parser's crash on one odd file from ending the run.
func (f *File) survivePanic() {
	if f.yielding {
		return // The panic is the caller's own.
	}
	if reason := recover(); reason != nil {
		f.Fail("", fmt.Errorf("the file is damaged: %v", reason))
	}
}
