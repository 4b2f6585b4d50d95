package neo4j

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"hearsay/graph"
)

// cells turns the driver's values into ones that encode as JSON, and notes the entities and links among them.
type cells struct {
	// bytes is roughly the size of the JSON so far.
	bytes    int
	entities []string
	links    []string
	seen     map[string]bool
}

func newCells() *cells {
	return &cells{entities: []string{}, links: []string{}, seen: map[string]bool{}}
}

func (c *cells) convert(value any) any {
	c.bytes += 8
	switch v := value.(type) {
	case nil, bool, int64:
		return v
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return fmt.Sprint(v)
		}
		return v
	case string:
		c.bytes += len(v)
		return v
	case []byte:
		return fmt.Sprintf("(%d bytes)", len(v))
	case []any:
		return rowsOf(v, c.convert)
	case fields:
		return c.properties(v)
	case bolt.Node:
		if slices.Contains(v.Labels, "Entity") {
			c.note(&c.entities, v.ElementId, v.Props["hearsayId"])
		}
		labels := slices.DeleteFunc(list(v.Labels), func(label string) bool { return label == "HearsayClaim" })
		return fields{"labels": labels, "properties": c.properties(v.Props)}
	case bolt.Relationship:
		if v.Type == deniedType || graph.Predicate(v.Type).Valid() {
			c.note(&c.links, v.ElementId, v.Props["id"])
		}
		return fields{"type": v.Type, "properties": c.properties(v.Props)}
	case bolt.Path:
		steps := []any{c.convert(v.Nodes[0])}
		for i, node := range walk(v) {
			steps = append(steps, c.convert(v.Relationships[i]), c.convert(node))
		}
		return steps
	case time.Time:
		return v.Format(time.RFC3339Nano)
	}
	return fmt.Sprint(value) // the other dates and times, durations and points
}

// walk gives the node that each step of a path arrives at. The driver lists a node once, however often the path meets it.
func walk(path bolt.Path) []bolt.Node {
	nodes := make(map[string]bolt.Node, len(path.Nodes))
	for _, node := range path.Nodes {
		nodes[node.ElementId] = node
	}
	at, arrivals := path.Nodes[0].ElementId, make([]bolt.Node, len(path.Relationships))
	for i, step := range path.Relationships {
		if at == step.StartElementId {
			at = step.EndElementId
		} else {
			at = step.StartElementId
		}
		arrivals[i] = nodes[at]
	}
	return arrivals
}

func (c *cells) properties(all fields) fields {
	shown := make(fields, len(all))
	for key, value := range all {
		if !strings.HasPrefix(key, "hearsay") {
			c.bytes += len(key)
			shown[key] = c.convert(value)
		}
	}
	return shown
}

func (c *cells) note(ids *[]string, element string, id any) {
	if text(id) != "" && !c.seen[element] {
		c.seen[element] = true
		*ids = append(*ids, text(id))
	}
}
