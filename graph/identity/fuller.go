package identity

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// mostFuller bounds the fuller names that are noted for one use.
const mostFuller = 3

// fullerNames are the keys of names that a seldom-named entity may be a part of. Only the store can tell whether one is a name.
func (s *setting) fullerNames(e graph.ReadingEntity, wider []string) (keys []string) {
	own := s.doubtfulMentions(e)
	if len(own) == 0 || s.inside[e.ID] != "" || names.Acronym(e.Name) {
		return nil
	}
	key := func(name string) string { return parseBody(e.Type, name).key }
	if e.Type == graph.Person {
		if !isBare(names.ParsePerson(e.Name)) {
			return nil
		}
		key = func(name string) string { return names.ParsePerson(name).Key() }
	} else if b := parseBody(e.Type, e.Name); b.listed != nil || b.known != "" || b.generic && len(b.core) == 1 || b.parsed.Form != "" || isCampaign(b.core) {
		return nil
	}
	slices.Reverse(wider)
	// Each key makes a new context, so a name that can stand alone is not carried over an "of" or an "and".
	if words := names.Words(e.Name); e.Type == graph.Person || slices.ContainsFunc(words, distinctive) && !everydayWord(names.Key(e.Name)) && !smallWords.hasAny(words) {
		wider = slices.DeleteFunc(wider, func(name string) bool { return smallWords.hasAny(names.Words(name)) })
	}
	if e.Type == graph.Person && len(wider) == 0 {
		wider = s.asRelative(e, own[0])
	}
	for _, name := range wider {
		if k := key(name); len(keys) < mostFuller && k != key(e.Name) && !slices.Contains(keys, k) && !slices.ContainsFunc(names.Words(name), isRole) {
			keys = append(keys, k)
		}
	}
	return keys
}

func isRole(word string) bool {
	return names.Title.Has(word) && !names.Field.Has(word) || occupations[word] != ""
}

// introduced follows a name that the reader is not expected to know.
var introduced = regexp.MustCompile(`^(?:, (?:an?|who|\d+)\b| \(\d)`)

// asRelative gives a lone given name the surnames of those whom a political story is about, or lists it with. A common surname needs a word of kinship too.
func (s *setting) asRelative(e graph.ReadingEntity, i int) (whole []string) {
	m := s.mentions[i]
	if !names.GivenName(names.Key(e.Name)) || !s.political() {
		return nil
	}
	before := names.Words(string(s.text[max(0, m.Start-16):m.Start]))
	kin := len(before) > 0 && names.Kin.Has(before[len(before)-1])
	if !kin && introduced.MatchString(string(s.text[m.End:min(m.End+8, len(s.text))])) {
		return nil
	}
	listedWith := func(id string) bool {
		return slices.ContainsFunc([]int{i - 1, i + 1}, func(other int) bool {
			gap, near := s.between(i, other)
			return near && s.mentions[other].Entity == id && !strings.Contains(s.words(other), " ") && (gap == ", " || gap == " and ")
		})
	}
	for _, other := range s.people() {
		if surname := other.Words[len(other.Words)-1]; (len(s.of[other.id]) >= oftenNamed || listedWith(other.id)) && (kin || !names.CommonSurname.Has(surname)) {
			whole = append(whole, e.Name+" "+surname)
		}
	}
	return whole
}

// mayBePartOf reports whether the text around a name spells another's.
func (p *Profile) mayBePartOf(whole *Profile) bool {
	return !whole.bare && !whole.generic && whole.listed == nil && slices.Contains(p.traits[fullerName], whole.key)
}

// takeParts takes out of their groups the uses that are part of one well-attested name, and gives that name's group for each.
func (c clustering) takeParts(groups []*group) map[int]*group {
	parts, byKey := map[int]*group{}, map[string][]*group{}
	for _, g := range groups {
		if len(g.indexes) >= wellAttested {
			byKey[g.key] = append(byKey[g.key], g)
		}
	}
	for _, g := range groups {
		for _, index := range g.indexes {
			p := c.profiles[index]
			var wholes []*group
			for _, key := range p.traits[fullerName] {
				for _, whole := range byKey[key] {
					// A mistake about a person costs more.
					if p.mayBePartOf(c.profiles[whole.indexes[0]]) && (p.bare && len(whole.indexes) >= renown || !p.bare && len(whole.indexes) > len(g.indexes)) &&
						slices.ContainsFunc(whole.indexes, func(i int) bool { return !c.profiles[i].traits.farApart(&p.traits) }) {
						wholes = append(wholes, whole)
					}
				}
			}
			if len(wholes) == 1 {
				parts[index] = wholes[0]
			}
		}
	}
	for _, g := range groups {
		g.indexes = slices.DeleteFunc(g.indexes, func(index int) bool { return parts[index] != nil })
	}
	return parts
}

func (c clustering) joinParts(parts map[int]*group) {
	for index := range c.profiles {
		if parts[index] == nil {
			continue
		}
		m := c.begin(index)
		if whole, sure := choose(distinct(parts[index].entities), &m.traits); sure {
			c.join(whole, m, 0.75, "part of a well-known name, whose other words the article has")
		}
	}
}
