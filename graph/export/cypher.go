package export

import (
	_ "embed"
	"fmt"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
	"hearsay/graph/internal/flat"
	"hearsay/graph/internal/sets"
)

//go:embed assets/preamble.cypher
var cypherPreamble string

// Each of these follows a list of rows. Run over an older export, they replace
// an entity's type, and a link's type and claims, so that a link that is now
// denied does not stay a fact.
const (
	entityStatement   = "MERGE (n:Entity {id: row.id}) SET n += row REMOVE n:Person:Organization:Place:Group:Event SET n:%s"
	documentStatement = "MERGE (n:Document {id: row.id}) SET n += row"
	linkStatement     = `MATCH (a:Entity {id: row.subject}) MATCH (b:Entity {id: row.object})
FOREACH (old IN [(a)-[r {id: row.link.id}]->(b) WHERE type(r) <> "%s" | r] | DELETE old)
MERGE (a)-[r:%[1]s {id: row.link.id}]->(b) SET r += row.link
WITH row OPTIONAL MATCH (c:Claim {link: row.link.id}) WHERE NOT c.id IN row.claims DETACH DELETE c`
	claimStatement = "MERGE (c:%s {id: row.id}) SET c += row"
	// statementBytes bounds a transaction, and the rows that wait for one.
	statementBytes = 256 << 10
	// longestName is the most code points that fit in Neo4j's index.
	longestName = 1000
)

// script gathers rows under their statements.
type script struct {
	out     output
	pending map[string]*strings.Builder
	size    int
}

// writeCypher writes the public schema of the Neo4j store, but for the documents' text.
func writeCypher(out output, s *selection.Selection) error {
	out.put(cypherPreamble)
	w := &script{out: out, pending: map[string]*strings.Builder{}}
	err := table.EntitiesOf(s)(func(e *table.Entity) error {
		if !e.Type.Valid() {
			return graph.Invalidf("entity %s has the unknown type %q", e.ID, e.Type)
		}
		sure, possible := e.Lists()
		return w.add(fmt.Sprintf(entityStatement, e.Type), cypherMap(
			"id", e.ID, "type", string(e.Type), "name", plain.Clip(e.Name, longestName), "aliases", e.Aliases, "kind", e.Kind, "date", e.Date, "hub", e.Hub(),
			"documents", e.Documents, "mentions", e.Mentions, "links", e.Links, "said", e.Said, "rank", e.Rank, "hidden", e.Hidden,
			"sourceOnly", e.SourceOnly, "camp", e.Camp, "lists", sure, "possibleLists", possible, "listOnly", e.ListOnly, "attributes", e.AttributeList()))
	})
	if err != nil {
		return err
	}
	err = s.Documents(func(d graph.Document) error {
		return w.add(documentStatement, cypherMap("id", d.ID, "name", d.Name, "title", d.Title, "date", d.Date, "outlet", d.Outlet, "author", d.Author, "url", d.URL))
	})
	if err != nil {
		return err
	}
	if err := w.flush(); err != nil {
		return err
	}
	if err := s.Links(w.link); err != nil {
		return err
	}
	return w.flush()
}

func (w *script) link(l graph.Link) error {
	relationship := string(l.Predicate)
	if !l.Predicate.Valid() {
		return graph.Invalidf("link %s has the unknown predicate %q", l.ID, l.Predicate)
	} else if l.Status == graph.StatusDenied {
		relationship = "DENIED"
	}
	var claims []string
	for _, claim := range l.Claims {
		claims = append(claims, claim.ID)
	}
	details := flat.Of(l)
	err := w.add(fmt.Sprintf(linkStatement, relationship), cypherMap("subject", l.Subject, "object", l.Object, "claims", claims, "link", cypherMap(
		"id", l.ID, "predicate", string(l.Predicate), "phrase", l.Phrase, "status", string(l.Status), "origins", l.Origins, "denialOrigins", l.DenialOrigins,
		"documents", l.Documents, "confidence", l.Confidence, "confirmed", l.Confirmed, "former", l.Former, "post", l.Post, "role", string(l.Role),
		"first", l.First, "last", l.Last, "date", l.Date, "sources", l.Sources, "deniers", l.Deniers, "quotes", l.Quotes, "denialQuotes", l.DenialQuotes,
		"weight", l.Weight, "imported", l.Imported, "family", string(l.Family()), "partlyConfirmed", l.PartlyConfirmed, "dates", l.Dates,
		"acts", details.Acts, "actStatuses", details.Statuses, "actDates", details.Dates, "deniedActs", details.DeniedActs,
		"amounts", details.Amounts, "currencies", details.Currencies, "shares", l.Shares, "matters", l.Matters)))
	if err != nil {
		return err
	}
	return selection.Of(l.Claims)(w.claim)
}

func (w *script) claim(c graph.Evidence) error {
	label, source := "Claim", ""
	if c.Review == "" && c.Confidence < graph.DefaultConfidence {
		label = "WeakClaim"
	}
	if c.Source != nil {
		source = *c.Source
	}
	return w.add(fmt.Sprintf(claimStatement, label), cypherMap(
		"id", c.ID, "link", c.Link, "subject", c.Subject, "predicate", string(c.Predicate), "object", c.Object, "phrase", c.Phrase,
		"document", c.Document, "quote", c.Quote, "start", c.Start, "end", c.End, "stance", string(c.Stance), "source", source,
		"sourceWords", c.SourceWords, "confidence", c.Confidence, "former", c.Former, "post", c.Post, "role", string(c.Role), "date", c.Date,
		"published", c.Published, "outlet", c.Outlet, "review", string(c.Review), "note", c.Note, "report", c.Report, "credit", c.Credit,
		"act", string(c.Act), "matter", c.Matter, "share", table.Number(c.Share),
		"amount", table.Number(c.Amount.Value), "currency", c.Amount.Currency, "amountText", c.Amount.Text))
}

func (w *script) add(statement string, row literal) error {
	rows := w.pending[statement]
	if rows == nil {
		rows = &strings.Builder{}
		w.pending[statement] = rows
	} else {
		rows.WriteString(",\n")
	}
	rows.WriteString(string(row))
	if w.size += len(row); w.size < statementBytes {
		return nil
	}
	return w.flush()
}

func (w *script) flush() (err error) {
	for _, statement := range sets.Sorted(w.pending) {
		_, err = fmt.Fprintf(w.out, "\nUNWIND [\n%s\n] AS row\n%s;\n", w.pending[statement], statement)
	}
	clear(w.pending)
	w.size = 0
	return err
}

// literal is a value in Cypher's syntax.
type literal string

// cypherMap takes keys and values in turn. An empty text or Number is null, which removes a property.
func cypherMap(pairs ...any) literal {
	fields := make([]string, 0, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		fields = append(fields, table.Text(pairs[i])+": "+cypherValue(pairs[i+1]))
	}
	return literal("{" + strings.Join(fields, ", ") + "}")
}

func cypherValue(value any) string {
	if value == "" || value == table.Number(0) {
		return "null"
	}
	switch value := value.(type) {
	case literal:
		return string(value)
	case string:
		return cypherString(value)
	case table.Number:
		return cypherFloat(float64(value))
	case float64:
		return cypherFloat(value)
	case []string:
		return cypherList(value, cypherString)
	case []float64:
		return cypherList(value, cypherFloat)
	}
	return table.Text(value)
}

func cypherFloat(value float64) string {
	if text := table.Text(value); strings.Contains(text, ".") {
		return text
	}
	return table.Text(value) + ".0"
}

func cypherList[T any](values []T, spell func(T) string) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = spell(value)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// cypherString keeps a string on one line, and free of the semicolons at which a plain script runner splits.
func cypherString(value string) string {
	var text strings.Builder
	text.WriteByte('"')
	for _, r := range value {
		switch {
		case r == '"', r == '\\':
			text.WriteByte('\\')
			text.WriteRune(r)
		case r == '\n':
			text.WriteString(`\n`)
		case r == '\r':
			text.WriteString(`\r`)
		case r == ';', unicode.IsControl(r), r == '\u2028', r == '\u2029':
			fmt.Fprintf(&text, `\u%04X`, r)
		default:
			text.WriteRune(r)
		}
	}
	text.WriteByte('"')
	return text.String()
}
