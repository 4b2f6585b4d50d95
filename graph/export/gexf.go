package export

import (
	"fmt"
	"time"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/figure"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

var gexfShapes = map[graph.EntityType]string{
	graph.Person: "disc", graph.Organization: "square", graph.Place: "diamond", graph.Group: "disc", graph.Event: "triangle",
}

// writeGEXF writes version 1.2, which every reader takes. It borrows an edge's
// kind from 1.3: without it Gephi merges a denial with the other links of its pair.
func writeGEXF(out output, s *selection.Selection) error {
	n, err := newNetwork(s)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, xmlHeader+`<gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2">`+
		"\n<meta><creator>Hearsay</creator><description>%s</description></meta>\n"+
		`<graph defaultedgetype="directed" mode="dynamic" timeformat="date">`+"\n", plain.Markup(s.Title))
	gexfAttributes(out, "node", table.Entities)
	gexfAttributes(out, "edge", table.Links)
	out.put("<nodes>\n")
	err = n.nodes(func(node networkNode) error {
		fmt.Fprintf(out, `<node id="%s" label="%s">`, plain.Markup(node.ID), plain.Markup(node.Name))
		gexfValues(out, table.Entities, &node.Entity)
		// In GEXF y grows upwards.
		_, err := fmt.Fprintf(out, `%s<viz:position x="%.2f" y="%.2f" z="0"/><viz:size value="%.1f"/><viz:shape value="%s"/></node>`+"\n",
			gexfColour(node.colour), node.X, -node.Y, node.radius, gexfShapes[node.Type])
		return err
	})
	if err != nil {
		return err
	}
	out.put("</nodes>\n<edges>\n")
	err = n.edges(func(link *table.Link) error {
		fmt.Fprintf(out, `<edge id="%s" source="%s" target="%s" kind="%s" label="%s" weight="%v"%s>`,
			plain.Markup(edgeID(link)), plain.Markup(link.Subject), plain.Markup(link.Object),
			plain.Markup(edgeKind(link)), plain.Markup(link.Label()), edgeWeight(link), gexfStart(link.First))
		gexfValues(out, table.Links, link)
		_, err := fmt.Fprintf(out, `%s<viz:thickness value="%.1f"/><viz:shape value="%s"/></edge>`+"\n",
			gexfColour(figure.LineColour(link.Link)), figure.LineWidth(link.Link), edgeDashes(link, "solid"))
		return err
	})
	out.put("</edges>\n</graph>\n</gexf>\n")
	return err
}

// gexfStart puts an edge on Gephi's timeline, from the first day of its first date.
func gexfStart(date string) string {
	if len(date) < len("2006") {
		return ""
	}
	day, err := time.Parse(time.DateOnly, (date + "-01-01")[:len(time.DateOnly)])
	if err != nil {
		return ""
	}
	return ` start="` + day.Format(time.DateOnly) + `"`
}

func gexfColour(colour drawing.Colour) string {
	r, g, b := colour.Parts()
	return fmt.Sprintf(`<viz:color r="%d" g="%d" b="%d"/>`, r, g, b)
}

func gexfAttributes[T any](out output, class string, columns []table.Column[T]) {
	fmt.Fprintf(out, `<attributes class="%s" mode="static">`+"\n", class)
	for _, column := range columns {
		fmt.Fprintf(out, `<attribute id="%s" title="%[1]s" type="%s"/>`+"\n", column.Name, attributeType(column.Zero(), "integer"))
	}
	out.put("</attributes>\n")
}

func gexfValues[T any](out output, columns []table.Column[T], row *T) {
	out.put("<attvalues>")
	for _, column := range columns {
		if text := table.Text(column.Value(row)); text != "" {
			out.put(`<attvalue for="` + column.Name + `" value="` + plain.Markup(text) + `"/>`)
		}
	}
	out.put("</attvalues>")
}
