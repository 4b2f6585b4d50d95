package source

import (
	"encoding/binary"
	"maps"
	"slices"
	"unicode/utf16"
)

// storage is a folder of a compound file. A value is a stream of under 4,096 bytes, or another storage.
type storage map[string]any

const noEntry, endOfChain = 0xffffffff, 0xfffffffe

// sectors lays streams end to end, and chains each one's sectors.
type sectors struct {
	size  int
	data  []byte
	chain []uint32
}

func (s *sectors) add(stream []byte) (first uint32) {
	first = uint32(len(s.chain))
	for sector := range slices.Chunk(stream, s.size) {
		s.data = append(append(s.data, sector...), make([]byte, s.size-len(sector))...)
		s.chain = append(s.chain, uint32(len(s.chain)+1))
	}
	s.chain[len(s.chain)-1] = endOfChain
	return first
}

func littleEndian(values ...any) (data []byte) {
	for _, value := range values {
		data = must(binary.Append(data, binary.LittleEndian, value))
	}
	return data
}

// compoundOf writes a small compound file, as [MS-CFB] lays it out.
func compoundOf(root storage) string {
	type entry struct {
		Name               [32]uint16
		NameSize           uint16
		Kind, Colour       uint8
		Left, Right, Child uint32
		_                  [36]byte
		Start              uint32
		Size               uint64
	}
	var entries []entry
	small, large := sectors{size: 64}, sectors{size: 512}
	var add func(name string, value any, sibling uint32) uint32
	add = func(name string, value any, sibling uint32) uint32 {
		e := entry{NameSize: uint16(2*len(name) + 2), Kind: 1, Left: noEntry, Right: sibling, Child: noEntry}
		copy(e.Name[:], utf16.Encode([]rune(name)))
		at := len(entries)
		entries = append(entries, e)
		if stream, ok := value.(string); ok {
			e.Kind, e.Start, e.Size = 2, small.add([]byte(stream)), uint64(len(stream))
		}
		children, _ := value.(storage)
		for _, child := range slices.Sorted(maps.Keys(children)) {
			e.Child = add(child, children[child], e.Child)
		}
		entries[at] = e
		return uint32(at)
	}
	add("Root Entry", root, noEntry)
	entries[0].Kind, entries[0].Start, entries[0].Size = 5, large.add(small.data), uint64(len(small.data))
	smallChain, directory := large.add(littleEndian(small.chain)), large.add(littleEndian(entries))
	chain := large.add(littleEndian(large.chain))
	header := littleEndian([]byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), [16]byte{}, []uint16{0x3e, 3, 0xfffe, 9, 6, 0, 0, 0},
		[]uint32{0, 1, directory, 0, 4096, smallChain, uint32(len(small.chain)+127) / 128, endOfChain, 0, chain}, slices.Repeat([]uint32{noEntry}, 108))
	return string(header) + string(large.data)
}
