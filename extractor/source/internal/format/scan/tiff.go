package scan

import (
	"encoding/binary"
	"errors"
	"io"

	"hearsay/extractor/source/internal/file"
)

func isTIFF(f *file.File) bool { return f.HasMagic("II*\x00") || f.HasMagic("MM\x00*") }

// measureTIFF walks the chain of pages, which Go's decoder does not.
func measureTIFF(content *io.SectionReader) (sizes []int64, err error) {
	const (
		widthTag, heightTag = 256, 257
		shortType           = 3
		// mostPages ends a chain that leads back to itself.
		mostPages = 10_000
	)
	var order binary.ByteOrder = binary.LittleEndian
	read := func(at int64, size int) []byte {
		data := make([]byte, size)
		if n, _ := content.ReadAt(data, at); n < size {
			err = io.ErrUnexpectedEOF
		}
		return data
	}
	if string(read(0, 2)) == "MM" {
		order = binary.BigEndian
	}
	for at := int64(order.Uint32(read(4, 4))); at != 0 && err == nil && len(sizes) < mostPages; {
		length := 12 * int(order.Uint16(read(at, 2)))
		entries := read(at+2, length+4)
		sides := map[uint16]int64{}
		for entry := entries[:min(length, 12*8)]; len(entry) > 0; entry = entry[12:] {
			if sides[order.Uint16(entry)] = int64(order.Uint32(entry[8:])); order.Uint16(entry[2:]) == shortType {
				sides[order.Uint16(entry)] = int64(order.Uint16(entry[8:]))
			}
		}
		sizes = append(sizes, min(sides[widthTag], maxPixels+1)*min(sides[heightTag], maxPixels+1))
		at = int64(order.Uint32(entries[length:]))
	}
	if err == nil && len(sizes) == 0 {
		err = errors.New("it has no pages")
	}
	return sizes, err
}
