package report

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// background is a table of posts, seats and ties, a row for each subject. Those of the cast come first.
func (w *writing) background() {
	rank := map[string]int{}
	for i, e := range slices.Backward(w.entries) {
		if w.found[e.ID] || w.tabled[e.ID] {
			rank[e.Subject], rank[e.Object] = i-len(w.entries), i-len(w.entries)
		}
	}
	var subjects []string
	bySubject := map[string][]*entry{}
	for _, e := range w.entries {
		if !e.deed() && !e.echo && !w.found[e.ID] {
			if bySubject[e.Subject] == nil {
				subjects = append(subjects, e.Subject)
			}
			bySubject[e.Subject] = append(bySubject[e.Subject], e)
		}
	}
	slices.SortStableFunc(subjects, func(a, b string) int { return rank[a] - rank[b] })
	headed, left := false, 0
	for _, subject := range subjects {
		var ties []Span
		for i, e := range bySubject[subject] {
			if !w.drawn[e.ID] && (!w.room(backgroundEnd) || i >= w.most(mostTies)) {
				left++
				continue
			}
			ties = sentences(ties, w.tie(e))
		}
		if ties == nil {
			continue
		}
		if !headed {
			w.heading("Background", "Posts, seats and ties. Only those marked "+figure.ConfirmedSign+" have been confirmed.")
			w.put(Block{Kind: Table, Columns: []Column{{"Name", 0.28}, {"As read", 0.72}}})
		}
		headed = true
		w.addRow(text(Strong, w.index.Entity(subject).Name), ties)
	}
	w.cut(left, "background link")
}

// mostTies is how many links a row of the background has.
const mostTies = 6

// tie is what follows the subject's name, after the stance of the quote that it cites.
func (w *writing) tie(e *entry) []Span {
	best, style := e.Claims[0], Plain
	if denial(best) {
		style = Dispute
	}
	words := wording.OfClaim(best, w.index.Entity)
	phrase := english.Joined(" ", words.Phrase, words.Object)
	if best.Post != "" {
		phrase += " (as " + best.Post + ")"
	}
	if best.Review.ByAnalyst() {
		phrase += " " + figure.ConfirmedSign
	}
	spans := append(text(style, english.Capital(wording.Label(graph.Status(best.Stance), phrase))), w.cite(best)...)
	return sentences(stopped(spans), w.against(e.Claims[:1], nil, w.cite))
}
