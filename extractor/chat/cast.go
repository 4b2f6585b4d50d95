package chat

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hearsay/extractor/internal/assemble"
	"hearsay/graph"
)

const mostKnown = 30

// cast is the entities that the model gave and that the text has.
type cast struct {
	text    *text
	draft   *assemble.Draft
	members []*member
	// byName has each folded name's member, and byAlias each folded alias's, or nil where two claim it.
	byName, byAlias map[string]*member
}

type member struct {
	*assemble.Entity
	places []span
}

func (c *cast) add(given answeredEntity) {
	if !given.Type.Named() && given.Type != graph.Group {
		return
	}
	m := c.byName[folded(given.Name)]
	if m == nil {
		places := c.placesOf(given.Name, given.Type)
		if len(places) == 0 {
			return
		}
		m = &member{c.draft.AddEntity(graph.ReadingEntity{Type: given.Type, Name: c.spelling(given.Name, places)}), places}
		c.members, c.byName[folded(given.Name)] = append(c.members, m), m
	}
	for _, alias := range given.Aliases {
		if other, taken := c.byAlias[folded(alias)]; taken && other != m {
			c.byAlias[folded(alias)] = nil
		} else if m.Type.Named() && c.isName(alias, m) {
			c.byAlias[folded(alias)] = m
		}
	}
}

// isName tells "Ruiz" from "She" and "The firm", which have a capital only at a sentence's start.
func (c *cast) isName(alias string, m *member) bool {
	return slices.ContainsFunc(c.placesOf(alias, m.Type), func(s span) bool {
		return c.text.sentences(s).start != s.start || slices.Contains(strings.Fields(folded(m.Name)), folded(alias))
	})
}

// placesOf leaves out a name's places in small letters: "the company" is no name, and "bush" is not Bush.
func (c *cast) placesOf(name string, entityType graph.EntityType) []span {
	return slices.DeleteFunc(c.text.find(name, c.text.whole()), func(s span) bool {
		word := c.text.runes[s.start:s.end]
		return entityType.Named() && slices.ContainsFunc(word, unicode.IsLower) && !slices.ContainsFunc(word, unicode.IsUpper)
	})
}

// spelling is the model's if the text has it so, and otherwise the text's first.
func (c *cast) spelling(name string, places []span) string {
	if slices.ContainsFunc(places, func(s span) bool { return c.text.words(s) == name }) {
		return name
	}
	return c.text.words(places[0])
}

func (c *cast) find(name string) *member {
	return cmp.Or(c.byName[folded(name)], c.byAlias[folded(name)])
}

// latest gives the names that a later part may point back at.
func (c *cast) latest() []string {
	var names []string
	for _, m := range c.members[max(len(c.members)-mostKnown, 0):] {
		names = append(names, m.Name)
	}
	return names
}

// mentions gives each place of a name to one member. The longest name wins, so "Ruiz" is not found in "Ruiz Holdings".
func (c *cast) mentions() []graph.Mention {
	var all []graph.Mention
	add := func(m *member, places []span) {
		for _, s := range places {
			kind := graph.NameMention
			if m.Type == graph.Group {
				kind = graph.ReferenceMention
			}
			all = append(all, graph.Mention{Start: s.start, End: s.end, Type: m.Type, Kind: kind, Entity: m.ID})
		}
	}
	for _, m := range c.members {
		add(m, m.places)
	}
	for alias, m := range c.byAlias {
		if m != nil && c.byName[alias] == nil {
			add(m, c.placesOf(alias, m.Type))
		}
	}
	slices.SortFunc(all, func(x, y graph.Mention) int { return cmp.Or(x.Start-y.Start, y.End-x.End) })
	reach := 0
	return slices.DeleteFunc(all, func(m graph.Mention) bool {
		inside := m.Start < reach
		if m.Kind == graph.NameMention && !inside {
			reach = m.End
		}
		return inside
	})
}
