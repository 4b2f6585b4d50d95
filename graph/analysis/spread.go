package analysis

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/derive"
)

// AppearanceKind is the part that an article has in the spread of a claim.
type AppearanceKind string

// The kinds of appearance. No report is First unless it is known to come before the other originals.
const (
	First       AppearanceKind = "first"
	Independent AppearanceKind = "independent"
	Repeat      AppearanceKind = "repeat"
	Denial      AppearanceKind = "denial"
)

// Appearance is one article's assertions of a link, or its denials.
type Appearance struct {
	Kind     AppearanceKind `json:"kind"`
	Document string         `json:"document"`
	// Date is the article's.
	Date string `json:"date,omitempty"`
	// Repeats is the document that it repeats, and Credit the outlet that it credits.
	Repeats string `json:"repeats,omitempty"`
	Credit  string `json:"credit,omitempty"`
	// Sources and Claims are ids.
	Sources []string `json:"sources"`
	Claims  []string `json:"claims"`
}

// SpreadOf gives the Spread of a link under a filter, and the link with its claims and what they cite.
func SpreadOf(ctx context.Context, g *derive.Graph, id string, filter graph.Filter) ([]Appearance, graph.Subgraph, error) {
	sub, err := Cite(ctx, g, []string{id}, nil, filter)
	if err != nil {
		return nil, sub, err
	}
	if len(sub.Links) == 0 {
		// It is unknown, which is an error, or all its claims are rejected or filtered out.
		if sub, err = g.Link(ctx, id, filter, derive.Page{Limit: 1}); err != nil {
			return nil, sub, err
		}
		sub.Links[0].Claims = nil
	}
	return Spread(sub.Links[0]), sub, nil
}

// Spread tells where a link first appeared, who repeated it, and when it was denied: by date, the undated last.
func Spread(link graph.Link) []Appearance {
	assertions, denials := claims.Sides(link.Claims)
	all := slices.Concat(appearances(assertions), appearances(denials))
	kinds := []AppearanceKind{Independent, Repeat, Denial}
	slices.SortFunc(all, func(a, b Appearance) int {
		return cmp.Or(before(a.Date != "", b.Date != ""), strings.Compare(a.Date, b.Date),
			slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), strings.Compare(a.Document, b.Document))
	})
	var originals []*Appearance
	for i := range all {
		if all[i].Kind == Independent {
			originals = append(originals, &all[i])
		}
	}
	if len(originals) == 1 || len(originals) > 1 && originals[len(originals)-1].Date != "" && !strings.HasPrefix(originals[1].Date, originals[0].Date) {
		originals[0].Kind = First
	}
	return append([]Appearance{}, all...)
}

func appearances(side []graph.Evidence) (all []Appearance) {
	byDocument := map[string][]graph.Evidence{}
	for _, claim := range side {
		byDocument[claim.Document] = append(byDocument[claim.Document], claim)
	}
	for document, made := range byDocument {
		a := Appearance{Kind: Independent, Document: document, Date: made[0].Published, Sources: claims.Distinct(made, claims.Source), Claims: claims.IDs(made)}
		for _, claim := range made {
			a.Credit = cmp.Or(a.Credit, claim.Credit)
			if claim.Repeats != document {
				a.Repeats = cmp.Or(a.Repeats, claim.Repeats)
			}
		}
		switch {
		case made[0].Stance == graph.Denied:
			a.Kind = Denial
		case a.Repeats != "", a.Credit != "" && a.Credit != made[0].Outlet:
			a.Kind = Repeat
		}
		all = append(all, a)
	}
	return all
}
