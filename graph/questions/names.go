package questions

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
	"hearsay/graph/names"
)

// name is a run of words that may be an entity's.
type name struct {
	text string
	// meant are the entities that it may stand for, and near those to offer if there are none.
	meant, near []graph.Entity
	// exact is set when it is all of some entity's name or alias.
	exact bool
	// nationality is set for "Kenyan", whose text is then "Kenya".
	nationality bool
}

func (n *name) end() End { return End{Name: n.text} }

// finder looks names up, each once. It keeps the first failure, so that a parse need not stop for one.
type finder struct {
	ctx   context.Context
	graph *derive.Graph
	known map[string]*name
	err   error
}

const (
	mostNameWords  = 14
	mostCandidates = 30
	idLength       = 16
)

func (f *finder) find(text string) *name {
	if f.known[text] == nil {
		f.known[text] = f.look(text)
	}
	return f.known[text]
}

func (f *finder) startsName(text string) (starts bool) {
	if starts = names.Nationality(names.Key(text)).Usual != nil; !starts && f.err == nil {
		starts, f.err = f.graph.StartsName(f.ctx, text)
	}
	return starts
}

func (f *finder) look(text string) *name {
	n := &name{text: text}
	if f.err != nil {
		return n
	}
	if len(text) == idLength {
		entity, err := f.graph.Entity(f.ctx, text)
		if err == nil {
			n.meant, n.exact = []graph.Entity{entity}, true
			return n
		} else if !errors.Is(err, graph.ErrNotFound) {
			f.err = err
			return n
		}
	}
	n.near, f.err = f.graph.Search(f.ctx, text, nil, mostCandidates)
	n.near = lists.Filter(n.near, func(e graph.Entity) bool { return e.Type != graph.Event && !e.Hidden })
	typed, spellings := words.Split(text), append(names.CountryNames(text), text)
	n.meant = lists.Filter(n.near, func(e graph.Entity) bool { return words.SameName(spellings, namesOf(e)) })
	if n.exact = len(n.meant) > 0; len(spellings) > 1 {
		// A country is never short for a body that has it in its name.
		if own := lists.Filter(n.meant, func(e graph.Entity) bool { return e.Kind == graph.CountryKind }); len(own) > 0 {
			n.meant = own
		}
		return n
	}
	if nation := names.Nationality(names.Key(text)).Usual; nation != nil && !slices.ContainsFunc(n.meant, func(e graph.Entity) bool { return e.Type == graph.Organization }) {
		country := *f.find(nation.Name)
		country.nationality, country.exact = true, true
		return &country
	}
	partly := func(same func(a, b string) bool) []graph.Entity {
		return lists.Filter(n.near, func(e graph.Entity) bool { return e.Type != graph.Group && hasWords(e, typed, same) })
	}
	equal := func(a, b string) bool { return a == b }
	switch {
	case !n.exact:
		if n.meant = partly(equal); len(n.meant) == 0 {
			n.meant = partly(slip)
		}
		if len(n.meant) == 0 {
			n.meant = lists.Filter(n.near, func(e graph.Entity) bool { return inGroup(e, text) })
		}
	case len(typed) == 1 && n.meant[0].Type == graph.Person:
		// One article's "Smith" does not settle which Smith is meant.
		n.meant = lists.Filter(partly(equal), func(e graph.Entity) bool { return e.Type == graph.Person || words.SameName(spellings, namesOf(e)) })
	default:
		n.meant = ownNameFirst(n.meant, spellings)
	}
	if bare := withoutTrimmings(text); len(n.meant) == 0 && bare != text {
		n.meant = f.find(bare).meant
	}
	return n
}

// farBetterKnown is how many times the articles make an entity a rival to one whose own name is only its alias.
const farBetterKnown = 5

// ownNameFirst puts an entity's own name before another's alias, unless that other is far better known, as beside one article's stray acronym.
func ownNameFirst(meant []graph.Entity, spellings []string) []graph.Entity {
	own, articles := func(e graph.Entity) bool { return words.SameName(spellings, namesOf(e)[:2]) }, 0
	for _, e := range lists.Filter(meant, own) {
		articles += max(e.Documents, 1)
	}
	return narrowed(meant, func(e graph.Entity) bool { return own(e) || e.Documents >= farBetterKnown*articles })
}

// namesOf has the name without what tells it from a namesake too: "Justice Department" for "Justice Department (Kenya)".
func namesOf(e graph.Entity) []string {
	bare, _, _ := strings.Cut(e.Name, " (")
	return append([]string{e.Name, bare}, e.Aliases...)
}

// inGroup reports whether an entity is unnamed people whom a text describes. Each article's "officials" are an entity of their own.
func inGroup(e graph.Entity, text string) bool {
	return e.Type == graph.Group && hasWords(e, words.Split(text), func(a, b string) bool { return a == b })
}

func (n *name) isGroup() bool {
	return len(n.meant) > 0 && !slices.ContainsFunc(n.meant, func(e graph.Entity) bool { return e.Type != graph.Group })
}

// slip forgives one wrong letter, in a word too long for that to make another name, as Iran is of Iraq.
func slip(a, b string) bool { return a == b || names.Slip(a, b) }

func hasWords(e graph.Entity, typed []string, same func(a, b string) bool) bool {
	return slices.ContainsFunc(namesOf(e), func(name string) bool {
		own := words.Split(name)
		return !slices.ContainsFunc(typed, func(word string) bool {
			return !slices.ContainsFunc(own, func(other string) bool { return same(word, other) })
		})
	})
}

// withoutTrimmings takes "Mr" off the front of a name, and "Ltd" off its end.
func withoutTrimmings(text string) string {
	parts := strings.Fields(text)
	for len(parts) > 1 && (names.Title.Has(names.Key(parts[0])) || strings.EqualFold(parts[0], "the")) {
		parts = parts[1:]
	}
	for len(parts) > 1 && names.LegalForm.Has(names.Key(parts[len(parts)-1])) {
		parts = parts[:len(parts)-1]
	}
	return strings.Join(parts, " ")
}

// withNames replaces each run of words that is the name of an entity of the graph.
func (f *finder) withNames(items []item) (named []item) {
	for i := 0; i < len(items); {
		length, found := f.longestName(items[i:], i == 0)
		if found == nil {
			named, i = append(named, items[i]), i+1
			continue
		}
		named, i = append(named, item{text: textOf(items[i : i+length]), word: strings.ToLower(textOf(items[i : i+length])), name: found}), i+length
	}
	return named
}

func (f *finder) longestName(items []item, first bool) (length int, longest *name) {
	if items[0].quoted {
		return 1, f.find(items[0].text)
	}
	if !items[0].isWord() || items[0].functional() && (first || !items[0].capital()) {
		return 0, nil
	}
	unknown, capital := false, false
	for end := 1; end <= min(len(items), mostNameWords) && items[end-1].isWord(); end++ {
		last, text := items[end-1], textOf(items[:end])
		unknown, capital = unknown || last.lemma == "", capital || last.capital() && (end > 1 || !first)
		if !unknown && !capital || last.functional() && !last.capital() && last.lemma != "'s" {
			continue
		}
		// Words of the lexicon are part of a name only where they look it, or complete it.
		looksIt := !slices.ContainsFunc(items[:end], func(i item) bool { return i.lemma != "" && !i.capital() })
		found := &name{}
		if looksIt || f.startsName(text) { // no slip completes a name, and looking for slips takes the most time
			found = f.find(text)
		}
		partial := unknown && !last.functional() && (looksIt || found.isGroup() && items[0].lemma == "" && last.noun())
		if found.exact && (unknown || end > 1 || !isRole(last)) || partial && len(found.meant) > 0 {
			length, longest = end, found
		} else if len(found.near) == 0 && end > 2 {
			break
		}
	}
	return length, longest
}

func isRole(i item) bool {
	return vocabulary().roles[i.lemma] != nil && vocabulary().posts[i.word] != nil
}

// withUnknownNames makes a name of each run of words that neither the lexicon nor the graph has.
// It takes in a known name that runs on into it: "Norvik Cement" is not Norvik.
func (f *finder) withUnknownNames(items []item) (named []item) {
	stray := func(i item) bool {
		return i.isWord() && (i.lemma == "" || i.capital() && (i.is("Organization") || i.is("thing")))
	}
	for i := 0; i < len(items); {
		end := i
		for end < len(items) && (stray(items[end]) || items[end].name != nil) && items[end].capital() == items[i].capital() {
			end++
		}
		run := items[i:end]
		if !slices.ContainsFunc(run, stray) || len(run) == 1 && run[0].lemma != "" {
			named, i = append(named, items[i]), i+1
			continue
		}
		named, i = append(named, item{text: textOf(run), name: f.find(textOf(run))}), end
	}
	return named
}
