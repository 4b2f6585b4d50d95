package report

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// The timeline is sorted in memory, so it has only so many claims, and articles only when they are few.
const (
	mostMoments  = 1000
	mostArticles = 30
)

// moment is what a link's claims say of one date.
type moment struct {
	Date    string
	Account wording.Account
	// Asserting and Denying index the link's citations.
	Asserting, Denying []int
}

// momentsOf words a link anew for each date, as a source that gives no date does not vouch for another's.
// Every denial goes with each.
func (r *Report) momentsOf(link graph.Link, citationOf map[string]int) (moments []moment) {
	event := ""
	if link.Predicate == graph.InvolvedIn {
		event = r.index.Entity(link.Object).Date
	}
	byDate := map[string][]graph.Evidence{}
	var denials []graph.Evidence
	for _, claim := range link.Claims {
		date := cmp.Or(claim.Date, event)
		if claim.Stance == graph.Denied {
			denials = append(denials, claim)
		}
		if date != "" && (claim.Stance == graph.Denied) == (link.Status == graph.StatusDenied) {
			byDate[date] = append(byDate[date], claim)
		}
	}
	for _, date := range sets.Sorted(byDate) {
		if r.moments++; r.moments > mostMoments {
			continue
		}
		dated := link
		if dated.Claims = byDate[date]; link.Status != graph.StatusDenied {
			dated.Claims = append(dated.Claims, denials...)
		}
		m := moment{Date: date, Account: wording.Tell(dated, r.index.Entity)}
		for _, claim := range dated.Claims {
			if claim.Stance == graph.Denied {
				m.Denying = append(m.Denying, citationOf[claim.ID])
			} else {
				m.Asserting = append(m.Asserting, citationOf[claim.ID])
			}
		}
		moments = append(moments, m)
	}
	return moments
}

type dated struct {
	date  string
	spans []Span
}

func (n numbered) dated() (entries []dated) {
	numbers := func(indexes []int) (numbers []int) {
		for _, i := range indexes {
			numbers = append(numbers, n.numbers[i])
		}
		return numbers
	}
	for _, m := range n.Moments {
		entries = append(entries, dated{m.Date, sentence(m.Account, numbers(m.Asserting), numbers(m.Denying))})
	}
	return entries
}

func (w *writing) timeline() {
	if len(w.cited) <= mostArticles {
		for _, id := range sets.Sorted(w.cited) {
			if d := w.document(id); d.Date != "" {
				w.dated = append(w.dated, dated{d.Date, text(Quiet, stop("Published: "+joined(", ", titleOf(d), plain.Inline(d.Outlet))))})
			}
		}
	}
	remark := "A link's date is the one that its article gives for what happened."
	switch {
	case w.moments == 0:
		remark = "No quote here gives a date for what it describes."
	case w.moments > mostMoments:
		remark += " These are the strongest " + english.Count(mostMoments, "entry") + "; " + english.Count(w.moments-mostMoments, "other") + " did not fit."
	}
	w.section("Timeline", remark)
	slices.SortStableFunc(w.dated, func(a, b dated) int { return cmp.Compare(a.date, b.date) })
	for _, entry := range w.dated {
		w.put(Block{Kind: Dated, Label: plain.Line(english.Date(entry.date)), Spans: entry.spans})
	}
}
