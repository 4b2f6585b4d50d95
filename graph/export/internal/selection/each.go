package selection

import "hearsay/graph/internal/sets"

// Each visits a list in a stable order. It can be run again.
type Each[T any] func(visit func(T) error) error

// Of is the Each of a slice.
func Of[T any](items []T) Each[T] {
	return func(visit func(T) error) error {
		for _, item := range items {
			if err := visit(item); err != nil {
				return err
			}
		}
		return nil
	}
}

// All gathers the items.
func (each Each[T]) All() (items []T, err error) {
	err = each(func(item T) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

func (each Each[T]) where(wanted func(T) bool) Each[T] {
	return func(visit func(T) error) error {
		return each(func(item T) error {
			if !wanted(item) {
				return nil
			}
			return visit(item)
		})
	}
}

// then goes on with those of some more items that it has not visited.
func (each Each[T]) then(more []T, id func(T) string) Each[T] {
	return func(visit func(T) error) error {
		waiting := sets.Set{}
		for _, item := range more {
			waiting.Add(id(item))
		}
		once := func(item T) error {
			delete(waiting, id(item))
			return visit(item)
		}
		if err := each(once); err != nil {
			return err
		}
		return Of(more).where(func(item T) bool { return waiting[id(item)] })(once)
	}
}
