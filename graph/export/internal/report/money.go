package report

import (
	"cmp"
	"slices"

	"hearsay/graph/analysis/money"
)

// money lists the sums and stakes that have a figure, the largest first.
func (w *writing) money() {
	sums := slices.DeleteFunc(money.Sums(w.subgraph(w.entries)), func(sum money.Sum) bool { return sum.Figure == "" })
	// When not all fit, those of the weightiest links come before the largest.
	if most := w.most(mostSums); len(sums) > most {
		slices.SortStableFunc(sums, func(a, b money.Sum) int { return cmp.Compare(w.byID[b.Link].weight, w.byID[a.Link].weight) })
		money.Sort(sums[:most], money.ByAmount)
	}
	told := 0
	for _, sum := range sums {
		if !w.room(moneyEnd) || told == w.most(mostSums) {
			break
		}
		if told++; told == 1 {
			w.heading("Money", "Sums are as the articles give them. They are not added up, as two articles may report one payment.")
			w.put(Block{Kind: Table, Columns: []Column{{"Sum", 0.18}, {"What", 0.67}, {"Date", 0.15}}})
		}
		best := w.bestOf(sum.Claims)[:1]
		said := stopped(append(w.reading(best, Plain), w.cite(best...)...))
		w.addRow(text(Strong, sum.Figure), sentences(said, w.against(best, nil, w.cite)), text(Plain, dateOf(best[0].Date, best[0].Published)))
		w.tabled.Add(sum.Link)
	}
	w.cut(len(sums)-told, "sum")
}

const mostSums = 25
