package export

import (
	"cmp"
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// Outlook is what a request would export.
type Outlook struct {
	Title string `json:"title"`
	// Entities leaves out those that are there only as sources.
	Entities  int `json:"entities"`
	Links     int `json:"links"`
	Confirmed int `json:"confirmed"`
	// Unchecked has the links that tell of wrongdoing by a named person in a claim that nobody has confirmed,
	// with only those claims. It holds the 50 most harmful, and its Total counts them all.
	Unchecked graph.Subgraph `json:"unchecked"`
}

const mostUnchecked = 50

// Preview says what Write would export, so that the analyst can check it first.
func Preview(ctx context.Context, g *derive.Graph, request Request) (outlook Outlook, err error) {
	err = g.Snapshot(ctx, func(g *derive.Graph) error {
		chosen, err := selection.Choose(ctx, g, request.choice())
		if err != nil {
			return err
		}
		index, err := chosen.Index()
		if err != nil {
			return err
		}
		outlook = Outlook{Title: chosen.Title, Entities: index.Actors()}
		unchecked := []graph.Link{}
		harm := func(link graph.Link) float64 { return weight.Harm(link, index.Entity) }
		err = chosen.Links(func(link graph.Link) error {
			if outlook.Links++; link.Confirmed {
				outlook.Confirmed++
			}
			link.Claims = slices.DeleteFunc(slices.Clone(link.Claims), func(claim graph.Evidence) bool { return !harmful(claim, index.Entity) })
			if len(link.Claims) > 0 {
				outlook.Unchecked.Total++
				unchecked = append(unchecked, link)
				slices.SortStableFunc(unchecked, func(a, b graph.Link) int { return cmp.Compare(harm(b), harm(a)) })
				unchecked = unchecked[:min(len(unchecked), mostUnchecked)]
			}
			return nil
		})
		if err != nil {
			return err
		}
		outlook.Unchecked.Links = unchecked
		return lookUp(ctx, g, index, &outlook.Unchecked)
	})
	return outlook, err
}

func harmful(claim graph.Evidence, names wording.Names) bool {
	act, _ := claim.Predicate.Act(claim.Act)
	tookBribe := claim.Act == graph.ActBribed && names(claim.Object).Type == graph.Person
	return claim.Review == "" && claim.Stance != graph.Denied && !act.Answer && (tookBribe || names(wording.Alone(claim).Wrongdoer()).Type == graph.Person)
}

// lookUp adds the entities and documents that a subgraph's links name.
func lookUp(ctx context.Context, g *derive.Graph, index *selection.Index, sub *graph.Subgraph) (err error) {
	var uses selection.Uses
	for _, link := range sub.Links {
		uses.Add(link)
	}
	for _, id := range sets.Sorted(uses.Documents) {
		sub.Documents = append(sub.Documents, index.Document(id))
	}
	ends, err := g.Entities(ctx, sets.Sorted(uses.Ends))
	if err != nil {
		return err
	}
	sub.Entities = append([]graph.Entity{}, ends...)
	sub.Sources, err = g.Entities(ctx, slices.DeleteFunc(sets.Sorted(uses.Sources), func(id string) bool { return uses.Ends[id] }))
	return err
}
