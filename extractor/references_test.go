package extractor

import (
	"testing"

	"hearsay/extractor/model"
)

func TestADescriptionThatWasCutShortGetsItsNextWord(t *testing.T) {
	a := &article{text: []rune("The indictment names soldiers and aides of Ruiz.")}
	for cut, want := range map[model.Stretch]string{{End: 3}: "The indictment", {Start: 21, End: 33}: "soldiers and aides", {Start: 21, End: 29}: "soldiers"} {
		m := &mention{Mention: model.Mention{Stretch: cut, Type: model.Group, Sentence: model.Stretch{End: len(a.text)}}}
		if a.finishDescription(m); a.words(m.Stretch) != want {
			t.Errorf("got %q, want %q", a.words(m.Stretch), want)
		}
	}
}
