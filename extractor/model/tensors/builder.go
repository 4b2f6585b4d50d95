package tensors

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
)

// Builder assembles a safetensors file. The zero value is an empty file.
type Builder struct {
	header map[string]any
	data   []byte
}

// Metadata sets the file's free-form strings.
func (b *Builder) Metadata(metadata map[string]string) { b.set(metadataKey, metadata) }

// F32 adds a float32 tensor.
func (b *Builder) F32(name string, values []float32, shape ...int) {
	start := len(b.data)
	for _, value := range values {
		b.data = binary.LittleEndian.AppendUint32(b.data, math.Float32bits(value))
	}
	b.set(name, entry{"F32", shape, [2]int{start, len(b.data)}})
}

// I8 adds an int8 tensor.
func (b *Builder) I8(name string, values []int8, shape ...int) {
	start := len(b.data)
	for _, value := range values {
		b.data = append(b.data, byte(value))
	}
	b.set(name, entry{"I8", shape, [2]int{start, len(b.data)}})
}

func (b *Builder) set(name string, value any) {
	if b.header == nil {
		b.header = map[string]any{}
	}
	b.header[name] = value
}

// Bytes returns the file.
func (b *Builder) Bytes() []byte {
	header, _ := json.Marshal(b.header) // strings and integers always encode
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header, b.data)
}
