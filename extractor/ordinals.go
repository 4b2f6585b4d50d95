package extractor

import (
	"slices"

	"hearsay/extractor/model"
)

// oneOfTwo settles "the former" and "the latter", which the network takes for any description. They choose
// between the last two names of one type. Where there is no such pair, they stand for nothing.
func oneOfTwo(before []*mention, words string) (e *entity, applies bool) {
	if words != "the former" && words != "the latter" {
		return nil, false
	}
	var later []*mention
	for _, m := range slices.Backward(before) {
		if m.entity() == nil || m.Type.Refers() || m.Type == model.Adjective {
			continue
		}
		if len(later) > 0 && m.Sentence != later[0].Sentence {
			break
		}
		pairs := func(other *mention) bool {
			return other.entity() != m.entity() && other.entity().Type == m.entity().Type
		}
		switch second := slices.IndexFunc(later, pairs); {
		case second < 0:
			later = append(later, m)
		case words == "the former":
			return m.entity(), true
		default:
			return later[second].entity(), true
		}
	}
	return nil, true
}
