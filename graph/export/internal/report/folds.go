package report

import (
	"maps"
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// folds draws each of some sets of entities as one node. A fold that has the name of its first entity is that body with its parts.
type folds struct {
	byID map[string]selection.Fold
	// nodeOf gives the id of each folded entity's node.
	nodeOf map[string]string
	names  wording.Names
}

func (r *Report) folds() folds {
	f := folds{map[string]selection.Fold{}, map[string]string{}, r.index.Entity}
	for i, fold := range r.selection.Folds {
		fold.Entities = slices.DeleteFunc(slices.Clone(fold.Entities), func(id string) bool { return f.nodeOf[id] != "" || f.names(id).ID == "" })
		if len(fold.Entities) < 2 {
			continue
		}
		node := "fold-" + strconv.Itoa(i+1)
		if f.names(fold.Entities[0]).Name == fold.Name {
			node = fold.Entities[0]
		}
		f.byID[node] = fold
		for _, id := range fold.Entities {
			f.nodeOf[id] = node
		}
	}
	return f
}

func (f folds) node(id string) string {
	if node := f.nodeOf[id]; node != "" {
		return node
	}
	return id
}

// apply moves the ends of links to their nodes. A fold takes no post or case from one of its members.
func (f folds) apply(sub graph.Subgraph, keep []string) (graph.Subgraph, []string) {
	sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool {
		return f.node(link.Subject) != link.Subject && link.Role == graph.Accused
	})
	for i, link := range sub.Links {
		sub.Links[i].Subject, sub.Links[i].Object = f.node(link.Subject), f.node(link.Object)
	}
	for _, id := range slices.Sorted(maps.Keys(f.byID)) {
		if f.names(id).ID == "" {
			sub.Entities = append(sub.Entities, graph.Entity{ID: id, Name: f.byID[id].Name, Type: graph.Group})
		}
	}
	keep = slices.Clone(keep)
	for i, id := range keep {
		keep[i] = f.node(id)
	}
	return sub, keep
}

// positions puts a fold in the middle of its members.
func (f folds) positions(given map[string][2]float64) map[string][2]float64 {
	all := maps.Clone(given)
	for id, fold := range f.byID {
		placed := slices.DeleteFunc(slices.Clone(fold.Entities), func(id string) bool { _, has := given[id]; return !has })
		if _, has := given[id]; has || len(placed) == 0 {
			continue
		}
		var middle [2]float64
		for _, member := range placed {
			middle[0], middle[1] = middle[0]+given[member][0]/float64(len(placed)), middle[1]+given[member][1]/float64(len(placed))
		}
		all[id] = middle
	}
	return all
}

// describe names, under a folded node, those that it stands for.
func (f folds) describe(n *figure.Node) {
	fold, folded := f.byID[n.ID]
	if !folded {
		return
	}
	var names []string
	for _, id := range fold.Entities {
		if id != n.ID {
			names = append(names, f.names(id).Name)
		}
	}
	if n.Caption, n.Standing = english.List(names, "other"), ""; len(names) < len(fold.Entities) {
		n.Caption = "with " + n.Caption
	} else {
		n.Members = len(names)
	}
}
