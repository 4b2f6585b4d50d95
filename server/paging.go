package server

import (
	"context"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// list is a page of items, and the number on all pages.
type list[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty"`
	Total int    `json:"total"`
	// Partial is set when there are more than were counted.
	Partial bool `json:"partial,omitempty"`
}

// whole serves a short list as one page.
func whole[T any](items func(context.Context) ([]T, error)) handler {
	return func(ctx context.Context, _ *request) (any, error) {
		all, err := items(ctx)
		return list[T]{Items: all, Total: len(all)}, err
	}
}

// counted gives the requested page of a list that the store pages and counts.
func counted[T any](ctx context.Context, r *request, items func(context.Context, derive.Page) (derive.List[T], error), total func(derive.Stats) int) (list[T], error) {
	page := r.page()
	if r.err != nil {
		return list[T]{}, r.err
	}
	found, err := items(ctx, page)
	if err != nil {
		return list[T]{}, err
	}
	stats, err := r.server.Graph.Stats(ctx)
	return list[T]{Items: found.Items, Next: found.Next, Total: total(stats)}, err
}

// window is a page of a list that is held whole. Its cursor is a count.
type window struct{ skip, limit int }

func (r *request) window() window { return r.windowOf(r.page()) }

func (r *request) windowOf(page derive.Page) window {
	skip, err := strconv.ParseUint(page.Cursor, 10, 30)
	if err != nil && page.Cursor != "" {
		r.note(badCursor(page.Cursor))
	}
	return window{int(skip), page.Limit}
}

func badCursor(cursor string) error {
	return graph.Invalidf("cursor %q is not one that an earlier page gave", cursor)
}

// pageOf copies a window's items.
func pageOf[T any](all []T, w window) list[T] {
	end := min(len(all), w.skip+w.limit)
	return pageAt(w, all[min(w.skip, end):end], len(all))
}

// pageAt copies the items of a window on a list of some length.
func pageAt[T any](w window, items []T, total int) list[T] {
	page := list[T]{Items: append([]T{}, items...), Total: total}
	if w.skip+w.limit < total {
		page.Next = strconv.Itoa(w.skip + w.limit)
	}
	return page
}

func (s surveyed[T]) page(w window) list[T] {
	page := pageOf(s.all, w)
	page.Partial = s.partial
	return page
}

// withItems is the same page with its items in another form.
func withItems[T, U any](page list[T], items []U) list[U] {
	return list[U]{Items: append([]U{}, items...), Next: page.Next, Total: page.Total, Partial: page.Partial}
}
