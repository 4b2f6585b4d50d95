package resolve

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// typing decides whether a name is a person's, since the network may type one name two ways.
type typing struct {
	votes map[string]*votes
	// surnames end a person's full name, and brands start the longer name of something else.
	surnames, brands map[string]bool
	// things are the names that take "the", which a person's does not.
	things map[string]bool
	// firms are the names, and the first words, of companies that the article first gives with a legal form.
	firms map[string]bool
	// inOrganization has the words of organizations' names.
	inOrganization map[string]bool
	// datelines say where the story was filed, whoever in it has that surname.
	datelines map[*mention]bool
}

// afterDateline is what follows the place in "LIMA (Reuters) -" and "LIMA —".
var afterDateline = regexp.MustCompile(`^ (?:\(\pL+\) )?[-–—―]`)

func (a *article) newTyping(mentions []*mention) typing {
	t := typing{map[string]*votes{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[*mention]bool{}}
	for _, m := range mentions {
		if t.votes[m.key] == nil {
			t.votes[m.key] = &votes{}
		}
		t.votes[m.key].add(m.Type)
	}
	seen := map[string]bool{}
	for _, m := range mentions {
		if m.Type == graph.Person && len(m.core) == 1 && a.takesThe(m) {
			t.things[m.key] = true
		}
		if m.Type == graph.Place && names.Capitals(m.clean) && afterDateline.MatchString(string(a.text[m.End:min(m.End+20, len(a.text))])) {
			t.datelines[m] = true
		}
		for _, word := range m.core {
			t.inOrganization[word] = t.inOrganization[word] || m.Type == graph.Organization
		}
		if m.Type == graph.Organization && m.body.Form != "" && len(m.core) > 0 && t.votes[m.key].of(graph.Person) == 0 && !seen[names.CoreKey(m.core)] {
			t.firms[names.CoreKey(m.core)], t.firms[m.core[0]] = true, !seen[m.core[0]]
		}
		seen[m.key] = true
		outvoted := t.votes[m.key].of(graph.Person) < t.votes[m.key].of(t.votes[m.key].winner())
		switch words := m.person.Words; {
		case m.Type == graph.Person && len(words) > 1 && !outvoted:
			t.surnames[words[len(words)-1]] = true
			t.surnames[words[0]] = t.surnames[words[0]] || names.FamilyNameFirst.Has(words[0]) || names.GivenName(words[0])
		case m.Type != graph.Person && len(m.core) > 0 && m.core[0] != m.key:
			t.brands[m.core[0]] = true
		}
	}
	return t
}

func (t typing) personal(m *mention) bool {
	v := t.votes[m.key]
	person, other := v.of(graph.Person), v.of(graph.Organization)+v.of(graph.Place)
	switch surname, brand := t.surnames[m.key], t.brands[m.key]; {
	case len(m.person.Words) == 0, t.datelines[m], t.things[m.key] && t.inOrganization[m.key] && !surname, t.firms[m.key] && !surname && person == 1:
		return false
	case surname && (brand && other >= person || other > person+1): // Henry Ford, and Ford the firm
		return m.Type == graph.Person
	case surname:
		return person > 0 || other == 1
	}
	return person > other || person == other && !t.brands[m.key]
}

// takesThe holds for "the Norvik." but not for "the Ruiz campaign".
func (a *article) takesThe(m *mention) bool {
	return (m.End == len(a.text) || strings.ContainsRune(".,;:'’”\")", a.text[m.End])) && slices.Equal(a.wordsBefore(m, 1), []string{"the"})
}
