package identity

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/names"
)

// clauseBefore gives the folded words before an offset, back to the last punctuation that ends a phrase.
func (s *setting) clauseBefore(offset, most int) []string {
	text := string(s.text[max(0, offset-14*most):offset])
	words := names.Words(text[strings.LastIndexAny(text, "\n,;:()\"")+1:])
	return words[max(0, len(words)-most):]
}

// between is the text that parts mention i from its neighbour, if there is one within a few words.
func (s *setting) between(i, other int) (gap string, near bool) {
	if other < 0 || other == len(s.mentions) {
		return "", false
	}
	start, end := s.mentions[min(i, other)].End, s.mentions[max(i, other)].Start
	if end < start || end-start > 24 {
		return "", false
	}
	return string(s.text[start:end]), true
}

// possessive holds for the gap in "Kenya's Norvik", with or without its apostrophe.
func possessive(gap string) bool {
	return slices.Contains([]string{"'s ", "’s ", "' ", "’ ", "s "}, gap)
}

// apposition gives the words that describe a name after a comma: "Ana Ruiz, a Kenyan nurse, said".
func (s *setting) apposition(m graph.Mention) []string {
	text, found := strings.CutPrefix(string(s.text[m.End:min(m.End+70, len(s.text))]), ",")
	if end := strings.IndexAny(text, "\n,;:()\""); end >= 0 {
		text = text[:end]
	}
	words := names.Words(text)
	if !found || len(words) < 2 || !slices.Contains([]string{"a", "an", "the", "former"}, words[0]) && occupations[words[0]] == "" {
		return nil
	}
	if end := slices.IndexFunc(words[1:], func(word string) bool { return names.Joiner.Has(word) || word == "who" || word == "with" }); end >= 0 {
		words = words[:end+1]
	}
	return words[:min(len(words), 5)]
}

func (s *setting) wordsAround(m graph.Mention) []string {
	after := names.Words(string(s.text[m.End:min(m.End+24, len(s.text))]))
	return append(s.clauseBefore(m.Start, 3), after[:min(len(after), 2)]...)
}

// countryBefore is the country that leads into mention i: "Kenya's Supreme Court", "Kenyan runner Ana Ruiz".
func (s *setting) countryBefore(i int) string {
	if i == 0 {
		return ""
	}
	before, m := s.mentions[i-1], s.mentions[i]
	if s.country[before.Entity] == "" || before.End > m.Start || m.Start-before.End > 40 {
		return ""
	}
	gap := string(s.text[before.End:m.Start])
	words := names.Words(gap)
	if len(words) > 0 && words[0] == "s" {
		words = words[1:]
	}
	if len(words) == 0 {
		if strings.Trim(gap, " '’s") == "" || gap == ". " && before.End-before.Start < 4 {
			return s.country[before.Entity]
		}
		return ""
	}
	if last := words[len(words)-1]; m.Type == graph.Person && (occupations[last] != "" || offices[last]) &&
		!strings.ContainsAny(gap, ",;:\n") && !slices.ContainsFunc(words, names.Joiner.Has) {
		return s.country[before.Entity]
	}
	return ""
}

// countryOfName is the country in "Supreme Court of Kenya", when it is a mention of its own.
func (s *setting) countryOfName(i int) string {
	if i+1 < len(s.mentions) && s.mentions[i+1].Kind == graph.NameMention && s.mentions[i+1].Start == s.mentions[i].End+len(" of ") &&
		string(s.text[s.mentions[i].End:s.mentions[i+1].Start]) == " of " {
		return s.country[s.mentions[i+1].Entity]
	}
	return ""
}

// countryOfParagraph is the only country that the paragraph names before mention i, or "".
func (s *setting) countryOfParagraph(i int) (country string) {
	for j := i - 1; j >= 0 && s.mentions[i].Start-s.mentions[j].End < 300; j-- {
		if slices.Contains(s.text[min(s.mentions[j].End, s.mentions[j+1].Start):s.mentions[j+1].Start], '\n') {
			break
		}
		if found := s.inside[s.mentions[j].Entity]; found != "" && country != "" && found != country {
			return ""
		} else if found != "" {
			country = found
		}
	}
	return country
}

// capitalBefore reports whether the word before an offset has a capital: "Miss Ruiz", but not "they miss Ruiz".
func (s *setting) capitalBefore(offset int) bool {
	words := strings.Fields(string(s.text[max(0, offset-20):offset]))
	return len(words) > 0 && strings.ContainsFunc(words[len(words)-1], unicode.IsUpper)
}

// seat is what stands between a body and its country: ", based in ", ", a bank headquartered in ", ", a " before "Kenyan bank".
var seat = regexp.MustCompile(`^\.?(?:,? (?:(?:an?|which is)(?: [a-z-]+){0,3} )?(?:based|headquartered|registered|incorporated) in (?:the )?|(, an? ))$`)

// countryOfSeat is the country that the words after mention i give a body.
func (s *setting) countryOfSeat(i int) string {
	if i+1 == len(s.mentions) {
		return ""
	}
	m, after := s.mentions[i], s.mentions[i+1]
	if s.inside[after.Entity] == "" || after.Start < m.End || after.Start-m.End > 60 {
		return ""
	}
	// A "British-backed" group is not British.
	found := seat.FindStringSubmatch(string(s.text[m.End:after.Start]))
	if found == nil || found[1] != "" && (after.Kind != graph.NationalityMention || slices.Contains(s.text[after.Start:min(after.End+1, len(s.text))], '-')) {
		return ""
	}
	return s.inside[after.Entity]
}

// wordAfter is the folded word that a space parts from a mention, or "".
func (s *setting) wordAfter(m graph.Mention) string {
	if after := string(s.text[m.End:min(m.End+18, len(s.text))]); strings.HasPrefix(after, " ") {
		word, _, _ := strings.Cut(after[1:], " ")
		return names.Key(word)
	}
	return ""
}

var (
	ageBefore = regexp.MustCompile(`\b(\d\d?)-year-old (?:\pL+ )?$`)
	ageAfter  = regexp.MustCompile(`^(?:, (?:aged? )?(\d\d?)[,.;]| \((\d\d?)\)|, an? (\d\d?)-year-old)`)
)

// noAge stands for the age of someone who is brought in by home town alone.
const noAge = "?"

// ageOf is the age in "Ana Ruiz, 41," or "41-year-old Ana Ruiz", and noAge for "Ana Ruiz, of Tarvo". News brings in members of the public so.
func (s *setting) ageOf(entity string) string {
	for _, i := range s.firstMentions(entity) {
		m := s.mentions[i]
		if found := ageBefore.FindStringSubmatch(string(s.text[max(0, m.Start-30):m.Start])); found != nil {
			return found[1]
		}
		if found := ageAfter.FindStringSubmatch(string(s.text[m.End:min(m.End+20, len(s.text))])); found != nil {
			return found[1] + found[2] + found[3]
		}
		if gap, near := s.between(i, i+1); near && gap == ", of " && s.mentions[i+1].Type == graph.Place {
			return noAge
		}
	}
	return ""
}
