package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"hearsay/extractor/source/internal/english"
	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

// output is where the items of one call go.
type output struct {
	ctx   context.Context
	yield func(Item) bool
	// counting means that only the number of items matters, so articles are not parsed.
	counting bool

	sent           int
	done, yielding bool
}

func (o *output) stopped() bool { return o.done || o.ctx.Err() != nil }

func (o *output) send(item Item) {
	o.sent++
	o.yielding = true
	o.done = o.stopped() || !o.yield(item)
	o.yielding = false
}

// file is something being read: an input, or a member or attachment of one.
type file struct {
	*output
	options *Options
	// path is the input's Path, and name is this file's in messages.
	path, name string
	// base is this file's own name, which its documents take.
	base string
	// hint stands in for the extension of something that has no file name.
	hint string
	// charset is the encoding that a server or a message declared.
	charset string
	// known fills in the metadata that a document lacks.
	known graph.Document
	// fetchEntry reads the page of a feed's entry. It is set only for a feed that the user gave by URL.
	fetchEntry func(entry *file, link, version string, fallback func() bool)
	depth      int
	budget     *budget
}

func (r *Reader) newFile(out *output, origin, name string) *file {
	return &file{output: out, options: &r.options, path: origin, name: name, base: baseName(name), budget: &budget{}}
}

// member returns the file for an archive's member or a message's attachment.
func (f *file) member(name string) *file {
	name = plain.Line(plain.Decode([]byte(name), ""))
	return &file{
		output: f.output, options: f.options, path: f.path, budget: f.budget,
		name: f.name + "/" + name, base: baseName(name), depth: f.depth + 1,
	}
}

func baseName(name string) string { return path.Base(filepath.ToSlash(name)) }

func (f *file) extension() string { return strings.ToLower(cmp.Or(f.hint, path.Ext(f.base))) }

// read sends the items of content, and at least one problem if there are none.
func (f *file) read(content io.Reader) {
	defer f.survivePanic()
	if f.depth > maxDepth {
		f.fail("", errTooDeep)
		return
	}
	before := f.sent
	if err := f.readAnyFormat(content); err != nil {
		f.fail("", err)
	} else if f.sent == before && f.fetchEntry == nil {
		f.fail("", errors.New("the file holds no articles"))
	}
}

// survivePanic keeps a parser's crash on one odd file from ending the run.
func (f *file) survivePanic() {
	if f.yielding {
		return // The panic is the caller's own.
	}
	if reason := recover(); reason != nil {
		f.fail("", fmt.Errorf("the file is damaged: %v", reason))
	}
}

func (f *file) fail(place string, err error) {
	f.send(Item{Path: f.path, Problem: &Problem{File: f.name, Place: place, Cause: cause(err)}})
}

func (f *file) warn(place, cause string) {
	f.send(Item{Path: f.path, Problem: &Problem{File: f.name, Place: place, Cause: cause, Warning: true}})
}

// keep sends a document whose Text is final, or the reason that it is junk.
func (f *file) keep(place string, d graph.Document) { f.keepRow(place, d, nil) }

func (f *file) keepRow(place string, d graph.Document, jsonID any) {
	if f.counting {
		f.send(Item{})
		return
	}
	if !strings.ContainsFunc(d.Text, unicode.IsLetter) {
		f.fail(place, errors.New("no text: it is empty or has no words"))
		return
	}
	if !f.options.AnyLanguage {
		if err := english.Check(d.Text); err != nil {
			f.fail(place, fmt.Errorf("%w; --any-language reads it anyway", err))
			return
		}
	}
	if d.Name = d.ID; d.ID == "" {
		d.ID, d.Name = graph.DocumentID(d.Text), f.base
	}
	d.Title, d.Outlet = firstLine(d.Title, f.known.Title), firstLine(d.Outlet, f.known.Outlet)
	d.Author, d.Date = firstLine(d.Author, f.known.Author), firstLine(d.Date, f.known.Date)
	if len(d.Author) > 3 && strings.EqualFold(d.Author[:3], "by ") {
		d.Author = d.Author[3:]
	}
	if d.URL = strings.TrimSpace(d.URL); d.URL == "" {
		d.URL = f.known.URL
	}
	f.send(Item{Path: f.path, Document: d, JSONID: jsonID})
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
