package resolve

import (
	"slices"
	"strings"

	"hearsay/graph/names"
)

// mentionsRead is how many of a name's mentions are searched for a title.
const mentionsRead = 16

// bearer is what the article tells of a person, for choosing among those who share a name.
type bearer struct {
	sex    names.Sex
	titles []string
	// relative is set on someone who is brought in as another's kin: "his wife, Eva Ruiz".
	relative bool
	// introduced is the index of the first mention, and named the number of mentions in full.
	introduced, named int
}

func (a *article) newBearer(f *form) *bearer {
	first := f.mentions[0]
	b := &bearer{introduced: first.index, named: len(f.mentions), sex: f.person.Sex()}
	for _, m := range f.mentions[:min(len(f.mentions), mentionsRead)] {
		if title := a.titleOf(m); title != "" {
			b.titles = append(b.titles, title)
			if b.sex == 0 {
				b.sex = names.TitleSex(title)
			}
		}
	}
	after := names.Words(string(a.text[first.End:min(first.End+40, len(a.text))]))
	apposed := first.End < len(a.text) && a.text[first.End] == ',' && slices.ContainsFunc(after[:min(len(after), 4)], names.Kin.Has)
	b.relative = apposed || f.person.Generation == "jr" || slices.ContainsFunc(a.wordsBefore(first, 3), names.Kin.Has)
	return b
}

func (b *bearer) learn(other *bearer) {
	b.titles, b.named = append(b.titles, other.titles...), b.named+other.named
	if other.introduced < b.introduced {
		b.introduced, b.relative = other.introduced, other.relative
	}
	if b.sex == 0 {
		b.sex = other.sex
	}
}

// overshadowedBy reports whether a bare name was in use before this person came in. It is then someone
// else's, since the news names a person in full first. A headline and a summary may come earlier still.
func (b *bearer) overshadowedBy(short *form) bool {
	before := 4
	if b.relative {
		before = 2
	}
	return len(short.person.Words) == 1 && short.person.Generation == "" && len(short.mentions) >= before && short.mentions[before-1].index < b.introduced
}

// titleOf is the title in or just before a mention.
func (a *article) titleOf(m *mention) string {
	if m.person.Title != "" {
		return m.person.Title
	}
	before := a.wordsBefore(m, 1)
	if strings.HasSuffix(string(a.text[max(0, m.Start-5):m.Start]), "miss ") {
		return ""
	}
	if len(before) == 1 && names.Title.Has(before[0]) && !names.Kin.Has(before[0]) &&
		!strings.ContainsAny(string(a.text[max(0, m.Start-2):m.Start]), ",;:") {
		return before[0]
	}
	return ""
}

// likeliestBearer gives the mention's own form when its honorific rules out every bearer: "Mrs Ruiz" is not Juan Ruiz.
func (a *article) likeliestBearer(m *mention, traits map[*form]*bearer) *form {
	title := a.titleOf(m)
	latest := slices.MaxFunc(m.form.bearers, func(a, b *form) int { return a.last - b.last })
	earliest := slices.MinFunc(m.form.bearers, func(a, b *form) int { return traits[a].introduced - traits[b].introduced })
	best, most := m.form, -100
	for _, f := range m.form.bearers {
		b := traits[f]
		if names.TitleSex(title)*b.sex < 0 && len(m.person.Words) == 1 || a.beside(m, f, twoRelatives) {
			continue
		}
		// A peer goes by the title alone, and so is not a commoner who is named later.
		if title == "lord" && b.introduced > m.index && m.Start > a.headline && !slices.Contains(b.titles, title) {
			continue
		}
		score := placeInName(f.person, m.person) + min(b.named, 3)
		for _, clue := range []struct {
			holds  bool
			weight int
		}{
			{b.introduced < m.index, 6},
			{f == latest && f.last > 0, 3},
			{f == earliest, 2},
			{f == earliest && strings.HasPrefix(string(a.text[m.End:min(m.End+9, len(a.text))]), " campaign"), 5},
			{b.relative && m.person.Generation == "", -6},
			{names.TitleSex(title)*b.sex > 0, 3},
			{title != "" && slices.Contains(b.titles, title), 5},
		} {
			if clue.holds {
				score += clue.weight
			}
		}
		if score > most {
			best, most = f, score
		}
	}
	return best
}

// placeInName scores how usual it is to call someone by this part of their name.
func placeInName(full, short names.Person) int {
	word, n := short.Words[len(short.Words)-1], len(full.Words)
	switch at := slices.Index(full.Words, word); {
	case at < 0:
		return 0
	case at == n-1, at == 0 && names.FamilyNameFirst.Has(word):
		return 12
	case at > 0 && !names.GivenName(word): // the first of two surnames
		return 10
	case at == 0:
		return 6
	}
	return 3
}
