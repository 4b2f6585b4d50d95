package identity

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/names"
)

// A slip of the reader's does not recur, so only a name with few mentions is doubted, and only by a few words.
const (
	seldomNamed = 3
	widerBy     = 7
)

// nameEnds lists the offsets past mention i at which its name could end, the nearest first.
func (s *setting) nameEnds(i int) (ends []int) {
	at := s.mentions[i].End
	for at < len(s.text) && at < s.mentions[i].End+longestWord && unicode.IsLetter(s.text[at]) {
		at++
	}
	ends = []int{at}
	for step := 0; step < widerBy && at < len(s.text) && s.text[at] == ' '; step++ {
		end := at + 1
		for end < len(s.text) && end < at+longestWord && unicode.IsLetter(s.text[end]) {
			end++
		}
		switch word := string(s.text[at+1 : end]); {
		case names.Capitalized(word) && !smallWords[strings.ToLower(word)]:
			if found := glued.FindStringSubmatch(word); found != nil && found[2] != "" {
				ends = append(ends, at+1+utf8.RuneCountInString(found[2]))
			}
			ends = append(ends, end)
		case step == 0 && names.Body.Has(bodyWord(word)):
			return append(ends, end)
		case !smallWords[strings.ToLower(word)]:
			return ends
		}
		at = end
	}
	return ends
}

// nameStarts is the same for where it could start.
func (s *setting) nameStarts(i int) (starts []int) {
	at := s.mentions[i].Start
	for at > 0 && at > s.mentions[i].Start-longestWord && unicode.IsLetter(s.text[at-1]) {
		at--
	}
	starts = []int{at}
	for step := 0; step < widerBy && at > 0 && s.text[at-1] == ' '; step++ {
		start := at - 1
		for start > 0 && start > at-longestWord && unicode.IsLetter(s.text[start-1]) {
			start--
		}
		if word := string(s.text[start : at-1]); !smallWords[strings.ToLower(word)] {
			if !names.Capitalized(word) {
				return starts
			}
			starts = append(starts, start)
		}
		at = start
	}
	return starts
}

const longestWord = 30

// chair stands in for the committee's own last word: "Senate Ethics Chairman".
var chair = regexp.MustCompile(` Chair(?:man|woman)?$`)

// widerNames are what mention i would be with some of the words that touch it, the longest first.
func (s *setting) widerNames(i int) (wider []string) {
	m, ends := s.mentions[i], s.nameEnds(i)
	for _, start := range s.nameStarts(i) {
		for _, end := range ends {
			if start < m.Start || end > m.End {
				wider = append(wider, names.Clean(withBodyWord(chair.ReplaceAllString(string(s.text[start:end]), " Committee"))))
			}
		}
	}
	// "North and South Dakota" share their last word.
	if own := s.words(i); ordinaryWords[names.Key(own)] {
		for _, name := range wider {
			if rest := strings.Fields(strings.TrimPrefix(name, own)); len(rest) == 3 && rest[0] == "and" && ordinaryWords[names.Key(rest[1])] {
				return []string{own + " " + rest[2]}
			}
		}
	}
	slices.SortStableFunc(wider, func(a, b string) int { return len(b) - len(a) })
	return wider
}

// bodyWord is the kind of body in "departments", "Parties" or "Committeewoman". Any other word stays as it is.
func bodyWord(word string) string {
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"ies", "y"}, {"man", ""}, {"men", ""}, {"woman", ""}, {"women", ""}} {
		if stem, cut := strings.CutSuffix(word, ending[0]); cut && names.Body.Has(strings.ToLower(stem+ending[1])) {
			return stem + ending[1]
		}
	}
	return word
}

func withBodyWord(name string) string {
	last := strings.LastIndexByte(name, ' ') + 1
	return name[:last] + bodyWord(name[last:])
}

// doubtfulMentions are those that gave a seldom-named entity its name.
func (s *setting) doubtfulMentions(e graph.ReadingEntity) []int {
	all := s.of[e.ID]
	if len(all) > seldomNamed || !e.Type.Named() {
		return nil
	}
	key := names.Key(e.Name)
	if own := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return names.Key(s.words(i)) != key }); len(own) > 0 {
		return own
	}
	return all
}

func (s *setting) words(i int) string {
	return names.Clean(string(s.text[s.mentions[i].Start:s.mentions[i].End]))
}

// possibleWholes are the wider names that the text spells at every doubtful mention of an entity, the longest first.
// completion looks for one in the article and the lists, and fullerNames leaves the rest to the store.
func (s *setting) possibleWholes(e graph.ReadingEntity) (wholes []string) {
	for n, i := range s.doubtfulMentions(e) {
		if wider := s.widerNames(i); n == 0 {
			wholes = wider
		} else {
			wholes = slices.DeleteFunc(wholes, func(name string) bool { return !slices.Contains(wider, name) })
		}
	}
	return wholes
}

// completion is the entity of which the reader took only a part each time: "Wall" in "Wall Street".
// It has an ID if the article has the whole name too, and no Name if there is none.
func (s *setting) completion(e graph.ReadingEntity, wholes []string) (whole graph.ReadingEntity) {
	for _, name := range wholes {
		if found := cmp.Or(s.namedInArticle(e, name), listedName(e, name)); found.Name != "" {
			return found
		}
	}
	for n, i := range s.doubtfulMentions(e) {
		found := s.runOnToBody(e, i)
		if n > 0 && found != whole {
			return graph.ReadingEntity{}
		}
		whole = found
	}
	return whole
}

// namedInArticle leaves alone a known name, or one that a claim joins to the whole: in "Ohio Ethics Panel" there is an Ohio too.
func (s *setting) namedInArticle(part graph.ReadingEntity, name string) graph.ReadingEntity {
	whole := s.byName()[names.Key(name)]
	if whole.ID == "" || whole.ID == part.ID || s.inside[part.ID] != "" || names.Acronym(part.Name) || parseBody(part.Type, part.Name).known != "" ||
		part.Type == graph.Place && whole.Type != graph.Place && s.inClaims[part.ID] || s.joins(part.ID, whole.ID) {
		return graph.ReadingEntity{}
	}
	return whole
}

// listedName knows a wider name by the lists, or as that of a body of state when the part is none by itself: "Supreme" in "Supreme Court".
func listedName(part graph.ReadingEntity, name string) graph.ReadingEntity {
	if place, people := strings.CutSuffix(name, "ers"); people && landmarks[names.Key(place)] != "" && strings.Contains(place, " ") {
		return graph.ReadingEntity{Type: graph.Place, Name: place} // "Long" in "Long Islanders"
	}
	key, core, own := names.Key(name), names.Core(name), names.Core(part.Name)
	known := wellKnown[names.CoreKey(core)]
	if place := names.PlaceOrNationality(key); place != nil && len(core) > 1 {
		return graph.ReadingEntity{Type: graph.Place, Name: place.Name}
	}
	switch party := names.Party(key).Usual; {
	case len(core) == 0 || len(own) == 0 || slices.Equal(core, own):
	case party != nil:
		return graph.ReadingEntity{Type: graph.Organization, Name: party.Name}
	case regions[key] != "" || landmarks[key] != "" && part.Type == graph.Place:
		return graph.ReadingEntity{Type: graph.Place, Name: name}
	case known != "" && len(core) > 1 && known != wellKnown[names.CoreKey(own)]:
		return graph.ReadingEntity{Type: graph.Organization, Name: known}
	case part.Type == graph.Organization && len(own) == 1 && names.Generic(core) && names.Party(own[0]).Usual == nil && !national(own[0]) &&
		names.Capitalized(name) && !strings.Contains(name, " and "):
		return graph.ReadingEntity{Type: graph.Organization, Name: name}
	}
	return graph.ReadingEntity{}
}

// runOnToBody completes a body's name that cannot end where it does: "Ohio" in "Ohio Division of Parks", "Friends of" in "Friends of the Harbour".
func (s *setting) runOnToBody(e graph.ReadingEntity, i int) graph.ReadingEntity {
	open := withoutSmallEnd(e.Name) != e.Name && (e.Type == graph.Organization || e.Type == graph.Place && slices.ContainsFunc(names.Words(e.Name), names.Body.Has))
	if !open && (e.Type != graph.Organization || regions[names.Key(e.Name)] == "") {
		return graph.ReadingEntity{}
	}
	m := s.mentions[i]
	for _, end := range slices.Backward(s.nameEnds(i)[1:]) {
		added := names.Words(string(s.text[m.End:end]))
		goesOn := slices.ContainsFunc(added, func(word string) bool { return smallWords[word] && word != "of" && word != "the" })
		if open && !goesOn || !open && (names.Body|names.Unit).Has(added[0]) {
			return graph.ReadingEntity{Type: graph.Organization, Name: names.Clean(string(s.text[m.Start:end]))}
		}
	}
	return graph.ReadingEntity{}
}

func withoutSmallEnd(name string) string {
	fields := strings.Fields(name)
	n := len(fields)
	for n > 1 && smallWords[fields[n-1]] {
		n--
	}
	if n == len(fields) {
		return name
	}
	return strings.Join(fields[:n], " ")
}

// partyWord holds for "Democrat". A short one may be a given name.
func partyWord(word string) bool { return len(word) > 5 && names.Party(names.Key(word)).Usual != nil }

// trimmed is a name without the words around it that the reader took in.
func (s *setting) trimmed(e graph.ReadingEntity) string {
	name := withoutSmallEnd(e.Name)
	// The reader began inside a nickname's quotes. Only its last word can be part of the name: "Fighting Tom" Ruiz.
	if nickname, rest, cut := strings.Cut(strings.ReplaceAll(name, "”", `"`), `" `); cut && e.Type == graph.Person && !strings.ContainsAny(nickname+rest, `"“`) {
		if last := nickname[strings.LastIndexByte(nickname, ' ')+1:]; (last == nickname || names.GivenName(names.Key(last))) && !strings.Contains(rest, " ") {
			return last + " " + rest
		}
		return rest
	}
	fields := strings.Fields(name)
	if at := slices.IndexFunc(fields, names.Capitalized); at > 0 {
		// "t he" is a word that a line break split, and "departments" a possessive that lost its apostrophe.
		if lead := strings.Join(fields[:at], ""); smallWords[lead] && e.Type == graph.Organization || lead == "the" || lead != bodyWord(lead) {
			return strings.Join(fields[at:], " ")
		}
	}
	if len(fields) > 1 && partyWord(fields[0]) {
		// "The Republican Senate" is the Senate, though in other countries such a name may be a party's.
		rest := strings.Join(fields[1:], " ")
		if e.Type == graph.Person || s.homeCountry() == unitedStates && (names.Organ.Has(names.Key(rest)) || e.Type == graph.Place && parseBody(e.Type, rest).known != "") {
			return rest
		}
	}
	// In "the Senate Republican leader" and "a Senate Kabul hearing" the second word belongs to what follows.
	if len(fields) == 2 && names.Organ.Has(names.Key(fields[0])) && slices.Contains(s.mainCountries(), unitedStates) && e.Type == graph.Organization &&
		(partyWord(fields[1]) && !strings.HasSuffix(name, "s") || landmarks[names.Key(fields[1])] != "" && !partyWord(fields[1])) {
		return fields[0]
	}
	if e.Type == graph.Person || len(fields) < 2 || wellKnown[names.CoreKey(names.Core(name))] != "" {
		return name
	}
	last := len(fields) - 1
	// "The Liberal and Labour Parties" share their last word, and a "Committeeman" stands for the committee.
	if one := withBodyWord(name); one != name && (!strings.HasSuffix(name, "s") || names.Party(names.Key(one)).Usual != nil) {
		return one
	}
	if outlet := strings.Join(fields[:last-1], " "); last > 1 && names.Idle.Has(names.Key(fields[last-1])) && countryOf(names.Words(fields[last])) != "" &&
		parseBody(graph.Organization, outlet).known != "" {
		return outlet
	}
	if body := strings.Join(fields[1:], " "); parseBody(graph.Organization, body).known != "" && last > 1 {
		// "The Ruiz White House" is the White House, but "Post White House reporter" is the paper's.
		if stockWords[names.Key(fields[0])] {
			if title := s.fullTitle(e.ID, fields[0]); title != "" {
				return title
			}
		}
		if s.surnames()[names.Key(fields[0])] != nil {
			return body
		}
	}
	return name
}
