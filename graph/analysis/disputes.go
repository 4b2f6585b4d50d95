package analysis

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/first"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/index"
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
	mirror := index.MirrorOf(sub)
	disputes, _ := rankDisputes(mirror.Selection, 0, len(sub.Links)+1, func(link *index.Link) string { return mirror.Link(link).ID })
	return append([]Dispute{}, disputes...)
}

// weigh needs only the counts of the two sides.
func (d *Dispute) weigh(byParty, deed bool, gravity, confidence float64) {
	asserted, denied := float64(max(1, d.Asserted.Origins)), float64(max(1, d.Denied.Origins))
	hearsay := 2*d.Asserted.Unattributed < d.Asserted.Origins
	d.Real = byParty || (deed || hearsay) && asserted < 10*denied || denied > 1 && asserted < 4*denied
	d.heat = gravity * (1 + math.Log(min(asserted, denied)) + math.Log(asserted+denied)/2) * confidence
	if byParty {
		d.heat *= 1.5
	}
}

func byHeat(a, b *Dispute) int {
	return cmp.Or(before(a.Real, b.Real), cmp.Compare(b.heat, a.heat), strings.Compare(a.Link, b.Link))
}

// PageOfDisputes gives limit of the disputes that ListDisputes would with no bound on their number, after skipping
// some, and how many there are. It ranks them in the index, and words only those on the page.
func PageOfDisputes(ctx context.Context, g *derive.Graph, filter graph.Filter, skip, limit int) (page []Dispute, total int, err error) {
	if len(filter.Statuses) > 0 && !slices.Contains(filter.Statuses, graph.StatusContested) {
		return nil, 0, nil
	}
	filter.Statuses = []graph.Status{graph.StatusContested}
	s, err := g.Select(ctx, filter)
	if err != nil {
		return nil, 0, err
	}
	page, total = rankDisputes(s, skip, limit, func(link *index.Link) string { return link.ID.String() })
	return page, total, nil
}

func rankDisputes(s *index.Selection, skip, limit int, idOf func(*index.Link) string) (page []Dispute, total int) {
	type ranked struct {
		Dispute
		link *index.Link
	}
	scale, best := weight.NewScale(s), first.New(skip+limit, func(a, b *ranked) int { return byHeat(&a.Dispute, &b.Dispute) })
	for link, shown := range s.Links(index.Scope{}) {
		assertions, denials := index.Sides(shown)
		if len(assertions) == 0 || len(denials) == 0 {
			continue
		}
		d, figures := ranked{Dispute{Link: idOf(link), Asserted: sideOf(s, assertions, false), Denied: sideOf(s, denials, false)}, link}, s.Figures(link, shown)
		byParty := slices.ContainsFunc(denials, func(c index.Claim) bool { return c.Source == link.Subject || c.Source == link.Object })
		nature := scale.Nature(figures.Kind)
		d.weigh(byParty, nature.Deed, nature.Gravity, figures.Confidence)
		best.Add(&d)
	}
	for _, d := range best.From(skip) {
		assertions, denials := index.Sides(s.Show(d.link))
		d.Asserted, d.Denied = sideOf(s, assertions, true), sideOf(s, denials, true)
		page = append(page, d.Dispute)
	}
	return page, best.Total
}

// sideOf has the speakers and the text only if they are wanted.
func sideOf(s *index.Selection, claims []index.Claim, worded bool) Side {
	side := Side{Origins: s.Origins(claims), Speakers: []Speaker{}}
	origins := s.Trace(claims)
	reported := func(i int) bool { return origins[i] != index.Analyst }
	side.Unattributed = side.Origins
	credited := s.Scratch()
	for i := range claims {
		if claims[i].Source != 0 && credited.Add(origins[i]) && reported(i) {
			side.Unattributed--
		}
	}
	if !worded {
		return side
	}
	said, reports, seen := map[int32]int{}, map[int32]int{}, map[[2]int32]bool{}
	for i, claim := range claims {
		if said[claim.Source]++; !seen[[2]int32{claim.Source, origins[i]}] && reported(i) {
			seen[[2]int32{claim.Source, origins[i]}] = true
			reports[claim.Source]++
		}
	}
	delete(said, 0)
	for _, source := range slices.SortedFunc(maps.Keys(said), func(a, b int32) int {
		return cmp.Or(reports[b]-reports[a], said[b]-said[a], strings.Compare(s.EntityID(a), s.EntityID(b)))
	}) {
		side.Speakers = append(side.Speakers, Speaker{s.EntityID(source), reports[source]})
	}
	return side.worded(s.Entity)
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

func (s Side) worded(names wording.Names) Side {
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
