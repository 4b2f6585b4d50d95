// Package provenance tells which articles are one report: copies of a text,
// claims that are credited to another outlet, and accounts of one event.
package provenance

import (
	"encoding/binary"
	"hash/fnv"
	"slices"

	"hearsay/graph/internal/words"
)

const (
	shingleWords = 5
	// A text with more shingles than wholeSketch keeps one in sampleRate.
	wholeSketch = 300
	sampleRate  = 4
	// The opening has keys of its own, since it is all that a truncated copy keeps.
	openingShingles = 100
	openingKeys     = 8
	wholeKeys       = 10
	// A text with fewer shingles is a copy only of the very same words.
	leastShingles = 12
)

// Fingerprint stands for a text when looking for its copies.
type Fingerprint struct {
	// Keys are where to look: a text and its copy share at least two.
	Keys []uint64 `json:"keys"`
	// Length counts the text's shingles, its runs of five words.
	Length int `json:"length"`
	// Sketch holds hashes of the shingles in the text's order, four bytes each.
	Sketch []byte `json:"sketch"`
}

// Print takes a text's fingerprint.
func Print(text string) Fingerprint {
	all := words.Split(text)
	if len(all) < leastShingles+shingleWords {
		whole := hash(append(all, ""))
		return Fingerprint{Keys: []uint64{whole, ^whole}}
	}
	shingles := make([]uint64, len(all)-shingleWords+1)
	fingerprint := Fingerprint{Length: len(shingles)}
	for i := range shingles {
		shingles[i] = hash(all[i : i+shingleWords])
		if short := uint32(shingles[i] & 0xffffffff); len(shingles) <= wholeSketch || short%sampleRate == 0 {
			fingerprint.Sketch = binary.LittleEndian.AppendUint32(fingerprint.Sketch, short)
		}
	}
	keys := slices.Concat(smallest(shingles[:min(len(shingles), openingShingles)], openingKeys), smallest(shingles, wholeKeys))
	fingerprint.Keys = smallest(keys, len(keys))
	return fingerprint
}

func hash(shingle []string) uint64 {
	h := fnv.New64a()
	for _, word := range shingle {
		_, _ = h.Write([]byte(word + " "))
	}
	// FNV leaves its high and low bits poorly mixed, and we select on both.
	sum := h.Sum64()
	sum = (sum ^ sum>>32) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}

func smallest(hashes []uint64, n int) []uint64 {
	sorted := slices.Compact(slices.Sorted(slices.Values(hashes)))
	return sorted[:min(n, len(sorted))]
}

// SharedKeys is the least number of keys that a text shares with its copy.
const SharedKeys = 2

// Copies reports whether one text is the other, whole or cut short or lightly
// edited. Much of both halves of the shorter must be in the longer, so a shared
// header or footer is not enough. It is symmetric.
func Copies(a, b Fingerprint) bool {
	shared := 0
	for _, key := range a.Keys {
		if slices.Contains(b.Keys, key) {
			shared++
		}
	}
	if shared < SharedKeys || a.Length == 0 || b.Length == 0 {
		return shared >= SharedKeys && a.Length == b.Length
	}
	sampled := max(a.Length, b.Length) > wholeSketch
	x, y := a.hashes(sampled), b.hashes(sampled)
	return a.Length <= b.Length && contained(x, y) || b.Length <= a.Length && contained(y, x)
}

func (f Fingerprint) hashes(sampled bool) []uint32 {
	var all []uint32
	for chunk := range slices.Chunk(f.Sketch, 4) {
		if len(chunk) < 4 {
			break
		}
		if h := binary.LittleEndian.Uint32(chunk); !sampled || h%sampleRate == 0 {
			all = append(all, h)
		}
	}
	return all
}

func contained(part, whole []uint32) bool {
	present := make(map[uint32]bool, len(whole))
	for _, h := range whole {
		present[h] = true
	}
	share := func(hashes []uint32) float64 {
		found := 0
		for _, h := range hashes {
			if present[h] {
				found++
			}
		}
		return float64(found) / float64(max(1, len(hashes)))
	}
	half := len(part) / 2
	return share(part) >= 0.45 && share(part[:half]) >= 0.25 && share(part[half:]) >= 0.25
}
