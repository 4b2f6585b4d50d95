package derive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// ruling is what the analyst has laid down for one entity.
type ruling struct {
	Name    string           `json:"name,omitempty"`
	Type    graph.EntityType `json:"type,omitempty"`
	Hidden  bool             `json:"hidden,omitempty"`
	Aliases []string         `json:"aliases,omitempty"`
}

// suggestion is a pair of entities in the review queue.
type suggestion struct {
	Score  float64 `json:"score"`
	Reason string  `json:"reason"`
}

func (s *session) loadRulings(entities []string) (map[string]*ruling, error) {
	if len(s.rules.log) == 0 {
		return nil, nil
	}
	return load[ruling](s.reader, rulingKeys, entities)
}

// rulings adds the rulings of a block's entities to found.
func (c *clustering) rulings(entities []string, found map[string]*ruling) {
	for _, rule := range c.rules {
		if rule.together == nil || rule.Kind == graph.Split {
			continue
		}
		heir, split := c.heir(rule)
		entity := entities[c.position[heir]]
		if found[entity] == nil {
			found[entity] = &ruling{}
		}
		switch r := found[entity]; rule.Kind {
		case graph.Merge:
			if !split { // the survivor's name may have left
				r.Name, r.Type = cmp.Or(r.Name, rule.Name), cmp.Or(r.Type, rule.Type)
			}
		case graph.Rename:
			r.Name = cmp.Or(r.Name, rule.Name)
		case graph.Retype:
			r.Type = cmp.Or(r.Type, rule.Type)
		case graph.Hide:
			r.Hidden = true
		case graph.ImportAliases:
			r.Name, r.Aliases = cmp.Or(r.Name, rule.name), append(r.Aliases, rule.aliases...)
		}
	}
}

// heir returns the name that a rule holds for, and whether a later split took any
// of the rule's names. What was laid down for an entity stays with the part that stays.
func (c *clustering) heir(rule *nameRule) (name string, split bool) {
	name = rule.together[0]
	for _, barrier := range slices.Backward(c.barriers) {
		if barrier.Kind != graph.Split || barrier.ID < rule.ID {
			continue
		}
		split = split || shareAny(rule.together, barrier.apart[0])
		if slices.Contains(barrier.apart[0], name) {
			name = barrier.apart[1][0]
		}
	}
	return name, split
}

// suggestions returns the doubts that the clustering left open, the surest for each pair of entities, by key.
func (c *clustering) suggestions(entities []string) map[string]suggestion {
	best := map[string]suggestion{}
	for _, doubt := range c.doubts {
		a, b := entities[doubt.A], entities[doubt.B]
		pair := min(a, b) + "/" + max(a, b)
		if old, seen := best[pair]; a != b && (!seen || doubt.Score > old.Score) && !c.barred(doubt.A, doubt.B, 0) {
			best[pair] = suggestion{doubt.Score, doubt.Reason}
		}
	}
	byKey := map[string]suggestion{}
	for pair, s := range best {
		byKey[fmt.Sprintf("%s%04.0f/%s", suggestionKeys, 1000*(1-min(1, s.Score)), pair)] = s
	}
	return byKey
}

// rewrite clusters the pool, writes what changed, and marks the documents that it affects as stale.
func (s *session) rewrite(p *pool) (map[string]place, error) {
	for id, block := range p.blocks {
		s.drop(blockKeys + id)
		s.totals.Suggestions -= len(block.Suggestions)
		for _, key := range block.Suggestions {
			s.drop(key)
		}
	}
	after, rulings := map[string]place{}, map[string]*ruling{}
	for _, block := range p.connect(s.rules) {
		c := cluster(block, s.rules)
		entities, id := c.entities(), ""
		c.rulings(entities, rulings)
		if len(block) > 1 {
			id = block[0].id
			suggestions := c.suggestions(entities)
			s.totals.Suggestions += len(suggestions)
			for key, value := range suggestions {
				s.put(key, value)
			}
			s.put(blockKeys+id, blockRecord{mapped(block, func(p *profile) string { return p.id }), entities, sets.Sorted(suggestions)})
		}
		for i, member := range block {
			after[member.id] = place{id, entities[i]}
		}
	}
	left, moved, entities := sets.Set{}, sets.Set{}, sets.Set{}
	for id, now := range after {
		before, stored := p.before[id]
		if before != now {
			s.put(nameKeys+id, nameRecord{p.profiles[id].name, now.block, now.entity})
		}
		if stored && before.entity != now.entity {
			left.Add(before.entity)
			moved.Add(id)
		}
		entities.Add(now.entity)
	}
	for _, before := range p.before {
		entities.Add(before.entity)
	}
	if err := s.markUsers(sets.Sorted(left), moved); err != nil {
		return nil, err
	}
	return after, s.replaceRulings(sets.Sorted(entities), rulings)
}

// markUsers marks as stale the documents of some entities that use one of these names, or any if names is nil.
func (s *session) markUsers(entities []string, names sets.Set) error {
	appearances, err := s.under(appearanceKeys, entities)
	for _, appearance := range appearances {
		if names == nil || slices.ContainsFunc(strings.Fields(appearance.Value), func(id string) bool { return names[id] }) {
			s.stale.Add(segment(appearance.Key, 0))
		}
	}
	return err
}

func (s *session) replaceRulings(entities []string, rulings map[string]*ruling) error {
	old, err := s.loadRulings(entities)
	if err != nil {
		return err
	}
	var hiddenOrShown []string
	for _, id := range entities {
		switch {
		case old[id] == nil && rulings[id] == nil, encode(old[id]) == encode(rulings[id]):
			continue
		case rulings[id] == nil:
			s.drop(rulingKeys + id)
		default:
			s.put(rulingKeys+id, rulings[id])
		}
		s.relabel.Add(id)
		if valueOf(old[id]).Hidden != valueOf(rulings[id]).Hidden {
			hiddenOrShown = append(hiddenOrShown, id)
		}
	}
	return s.markUsers(hiddenOrShown, nil)
}
