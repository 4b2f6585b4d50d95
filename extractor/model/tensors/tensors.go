// Package tensors reads and writes the safetensors format.
package tensors

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"unsafe"
)

// Any, in a wanted shape, accepts a dimension of any length.
const Any = -1

const (
	lengthSize  = 8
	metadataKey = "__metadata__"
)

// File is a parsed safetensors file. It is safe for concurrent use.
type File struct {
	// Metadata holds the file's free-form strings.
	Metadata map[string]string

	entries map[string]entry
	data    []byte
}

type entry struct {
	Type    string `json:"dtype"`
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"`
}

// Parse reads the header of a file. It keeps data, which must not change afterwards.
func Parse(data []byte) (*File, error) {
	if len(data) < lengthSize {
		return nil, fmt.Errorf("not a safetensors file: it has only %d bytes", len(data))
	}
	length, rest := binary.LittleEndian.Uint64(data), data[lengthSize:]
	if length > uint64(len(rest)) {
		return nil, fmt.Errorf("not a safetensors file, or cut short: its header claims %d bytes of %d", length, len(rest))
	}
	var header map[string]json.RawMessage
	if err := json.Unmarshal(rest[:length], &header); err != nil {
		return nil, fmt.Errorf("damaged safetensors header: %w", err)
	}
	file := &File{entries: make(map[string]entry, len(header)), data: rest[length:]}
	for name, raw := range header {
		if err := file.add(name, raw); err != nil {
			return nil, fmt.Errorf("damaged safetensors entry %q: %w", name, err)
		}
	}
	return file, nil
}

func (f *File) add(name string, raw json.RawMessage) error {
	if name == metadataKey {
		return json.Unmarshal(raw, &f.Metadata)
	}
	var e entry
	if err := json.Unmarshal(raw, &e); err != nil {
		return err
	}
	start, end := e.Offsets[0], e.Offsets[1]
	if start < 0 || start > end {
		return fmt.Errorf("bytes %d to %d are no range", start, end)
	}
	if end > len(f.data) {
		return fmt.Errorf("the file is cut short: it has %d bytes of data, and this ends at %d", len(f.data), end)
	}
	f.entries[name] = e
	return nil
}

// Shape returns a tensor's dimensions, and whether the file has that tensor.
func (f *File) Shape(name string) ([]int, bool) {
	e, ok := f.entries[name]
	return slices.Clone(e.Shape), ok
}

// F32 returns a copy of a float32 tensor, which must have the given shape and only finite values.
func (f *File) F32(name string, shape ...int) ([]float32, error) {
	raw, err := f.bytes(name, "F32", 4, shape)
	if err != nil {
		return nil, err
	}
	const exponent = 0x7f800000
	values := make([]float32, len(raw)/4)
	for i := range values {
		bits := binary.LittleEndian.Uint32(raw[4*i:])
		if bits&exponent == exponent {
			return nil, fmt.Errorf("tensor %q: value %d is not a finite number", name, i)
		}
		values[i] = math.Float32frombits(bits)
	}
	return values, nil
}

// I8 returns an int8 tensor, which must have the given shape.
// The result shares the file's memory and must not be changed.
func (f *File) I8(name string, shape ...int) ([]int8, error) {
	raw, err := f.bytes(name, "I8", 1, shape)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*int8)(unsafe.Pointer(unsafe.SliceData(raw))), len(raw)), nil
}

func (f *File) bytes(name, kind string, width int, shape []int) ([]byte, error) {
	e, ok := f.entries[name]
	if !ok {
		return nil, fmt.Errorf("tensor %q is missing", name)
	}
	if e.Type != kind {
		return nil, fmt.Errorf("tensor %q has type %s, want %s", name, e.Type, kind)
	}
	if !slices.EqualFunc(e.Shape, shape, func(got, want int) bool { return want == Any || got == want }) {
		return nil, fmt.Errorf("tensor %q has shape %v, want %v", name, e.Shape, shape)
	}
	raw := f.data[e.Offsets[0]:e.Offsets[1]]
	size := float64(width) // a damaged shape could overflow an int
	for _, length := range e.Shape {
		size *= float64(length)
	}
	if size != float64(len(raw)) || slices.ContainsFunc(e.Shape, func(length int) bool { return length < 0 }) {
		return nil, fmt.Errorf("tensor %q has %d bytes, which does not fit shape %v", name, len(raw), e.Shape)
	}
	return raw, nil
}
