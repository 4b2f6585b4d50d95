// Package maybe reads values that may be absent.
package maybe

// Value returns what a pointer points at, or the zero value for nil.
func Value[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

// Copy returns a pointer to a copy of the value, or nil for nil.
func Copy[T any](pointer *T) *T {
	if pointer == nil {
		return nil
	}
	return new(*pointer)
}
