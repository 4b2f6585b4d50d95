package resolve

import (
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/names"
)

// form is all the mentions that are written alike and are of one kind.
type form struct {
	*spelling
	kind     graph.EntityType
	mentions []*mention
	referent *referent
	// owner is the country that the text puts before a generic body: "Kenya's Supreme Court".
	owner *referent
	// bearers are the fuller forms for which this one may stand.
	bearers []*form
	// claimed is set once the text has given this name to another, and defined if that holds for the whole article: ("Norvik").
	claimed, defined bool
	// last is the index of its latest mention so far, counted from 1, while short forms are being settled.
	last int
}

func (f *form) first() int { return f.mentions[0].index }

var ordinal = regexp.MustCompile(`^(?:\d+(?:st|nd|rd|th)|no\d+)$`)

func (a *article) junk(m *mention) bool {
	if m.Type == graph.Person {
		return len(m.person.Words) == 0 || lone(m.person.Key())
	}
	if ordinal.MatchString(m.key) || slices.Contains([]string{"inc", "llc", "ltd", "llp", "corp"}, m.key) || a.titlesNext(m) {
		return true
	}
	// One capital can name a company.
	return m.key == "" || lone(m.key) && (m.Type != graph.Organization || m.clean != "X") || names.Joiner.Has(m.key) && !names.Capitals(m.clean)
}

// titlesNext holds for a title that the network cut from its bearer's name.
func (a *article) titlesNext(m *mention) bool {
	if m.index+1 == len(a.mentions) || !names.Title.HasAll(m.core) {
		return false
	}
	next := a.mentions[m.index+1]
	gap, _ := a.between(m, next)
	return next.Type == graph.Person && gap == " "
}

func lone(key string) bool {
	letter, size := utf8.DecodeRuneInString(key)
	return size == len(key) && !unicode.Is(unicode.Han, letter)
}

// gatherForms gives every name that is still open its form and, for now, the form's own referent.
func (a *article) gatherForms() {
	open := slices.DeleteFunc(slices.Clone(a.mentions), func(m *mention) bool { return m.referent != nil || m.Type == "" || a.junk(m) })
	kindOf := a.newTyping(open)
	type identity struct {
		person     bool
		key, legal string
		owner      *referent
	}
	forms, latestOwner := map[identity]*form{}, map[string]*referent{}
	firstLegal := map[string]string{}
	for _, m := range open {
		id := identity{person: kindOf.personal(m), key: names.CoreKey(m.core)}
		if id.person {
			id.key = m.person.Key()
		} else if names.Generic(m.core) {
			id.owner = a.ownerOf(m)
			if unowned := (identity{key: id.key}); id.owner == nil {
				id.owner = latestOwner[id.key]
			} else if forms[unowned] != nil && latestOwner[id.key] == nil {
				forms[id], forms[unowned].owner = forms[unowned], id.owner
			}
			latestOwner[id.key] = id.owner
		} else if legal := m.body.Form; firstLegal[id.key] == "" {
			firstLegal[id.key] = legal
		} else if legal != firstLegal[id.key] {
			id.legal = legal // Norvik LLC is not Norvik Inc., and Norvik is the first of them
		}
		f := forms[id]
		if f == nil {
			f = &form{spelling: m.spelling, owner: id.owner, referent: &referent{}}
			if id.person {
				f.referent.fixed = graph.Person
			}
			forms[id], a.forms = f, append(a.forms, f)
		}
		if neater(m.clean, f.clean) || !id.person && f.body.Form == "" && m.body.Form != "" && !neater(f.clean, m.clean) {
			f.spelling = m.spelling
		}
		if m.Type != graph.Person {
			f.referent.votes.add(m.Type)
		}
		f.mentions, m.form, m.referent = append(f.mentions, m), f, f.referent
	}
	for _, f := range a.forms {
		f.kind, f.referent.name = f.referent.entity().Type, f.clean
		if f.kind == graph.Person {
			f.referent.name = f.person.Name
		}
	}
}

// neater prefers mixed case to capitals, and a capital to none.
func neater(a, b string) bool {
	return names.Capitals(b) && !names.Capitals(a) && names.Capitalized(a) && len(b) > 5 || names.Capitalized(a) && !names.Capitalized(b)
}

func (m *mention) isCountry() bool {
	return m.referent != nil && m.referent.listed != nil && m.referent.listed.Country
}

// ownerOf is the country named just before or after a mention.
func (a *article) ownerOf(m *mention) *referent {
	if m.index == 0 || !a.mentions[m.index-1].isCountry() || a.countryAfter(m) != nil {
		return a.countryAfter(m)
	}
	before := a.mentions[m.index-1]
	if gap, near := a.between(before, m); near && slices.Contains([]string{" ", "'s ", "’s ", "' ", "’ ", ". "}, gap) && (gap != ". " || len(before.key) < 4) {
		return before.referent
	}
	return nil
}
