package report

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
)

// A timeline has the weightiest moments. A figure has at most mostDrawnMoments, whatever is asked.
const (
	mostMoments      = 20
	mostDrawnMoments = 300
)

// moment is what one quote says of one date.
type moment struct {
	date string
	// reported is set when the date is only that of the first article to tell of it.
	reported bool
	claims   []graph.Evidence
}

// moments gives each deed and step its dates, the weightiest first. A source that gives no date does not vouch for another's.
func (r *Report) moments() (all []*moment) {
	type key struct {
		date  string
		quote passage
	}
	known := map[key]*moment{}
	for _, e := range r.entries {
		if !r.selection.Listed() && (!e.deed() || e.echo) {
			continue
		}
		for _, claim := range r.datedClaims(e) {
			at := key{claim.When(), passageOf(claim)}
			if known[at] == nil {
				known[at] = &moment{date: at.date, reported: claim.Date == ""}
				all = append(all, known[at])
			}
			if m := known[at]; len(m.claims) < mostTogether {
				m.claims = append(m.claims, claim)
			}
		}
	}
	// What is known to have happened on a date counts for more than what was only written about then.
	worth := func(m *moment) float64 { return r.byID[m.claims[0].Link].weight / float64(1+2*count(m.reported)) }
	slices.SortStableFunc(all, func(a, b *moment) int { return cmp.Compare(worth(b), worth(a)) })
	return r.telling(all)
}

// telling drops the moments that have only their article's date, and say nothing by it: a step that another
// moment has, and any other deed if the articles have hardly more than one date.
func (r *Report) telling(all []*moment) []*moment {
	dates, steps := sets.Set{}, sets.Set{}
	step := func(claim graph.Evidence) string { return cases.Party(r.byID[claim.Link].Link) + string(claim.Act) }
	for _, m := range all {
		for _, claim := range m.claims {
			if dates.Add(claim.Published); !m.reported {
				steps.Add(step(claim))
			}
		}
	}
	return slices.DeleteFunc(all, func(m *moment) bool {
		news := !m.reported || r.selection.Listed()
		for _, claim := range m.claims {
			if inCase(r.byID[claim.Link]) {
				news, steps[step(claim)] = news || !steps[step(claim)], true
			} else {
				news = news || len(dates) > 2
			}
		}
		return !news
	})
}

// datedClaims has a link's best claim for each act and date. An act that no quote dates has its first report.
func (r *Report) datedClaims(e *entry) (dated []graph.Evidence) {
	var undated []graph.Evidence
	for _, claim := range e.Claims {
		if e.Predicate == graph.InvolvedIn && !inCase(e) {
			claim.Date = cmp.Or(claim.Date, r.index.Entity(e.Object).Date)
		}
		switch {
		case denial(claim) != (e.Status == graph.StatusDenied), claim.When() == "":
		case claim.Date == "":
			undated = append(undated, claim)
		case !slices.ContainsFunc(dated, func(other graph.Evidence) bool {
			return other.Act == claim.Act && (strings.HasPrefix(other.Date, claim.Date) || strings.HasPrefix(claim.Date, other.Date))
		}):
			dated = append(dated, claim)
		}
	}
	slices.SortStableFunc(undated, func(a, b graph.Evidence) int { return strings.Compare(a.Published, b.Published) })
	for _, claim := range undated {
		if !slices.ContainsFunc(dated, func(other graph.Evidence) bool { return other.Act == claim.Act || claim.Act == "" }) {
			dated = append(dated, claim)
		}
	}
	return dated
}

// inOrder keeps so many moments, and sorts them by date. It gives all their claims too.
func inOrder(moments []*moment, most int) (kept []*moment, claims []graph.Evidence) {
	kept = slices.SortedStableFunc(slices.Values(moments[:min(len(moments), most)]), func(a, b *moment) int { return strings.Compare(a.date, b.date) })
	for _, m := range kept {
		claims = append(claims, m.claims...)
	}
	return kept, claims
}

func (w *writing) timeline() {
	all := w.moments()
	const linesAMoment = 6
	most := w.most(min(mostMoments, max(mostMoments/4, int((timelineEnd*linesAPage-w.spent)/linesAMoment))))
	if len(all) == 0 {
		return
	}
	w.heading("Timeline", "A date is the one that the quote gives. “Reported” marks that of the first article, where no quote gives one.")
	w.put(Block{Kind: Table, Columns: []Column{{"Date", 0.2}, {"What", 0.8}}})
	kept, shown := inOrder(all, most)
	for _, m := range kept {
		said := stopped(append(w.reading(m.claims, Plain), w.cite(m.claims...)...))
		w.addRow(text(Plain, dateOf(m.claims[0].Date, m.date)), sentences(said, w.against(m.claims, shown, w.cite)))
	}
	w.cut(len(all)-min(len(all), most), "date")
}

// timelineFigure draws the weightiest moments, or all that fit a poster.
func (r *Report) timelineFigure(standalone bool) drawn {
	all, most := r.moments(), mostMoments
	switch {
	case !standalone:
		most /= 2
	case r.selection.Everything || r.selection.Listed():
		most = mostDrawnMoments
	}
	d, k := drawn{links: sets.Set{}}, r.newKey(standalone)
	var moments []figure.Moment
	var entries []*entry
	kept, shown := inOrder(all, most)
	for _, m := range kept {
		link := figure.Link{Link: r.byID[m.claims[0].Link].Link, Sentence: english.Stop(unstyled(r.reading(m.claims, Plain))), Citation: k.number(m.claims[0])}
		moments = append(moments, figure.Moment{Link: link, Date: m.date, Reported: m.reported, Against: unstyled(r.against(m.claims, shown, uncited))})
		for _, e := range r.entriesOf(m.claims) {
			entries, d.links[e.ID] = append(entries, e), true
		}
	}
	if len(moments) < len(all) {
		d.caption = "The figure shows the weightiest " + english.Number(float64(len(moments))) + " of " + english.Count(len(all), "dated entry") + "."
	}
	d.picture = figure.DrawTimeline(r.frame(k, d.caption, entries), moments)
	return d
}
