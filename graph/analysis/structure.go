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

// Analyse finds the structure of a subgraph. The same subgraph gives the same answer.
func Analyse(ctx context.Context, sub graph.Subgraph) (Structure, error) {
	entities := make(map[string]graph.Entity, len(sub.Entities))
	for _, entity := range sub.Entities {
		entities[entity.ID] = entity
	}
	links := slices.DeleteFunc(slices.Clone(sub.Links), denied)
	slices.SortFunc(links, func(a, b graph.Link) int { return strings.Compare(a.ID, b.ID) })
	var ids []string
	for _, link := range links {
		ids = append(ids, link.Subject, link.Object)
	}
	if len(ids) == 0 {
		return Structure{Importance: []Score{}, Brokers: []Score{}, Communities: []Community{}}, nil
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)

	all, actors := newNetwork(ctx, ids), newNetwork(ctx, ids)
	for _, link := range links {
		weight := 1 + math.Log(float64(max(1, link.Origins)))
		if entities[link.Subject].Hub() || entities[link.Object].Hub() {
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
