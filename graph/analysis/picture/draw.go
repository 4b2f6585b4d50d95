package picture

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

const (
	// deedsWeighed is how many of the strongest deeds a picture is chosen from.
	deedsWeighed = 5000
	// partsDeep is how far parts of parts are followed.
	partsDeep = 3
)

// Draw makes the picture of what passes a filter, or with Keep and no Nodes, of those entities alone.
// A filter that names predicates asks for lines, be they background. The links come without their claims.
func Draw(ctx context.Context, g *derive.Graph, filter graph.Filter, options Options) (Picture, error) {
	// The index is needed in any case, and asking the store meanwhile would take longer than the wait.
	selection, err := g.Select(ctx, filter)
	if err != nil {
		return Picture{}, err
	}
	options.Background = options.Background || len(filter.Predicates) > 0
	for _, ids := range []*[]string{&options.Keep, &options.Around} {
		current, err := g.Entities(ctx, *ids)
		if err != nil {
			return Picture{}, err
		}
		if *ids != nil {
			*ids = idsOf(current)
		}
	}
	sketched := newSketches(selection)
	options.weights, options.fill = sketched.weights, sketched.fill
	sub, whole, err := load(ctx, g, sketched, filter, options)
	if err != nil {
		return Picture{}, err
	}
	var structure graph.Subgraph
	if options.Parts {
		if structure, err = bodies(ctx, g, sub.Entities); err != nil {
			return Picture{}, err
		}
	}
	p := compose(sub, structure, options)
	around, passing := background(selection, p.Entities[:len(p.Nodes)]), standingLinks(selection, p.Entities[:len(p.Nodes)], filter)
	near := describing(sub, p.Entities[:len(p.Nodes)], sketched)
	p.describe(analysis.Join(around, passing, near), slices.Concat(passing.Links, near.Links))
	p.count(sub.Links, whole)
	return p, nil
}

// describing is the part of a subgraph that may give some entities a caption or a standing.
func describing(sub graph.Subgraph, entities []graph.Entity, sketched *sketches) (near graph.Subgraph) {
	sketched.selection.Unquoted = true // the lines have been filled in
	wanted := sets.Of(idsOf(entities)...)
	for i := range sub.Links {
		switch link := &sub.Links[i]; {
		case wanted[link.Subject] && slices.Contains(telling, link.Predicate), wanted[cases.Party(*link)]:
			sketched.fill(link)
			near.Links = append(near.Links, *link)
		case link.Predicate == graph.InvolvedIn && (wanted[link.Subject] || wanted[link.Object]):
			near.Links = append(near.Links, *link)
		}
	}
	near.Entities = analysis.Trim(sub, near.Links).Entities
	return near
}

// load returns what the picture is chosen from, and the size of what it stands for.
func load(ctx context.Context, g *derive.Graph, sketched *sketches, filter graph.Filter, options Options) (sub graph.Subgraph, whole analysis.Size, err error) {
	if sub, err = g.Among(ctx, options.Keep, filter); err != nil {
		return sub, whole, err
	}
	if sketched.weigh(sub.Links); options.Keep != nil && options.Nodes == 0 {
		return sub, analysis.Size{Entities: len(sub.Entities), Links: len(sub.Links)}, nil
	}
	if whole, err = analysis.Count(ctx, g, filter); err != nil {
		return sub, whole, err
	}
	sub, err = candidates(ctx, g, sketched, sub, filter, options)
	return sub, whole, err
}

// candidates adds the strongest deeds to a subgraph, and then the background of those who may be drawn.
func candidates(ctx context.Context, g *derive.Graph, sketched *sketches, kept graph.Subgraph, filter graph.Filter, options Options) (sub graph.Subgraph, err error) {
	first := filter
	if !options.Background {
		first, _ = analysis.Only(filter, mayBeDeed)
	}
	if sub = sketched.strongest(sketched.selection.Narrowed(first.Predicates), max(deedsWeighed, 4*options.Nodes)); len(kept.Entities) > 0 {
		sub = analysis.Join(kept, sub)
	}
	nodes := cmp.Or(options.Nodes, DefaultNodes)
	likely := idsOf(compose(sub, graph.Subgraph{}, Options{Nodes: 2 * nodes, Keep: options.Keep, weights: options.weights}).Entities)
	likely = append(likely, mostAccused(sub, options.weights, 2*nodes)...)
	who, _ := analysis.Only(filter, func(d graph.Definition) bool { return !mayBeDeed(d) && d.Weight > 1 })
	if len(who.Predicates) == 0 {
		return sub, nil
	}
	around := adjacent(sketched.selection.Narrowed(who.Predicates), filter, likely, sketched.add)
	among := linksAmong(sketched, likely, sub.Links)
	if sub = analysis.Join(sub, around, among); len(likely) >= fewestNodes {
		return sub, nil
	}
	rest, _, err := analysis.Strongest(ctx, g, filter, 4*nodes)
	return analysis.Join(sub, rest), err
}

func mayBeDeed(d graph.Definition) bool {
	return d.Family != graph.Background || d.Predicate == graph.InvolvedIn || d.Predicate == graph.RelatedTo
}

// mostAccused lists the parties to the weightiest cases, who may need their background to come into the picture.
func mostAccused(sub graph.Subgraph, weights map[string]float64, most int) (ids []string) {
	actors := newScene(sub, wording.NamesIn(sub), nil, Options{weights: weights}).actors
	slices.SortStableFunc(actors, func(a, b *actor) int { return cmp.Compare(b.accused, a.accused) })
	for _, a := range actors[:min(most, len(actors))] {
		if a.accused > 0 {
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// linksAmong gives the links among some entities, but for those that are known. The strongest are, and they cost the most.
func linksAmong(sketched *sketches, ids []string, known []graph.Link) (sub graph.Subgraph) {
	s := sketched.selection.Narrowed(nil)
	s.Exempt = sets.Of(ids...)
	has := make(map[index.LinkID]bool, len(known))
	for i := range known {
		has[index.IDOf(known[i].ID)] = true
	}
	for link, shown := range s.Links(index.Scope{Among: append([]string{}, ids...)}) {
		if !has[link.ID] {
			sub.Links = append(sub.Links, sketched.add(link, shown))
		}
	}
	return sub
}

// bodies loads the PART_OF links above some entities, and the deeds between their ends, whatever the picture's filter.
func bodies(ctx context.Context, g *derive.Graph, entities []graph.Entity) (all graph.Subgraph, err error) {
	for range partsDeep {
		parts := idsOf(slices.DeleteFunc(slices.Clone(entities), func(e graph.Entity) bool { return e.Type != graph.Organization }))
		found, err := g.Adjacent(ctx, parts, graph.Filter{Predicates: []graph.Predicate{graph.PartOf}}, 0)
		if err != nil {
			return all, err
		}
		asked, above := sets.Of(parts...), sets.Set{}
		found.Links = slices.DeleteFunc(found.Links, func(link graph.Link) bool { return !asked[link.Subject] })
		for _, link := range found.Links {
			above.Add(link.Object)
		}
		all = analysis.Join(all, found)
		entities = slices.DeleteFunc(slices.Clone(found.Entities), func(e graph.Entity) bool { return !above[e.ID] || asked[e.ID] })
	}
	ends := sets.Set{}
	for _, link := range all.Links {
		ends.Add(link.Subject, link.Object)
	}
	deeds, _ := analysis.Only(graph.Filter{}, mayBeDeed)
	between, err := g.Among(ctx, sets.Sorted(ends), deeds)
	return analysis.Join(all, between), err
}

func idsOf(entities []graph.Entity) []string {
	ids := make([]string, len(entities))
	for i, entity := range entities {
		ids[i] = entity.ID
	}
	return ids
}
