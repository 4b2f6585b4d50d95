// Package listfile reads the analyst's lists: tables of entities or links, FollowTheMoney, the files of OFAC,
// the UN and ICIJ, and Hearsay's own exports. It knows no store: derive.Graph.Import takes its items.
package listfile

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph"
	"hearsay/graph/glossary"
	"hearsay/graph/names"
)

// Options says what a table leaves unsaid. The zero value finds the usual column names.
type Options struct {
	// Columns maps a column's header to one of Fields, to OwnColumn or to Ignored.
	Columns map[string]string
	// Type is that of the rows of entities that give none, and Predicate that of the rows of links.
	Type      graph.EntityType
	Predicate string
	// Encoding is that of a table that is neither UTF-8 nor marked, if it is known.
	Encoding source.Encoding
	// Glossary has the analyst's own predicates.
	Glossary glossary.Glossary
}

// SetColumn takes "field=header".
func (o *Options) SetColumn(text string) error {
	field, header, found := strings.Cut(text, "=")
	if !found {
		return graph.Invalidf("column %q is not field=header, such as name=Who", text)
	}
	if o.Columns == nil {
		o.Columns = map[string]string{}
	}
	o.Columns[strings.TrimSpace(header)] = strings.TrimSpace(field)
	return nil
}

// Validate returns an error that wraps graph.ErrInvalid for an unknown field or type.
func (o Options) Validate() error {
	for _, field := range o.Columns {
		if field != OwnColumn && field != Ignored && !slices.Contains(Fields(), field) {
			return graph.Invalidf("%q is not a field; use %s, %s or one of %s", field, OwnColumn, Ignored, strings.Join(Fields(), ", "))
		}
	}
	if o.Type != "" && !o.Type.Valid() {
		return graph.Invalidf("type %q is not one of %v", o.Type, graph.EntityTypes())
	}
	return nil
}

// List is the files that make one list.
type List struct {
	// Name is that of its folder or its main file.
	Name string

	parts   []part
	options Options
}

// part is a file whose format is known.
type part struct {
	File
	format *format
}

// Format says what the list is read as.
func (l List) Format() string {
	var all []string
	for _, p := range l.parts {
		if !slices.Contains(all, p.format.name) {
			all = append(all, p.format.name)
		}
	}
	return strings.Join(all, ", ")
}

// Items reads the list. A bad row is an item with a Problem. A file that breaks off ends the sequence with an error,
// so that half a list never replaces a whole one.
func (l List) Items(ctx context.Context) iter.Seq2[graph.ListItem, error] {
	return func(yield func(graph.ListItem, error) bool) {
		r := &reader{ctx: ctx, Options: l.options, yield: yield, metHeaders: map[string]bool{}, ownEdges: map[string][]graph.ListItem{}}
		for _, p := range l.parts {
			err := p.format.read(r, p.File)
			if r.stopped {
				return
			}
			if err != nil {
				yield(graph.ListItem{}, named(p.Name, err))
				return
			}
		}
		for _, header := range slices.Sorted(maps.Keys(r.Columns)) {
			if len(r.metHeaders) > 0 && !r.metHeaders[names.Key(header)] && names.Key(header) != "" {
				yield(graph.ListItem{}, graph.Invalidf("%s has no column %q", l.Name, header))
				return
			}
		}
		r.finishOFAC()
		r.flushEdges()
	}
}

func named(file string, err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return graph.Invalidf("%s: %v", file, err)
}

// reader is one pass over a list's files.
type reader struct {
	Options
	ctx     context.Context
	yield   func(graph.ListItem, error) bool
	stopped bool

	// metHeaders holds the key of each header so far.
	metHeaders map[string]bool
	ofac       ofacState
	// ownEdges are the edges of Hearsay's FollowTheMoney, by link, until it is known whether their claims follow.
	ownEdges map[string][]graph.ListItem
}

// give hands on an item, and reports whether more are wanted.
func (r *reader) give(item graph.ListItem) bool {
	if !r.stopped {
		err := r.ctx.Err()
		r.stopped = !r.yield(item, err) || err != nil
	}
	return !r.stopped
}

// at places an item of a publisher whose ids hold across all its files.
func at(file File, place string, item graph.ListItem) graph.ListItem {
	item.Place = fmt.Sprint(file.base(), ", ", place)
	return item
}
