package kernel

import "unsafe"

const cacheLine = 64

// Resize returns a slice of n elements, in buffer's memory if that is large enough. Its contents are unspecified.
// New memory starts on a cache line, since a vector that straddles two lines costs two loads.
func Resize[T byte | int8 | int16 | float32](buffer []T, n int) []T {
	if n <= cap(buffer) {
		return buffer[:n]
	}
	buffer = make([]T, max(n, 2*cap(buffer))+cacheLine)
	skip := -uintptr(unsafe.Pointer(&buffer[0])) % cacheLine / unsafe.Sizeof(buffer[0])
	return buffer[skip:][:n]
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }
