package analysis

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/community"
	centrality "gonum.org/v1/gonum/graph/network"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// hubWeight marks down the links of countries and outlets, which would
// otherwise top every ranking and pull all communities into one.
const hubWeight = 0.25

// Structure says who matters in a subgraph and who belongs together.
// An entity without links is in none of its lists.
type Structure struct {
	// Importance is PageRank, scaled so that the first is 1.
	Importance []Score `json:"importance"`
	// Brokers is the share of all pairs whose shortest paths run through an
	// entity. As with Paths, none runs through a country or an outlet.
	Brokers []Score `json:"brokers"`
	// Communities come from the Louvain method, the largest first.
	Communities []Community `json:"communities"`
}

// Score is an entity's id and its figure.
type Score struct {
	Entity string  `json:"entity"`
	Score  float64 `json:"score"`
}

// Community is a set of entities with more links among them than to the rest.
type Community struct {
	// Name is made of its main members' names.
	Name string `json:"name"`
	// Members are ids, the most important first.
	Members []string `json:"members"`
}

// AnalyseAmong is Analyse for the links among some entities that pass a filter. It also gives those entities, as derive.Graph.Among would.
func AnalyseAmong(ctx context.Context, g *derive.Graph, ids []string, filter graph.Filter) (Structure, []graph.Entity, error) {
	sub, err := sketchAmong(ctx, g, ids, filter)
	if err != nil {
		return Structure{}, nil, err
	}
	structure, err := Analyse(ctx, sub)
	return structure, sub.Entities, err
}

func sketchAmong(ctx context.Context, g *derive.Graph, ids []string, filter graph.Filter) (graph.Subgraph, error) {
	if indexed, err := g.Indexed(ctx); err != nil || !indexed {
		return g.Among(ctx, ids, filter) // which meets any failure again
	}
	entities, err := g.Entities(ctx, ids)
	if err != nil {
		return graph.Subgraph{}, err
	}
	sub := graph.Subgraph{Entities: slices.DeleteFunc(entities, func(e graph.Entity) bool { return e.Hidden })}
	ids = append([]string{}, lists.Map(sub.Entities, entityID)...)
	s, err := g.Select(ctx, filter, ids...)
	if err != nil {
		return sub, err
	}
	for link, shown := range s.Links(index.Scope{Among: ids}) {
		sub.Links = append(sub.Links, s.Sketch(link, shown))
	}
	return sub, nil
}

// Analyse finds the structure of a subgraph. The same subgraph gives the same answer.
func Analyse(ctx context.Context, sub graph.Subgraph) (Structure, error) {
	entities, hubs := make(map[string]graph.Entity, len(sub.Entities)), sets.Set{}
	for _, entity := range sub.Entities {
		entities[entity.ID], hubs[entity.ID] = entity, entity.Hub()
	}
	var links []*graph.Link
	ends := sets.Set{}
	for i := range sub.Links {
		if link := &sub.Links[i]; !denied(*link) {
			links = append(links, link)
			ends.Add(link.Subject, link.Object)
		}
	}
	slices.SortFunc(links, func(a, b *graph.Link) int { return strings.Compare(a.ID, b.ID) })
	ids := sets.Sorted(ends)
	if len(ids) == 0 {
		return Structure{Importance: []Score{}, Brokers: []Score{}, Communities: []Community{}}, nil
	}

	all, actors := newNetwork(ctx, ids), newNetwork(ctx, ids)
	for _, link := range links {
		weight := 1 + math.Log(float64(max(1, link.Origins)))
		if hubs[link.Subject] || hubs[link.Object] {
			weight *= hubWeight
		} else {
			actors.join(link.Subject, link.Object, weight)
		}
		all.join(link.Subject, link.Object, weight)
	}

	ranks := centrality.PageRankSparse(bothWays{all}, 0.85, 1e-10)
	top := 0.0
	for _, rank := range ranks {
		top = max(top, rank)
	}
	s := Structure{
		Importance: scores(ids, ranks, top),
		Brokers:    scores(ids, actors.betweenness(), float64((len(ids)-1)*(len(ids)-2))),
	}
	s.Communities = communities(all, s.Importance, entities)
	return s, ctx.Err()
}

// scores scales and sorts. Rounding hides the noise of PageRank's random start.
func scores(ids []string, figures map[int64]float64, scale float64) []Score {
	list := make([]Score, 0, len(figures))
	for node, figure := range figures {
		list = append(list, Score{ids[node], math.Round(figure/scale*1e6) / 1e6})
	}
	slices.SortFunc(list, func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), strings.Compare(a.Entity, b.Entity))
	})
	return list
}

func communities(n *network, importance []Score, entities map[string]graph.Entity) []Community {
	groups := community.Modularize(n, 1, rand.NewPCG(1, 1)).Communities()
	groupOf := map[int64]int{}
	for i, group := range groups {
		for _, node := range group {
			groupOf[node.ID()] = i
		}
	}
	found := make([]Community, len(groups))
	for _, score := range importance {
		c := &found[groupOf[n.index[score.Entity]]]
		c.Members = append(c.Members, score.Entity)
	}
	found = slices.DeleteFunc(found, func(c Community) bool { return len(c.Members) == 0 })
	for i := range found {
		found[i].Name = nameOf(found[i].Members, entities)
	}
	slices.SortFunc(found, func(a, b Community) int {
		return cmp.Or(len(b.Members)-len(a.Members), strings.Compare(a.Members[0], b.Members[0]))
	})
	return found
}

// nameOf joins the names of the two main members, passing over groups and events where it can.
func nameOf(members []string, entities map[string]graph.Entity) string {
	var named, unnamed []string
	for _, id := range members {
		if entity := entities[id]; entity.Type.Named() {
			named = append(named, entity.Name)
		} else {
			unnamed = append(unnamed, entity.Name)
		}
	}
	names := slices.Concat(named, unnamed)
	return strings.Join(names[:min(2, len(names))], ", ")
}
