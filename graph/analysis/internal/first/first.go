// Package first picks a page from the top of a long list.
package first

import "slices"

// Few keeps the first few of any number of items, without sorting them all.
type Few[T any] struct {
	// Total counts the items that were added.
	Total int

	most    int
	compare func(a, b *T) int
	kept    []T
	// full is set once kept starts with the best so far, in order.
	full bool
}

// New keeps up to most items, which must be 1 or more.
func New[T any](most int, compare func(a, b *T) int) *Few[T] {
	return &Few[T]{most: most, compare: compare}
}

// Add offers an item.
func (f *Few[T]) Add(item *T) {
	if f.Total++; f.full && f.compare(item, &f.kept[f.most-1]) > 0 {
		return
	}
	if f.kept = append(f.kept, *item); len(f.kept)/2 > f.most {
		f.kept, f.full = f.From(0), true
	}
}

// From returns the first items in order, but for so many at the start.
func (f *Few[T]) From(skip int) []T {
	order := make([]*T, len(f.kept))
	for i := range order {
		order[i] = &f.kept[i]
	}
	slices.SortFunc(order, f.compare)
	order = order[:min(len(order), f.most)]
	var items []T
	for _, item := range order[min(skip, len(order)):] {
		items = append(items, *item)
	}
	return items
}
