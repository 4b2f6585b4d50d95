package export

import (
	"fmt"
	"math"
	"slices"

	"hearsay/graph"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

// Gephi takes a node's look from these names, and Cytoscape an edge's kind from interaction.
var (
	graphMLNodes = []table.Column[networkNode]{
		{Name: "x", Value: func(n *networkNode) any { return math.Round(100*n.X) / 100 }},
		{Name: "y", Value: func(n *networkNode) any { return math.Round(100*n.Y) / 100 }},
		{Name: "size", Value: func(n *networkNode) any { return math.Round(2 * n.radius) }},
		{Name: "label", Value: func(n *networkNode) any { return n.Name }},
		{Name: "color", Value: func(n *networkNode) any { return n.colour.String() }},
		{Name: "r", Value: func(n *networkNode) any { return int(n.colour >> 16) }},
		{Name: "g", Value: func(n *networkNode) any { return int(n.colour >> 8 & 0xff) }},
		{Name: "b", Value: func(n *networkNode) any { return int(n.colour & 0xff) }},
	}
	graphMLEdges = slices.Concat([]table.Column[table.Link]{
		{Name: "label", Value: func(l *table.Link) any { return l.Label() }},
		{Name: "interaction", Value: func(l *table.Link) any { return l.Label() }},
		{Name: "weight", Value: func(l *table.Link) any { return edgeWeight(l) }},
		{Name: "color", Value: func(l *table.Link) any { return figure.LineColour(l.Link).String() }},
	}, table.Links)
)

var yEdShapes = map[graph.EntityType]string{
	graph.Person: "ellipse", graph.Organization: "rectangle", graph.Place: "diamond", graph.Group: "octagon", graph.Event: "triangle",
}

// writeGraphML also writes yEd's own elements, without which yEd shows no label, and so no stance.
// Gephi takes an edge's kind from its label attribute, and its caption from the data of that name.
func writeGraphML(out output, s *selection.Selection) error {
	n, err := newNetwork(s)
	if err != nil {
		return err
	}
	out.put(xmlHeader + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">` + "\n" +
		`<key id="node-look" for="node" yfiles.type="nodegraphics"/>` + "\n" + `<key id="edge-look" for="edge" yfiles.type="edgegraphics"/>` + "\n")
	graphMLKeys(out, "node", graphMLNodes)
	graphMLKeys(out, "node", table.Entities)
	graphMLKeys(out, "edge", graphMLEdges)
	fmt.Fprintf(out, "<graph id=\"hearsay\" edgedefault=\"directed\">\n<desc>%s</desc>\n", plain.Markup(s.Title))
	err = n.nodes(func(node networkNode) error {
		fmt.Fprintf(out, `<node id="%s"><data key="node-look"><y:ShapeNode><y:Geometry x="%.1f" y="%.1f" width="%.1f" height="%.1[4]f"/><y:Fill color="%s"/>`+
			`<y:NodeLabel modelName="sandwich" modelPosition="s">%s</y:NodeLabel><y:Shape type="%s"/></y:ShapeNode></data>`,
			plain.Markup(node.ID), node.X-node.radius, node.Y-node.radius, 2*node.radius, node.colour, plain.Markup(node.Name), yEdShapes[node.Type])
		graphMLData(out, "node", graphMLNodes, &node)
		graphMLData(out, "node", table.Entities, &node.Entity)
		_, err := out.WriteString("</node>\n")
		return err
	})
	if err != nil {
		return err
	}
	err = n.edges(func(link *table.Link) error {
		arrow := "standard"
		if link.Predicate.Symmetric() {
			arrow = "none"
		}
		fmt.Fprintf(out, `<edge id="%s" source="%s" target="%s" label="%s"><data key="edge-look"><y:PolyLineEdge><y:LineStyle color="%s" type="%s" width="%.1f"/>`+
			`<y:Arrows source="none" target="%s"/><y:EdgeLabel>%s</y:EdgeLabel></y:PolyLineEdge></data>`,
			plain.Markup(edgeID(link)), plain.Markup(link.Subject), plain.Markup(link.Object), plain.Markup(edgeKind(link)),
			figure.LineColour(link.Link), edgeDashes(link, "line"), figure.LineWidth(link.Link), arrow, plain.Markup(link.Label()))
		graphMLData(out, "edge", graphMLEdges, link)
		_, err := out.WriteString("</edge>\n")
		return err
	})
	out.put("</graph>\n</graphml>\n")
	return err
}

func graphMLKeys[T any](out output, owner string, columns []table.Column[T]) {
	for _, column := range columns {
		fmt.Fprintf(out, `<key id="%s-%s" for="%[1]s" attr.name="%[2]s" attr.type="%s"/>`+"\n", owner, column.Name, attributeType(column.Zero(), "int"))
	}
}

func graphMLData[T any](out output, owner string, columns []table.Column[T], row *T) {
	for _, column := range columns {
		if text := table.Text(column.Value(row)); text != "" {
			out.put(`<data key="` + owner + "-" + column.Name + `">` + plain.Markup(text) + "</data>")
		}
	}
}
