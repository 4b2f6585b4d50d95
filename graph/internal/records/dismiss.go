package records

import "hearsay/graph/internal/words"

// DismissSkips drops the skips that go by a name, whichever path they are kept under, and counts them.
func (w *Writer) DismissSkips(input string) (dismissed int, err error) {
	stored, err := w.scan(Skips.prefix, "", 0)
	if err != nil {
		return 0, err
	}
	skips, err := decodeAll[Skip](stored)
	for i, skip := range skips {
		if skip.Input == words.Valid(input) {
			w.drop(stored[i].Key)
			dismissed++
		}
	}
	w.Head.Skipped -= dismissed
	return dismissed, err
}
