package layout

import (
	"slices"
	"strings"
	"testing"
)

// FuzzLayout places runs anywhere on a page: ordering them must lose and repeat none.
func FuzzLayout(f *testing.F) {
	f.Add([]byte{10, 10, 90, 9, 120, 10, 90, 9, 10, 22, 90, 9, 120, 22, 90, 9, 10, 0, 200, 20})
	f.Fuzz(func(t *testing.T, data []byte) {
		var runs []run
		for b := range slices.Chunk(data[:len(data)/4*4], 4) {
			x, y := float64(b[0]), float64(b[1])
			runs = append(runs, run{Box: Box{x, x + float64(b[2]), y, y + 1 + float64(b[3]%32)}, text: "x", afterGap: b[3] > 127})
		}
		count := 0
		for _, l := range order(runs, 0) {
			count += strings.Count(l.text, "x")
		}
		if count != len(runs) {
			t.Errorf("%d runs became %d", len(runs), count)
		}
		Compose([]Page{{Box: Box{0, 512, 0, 300}, runs: runs}}, "x", func(string) bool { return false })
	})
}
