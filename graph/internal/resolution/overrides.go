package resolution

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
)

// overrides adds the overrides of a block's entities to found.
func (c *clustering) overrides(entities []string, found map[string]*records.Override) {
	for _, constraint := range c.constraints {
		if constraint.Together == nil || constraint.Kind == graph.Split {
			continue
		}
		holder, split := c.holder(constraint)
		entity := entities[c.position[holder]]
		if found[entity] == nil {
			found[entity] = &records.Override{}
		}
		switch r := found[entity]; constraint.Kind {
		case graph.Merge:
			if !split && mergesNamesakes(constraint.Decision) {
				r.Type = cmp.Or(r.Type, constraint.Type)
			} else if !split { // the survivor's name may have left
				r.Name, r.Type = cmp.Or(r.Name, constraint.Name), cmp.Or(r.Type, constraint.Type)
			}
		case graph.Rename:
			r.Name = cmp.Or(r.Name, constraint.Name)
		case graph.Retype:
			r.Type = cmp.Or(r.Type, constraint.Type)
		case graph.Hide:
			r.Hidden = true
		case graph.ImportAliases:
			r.Name, r.Aliases = cmp.Or(r.Name, constraint.Row[0]), append(r.Aliases, constraint.Row...)
		}
	}
}

// mergesNamesakes holds when "Tarvo Bank (Kenya)" takes in another Tarvo Bank, and so no longer needs its qualifier.
func mergesNamesakes(d *graph.Decision) bool {
	return slices.ContainsFunc(slices.Concat(d.Names[1:]...), func(name graph.Name) bool { return strings.HasPrefix(d.Name, name.Text+" (") })
}

// qualify notes what tells each of a block's entities from its namesakes.
func (c *clustering) qualify(entities []string, found map[string]*records.Override) {
	var profiles []*identity.Profile
	var theirs []string
	for i, p := range c.profiles {
		if p.Thing != nil {
			profiles, theirs = append(profiles, p.Thing), append(theirs, entities[i])
		}
	}
	for entity, qualifier := range identity.Qualifiers(profiles, theirs) {
		if found[entity] == nil {
			found[entity] = &records.Override{}
		}
		found[entity].Qualifier = qualifier
	}
}

// holder returns the name that a constraint holds for, and whether a later split took any
// of the constraint's names. What was laid down for an entity stays with the part that stays.
func (c *clustering) holder(constraint *decisions.Constraint) (name string, split bool) {
	name = constraint.Together[0]
	for _, barrier := range slices.Backward(c.barriers) {
		if barrier.Kind != graph.Split || barrier.ID < constraint.ID {
			continue
		}
		split = split || lists.Overlap(constraint.Together, barrier.Apart[0])
		if slices.Contains(barrier.Apart[0], name) {
			name = barrier.Apart[1][0]
		}
	}
	return name, split
}

// storedOverrides returns those of a pool's entities.
func (r *Resolver) storedOverrides(pool *blocking.Pool) (map[string]*records.Override, error) {
	var alone []string
	for _, place := range pool.Before {
		if place.Block == "" {
			alone = append(alone, place.Entity)
		}
	}
	stored, err := records.Overrides.Load(r.Reader, alone)
	if err != nil {
		return nil, err
	}
	for _, block := range pool.Blocks {
		maps.Copy(stored, maybe.Value(block.Workings).Overrides)
	}
	return stored, nil
}

func (r *Resolver) replaceOverrides(old, overrides map[string]*records.Override) error {
	either := maps.Clone(old)
	maps.Copy(either, overrides)
	var hiddenOrShown []string
	for id := range either {
		switch {
		case reflect.DeepEqual(old[id], overrides[id]):
			continue
		case overrides[id] == nil:
			records.Overrides.Drop(r.Writer, id)
		default:
			records.Overrides.Put(r.Writer, id, *overrides[id])
		}
		r.Relabel.Add(id)
		if maybe.Value(old[id]).Hidden != maybe.Value(overrides[id]).Hidden {
			hiddenOrShown = append(hiddenOrShown, id)
		}
	}
	return r.markUsers(hiddenOrShown, nil)
}
