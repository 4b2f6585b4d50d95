package analysis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// Dispute is a contested link, with who stands on each side.
type Dispute struct {
	Link string `json:"link"`
	// Real is false for a stray denial: an outsider's, of background that reporters state, or of what many times more reports assert.
	Real     bool `json:"real"`
	Asserted Side `json:"asserted"`
	Denied   Side `json:"denied"`

	heat float64
}

// Side is who asserts a link, or who denies it.
type Side struct {
	Origins int `json:"origins"`
	// Unattributed counts the origins that credit nobody.
	Unattributed int `json:"unattributed"`
	// Speakers have the most origins first.
	Speakers []Speaker `json:"speakers"`
	// Text credits a speaker with their own origins alone: "75 origins, one of them Ana Ruiz".
	Text string `json:"text"`
}

// Speaker is a source, by id, and the number of independent reports that credit it.
type Speaker struct {
	Entity  string `json:"entity"`
	Origins int    `json:"origins"`
}

// ListDisputes finds the disputes among the links that pass a filter. complete is as for Survey.
func ListDisputes(ctx context.Context, g *derive.Graph, filter graph.Filter) (disputes []Dispute, complete bool, err error) {
	if len(filter.Statuses) > 0 && !slices.Contains(filter.Statuses, graph.StatusContested) {
		return nil, true, nil
	}
	filter.Statuses = []graph.Status{graph.StatusContested}
	sub, complete, err := Survey(ctx, g, filter)
	return Disputes(sub), complete, err
}

// Disputes lists the contested links of a subgraph that has its claims: the real ones first, and the gravest and most even first among them.
func Disputes(sub graph.Subgraph) []Dispute {
	names, disputes := wording.NamesIn(sub), []Dispute{}
	for _, link := range sub.Links {
		assertions, denials := claims.Sides(link.Claims)
		if len(assertions) == 0 || len(denials) == 0 {
			continue
		}
		d := Dispute{Link: link.ID, Asserted: sideOf(assertions, names), Denied: sideOf(denials, names)}
		asserted, denied := float64(max(1, d.Asserted.Origins)), float64(max(1, d.Denied.Origins))
		byParty := slices.ContainsFunc(d.Denied.Speakers, func(s Speaker) bool { return s.Entity == link.Subject || s.Entity == link.Object })
		hearsay := 2*d.Asserted.Unattributed < d.Asserted.Origins
		d.Real = byParty || (weight.Deed(link) || hearsay) && asserted < 10*denied || denied > 1 && asserted < 4*denied
		d.heat = weight.Gravity(link) * (1 + math.Log(min(asserted, denied)) + math.Log(asserted+denied)/2) * link.Confidence
		if byParty {
			d.heat *= 1.5
		}
		disputes = append(disputes, d)
	}
	slices.SortFunc(disputes, func(a, b Dispute) int {
		return cmp.Or(before(a.Real, b.Real), cmp.Compare(b.heat, a.heat), strings.Compare(a.Link, b.Link))
	})
	return disputes
}

// before orders what has a property before what lacks it.
func before(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func sideOf(side []graph.Evidence, names wording.Names) Side {
	bySource, credited := map[string][]graph.Evidence{}, []graph.Evidence{}
	for _, claim := range side {
		if claim.Source != nil {
			bySource[*claim.Source], credited = append(bySource[*claim.Source], claim), append(credited, claim)
		}
	}
	s := Side{Origins: claims.Origins(side), Speakers: []Speaker{}}
	s.Unattributed = s.Origins - claims.Origins(credited)
	for _, id := range claims.Distinct(credited, claims.Source) {
		s.Speakers = append(s.Speakers, Speaker{id, claims.Origins(bySource[id])})
	}
	slices.SortStableFunc(s.Speakers, func(a, b Speaker) int { return b.Origins - a.Origins })

	var speakers []string
	for _, speaker := range s.Speakers {
		speakers = append(speakers, wording.Name(names(speaker.Entity)))
	}
	origins, who := english.Count(s.Origins, "origin"), english.List(speakers, "other source")
	switch {
	case s.Origins == 0:
		s.Text = "the analyst"
	case len(speakers) == 0:
		s.Text = origins + ", crediting nobody"
	case s.Unattributed == 0:
		s.Text = origins + ", crediting " + who
	default:
		s.Text = fmt.Sprintf("%s, %s of them crediting %s", origins, strings.Fields(english.Count(s.Origins-s.Unattributed, "origin"))[0], who)
	}
	s.Text = english.Capital(s.Text)
	return s
}
