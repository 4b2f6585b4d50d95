package neo4j

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
)

// beyond sorts after any character, so prefix+beyond ends the range of a prefix.
const beyond = "\U0010FFFF"

// selection builds a query that enters an index once for each of some values,
// reads on in order, and stops at the limit. It names the index, because the
// planner would otherwise choose by the statistics of a store that was empty.
type selection struct {
	label string
	// order is the property that sorts the nodes, and columns are those to return.
	order   string
	columns []string
	limit   int

	seeks      []any
	conditions []string
	in         fields
}

// seeks returns the distinct values, sorted.
func seeks[T ~string](values []T) []any {
	return rowsOf(slices.Compact(slices.Sorted(slices.Values(values))), func(value T) string { return string(value) })
}

func (s *selection) bind(name string, value any) {
	if s.in == nil {
		s.in = fields{}
	}
	s.in[name] = value
}

// where adds a condition on the node n, in which $in.<name> is the value.
func (s *selection) where(condition, name string, value any) {
	s.conditions = append(s.conditions, condition)
	s.bind(name, value)
}

// oneOf keeps the nodes whose property is among the values, unless those are nil.
// It looks in a map, as the planner would turn a list into index seeks of its own.
func oneOf[T ~string](s *selection, property string, values []T) {
	if values != nil {
		s.where(fmt.Sprintf("$in.%s[n.%[1]s]", property), property, setOf(values))
	}
}

func setOf[T ~string](values []T) fields {
	set := make(fields, len(values))
	for _, value := range values {
		set[string(value)] = true
	}
	return set
}

func (s *selection) after(order string) { s.where("n."+s.order+" > $in.after", "after", order) }

func (s *selection) afterPosition(position *graph.Position) {
	if position == nil {
		s.after("")
	} else {
		s.after(place(position.Score, position.ID))
	}
}

// entry is a way into an index: its properties, and a condition on them that uses seek.
type entry struct{ index, condition string }

// equal enters an index whose first property is the seek.
func equal(properties ...string) entry {
	return entry{strings.Join(properties, ", "), "n." + properties[0] + " = seek"}
}

func (s *selection) match(e entry) string {
	return fmt.Sprintf("MATCH (n:%s) USING INDEX SEEK n:%[1]s(%s) WHERE %s",
		s.label, e.index, strings.Join(append([]string{e.condition}, s.conditions...), " AND "))
}

// firstOf gives the first nodes of one seek. An index that ends in the order needs no sorting.
func (s *selection) firstOf(e entry) string {
	if s.limit == 0 || e.index != s.order && !strings.HasSuffix(e.index, ", "+s.order) {
		return s.match(e) + " RETURN n, n." + s.order + " AS place"
	}
	return fmt.Sprintf("%s WITH n ORDER BY n.%s LIMIT $in.limit RETURN n, n.%s AS place",
		s.match(e), strings.ReplaceAll(e.index, ", ", ", n."), s.order)
}

func (s *selection) cut() string {
	if s.limit == 0 {
		return ""
	}
	return " ORDER BY place LIMIT $in.limit"
}

// request is a statement that finds nodes called n, and the properties of theirs to return.
type request struct {
	body    string
	columns []string
	in      fields
}

func (s *selection) finish(body string) request {
	s.bind("seeks", s.seeks)
	s.bind("limit", s.limit)
	return request{body, s.columns, s.in}
}

// through selects the first nodes of all the seeks together.
func (s *selection) through(e entry) request { return s.finish(s.merged(e)) }

func (s *selection) merged(e entry) string {
	return "UNWIND $in.seeks AS seek CALL (seek) { " + s.firstOf(e) + " } WITH n, place" + s.cut()
}

// throughEither selects the first nodes of each seek, by two indexes.
func (s *selection) throughEither(a, b entry) request {
	return s.finish(fmt.Sprintf("UNWIND $in.seeks AS seek CALL (seek) { CALL (seek) { %s UNION %s } RETURN n, place%s } WITH DISTINCT n",
		s.firstOf(a), s.firstOf(b), s.cut()))
}

// withPrefixes selects the nodes past after whose id starts with one of the prefixes.
func (s *selection) withPrefixes(prefixes []string, after string) request {
	for _, prefix := range slices.Compact(slices.Sorted(slices.Values(prefixes))) {
		start := prefix
		if after != "" && after >= prefix {
			start = after + "\x01"
		}
		s.seeks = append(s.seeks, row{start, prefix + beyond})
	}
	return s.through(entry{"id", "n.id >= seek[0] AND n.id < seek[1]"})
}
