package extractor

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/internal/layout"
	"hearsay/extractor/internal/resolve"
	"hearsay/extractor/model"
	"hearsay/graph"
	"hearsay/graph/names"
)

var nameTypes = map[model.MentionType]graph.EntityType{
	model.Person:       graph.Person,
	model.Organization: graph.Organization,
	model.Place:        graph.Place,
	model.Adjective:    "",
}

func (a *article) resolveNames() {
	var named []*mention
	var spans []resolve.Name
	for _, m := range a.mentions {
		entityType, isName := nameTypes[m.Type]
		if !isName || layout.ShortTitles(a.text, m.Start, m.End) {
			continue
		}
		m.End = a.withoutJoiner(m.Stretch)
		if last := len(named) - 1; last >= 0 && a.oneName(named[last], m) {
			named[last].End, spans[last].End, m.restOf = m.End, m.End, named[last]
			continue
		}
		named, spans = append(named, m), append(spans, resolve.Name{Start: m.Start, End: m.End, Type: entityType})
	}
	resolved, of := resolve.Names(a.text, spans)
	entities := make([]*entity, len(resolved))
	for i, e := range resolved {
		entities[i] = a.draft.AddEntity(graph.ReadingEntity{Type: e.Type, Name: e.Name})
	}
	for i, m := range named {
		if of[i] != resolve.None {
			m.standFor(entities[of[i]], 1)
		}
	}
	a.doubtSharedNames(named)
	for _, m := range a.mentions {
		if m.restOf != nil {
			m.standFor(m.restOf.entity(), 1)
		}
	}
}

var capitals = regexp.MustCompile(`^\p{Lu}[\p{Lu}'’-]{2,}$`)

// oneName reports whether the network cut a person's name in two: after its patronymic, or at the comma of "SURNAME, Given".
func (a *article) oneName(first, second *mention) bool {
	if first.Type != model.Person || second.Type != model.Person || second.Start < first.End {
		return false
	}
	start, rest := a.words(first.Stretch), a.words(second.Stretch)
	switch string(a.text[first.End:second.Start]) {
	case " ":
		return names.EndsInPatronymic(start) && !strings.Contains(rest, " ")
	case ", ":
		// In a list of names in capitals, the next one has capitals too.
		return capitals.MatchString(start) && !slices.ContainsFunc(strings.Fields(rest), capitals.MatchString) &&
			!strings.HasSuffix(a.words(model.Stretch{Start: first.Sentence.Start, End: first.Start}), ",")
	}
	return false
}

// How certain a bare name is that several people bear: when it is taken for the one who was named last, and when for another.
const (
	latestBearerCertainty = 0.8
	otherBearerCertainty  = 0.45
)

// doubtSharedNames marks "Dresk" in an article that has both Karl Dresk and Anton Dresk.
func (a *article) doubtSharedNames(named []*mention) {
	bearers := map[string]map[*entity]bool{}
	for _, m := range named {
		words := strings.Fields(a.words(m.Stretch))
		if e := m.entity(); e != nil && e.Type == graph.Person && len(words) > 1 {
			for _, word := range []string{words[0], words[len(words)-1]} {
				if bearers[word] == nil {
					bearers[word] = map[*entity]bool{}
				}
				bearers[word][e] = true
			}
		}
	}
	namedAt := map[*entity]int{}
	for i, m := range named {
		if of := bearers[a.words(m.Stretch)]; len(of) > 1 && of[m.entity()] {
			m.certainty = latestBearerCertainty
			for other := range of {
				if namedAt[other] > namedAt[m.entity()] {
					m.certainty = otherBearerCertainty
				}
			}
		}
		namedAt[m.entity()] = i + 1
	}
}

// withoutJoiner is where a name ends if the network cut it after its "of".
func (a *article) withoutJoiner(name model.Stretch) int {
	for _, joiner := range []string{" of", " of the", " and"} {
		if strings.HasSuffix(string(a.text[name.Start:name.End]), joiner) {
			return name.End - len(joiner)
		}
	}
	return name.End
}

// doubtHeadlineNames marks each one-word name that stands only in headlines. Where every word has a
// capital, a common noun can pass for a name, and a real name comes again in the story.
func (a *article) doubtHeadlineNames() {
	confirmed := map[*entity]bool{}
	var doubted []*entity
	for _, m := range a.mentions {
		if m.entity() == nil {
			continue
		}
		if layout.InHeadlineCase(a.text[m.Sentence.Start:m.Sentence.End]) && !strings.Contains(m.entity().Name, " ") {
			doubted = append(doubted, m.entity())
		} else {
			confirmed[m.entity()] = true
		}
	}
	if len(confirmed) == 0 {
		return // the text is all headlines, or all capitals
	}
	for _, e := range doubted {
		e.Doubtful = e.Doubtful || !confirmed[e]
	}
}
