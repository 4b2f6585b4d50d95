package assistant

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/questions"
	"hearsay/graph/wording"
)

type entity struct {
	ID       string           `json:"id"`
	Name     string           `json:"name"`
	Type     graph.EntityType `json:"type"`
	Aliases  []string         `json:"aliases,omitempty"`
	Articles int              `json:"articles"`
	Links    int              `json:"links"`
}

func entities(all []graph.Entity) []entity {
	brief := make([]entity, len(all))
	for i, e := range all {
		brief[i] = entity{e.ID, e.Name, e.Type, e.Aliases, e.Documents, e.Links}
	}
	return brief
}

type link struct {
	ID       string         `json:"id"`
	Kind     questions.Kind `json:"kind,omitempty" jsonschema:"its part in an answer: answer, step, denied or related"`
	Sentence string         `json:"sentence"`
	Status   graph.Status   `json:"status"`
	Origins  int            `json:"origins" jsonschema:"how many independent reports assert it"`
	Replies  []string       `json:"replies,omitempty" jsonschema:"the party's denial or acquittal, to be given with the link"`

	Claims     []questions.Citation `json:"claims"`
	MoreClaims int                  `json:"moreClaims,omitempty" jsonschema:"how many claims are left out; the evidence tool gives more"`
}

// links words a subgraph that has its claims, with up to so many quotes for each link.
func (t tools) links(ctx context.Context, sub graph.Subgraph, quotes int) ([]link, error) {
	answers, err := cases.Answers(ctx, t.asker.Graph, sub.Links)
	names, all := wording.NamesIn(sub), make([]link, len(sub.Links))
	for i, l := range sub.Links {
		cited := questions.Cite(l.Claims, sub, quotes)
		all[i] = link{ID: l.ID, Sentence: wording.OfLink(l, names).Sentence, Status: l.Status, Origins: l.Origins, Claims: cited, MoreClaims: len(l.Claims) - len(cited)}
		for _, answer := range answers[l.ID] {
			all[i].Replies = append(all[i].Replies, names(cases.Party(l)).Name+" "+answer.Phrase)
		}
	}
	return all, err
}

// evidenced is links for a subgraph that lacks its claims.
func (t tools) evidenced(ctx context.Context, sub graph.Subgraph, quotes int) ([]link, error) {
	sub, err := t.asker.Graph.WithEvidence(ctx, sub, graph.Filter{})
	if err != nil {
		return nil, err
	}
	return t.links(ctx, sub, quotes)
}
