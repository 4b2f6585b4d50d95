package resolve

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// shareSurnames reads "Ana and Juan Ruiz" as two people called Ruiz.
func (a *article) shareSurnames() {
	fullNames, uses := map[string]bool{}, map[string]int{}
	for _, m := range a.mentions {
		fullNames[m.person.Key()] = true
		for _, word := range m.person.Words {
			uses[word]++
		}
	}
	for i := 1; i < len(a.mentions); i++ {
		first, second := a.mentions[i-1], a.mentions[i]
		if first.Type != graph.Person || second.Type != graph.Person || len(first.person.Words) != 1 || len(second.person.Words) != 2 {
			continue
		}
		given, surname := first.person.Words[0], second.person.Name[strings.LastIndexByte(second.person.Name, ' ')+1:]
		if gap, _ := a.between(first, second); gap == " and " && (fullNames[given+second.person.Words[1]] || names.GivenName(given) && uses[given] == 1) {
			first.spelling = spell(first.person.Name + " " + surname)
		}
	}
}

// turnRound reads "DRESK, Karl" as one name where the network found two.
func (a *article) turnRound() {
	for i := 1; i < len(a.mentions); i++ {
		surname, given := a.mentions[i-1], a.mentions[i]
		if given.Type != graph.Person || len(surname.person.Words) != 1 || len(given.person.Words) == 0 || !names.Capitals(surname.clean) || names.Capitals(given.clean) {
			continue
		}
		if gap, _ := a.between(surname, given); gap != ", " {
			continue
		}
		whole := spell(given.person.Name + " " + names.TitleCase(surname.clean))
		onlyGiven := !slices.ContainsFunc(given.person.Words, func(word string) bool { return len(word) > 1 && !names.GivenName(word) })
		near := a.mentions[max(0, i-nearbyMentions):min(len(a.mentions), i+nearbyMentions)]
		if slices.ContainsFunc(near, func(m *mention) bool { return m.key == whole.key }) || surname.Type == graph.Person && onlyGiven &&
			!slices.ContainsFunc(near, func(m *mention) bool {
				return len(m.person.Words) > 1 && m != given && slices.Contains(m.person.Words, given.person.Words[0]) && !slices.Contains(m.person.Words, surname.key)
			}) {
			surname.spelling, surname.Type, given.spelling = whole, graph.Person, whole
		}
	}
}

// nearbyMentions bounds a search among an article's names, which keeps time linear in a huge text.
const nearbyMentions = 200

// joinAroundNicknames reads Karl "Fox" Dresk as one name where the network found three.
func (a *article) joinAroundNicknames() {
	for i := 2; i < len(a.mentions); i++ {
		given, nickname, surname := a.mentions[i-2], a.mentions[i-1], a.mentions[i]
		before, _ := a.between(given, nickname)
		after, _ := a.between(nickname, surname)
		if given.Type == graph.Person && surname.Type == graph.Person && len(given.person.Words) == 1 &&
			slices.Contains([]string{` "" `, " “” ", " ‘’ ", " '' ", " () "}, before+after) {
			whole := spell(string(a.text[given.Start:surname.End]))
			given.spelling, nickname.spelling, surname.spelling, nickname.Type = whole, whole, whole, graph.Person
		}
	}
}
