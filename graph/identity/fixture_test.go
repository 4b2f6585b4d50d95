package identity

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

var (
	markup     = regexp.MustCompile(`\{([POLAG]) ([^}=@]*)(?:=([^}@]*))?(?:@([^}]*))?\}`)
	markedType = map[string]graph.EntityType{"P": graph.Person, "O": graph.Organization, "L": graph.Place, "A": graph.Place, "G": graph.Group}
)

// read makes a reading of text in which {P Ana Ruiz} marks a person, O an organization, L a place,
// G a group and A a nationality. {O HWU=Harbour Workers Union} names the mention's entity, and
// {P Ana Ruiz@Norvik} claims that she works for it.
func read(id, marked string) graph.Reading {
	r := graph.Reading{Document: graph.Document{ID: id}}
	last := 0
	for _, at := range markup.FindAllStringSubmatchIndex(marked, -1) {
		parts := markup.FindStringSubmatch(marked[at[0]:at[1]])
		r.Text += marked[last:at[0]]
		start := utf8.RuneCountInString(r.Text)
		r.Text, last = r.Text+parts[2], at[1]
		entity := graph.ReadingEntity{ID: parts[2], Name: parts[2], Type: markedType[parts[1]]}
		if parts[3] != "" {
			entity.ID, entity.Name = parts[3], parts[3]
		}
		if !slices.Contains(r.Entities, entity) {
			r.Entities = append(r.Entities, entity)
		}
		kind := graph.NameMention
		if parts[1] == "A" {
			kind = graph.NationalityMention
		}
		r.Mentions = append(r.Mentions, graph.Mention{Start: start, End: utf8.RuneCountInString(r.Text), Type: entity.Type, Kind: kind, Entity: entity.ID})
		if parts[4] != "" {
			r.Entities = append(r.Entities, graph.ReadingEntity{ID: parts[4], Name: parts[4], Type: graph.Organization})
			r.Claims = append(r.Claims, graph.Claim{Subject: entity.ID, Predicate: graph.WorksFor, Object: parts[4], Stance: graph.Stated, Confidence: 1})
		}
	}
	r.Text += marked[last:]
	return r
}

// outcome is a Partition that makes every sure join.
type outcome struct {
	*sets.Disjoint
	profiles []*Profile
	joins    []Join
}

func (o *outcome) Join(join Join) bool {
	if o.joins = append(o.joins, join); !join.Doubtful {
		o.Union(join.A, join.B)
	}
	return !join.Doubtful
}

// blockView shows Cluster one block of an outcome.
type blockView struct {
	*outcome
	members []int
}

func (b blockView) Join(join Join) bool {
	join.A, join.B = b.members[join.A], b.members[join.B]
	return b.outcome.Join(join)
}

// clusterNames does as a store does: it finds the blocks, and clusters each alone.
func clusterNames(all []graph.Name) *outcome {
	byID := map[string]graph.Name{}
	for _, name := range all {
		byID[name.ID()] = name
	}
	o := &outcome{Disjoint: sets.NewDisjoint(len(byID))}
	blocks := sets.NewDisjoint(len(byID))
	for i, id := range sets.Sorted(byID) {
		o.profiles = append(o.profiles, Prepare(byID[id]))
		for j := range i {
			if Related(o.profiles[i], o.profiles[j]) {
				blocks.Union(i, j)
			}
		}
	}
	for _, members := range blocks.All() {
		var profiles []*Profile
		for _, i := range members {
			profiles = append(profiles, o.profiles[i])
		}
		Cluster(profiles, blockView{o, members})
	}
	return o
}

func (o *outcome) entityOf(name graph.Name) int {
	return o.Find(slices.IndexFunc(o.profiles, func(p *Profile) bool { return p.Name.ID() == name.ID() }))
}

// subjects describes each article's subject: the entity of its first name that is not a country.
func subjects(articles []string) (found []graph.Name) {
	for i, article := range articles {
		r := read(fmt.Sprint("article", i), article)
		at := slices.IndexFunc(r.Entities, func(e graph.ReadingEntity) bool { return countryOf([]string{strings.ToLower(e.Name)}) == "" })
		found = append(found, Describe(r)[r.Entities[max(at, 0)].ID])
	}
	return found
}

// pattern gives each subject its entity's letter, then a "?" if a join is suggested: "aab?".
func pattern(articles []string) string {
	names := subjects(articles)
	o := clusterNames(names)
	var entities []int
	var letters []byte
	for _, name := range names {
		if entity := o.entityOf(name); !slices.Contains(entities, entity) {
			entities = append(entities, entity)
		}
		letters = append(letters, byte('a'+slices.Index(entities, o.entityOf(name))))
	}
	if slices.ContainsFunc(o.joins, func(join Join) bool { return o.Find(join.A) != o.Find(join.B) }) {
		letters = append(letters, '?')
	}
	return string(letters)
}
