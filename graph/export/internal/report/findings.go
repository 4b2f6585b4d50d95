package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/internal/sets"
)

const (
	// The first page has as many findings as fit, within these bounds.
	fewestMain, mostMain = 2, 7
	// mostTogether is how many links one quote may stand for.
	mostTogether = 6
)

// finding is a quote, and the links that it is the evidence for. claims has one for each of them.
type finding struct {
	entries []*entry
	claims  []graph.Evidence
	// alike are other links that say much the same of an unnamed group: "five scientists" and "Iranian scientists".
	alike []*entry
}

// candidates lists the links that may lead a finding. Each further one of a pair, or of a party's cases, counts for less.
func (w *writing) candidates(wanted func(*entry) bool) (found []*entry) {
	seen, worth := map[string]int{}, map[*entry]float64{}
	for _, e := range w.entries {
		if w.selection.Brought[e.ID] || !wanted(e) {
			continue
		}
		key := cmp.Or(cases.Party(e.Link), min(e.Subject, e.Object)+max(e.Subject, e.Object))
		seen[key]++
		found, worth[e] = append(found, e), e.weight/math.Sqrt(float64(seen[key]))
	}
	if !w.selection.Listed() {
		slices.SortStableFunc(found, func(a, b *entry) int { return cmp.Compare(worth[b], worth[a]) })
	}
	return found
}

// gather gives a link's best quote, with the other links of its ends that the same quote tells of.
func (w *writing) gather(lead *entry, among []*entry) finding {
	f := finding{entries: []*entry{lead}, claims: []graph.Evidence{lead.Claims[0]}}
	for _, e := range among {
		shares := e.Subject == lead.Subject || e.Object == lead.Object || e.Subject == lead.Object || e.Object == lead.Subject
		if !shares || e == lead || w.found[e.ID] || e.Confirmed || lead.Confirmed || len(f.entries) == mostTogether {
			continue
		}
		i := slices.IndexFunc(e.Claims, func(claim graph.Evidence) bool {
			return passageOf(claim) == passageOf(lead.Claims[0]) && denial(claim) == (e.Status == graph.StatusDenied)
		})
		if i >= 0 {
			f.entries, f.claims = append(f.entries, e), append(f.claims, e.Claims[i])
		} else if len(f.alike) < mostTogether && !w.selection.Listed() && w.alike(lead, e) {
			f.alike = append(f.alike, e)
		}
	}
	return f
}

// alike reports whether two links are one deed of one subject, to groups that are described by the same noun.
func (r *Report) alike(a, b *entry) bool {
	noun := func(e *entry) string {
		if object := r.index.Entity(e.Object); object.Type == graph.Group && e.Status != graph.StatusDenied && len(e.Amounts) == 0 {
			return strings.ToLower(object.Name[strings.LastIndexByte(object.Name, ' ')+1:])
		}
		return e.ID
	}
	return a.Subject == b.Subject && a.Predicate == b.Predicate && noun(a) == noun(b)
}

func (f finding) all() []*entry { return slices.Concat(f.entries, f.alike) }

func (w *writing) isFinding(e *entry) bool { return w.selection.Listed() || e.deed() && !e.echo }

// mainFindings fills what is left of the first page, in lines.
func (w *writing) mainFindings(room float64) {
	all := w.candidates(w.isFinding)
	if len(all) == 0 {
		all = w.candidates(func(e *entry) bool { return !e.echo })
	}
	if len(all) == 0 {
		w.put(Block{Kind: Paragraph, Spans: text(Plain, "No link was found here.")})
		return
	}
	heading, tabled := "Main findings", w.selection.Scope == "cases" || w.selection.Scope == "money" || w.selection.Scope == "timeline"
	if w.selection.Listed() && !tabled {
		heading = "Findings"
	}
	w.heading(heading, "")
	charged := sets.Set{}
	for _, e := range all {
		if w.found[e.ID] || charged[cases.Party(e.Link)] && !w.selection.Listed() {
			continue
		}
		f := w.gather(e, all)
		room -= height(w.finding(f, unnumbered))
		if heading != "Findings" && (w.findings >= mostMain || w.findings >= fewestMain && room < 0) {
			return
		}
		w.putFinding(f)
		for _, told := range f.entries {
			if inCase(told) {
				charged.Add(cases.Party(told.Link))
			}
		}
	}
}

// unnumbered takes the room of a citation, and cites nothing.
func unnumbered(...graph.Evidence) []Span { return references([]int{10}) }

// furtherFindings tells the deeds that no case or sum has told.
func (w *writing) furtherFindings() {
	all := w.candidates(func(e *entry) bool {
		return !w.found[e.ID] && (w.isFinding(e) || w.drawn[e.ID] && e.echo) && (!w.tabled[e.ID] || !w.told[e.ID])
	})
	headed, left := false, 0
	for _, e := range all {
		switch {
		case w.found[e.ID]:
		case !w.room(findingsEnd) && !w.drawn[e.ID]:
			left++
		default:
			if !headed {
				w.heading("Further findings", "")
			}
			headed = true
			w.putFinding(w.gather(e, all))
		}
	}
	w.cut(left, "deed")
}

func (w *writing) putFinding(f finding) {
	w.findings++
	blocks := w.finding(f, w.cite)
	blocks[0].Label = strconv.Itoa(w.findings)
	w.put(blocks...)
	for _, block := range blocks {
		w.quotedIn[block.quote] = cmp.Or(w.quotedIn[block.quote], w.findings)
	}
	for _, e := range f.all() {
		w.found.Add(e.ID)
		for _, end := range []string{e.Subject, e.Object} {
			if !slices.Contains(w.findingsOf[end], w.findings) {
				w.findingsOf[end] = append(w.findingsOf[end], w.findings)
			}
		}
	}
}
