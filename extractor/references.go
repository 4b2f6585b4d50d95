package extractor

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/extractor/model"
	"hearsay/graph"
	"hearsay/graph/names"
)

const (
	leastCertainty = 0.4
	// A Group is taken for another entity only on good grounds, since it is never wrong by itself.
	leastGroupCertainty = 0.6
	// ruledCertainty is for a description that a rule places, and not the network.
	ruledCertainty = 0.75
)

// resolveReferences goes in text order, so that a chain of references leads back to a name.
func (a *article) resolveReferences() {
	groups, titled := map[string]*entity{}, titles{}
	for i, m := range a.mentions {
		if !m.Type.Refers() {
			titled.learn(a, m)
			a.findFamily(i)
			continue
		}
		a.finishDescription(m)
		words := strings.ToLower(a.words(m.Stretch))
		if e, applies := oneOfTwo(a.mentions[max(i-reachBack, 0):i], words); applies {
			m.standFor(e, ruledCertainty)
			continue
		}
		owner, announcers := a.strangersTo(i)
		fitting := fits(words)
		m.standFor(likeliest(m.Antecedent, m.neighbours, func(e *entity) bool { return e != owner && !slices.Contains(announcers, e) && fitting(e) }))
		if (owner != nil || announcers != nil && m.Type != model.Pronoun) && m.certainty < leastGroupCertainty {
			m.Type = model.Group // it is someone, though not named
		}
		if members, certainty := membersOf(m, words); members != nil {
			m.entities, m.certainty = members, certainty
		}
		if speaker := a.speakerAt(m.Start); speaker != nil && (words == "i" || words == "me" || words == "my") {
			m.standFor(speaker, 1)
		}
		switch {
		case m.certainty >= leastGroupCertainty || m.certainty >= leastCertainty && m.Type != model.Group:
		case titled.bearer(words) != nil:
			m.standFor(titled.bearer(words), ruledCertainty)
		case m.Type == model.Group && !unfinished.MatchString(words):
			if groups[words] == nil {
				groups[words] = a.draft.AddEntity(graph.ReadingEntity{Type: graph.Group, Name: a.groupName(m)})
			}
			m.standFor(groups[words], 1)
		default:
			m.entities = nil
		}
	}
}

var (
	unfinished = regexp.MustCompile(`(?i)(^| )(the|an?|and|or|of|his|her|its|their)$`)
	nextWord   = regexp.MustCompile(`^ \p{Ll}[\pL-]*`)
)

// finishDescription gives its next word to a description that the network cut short: "the", or "soldiers and".
func (a *article) finishDescription(m *mention) {
	if m.Type != model.Pronoun && m.End < m.Sentence.End && unfinished.MatchString(a.words(m.Stretch)) {
		m.End += utf8.RuneCountInString(nextWord.FindString(string(a.text[m.End:m.Sentence.End])))
	}
}

// likeliest adds up a choice by entity, since any mention of an entity is as good as another.
func likeliest(choice model.Choice, mentions []*mention, allowed func(*entity) bool) (*entity, float32) {
	var best *entity
	sums, possible := map[*entity]float32{}, float32(1)
	for i, p := range choice {
		switch e := mentions[i].entity(); {
		case e == nil:
		case !allowed(e):
			possible -= p
		default:
			sums[e] += float32(p * mentions[i].certainty)
			if sums[e] > sums[best] {
				best = e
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
	if publicBody.MatchString(reference) {
		return mayBePublic
	}
	return anyEntity
}

var publicBody = regexp.MustCompile(`^the \S+ (?:authority|council|ministry)$`)

// mayBePublic fails a name of several words of which none is a public body's, as a firm's is.
func mayBePublic(e *entity) bool {
	words := names.Words(e.Name)
	return e.Type != graph.Organization || len(words) == 1 || slices.ContainsFunc(words, (names.Body|names.Unit|names.Field).Has)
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
