package extractor

import (
	"strings"
	"unicode"

	"hearsay/extractor/model"
	"hearsay/graph"
)

const (
	leastCertainty = 0.4
	// A Group is taken for an earlier entity only on good grounds, since it is never wrong by itself.
	leastGroupCertainty = 0.6
	// rememberedCertainty is for a description that the network could not place, and that repeats an earlier title or last word.
	rememberedCertainty = 0.75
)

// resolveReferences goes in text order, so that a chain of references leads back to a name.
func (a *article) resolveReferences() {
	byLastWord, groups := map[string]*entity{}, map[string]*entity{}
	titled := titles{}
	for _, m := range a.mentions {
		words := strings.ToLower(a.words(m.Stretch))
		lastWord := words[strings.LastIndexByte(words, ' ')+1:]
		if m.Type.Refers() {
			m.entity, m.certainty = likeliest(m.Antecedent, m.neighbours, fits(words))
		}
		titled.learn(a, m)
		unplaced := m.Type.Refers() && (m.certainty < leastCertainty || m.Type == model.Group && m.certainty < leastGroupCertainty)
		switch {
		case unplaced && titled.bearer(words) != nil:
			m.entity, m.certainty = titled.bearer(words), rememberedCertainty
		case m.Type == model.Group && m.certainty < leastGroupCertainty:
			if groups[words] == nil {
				groups[words] = a.newEntity(graph.ReadingEntity{Type: graph.Group, Name: a.groupName(m)})
			}
			m.entity, m.certainty = groups[words], 1
		case m.Type == model.Reference && m.certainty < leastCertainty && words == "the "+lastWord:
			m.entity, m.certainty = byLastWord[lastWord], rememberedCertainty
		case m.certainty < leastCertainty:
			m.entity = nil
		}
		if m.entity != nil && (m.Type == model.Reference || m.Type == model.Organization) {
			byLastWord[lastWord] = m.entity
		}
	}
}

// likeliest adds up a choice by entity, since any mention of an entity is as good as another.
func likeliest(choice model.Choice, mentions []*mention, allowed func(*entity) bool) (*entity, float32) {
	var best *entity
	sums, possible := map[*entity]float32{}, float32(1)
	for i, p := range choice {
		switch m := mentions[i]; {
		case m.entity == nil:
		case !allowed(m.entity):
			possible -= p
		default:
			sums[m.entity] += float32(p * m.certainty)
			if sums[m.entity] > sums[best] {
				best = m.entity
			}
		}
	}
	// When the network is sure of something impossible, what is left is not thereby certain.
	return best, min(sums[best]/max(possible, 0.5), 1)
}

func fits(reference string) func(*entity) bool {
	switch reference {
	case "he", "him", "his", "she", "her", "i", "me", "my":
		return func(e *entity) bool { return e.Type == graph.Person || e.Type == graph.Group }
	case "it", "its":
		return func(e *entity) bool { return e.Type != graph.Person }
	}
	return anyEntity
}

func anyEntity(*entity) bool { return true }

// groupName drops the capital that only a sentence's start gave it.
func (a *article) groupName(group *mention) string {
	name := []rune(a.words(group.Stretch))
	for _, other := range group.neighbours {
		if other.Start == group.Start && !other.Type.Refers() {
			return string(name)
		}
	}
	if group.Start <= group.Sentence.Start+1 && len(name) > 1 && (unicode.IsLower(name[1]) || name[1] == ' ') {
		name[0] = unicode.ToLower(name[0])
	}
	return string(name)
}
