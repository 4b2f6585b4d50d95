package extractor

import (
	"sort"

	"hearsay/extractor/internal/figures"
	"hearsay/extractor/model"
)

// In word pieces. A window is about as long as the passages that the network learned from.
const (
	windowLength    = 190
	contextLength   = 64
	longestSentence = 160
)

// cutWindows packs whole sentences into windows, each led by the sentences before it as context.
func cutWindows(pieces []model.Piece, sentenceStarts []int) []model.Window {
	bounds := sentenceBounds(pieces, sentenceStarts)
	var windows []model.Window
	for fresh := 0; fresh+1 < len(bounds); {
		first := max(fresh-1, 0)
		for first > 0 && bounds[fresh]-bounds[first-1] <= contextLength {
			first--
		}
		for first < fresh && bounds[fresh+1]-bounds[first] > windowLength {
			first++
		}
		end := fresh + 1
		for end+1 < len(bounds) && bounds[end+1]-bounds[first] <= windowLength {
			end++
		}
		window := model.Window{Pieces: pieces[bounds[first]:bounds[end]], Context: bounds[fresh] - bounds[first], FirstSentence: first}
		for _, bound := range bounds[first:end] {
			window.Sentences = append(window.Sentences, bound-bounds[first])
		}
		windows, fresh = append(windows, window), end
	}
	return windows
}

// figuresIn gives those of an article's figures that start in a window, and the index of each one's first piece.
func figuresIn(window model.Window, all []figures.Figure) (held []figures.Figure, firsts []int) {
	pieces := window.Pieces
	for _, figure := range all[sort.Search(len(all), func(i int) bool { return all[i].Start >= pieces[0].Start }):] {
		first := sort.Search(len(pieces), func(i int) bool { return pieces[i].End > figure.Start })
		if first == len(pieces) {
			break
		}
		held, firsts = append(held, figure), append(firsts, first)
	}
	return held, firsts
}

// sentenceBounds gives each sentence's first piece, and then the number of pieces.
// A sentence that goes on too long is cut, between words where it has any.
func sentenceBounds(pieces []model.Piece, starts []int) []int {
	var bounds []int
	length := 0
	for i, piece := range pieces {
		begins := i == 0 || length >= longestSentence && piece.StartsWord() || length >= windowLength
		for len(starts) > 0 && starts[0] <= piece.Start && piece.StartsWord() {
			starts, begins = starts[1:], true
		}
		if begins {
			bounds, length = append(bounds, i), 0
		}
		length++
	}
	return append(bounds, len(pieces))
}
