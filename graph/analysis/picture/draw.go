package picture

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

const (
	// deedsWeighed is how many of the strongest deeds a picture is chosen from.
	deedsWeighed = 5000
	// A link that more articles than this assert is weighed by its counts, and not by its claims.
	mostRead = 25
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
	options.weights = map[string]float64{}
	sub, whole, err := load(ctx, g, selection, filter, options)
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
	around, err := background(ctx, g, p.Entities[:len(p.Nodes)])
	if err != nil {
		return Picture{}, err
	}
	passing, err := standingLinks(ctx, g, p.Entities[:len(p.Nodes)], filter)
	near := touching(sub, p.Entities[:len(p.Nodes)])
	p.describe(analysis.Join(around, passing, near), slices.Concat(passing.Links, near.Links))
	p.count(sub.Links, whole)
	return p, err
}

// touching is the part of a subgraph that has an end among some entities.
func touching(sub graph.Subgraph, entities []graph.Entity) (near graph.Subgraph) {
	wanted := sets.Of(idsOf(entities)...)
	for i := range sub.Links {
		if link := &sub.Links[i]; wanted[link.Subject] || wanted[link.Object] {
			near.Links = append(near.Links, *link)
		}
	}
	near.Entities = sub.Entities
	return near
}

// load returns what the picture is chosen from, and the size of what it stands for.
func load(ctx context.Context, g *derive.Graph, selection *index.Selection, filter graph.Filter, options Options) (sub graph.Subgraph, whole analysis.Size, err error) {
	if sub, err = g.Among(ctx, options.Keep, filter); err != nil {
		return sub, whole, err
	}
	if options.Keep != nil && options.Nodes == 0 {
		weigh(selection, sub.Links, options.weights)
		return sub, analysis.Size{Entities: len(sub.Entities), Links: len(sub.Links)}, nil
	}
	if whole, err = analysis.Count(ctx, g, filter); err != nil {
		return sub, whole, err
	}
	sub, err = candidates(ctx, g, selection, sub, filter, options)
	return sub, whole, err
}

// candidates adds the strongest deeds to a subgraph, and then the background of those who may be drawn.
func candidates(ctx context.Context, g *derive.Graph, selection *index.Selection, kept graph.Subgraph, filter graph.Filter, options Options) (sub graph.Subgraph, err error) {
	first := filter
	if !options.Background {
		first, _ = analysis.Only(filter, mayBeDeed)
	}
	if sub, _, err = analysis.Strongest(ctx, g, first, max(deedsWeighed, 4*options.Nodes)); err != nil {
		return sub, err
	}
	if len(kept.Entities) > 0 {
		sub = analysis.Join(kept, sub)
	}
	weigh(selection, sub.Links, options.weights)
	nodes := cmp.Or(options.Nodes, DefaultNodes)
	likely := idsOf(compose(sub, graph.Subgraph{}, Options{Nodes: 2 * nodes, Keep: options.Keep, weights: options.weights}).Entities)
	likely = append(likely, mostAccused(sub, options.weights, 2*nodes)...)
	who, _ := analysis.Only(filter, func(d graph.Definition) bool { return !mayBeDeed(d) && d.Weight > 1 })
	if len(who.Predicates) == 0 {
		return sub, nil
	}
	around, err := g.Adjacent(ctx, likely, who, linksACaption)
	if err != nil {
		return sub, err
	}
	among, err := linksAmong(ctx, g, likely, filter, sub.Links)
	if err != nil {
		return sub, err
	}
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

// weigh notes the weights of the links that have few claims.
func weigh(s *index.Selection, links []graph.Link, weights map[string]float64) {
	var few []string
	for i := range links {
		if links[i].Documents <= mostRead {
			few = append(few, links[i].ID)
		}
	}
	scale := weight.NewScale(s)
	for id, link := range s.Find(few) {
		if shown := s.Show(link); shown != nil {
			weights[id] = scale.Of(link, shown)
		}
	}
}

// linksAmong gives the links among some entities, but for those that are known. The strongest are, and they cost the most.
func linksAmong(ctx context.Context, g *derive.Graph, ids []string, filter graph.Filter, known []graph.Link) (sub graph.Subgraph, err error) {
	s, err := g.Select(ctx, filter, ids...)
	if err != nil {
		return sub, err
	}
	has := make(map[index.LinkID]bool, len(known))
	for i := range known {
		has[index.IDOf(known[i].ID)] = true
	}
	for link, shown := range s.Links(index.Scope{Among: append([]string{}, ids...)}) {
		if !has[link.ID] {
			sub.Links = append(sub.Links, s.Whole(link, shown))
		}
	}
	return sub, nil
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
