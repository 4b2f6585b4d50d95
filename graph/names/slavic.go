package names

import (
	"regexp"
	"strings"
)

var (
	patronymicEnding = regexp.MustCompile(`...(?:[vw][iy](?:ch|tch|tsch|c|cz)|[oe][vw]na|i[vw]na|ichna)$|^il[iy]+ch$`)
	slavicSurname    = regexp.MustCompile(`(?:[oe][vw]|off|[iy]n|sk[iy]+|skay|skai|ko|[uiy]k|[iy]ch|[iy]kh|[aiy]an|ts)a?$`)
)

// patronymic holds for a folded word such as Pavlovich or Ivanovna. Some surnames look the same.
func patronymic(word string) bool { return len(word) > 4 && patronymicEnding.MatchString(word) }

// EndsInPatronymic holds for "Oleg Pavlovich", which a surname may follow.
func EndsInPatronymic(name string) bool {
	cut := strings.LastIndexByte(name, ' ')
	return cut > 0 && Capitalized(name[cut+1:]) && patronymic(Latin(Key(name[cut+1:])))
}

// patronymicSecond turns the official order, "Drevin Oleg Pavlovich", into that of the news.
func patronymicSecond(tokens []string) []string {
	if len(tokens) != 3 || len(tokens[2]) < 5 || strings.Contains(tokens[1], ".") || !patronymic(Latin(Key(tokens[2]))) {
		return tokens
	}
	first, second := Latin(Key(tokens[0])), Latin(Key(tokens[1]))
	if GivenName(first) || patronymic(second) || !slavicSurname.MatchString(first) && !GivenName(second) {
		return tokens
	}
	return []string{tokens[1], tokens[2], tokens[0]}
}
