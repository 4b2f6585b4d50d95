package figure

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
)

// sample is a mark or a stretch of line, and what it means.
type sample struct {
	name  string
	width float64
	draw  func(middle layout.Point) []drawing.Item
}

func lineSample(name string, length float64, stance graph.Stance, colour drawing.Colour, width float64) sample {
	return sample{name, length, func(middle layout.Point) []drawing.Item {
		return shaft(straight(middle.Plus(layout.Point{X: -length}, 0.5), middle.Plus(layout.Point{X: length}, 0.5)), stance, colour, width)
	}}
}

func markSample(name string, n Node) sample {
	return sample{name, 12, func(middle layout.Point) []drawing.Item { return mark(n, middle, 5) }}
}

func familySamples(links []Link) (samples []sample) {
	for _, family := range graph.Families() {
		if slices.ContainsFunc(links, func(link Link) bool { return link.Family() == family }) {
			samples = append(samples, lineSample(english.Capital(string(family)), 12, graph.Stated, familyColours[family], 3.5))
		}
	}
	return samples
}

// legend keys only what is drawn, and gives the sentences that explain its signs.
func (s *scene) legend(subject Subject) (samples []sample, note string) {
	var leads []Link
	for _, e := range s.edges {
		leads = append(leads, e.links[0])
	}
	samples = familySamples(subject.Links)
	for _, stance := range graph.Stances() {
		if slices.ContainsFunc(leads, func(link Link) bool { return Stance(link.Link) == stance }) {
			samples = append(samples, lineSample(english.Capital(string(stance)), 28, stance, quiet, 1.3))
		}
	}
	if slices.ContainsFunc(leads, func(link Link) bool { return link.Status == graph.StatusContested }) {
		samples = append(samples, sample{"Contested: also denied", 12, contestedMark})
	}
	for _, kind := range graph.EntityTypes() {
		if slices.ContainsFunc(subject.Nodes, func(n Node) bool { return n.Type == kind && n.Members == 0 }) {
			name := string(kind)
			if kind == graph.Group {
				name = "Unnamed"
			}
			samples = append(samples, markSample(name, Node{Entity: graph.Entity{Type: kind}}))
		}
	}
	var camps []string
	for _, n := range subject.Nodes {
		if n.Camp.Colour != "" && !slices.Contains(camps, n.Camp.Name) {
			camps = append(camps, n.Camp.Name)
			camp := markSample(plain.Clip(plain.Inline(n.Camp.Name), 40), Node{Entity: graph.Entity{Type: graph.Person}, Camp: n.Camp})
			camp.width += 2 * halo
			samples = append(samples, camp)
		}
	}
	if slices.ContainsFunc(leads, func(link Link) bool { return link.Origins > 1 }) {
		note += " A wider line has more independent origins."
	}
	if s.abridged {
		note += " +2 is two more links of that pair."
	}
	if slices.ContainsFunc(subject.Nodes, func(n Node) bool { return n.Members > 0 }) {
		note += " A line to a hexagon is a link to one of those that it stands for."
	}
	return samples, note
}
