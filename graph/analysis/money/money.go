// Package money lists payments, stakes, losses and penalties, and follows them from payer to payee.
// It never adds amounts up, since two articles may report one payment, and converts no currency.
package money

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/wording"
)

// Kind is the way in which money joins two entities.
type Kind string

// The kinds of sum.
const (
	Payment Kind = "payment"
	Stake   Kind = "stake"   // a holding or a purchase
	Loss    Kind = "loss"    // to fraud or theft
	Penalty Kind = "penalty" // a fine or a settlement
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Payment, Stake, Loss, Penalty} }

// Sum is one amount or share of a link, or a link that gives neither.
type Sum struct {
	ID   string `json:"id"`
	Kind Kind   `json:"kind"`
	Link string `json:"link"`
	// From paid or lost it, or holds the stake. To got it, or is what is held. A penalty goes to who imposed it, or to the case.
	From string `json:"from"`
	To   string `json:"to"`
	// Phrase reads between the link's subject and object, and Sentence has both after the status.
	Phrase   string       `json:"phrase"`
	Sentence string       `json:"sentence"`
	Act      graph.Act    `json:"act,omitempty"`
	Amount   graph.Amount `json:"amount,omitzero"`
	Share    float64      `json:"share,omitempty"`
	// Figure is the amount and the share in words.
	Figure  string       `json:"figure,omitempty"`
	Date    string       `json:"date,omitempty"`
	Status  graph.Status `json:"status"`
	Origins int          `json:"origins"`
	// Claims are ids, the best first.
	Claims []string `json:"claims"`
	// On a trail, Step counts from 1 at the start, and After is the id of the sum that leads to this one.
	Step  int    `json:"step,omitempty"`
	After string `json:"after,omitempty"`
}

var penalties = []graph.Act{graph.ActFined, graph.ActSentenced, graph.ActSettled}

// kindOf is the kind of sum that links of a predicate may hold, or empty.
func kindOf(d graph.Definition) Kind {
	switch {
	case d.Predicate == graph.Owns:
		return Stake
	case d.Family == graph.Money && d.Victim:
		return Loss
	case d.Family == graph.Money:
		return Payment
	case slices.ContainsFunc(d.Acts, func(act graph.ActDefinition) bool { return slices.Contains(penalties, act.Act) }):
		return Penalty
	}
	return ""
}

// Sums lists the sums of a subgraph that has its claims, the largest first.
func Sums(sub graph.Subgraph) []Sum {
	names, sums := wording.NamesIn(sub), []Sum{}
	for _, link := range sub.Links {
		kind := kindOf(link.Predicate.Definition())
		if kind == "" {
			continue
		}
		for _, made := range byFigure(link.Claims, kind) {
			sums = append(sums, newSum(link, kind, made, names))
		}
	}
	Sort(sums, ByAmount)
	return sums
}

type figure struct {
	value    float64
	currency string
	share    float64
}

func (f figure) digest() string { return graph.Digest(fmt.Sprint(f))[:8] }

func figureOf(claim graph.Evidence) figure {
	return figure{claim.Amount.Value, claim.Amount.Currency, claim.Share}
}

// byFigure groups a link's assertions by their amount and share. Those with neither make a group only if
// no other does. A denial stands against each group, unless it names the figure of one.
func byFigure(all []graph.Evidence, kind Kind) (groups [][]graph.Evidence) {
	if kind == Penalty {
		all = slices.DeleteFunc(slices.Clone(all), func(claim graph.Evidence) bool {
			return !slices.Contains(penalties, claim.Act) || claim.Amount.IsZero() && claim.Stance != graph.Denied
		})
	}
	assertions, denials := claims.Sides(all)
	place := map[figure]int{}
	for _, claim := range assertions {
		if f := figureOf(claim); f != (figure{}) {
			if _, known := place[f]; !known {
				place[f], groups = len(groups), append(groups, nil)
			}
			groups[place[f]] = append(groups[place[f]], claim)
		}
	}
	if groups == nil && kind != Penalty && len(all) > 0 {
		return [][]graph.Evidence{all}
	}
	for _, denial := range denials {
		named, known := place[figureOf(denial)]
		for i := range groups {
			if !known || i == named {
				groups[i] = append(groups[i], denial)
			}
		}
	}
	return groups
}

func newSum(link graph.Link, kind Kind, made []graph.Evidence, names wording.Names) Sum {
	assertions, _ := claims.Sides(made)
	best := claims.Best(made)[0]
	s := Sum{
		Kind: kind, Link: link.ID, From: link.Subject, To: link.Object, Amount: best.Amount, Share: best.Share,
		Date: claims.Earliest(assertions, claims.Date), Status: claims.Status(made), Origins: claims.Origins(assertions), Claims: claims.IDs(made),
	}
	s.ID = link.ID + "-" + figureOf(best).digest()
	if kind == Loss || kind == Penalty && link.Predicate != graph.InvolvedIn {
		s.From, s.To = s.To, s.From
	}
	told := wording.Alone(best)
	told.Status, told.Acts, told.Matters = s.Status, nil, nil
	for _, act := range link.Predicate.Acts() {
		if of := slices.DeleteFunc(slices.Clone(made), func(claim graph.Evidence) bool { return claim.Act != act }); len(of) > 0 {
			told.Acts, s.Act = append(told.Acts, graph.LinkAct{Act: act, Status: claims.Status(of)}), cmp.Or(best.Act, s.Act, act)
		}
	}
	words := wording.OfLink(told, names)
	s.Phrase, s.Sentence, s.Figure = words.Phrase, words.Sentence, wording.Figures(told.Amounts, told.Shares)
	return s
}

// Order is what sums are sorted by, the largest or the latest first.
type Order string

// The orders.
const (
	ByAmount Order = "amount"
	ByShare  Order = "share"
	ByDate   Order = "date"
)

// Orders lists every order.
func Orders() []Order { return []Order{ByAmount, ByShare, ByDate} }

// Sort puts sums in an order.
func Sort(sums []Sum, order Order) {
	slices.SortFunc(sums, func(a, b Sum) int { return cmp.Or(order.compare(a.rank(), b.rank()), strings.Compare(a.ID, b.ID)) })
}

// rank is what places a sum in an order.
type rank struct {
	figure
	origins int
	date    index.Day
}

func (s *Sum) rank() rank {
	return rank{figure{s.Amount.Value, s.Amount.Currency, s.Share}, s.Origins, index.DayOf(s.Date)}
}

func (o Order) compare(a, b rank) int {
	amount, share, date := cmp.Compare(b.value, a.value), cmp.Compare(b.share, a.share), cmp.Compare(b.date, a.date)
	first := amount
	switch o {
	case ByShare:
		first = share
	case ByDate:
		first = date
	}
	return cmp.Or(first, amount, share, b.origins-a.origins, date)
}

func ofKinds(kinds []Kind) func(graph.Definition) bool {
	return func(d graph.Definition) bool { return slices.Contains(kinds, kindOf(d)) }
}

// passing drops the other sums of a link that a filter's amounts let through whole.
func passing(sums []Sum, filter graph.Filter) []Sum {
	return slices.DeleteFunc(sums, func(s Sum) bool { return !analysis.HasAmount(filter, s.Amount) })
}

// List finds the sums of some kinds, or of all, that pass a filter: those of one entity, or for "" of all. The largest come first.
func List(ctx context.Context, g *derive.Graph, entity string, kinds []Kind, filter graph.Filter) (sums []Sum, complete bool, err error) {
	if len(kinds) == 0 {
		kinds = Kinds()
	}
	sub, complete, err := analysis.Gather(ctx, g, entity, filter, ofKinds(kinds))
	return passing(Sums(sub), filter), complete, err
}
