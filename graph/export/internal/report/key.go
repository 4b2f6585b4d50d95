package report

import (
	"slices"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// mostSources keeps a figure's key short. It has every denial besides.
const mostSources = 12

// key numbers the sources of a figure that stands by itself.
type key struct {
	*Report
	standalone bool
	sources    []string
	unnumbered sets.Set
}

func (r *Report) newKey(standalone bool) *key {
	return &key{Report: r, standalone: standalone, unnumbered: sets.Set{}}
}

// number is that of a claim's article and source, or 0 once the key is full.
func (k *key) number(claim graph.Evidence) int {
	if !k.standalone {
		return 0
	}
	source := k.article(claim.Document, shortTitle)
	if speaker := wording.Speaker(claim, k.index.Entity); speaker != "" {
		source += " (source: " + plain.Inline(speaker) + ")"
	}
	if !slices.Contains(k.sources, source) && len(k.sources) < mostSources {
		k.sources = append(k.sources, source)
	}
	if !slices.Contains(k.sources, source) {
		k.unnumbered.Add(source)
	}
	return slices.Index(k.sources, source) + 1
}

// frame is the words around a figure of some links.
func (r *Report) frame(k *key, caption string, drawn []*entry) figure.Frame {
	frame := figure.Frame{Title: r.selection.Title, Standfirst: english.Joined(" ", r.extent(), caption), Standalone: k.standalone}
	switch confirmed := len(slices.DeleteFunc(slices.Clone(drawn), func(e *entry) bool { return !e.Confirmed })); {
	case len(drawn) == 0:
	case confirmed == 0:
		frame.Review = "A program read these links in the articles, and nobody has confirmed them."
	case confirmed < len(drawn):
		frame.Review = "A program read these links in the articles. The analyst has confirmed only some" + k.marked()
	default:
		frame.Review = "The analyst has confirmed that the sources say this" + k.marked()
	}
	for i, source := range k.sources {
		frame.Sources = append(frame.Sources, figure.Entry{Label: strconv.Itoa(i + 1), Text: source})
	}
	if len(k.unnumbered) > 0 {
		frame.Sources = append(frame.Sources, figure.Entry{Text: "And " + english.Count(len(k.unnumbered), "more source") + ", for what has no number."})
	}
	return frame
}

func (k *key) marked() string {
	if k.selection.Timeline() {
		return "."
	}
	return " (" + figure.ConfirmedSign + ")."
}

// denialsIn words the best denial of each link that is drawn, and each answer to a charge that no caption gives.
// A figure by itself also has the denials between its nodes that got no line.
func (r *Report) denialsIn(d drawn, entries []*entry, folds folds, standalone bool) (all []figure.Entry) {
	nodes := sets.Of(d.entities...)
	for _, e := range r.entries {
		if standalone && !d.links[e.ID] && e.deed() && !e.echo && e.Stances[graph.Denied] > 0 && nodes[folds.node(e.Subject)] && nodes[folds.node(e.Object)] {
			entries = append(entries, e)
		}
	}
	first, _ := denials(entries...)
	claims, leads := slices.Concat(first...), []graph.Evidence{}
	for _, e := range entries {
		if leads = append(leads, e.Claims[0]); e.Status == graph.StatusDenied {
			claims = append(claims, e.Claims[0])
		}
	}
	for _, party := range parties(leads) {
		answers, _ := r.sequel(r.casesOf[party], nil)
		claims = append(claims, slices.DeleteFunc(answers, func(claim graph.Evidence) bool { return d.links[claim.Link] })...)
	}
	for _, group := range byPassage(claims) {
		entry := figure.Entry{Text: english.Stop(unstyled(r.reading(group, Plain))) + " " + r.article(group[0].Document, shortTitle)}
		for _, claim := range group {
			entry.Links = append(entry.Links, claim.Link)
		}
		all = append(all, entry)
	}
	return all
}
