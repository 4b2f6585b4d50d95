package resolve

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

type article struct {
	text     []rune
	mentions []*mention
	// forms are in order of first mention.
	forms []*form
	// headline is where the first line ends, if it is short enough to be one.
	headline int
	listed   map[*names.Listed]*referent
}

type mention struct {
	Name
	*spelling
	index    int
	form     *form
	referent *referent
	// settled is set on a name whose meaning the text states on the spot: the alias after "a/k/a".
	settled bool
}

// spelling is a span's text, parsed once however often it comes.
type spelling struct {
	clean, key string
	core       []string
	person     names.Person
	body       names.Organization
}

func spell(span string) *spelling {
	clean := names.Clean(span)
	body := names.ParseOrganization(clean)
	return &spelling{clean, names.Key(clean), body.Core, names.ParsePerson(clean), body}
}

func newArticle(text []rune, found []Name) *article {
	a := &article{text: text, listed: map[*names.Listed]*referent{}}
	a.headline = slices.Index(text[:min(len(text), 140)], '\n')
	spellings := map[string]*spelling{}
	for i, name := range found {
		span := string(text[name.Start:name.End])
		if state := names.State(span); state != "" && name.Type == graph.Place && meansAState(text, found[:i+1]) {
			span = state
		}
		if name.Type == graph.Person {
			span = wholeName(span, string(text[name.End:min(name.End+7, len(text))]))
		}
		if spellings[span] == nil {
			spellings[span] = spell(span)
		}
		a.mentions = append(a.mentions, &mention{Name: name, spelling: spellings[span], index: i})
	}
	return a
}

var (
	gluedDigits = regexp.MustCompile(`(\pL{3}),?\d{1,2}$`)
	generation  = regexp.MustCompile(`^,? ([JS]r\b\.?|II+\b)`)
)

// wholeName drops a footnote's mark or an age from the end of a person's name, and adds a "Jr." that the network left out.
func wholeName(span, after string) string {
	if found := generation.FindStringSubmatch(after); found != nil {
		return span + " " + found[1]
	}
	if last := span[max(len(span)-1, 0):]; "0" <= last && last <= "9" {
		return gluedDigits.ReplaceAllString(span, "$1")
	}
	return span
}

var partyLetter = regexp.MustCompile(`[ (][RDI]-$`)

// meansAState holds when the last of these names has an abbreviation's full stop, or follows its town or a party's letter: "Baton Rouge, LA", "R-TX".
func meansAState(text []rune, found []Name) bool {
	n := len(found) - 1
	name := found[n]
	if partyLetter.MatchString(string(text[max(name.Start-3, 0):name.Start])) {
		return true
	}
	if name.End-name.Start == 2 && names.Capitals(string(text[name.Start:name.End])) {
		return n > 0 && found[n-1].Type == graph.Place && found[n-1].End+2 == name.Start && text[name.Start-2] == ','
	}
	return slices.Contains(text[name.End-1:min(name.End+1, len(text))], '.')
}

// between is the text that parts two mentions, if they are near each other.
func (a *article) between(first, second *mention) (gap string, near bool) {
	if second.Start < first.End || second.Start-first.End > 80 {
		return "", false
	}
	return string(a.text[first.End:second.Start]), true
}

// wordsBefore gives the last few folded words before a mention, on its line.
func (a *article) wordsBefore(m *mention, count int) []string {
	text := string(a.text[max(0, m.Start-12*count-8):m.Start])
	all := names.Words(text[strings.LastIndexByte(text, '\n')+1:])
	return all[max(0, len(all)-count):]
}

// referent is an entity in the making.
type referent struct {
	into *referent
	name string
	// fixed is a type that no vote can change.
	fixed graph.EntityType
	votes votes
	// listed is set on a country, region or party.
	listed *names.Listed
}

func (r *referent) root() *referent {
	for r.into != nil {
		if r.into.into != nil {
			r.into = r.into.into
		}
		r = r.into
	}
	return r
}

// absorb makes other a part of r, which keeps its name.
func (r *referent) absorb(other *referent) {
	if r, other = r.root(), other.root(); r != other {
		other.into = r
		for i, count := range other.votes {
			r.votes[i] += count
		}
	}
}

func (r *referent) entity() Entity {
	entity := Entity{Type: r.fixed, Name: r.name}
	if entity.Type == "" {
		entity.Type = r.votes.winner()
	}
	// A dateline or a byline puts names in capitals. An organization's may be its own.
	switch {
	case entity.Type == graph.Person:
		entity.Name = inSmallLetters(r.name)
	case entity.Type == graph.Place && r.listed == nil && names.Capitals(r.name) && len(names.Key(r.name)) > 3 && !strings.Contains(r.name, "."):
		entity.Name = names.TitleCase(r.name)
	}
	return entity
}

// inSmallLetters rewrites "KARL J. DRESK III" and "Karl DRESK", and leaves initials such as "JK" alone.
func inSmallLetters(name string) string {
	words := strings.Fields(name)
	for i, word := range words {
		initials := strings.Count(word, ".") > 1 || len(word) < 4 && (len(words) == 1 || i == 0 && !names.Capitals(name))
		if names.Capitals(word) && !initials && strings.Trim(word, "IVX,") != "" {
			words[i] = names.TitleCase(word)
		}
	}
	return strings.Join(words, " ")
}

var votedTypes = [...]graph.EntityType{graph.Organization, graph.Place, graph.Person}

// votes counts the types that the network gave.
type votes [len(votedTypes)]int

func (v *votes) add(t graph.EntityType) {
	if i := slices.Index(votedTypes[:], t); i >= 0 {
		v[i]++
	}
}

func (v *votes) of(t graph.EntityType) int { return v[slices.Index(votedTypes[:], t)] }

func (v *votes) winner() graph.EntityType {
	return votedTypes[slices.Index(v[:], slices.Max(v[:]))]
}
