package index

import "sync"

// Once works something out once for a table, and gives the same to all who ask under its key. It must not be changed.
func Once[T any](t *Table, key any, work func() T) T {
	once, _ := t.worked.LoadOrStore(key, sync.OnceValue(work))
	return once.(func() T)()
}
