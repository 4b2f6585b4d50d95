package export

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
	"hearsay/graph/wording"
)

// mostLaidOut is how many entities a network file lays out. More go on a spiral, by rank.
const mostLaidOut = 1000

// network is what GraphML and GEXF share: a node for each entity, and a directed edge for each link.
type network struct {
	*selection.Selection
	index   *selection.Index
	places  map[string]layout.Point
	topRank int
}

type networkNode struct {
	table.Entity
	layout.Point
	radius float64
	colour drawing.Colour
}

func newNetwork(s *selection.Selection) (*network, error) {
	index, err := s.Index()
	if err != nil {
		return nil, err
	}
	n, drawn := &network{Selection: s, index: index}, figure.Subject{Positions: s.Positions}
	small := index.EntityCount() <= mostLaidOut
	err = s.Entities(func(entity graph.Entity) error {
		if n.topRank = max(n.topRank, entity.Rank); small {
			drawn.Nodes = append(drawn.Nodes, figure.Node{Entity: entity, Weight: n.weight(entity)})
		}
		return nil
	})
	if err != nil || !small {
		return n, err
	}
	err = s.Links(func(link graph.Link) error {
		drawn.Links = append(drawn.Links, figure.Link{
			Link:  graph.Link{Subject: link.Subject, Predicate: link.Predicate, Object: link.Object, Status: link.Status},
			Label: wording.Short(link),
		})
		return nil
	})
	n.places = figure.Place(drawn)
	return n, err
}

func (n *network) weight(entity graph.Entity) float64 {
	return float64(entity.Rank) / float64(max(1, n.topRank))
}

func (n *network) nodes(visit func(networkNode) error) error {
	count := 0
	return table.EntitiesOf(n.Selection)(func(entity *table.Entity) error {
		at, placed := n.places[entity.ID]
		if given, ok := n.Positions[entity.ID]; ok {
			at = layout.Point{X: given[0], Y: given[1]}
		} else if !placed {
			at = layout.Spiral(count)
		}
		count++
		colour := cmp.Or(drawing.ColourOf(n.CampOf(entity.ID).Colour), figure.TypeColour(entity.Type))
		return visit(networkNode{*entity, at, figure.Radius(n.weight(entity.Entity)), colour})
	})
}

func (n *network) edges(visit func(*table.Link) error) error {
	return n.Links(func(link graph.Link) error { return visit(table.NewLink(link, n.index)) })
}

// edgeID marks a denial even for a reader that keeps no attribute at all.
func edgeID(link *table.Link) string {
	if link.Status == graph.StatusDenied {
		return "denied-" + link.ID
	}
	return link.ID
}

// edgeKind differs among the links of a pair, as Gephi merges the edges of one kind.
func edgeKind(link *table.Link) string { return strings.TrimSpace(link.Relation() + " " + link.Phrase) }

// edgeWeight counts origins. A denial weighs next to nothing, as Gephi drops an edge of no weight.
func edgeWeight(link *table.Link) float64 {
	if link.Status == graph.StatusDenied {
		return 0.01
	}
	return float64(max(1, link.Origins))
}

// edgeDashes is the nearest to the explorer's dashes that yEd and Gephi have.
func edgeDashes(link *table.Link, solid string) string {
	switch figure.Stance(link.Link) {
	case graph.Stated:
		return solid
	case graph.Reported:
		return "dashed"
	}
	return "dotted"
}

func attributeType(zero any, integer string) string {
	switch zero.(type) {
	case int:
		return integer
	case float64:
		return "double"
	case bool:
		return "boolean"
	}
	return "string"
}
