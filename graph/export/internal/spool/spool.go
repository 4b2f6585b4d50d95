// Package spool holds lists that may be too long for memory.
package spool

import (
	"bufio"
	"encoding/gob"
	"fmt"
	"io"
	"os"
)

// List keeps its first items in memory and the rest in a temporary file. Its zero value is empty.
type List[T any] struct {
	kept    []T
	size    int
	spilled int
	file    *os.File
	buffer  *bufio.Writer
	encoder *gob.Encoder
}

// inMemory is the size of the items that stay in memory.
const inMemory = 1000

// Add appends an item of a size, counted in quotes or the like. Only its exported fields are sure to be kept.
func (l *List[T]) Add(item T, size int) (err error) {
	if l.size += size; l.size <= inMemory {
		l.kept = append(l.kept, item)
		return nil
	}
	if l.file == nil {
		if l.file, err = os.CreateTemp("", "hearsay-export-"); err != nil {
			return fmt.Errorf("a long export needs a temporary file: %w", err)
		}
		_ = os.Remove(l.file.Name()) // so that a kill leaves nothing; Windows must wait for Close
		l.buffer = bufio.NewWriterSize(l.file, 64<<10)
		l.encoder = gob.NewEncoder(l.buffer)
	}
	l.spilled++
	return l.encoder.Encode(item)
}

// Each visits the items in order.
func (l *List[T]) Each(visit func(T) error) error {
	for _, item := range l.kept {
		if err := visit(item); err != nil {
			return err
		}
	}
	if l.file == nil {
		return nil
	}
	if err := l.buffer.Flush(); err != nil {
		return err
	}
	decoder := gob.NewDecoder(bufio.NewReaderSize(io.NewSectionReader(l.file, 0, 1<<62), 64<<10))
	for range l.spilled {
		var item T
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	return nil
}

// Close removes the file.
func (l *List[T]) Close() {
	if l.file != nil {
		_ = l.file.Close()
		_ = os.Remove(l.file.Name())
	}
}
