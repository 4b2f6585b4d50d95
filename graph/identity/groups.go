package identity

import (
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/names"
)

// unnamed is a description of people, less the words that only count or rank them.
// "Two senior U.S. officials" and "unnamed American officials" have the same words.
type unnamed struct {
	words []string
	// proper is set when a word is a name or a nationality, and several when the text means more than one person.
	proper, several bool
	country         string
}

// withoutPossessives makes "Kenya's leaders" the words of "Kenyan leaders".
var withoutPossessives = strings.NewReplacer("'s ", " ", "’s ", " ")

func parseUnnamed(text string) (u unnamed) {
	fields := strings.Fields(names.Clean(text))
	picked := false
	for len(fields) > 1 {
		word := names.Key(fields[0])
		if !countingWords[word] && !rankingWords[word] && !names.Number(word) {
			break
		}
		picked, fields = picked || pickingWords[word], fields[1:]
	}
	rest := strings.Join(fields, " ")
	all := slices.DeleteFunc(names.Words(withoutPossessives.Replace(rest)), rankingWords.has)
	for i := 0; i < len(all); i++ {
		word := all[i]
		for n := min(2, len(all)-1-i); n > 0; n-- {
			if country := countryOf(all[i : i+n]); country != "" {
				word, u.country, i = names.Key(country), country, i+n-1
				break
			}
		}
		u.words = append(u.words, word)
	}
	if len(all) > 0 {
		last := all[len(all)-1]
		u.several = !picked && (strings.HasSuffix(last, "s") || strings.HasSuffix(last, "men") || pluralWords[last])
		// The capital of "Law enforcement officials" may only start a sentence.
		u.proper = len(all) > 1 && (u.country != "" || names.Acronym(fields[0]) || strings.ContainsFunc(strings.TrimPrefix(rest, fields[0]), unicode.IsUpper) ||
			names.Capitalized(rest) && (rest != text || distinctive(all[0]) && !sentenceOpeners[all[0]]))
	}
	return u
}

// travels holds for a description that means the same people in another article: "Kenyan fishermen", but not "fishermen" or "a Kenyan fisherman".
func (u unnamed) travels() bool { return u.proper && u.several }

// isCounted holds for "two Kenyan fishermen", who need not be the two of another story.
func isCounted(text string) bool {
	return slices.ContainsFunc(names.Words(text), func(word string) bool { return names.Number(word) || countingWords[word] })
}

// describeGroup notes the parties to a group's claims: those that suffer one fate at the same hands are plainly the same.
func (s *setting) describeGroup(e graph.ReadingEntity) (t traits, travels bool) {
	u := parseUnnamed(e.Name)
	if !u.travels() {
		return t, false
	}
	if u.speaks() {
		return t, true
	}
	for _, claim := range s.claimsOn[e.ID] {
		if subject := s.entities[claim.Subject]; subject.Type.Named() && len(t[tiedTo]) < mostNearby {
			t.add(tiedTo, string(claim.Predicate)+":"+graph.Digest(names.Sound(parseBody(graph.Organization, subject.Name).key)))
		}
	}
	return t, !isCounted(e.Name)
}

// speaks holds for the unnamed sources of the news, who stand for their government or side, however many of them spoke.
func (u unnamed) speaks() bool { return len(u.words) > 0 && sourceWords[u.words[len(u.words)-1]] }

func (p *Profile) prepareGroup() {
	u := parseUnnamed(p.text)
	p.core, p.key = u.words, strings.Join(u.words, "")
	switch {
	case !u.travels():
		// "An official" and "another official" are two, even in one article.
		p.id = "g:" + names.Key(p.text) + ":" + p.Name.Scope
		if u.several && !isCounted(p.text) {
			p.id = "g:" + p.key + ":" + p.Name.Scope
		}
	case u.speaks() || !isCounted(p.text):
		p.id = "g:" + p.key + ":"
	default:
		p.id = "g:" + names.Key(p.text) + ":" + p.Name.Scope
	}
	p.keys = []string{p.id}
	if u.travels() && !u.speaks() {
		p.stem = u.words[0] + ":" + u.words[len(u.words)-1]
		p.keys = append(p.keys, "group:"+p.stem)
	}
}

// compareGroups joins "five Kenyan tuna fishermen" to "Kenyan fishermen" if the same is claimed of both.
func compareGroups(full, short *naming) likeness {
	if full.stem == "" || full.stem != short.stem || slices.ContainsFunc(short.core, func(word string) bool { return !slices.Contains(full.core, word) }) {
		return likeness{}
	}
	return likeness{reason: "two descriptions of the same people", needs: samePost, short: len(short.core) < len(full.core)}
}
