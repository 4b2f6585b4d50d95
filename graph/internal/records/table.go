package records

import (
	"encoding/json"
	"errors"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/words"
)

// Table is the records under one prefix, each the JSON of a T.
type Table[T any] struct {
	prefix string
	// digested is set when ids are the user's text, which a key cannot hold.
	digested bool
}

func (t Table[T]) key(id string) string {
	if t.digested {
		id = graph.Digest(id)
	}
	return t.prefix + id
}

// Load returns those of some records that are there, by id.
func (t Table[T]) Load(r *Reader, ids []string) (map[string]*T, error) {
	found := make(map[string]*T, len(ids))
	if len(ids) == 0 {
		return found, nil
	}
	keys := lists.Map(ids, t.key)
	stored, err := r.queries.Records(r.ctx, graph.RecordQuery{Keys: keys})
	if err != nil {
		return nil, err
	}
	idOf := make(map[string]string, len(ids))
	for i, key := range keys {
		idOf[key] = ids[i]
	}
	for _, record := range stored {
		if found[idOf[record.Key]], err = decode[T](record); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// Get returns one record, or the zero value and false.
func (t Table[T]) Get(r *Reader, id string) (T, bool, error) {
	found, err := t.Load(r, []string{id})
	return maybe.Value(found[id]), found[id] != nil, err
}

// First returns the first records in order of key, or all for a limit of 0.
func (t Table[T]) First(r *Reader, limit int) ([]T, error) {
	stored, err := r.scan(t.prefix, "", limit)
	if err != nil {
		return nil, err
	}
	return decodeAll[T](stored)
}

// Walk visits all the records in order of key, a batch at a time.
func (t Table[T]) Walk(r *Reader, visit func([]T) error) error {
	return r.walk(t.prefix, func(stored []graph.Record) error {
		page, err := decodeAll[T](stored)
		if err != nil {
			return err
		}
		return visit(page)
	})
}

// Each visits all the records of a table that is not digested, with their ids.
func (t Table[T]) Each(r *Reader, visit func(id string, value T)) error {
	return r.walk(t.prefix, func(stored []graph.Record) error {
		page, err := decodeAll[T](stored)
		for i, value := range page {
			visit(stored[i].Key[len(t.prefix):], value)
		}
		return err
	})
}

// Page returns a page of the records in order of key.
func (t Table[T]) Page(r *Reader, page Page) (list List[T], err error) {
	stored, next, err := r.page(t.prefix, page)
	if err != nil {
		return list, err
	}
	items, err := decodeAll[T](stored)
	return List[T]{items, next}, err
}

// Put writes a record.
func (t Table[T]) Put(w *Writer, id string, value T) { w.put(t.key(id), words.Valid(Encode(value))) }

// Drop deletes a record.
func (t Table[T]) Drop(w *Writer, id string) { w.drop(t.key(id)) }

// Copy copies all the records into another store. write runs each batch in a transaction of that store.
func (t Table[T]) Copy(r *Reader, write func(func(*Writer)) error) error {
	return r.walk(t.prefix, func(stored []graph.Record) error {
		return write(func(w *Writer) {
			for _, record := range stored {
				w.put(record.Key, record.Value)
			}
		})
	})
}

// Encode gives the JSON in which a value is stored.
func Encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // every value has been validated, so this is a bug
	}
	return string(data)
}

// ErrDamaged marks a record that cannot be read.
var ErrDamaged = errors.New("the store is damaged")

func decode[T any](record graph.Record) (*T, error) {
	value := new(T)
	if err := json.Unmarshal([]byte(record.Value), value); err != nil {
		return nil, fmt.Errorf("%w at %s; run \"hearsay check\": %w", ErrDamaged, record.Key, err)
	}
	return value, nil
}

func decodeAll[T any](records []graph.Record) ([]T, error) {
	all := make([]T, len(records))
	for i, record := range records {
		value, err := decode[T](record)
		if err != nil {
			return nil, err
		}
		all[i] = *value
	}
	return all, nil
}
