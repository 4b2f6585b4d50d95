package derive

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
	"hearsay/graph/provenance"
)

// An entity's label comes from its most used names, and shows its commonest aliases.
const (
	labellingNames = 30
	mostAliases    = 40
)

// tally is an entity's running counts. Its exported fields are the entity's State.
type tally struct {
	// Uses counts the documents that use each of its names.
	Uses counter `json:"uses"`
	// Strength sums that of its links, and Interviews counts those who spoke to it.
	Strength   int `json:"strength,omitempty"`
	Interviews int `json:"interviews,omitempty"`

	entity graph.Entity
	// stored is nil for a new entity.
	stored *graph.Entity
}

func tallyOf(entity graph.Entity) *tally {
	t := &tally{entity: entity, stored: &entity}
	_ = json.Unmarshal([]byte(entity.State), t) // Check reports a damaged state, and Rebuild repairs it
	return t
}

// loadTallies gives an empty tally for an entity that is not stored.
func (r *reader) loadTallies(ids []string) (map[string]*tally, error) {
	stored, err := r.entities(ids)
	tallies := make(map[string]*tally, len(ids))
	for _, id := range ids {
		if entity, exists := stored[id]; exists {
			tallies[id] = tallyOf(entity)
		} else {
			tallies[id] = &tally{entity: graph.Entity{ID: id}}
		}
	}
	return tallies, err
}

// mostUsed lists the ids of an entity's names, the most used first.
func (t *tally) mostUsed(limit int) []string {
	type use struct {
		id    string
		count int
	}
	uses := make([]use, 0, len(t.Uses))
	for id, count := range t.Uses {
		uses = append(uses, use{id, count})
	}
	slices.SortFunc(uses, func(a, b use) int { return cmp.Or(b.count-a.count, strings.Compare(a.id, b.id)) })
	return mapped(uses[:min(limit, len(uses))], func(u use) string { return u.id })
}

func (a *application) labelEntities() error {
	chosen := make(map[string][]string, len(a.tallies))
	var all []string
	for id, t := range a.tallies {
		chosen[id] = t.mostUsed(labellingNames)
		all = append(all, chosen[id]...)
	}
	profiles, err := a.loadProfiles(all)
	if err != nil {
		return err
	}
	rulings, err := a.loadRulings(sets.Sorted(a.tallies))
	for id, t := range a.tallies {
		var usages []identity.Usage
		for _, name := range chosen[id] {
			if p := profiles[name]; p != nil {
				usages = append(usages, identity.Usage{Name: p.name, Documents: t.Uses[name]})
			}
		}
		if len(usages) > 0 {
			label(&t.entity, usages, valueOf(rulings[id]))
		}
	}
	return err
}

func label(entity *graph.Entity, usages []identity.Usage, r ruling) {
	var shown identity.Label
	entity.Date = ""
	if usages[0].Name.Type == graph.Event {
		shown = identity.Label{Name: usages[0].Name.Text, Type: graph.Event}
		for _, usage := range usages {
			event := provenance.ReadEvent(usage.Name)
			shown.Kind, shown.Aliases = cmp.Or(shown.Kind, string(event.Kind)), append(shown.Aliases, usage.Name.Text)
			if strings.HasPrefix(event.Date, entity.Date) {
				entity.Date = event.Date
			}
		}
	} else {
		shown = identity.Present(usages)
	}
	entity.Name, entity.Type, entity.Hidden = cmp.Or(r.Name, shown.Name), cmp.Or(r.Type, shown.Type), r.Hidden
	entity.Kind = shown.Kind
	if entity.Type != shown.Type {
		entity.Kind, entity.Date = "", ""
	}
	entity.Aliases = []string{}
	seen, terms := sets.Of(entity.Name), sets.Of(searchTerms(entity.Name)...)
	for _, alias := range slices.Concat([]string{shown.Name}, r.Aliases, shown.Aliases) {
		if !seen[alias] && len(entity.Aliases) < mostAliases {
			seen.Add(alias)
			terms.Add(searchTerms(alias)...)
			entity.Aliases = append(entity.Aliases, alias)
		}
	}
	entity.Terms = nil
	if len(terms) > 0 {
		entity.Terms = sets.Sorted(terms)
	}
}

// longestTerm keeps a term well inside what a store can index.
const longestTerm = 40

// searchTerms are a name's words and how they sound, and its letters run together so that "US" finds "U.S.".
func searchTerms(name string) []string {
	parts := mapped(words.Split(name), clip)
	terms := slices.Concat(parts, mapped(parts, soundTerm))
	if len(parts) > 1 && strings.ContainsAny(name, ".-'’") {
		terms = append(terms, clip(strings.Join(parts, "")))
	}
	return terms
}

func clip(term string) string {
	if len(term) <= longestTerm {
		return term
	}
	return strings.ToValidUTF8(term[:longestTerm], "")
}

// strength is what a link adds to the rank of its ends. Where things are counts for less than what they do.
func strength(link graph.Link) int {
	return link.Predicate.Definition().Weight * (min(link.Origins+link.DenialOrigins, 5) + 1)
}

// rank is 0 for an entity that lists leave out: a hidden one, or an unnamed one that nothing cites.
func (t *tally) rank() int {
	e := t.entity
	score := 12 * (t.Strength + 2*e.Documents + e.Said)
	switch {
	case e.Hidden, !e.Type.Named() && e.Links == 0 && e.Said == 0:
		return 0
	case e.Hub():
		return 1 + score/6
	case e.Type == graph.Place, e.Type == graph.Group:
		return 1 + score/3
	case e.Type == graph.Event:
		return 1 + score/2
	}
	return 1 + score
}

func (a *application) writeEntities() {
	for _, id := range sets.Sorted(a.tallies) {
		t := a.tallies[id]
		if t.stored != nil && t.stored.Rank > 0 {
			a.totals.Types.add(string(t.stored.Type), -1)
		}
		if len(t.Uses) == 0 {
			if t.stored != nil {
				a.pending.DeleteEntities = append(a.pending.DeleteEntities, id)
			}
			continue
		}
		e := &t.entity
		if e.Type == graph.Organization && (provenance.IsOutlet(e.Name) || t.Interviews > 1 && 2*t.Interviews > e.Links) {
			e.Kind = graph.OutletKind
		}
		e.Rank, e.State = t.rank(), encode(t)
		if e.Rank > 0 {
			a.totals.Types.add(string(e.Type), +1)
		}
		if !reflect.DeepEqual(t.stored, e) {
			a.pending.Entities = append(a.pending.Entities, *e)
		}
	}
}
