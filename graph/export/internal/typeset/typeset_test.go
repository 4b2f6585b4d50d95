package typeset

import (
	"slices"
	"testing"
)

func TestPersianIsJoinedAndRunsFromTheRight(t *testing.T) {
	setter := New()
	var order []int
	for _, run := range setter.runs("A خلق 12 بد B", Regular) {
		for _, glyph := range run.Glyphs {
			order = append(order, glyph.TextIndex())
			if alone, _ := run.Face.NominalGlyph('ل'); glyph.GlyphID == 0 || glyph.GlyphID == alone {
				t.Errorf("character %d is missing or not joined", glyph.TextIndex())
			}
		}
	}
	if want := []int{0, 1, 10, 9, 8, 6, 7, 5, 4, 3, 2, 11, 12}; !slices.Equal(order, want) {
		t.Errorf("from the left, the characters are %v, want %v", order, want)
	}
}
