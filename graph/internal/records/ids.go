package records

import (
	"fmt"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
)

// IDOfEntity returns an entity's id.
func IDOfEntity(e graph.Entity) string { return e.ID }

// IDOfLink returns a link's id.
func IDOfLink(l graph.Link) string { return l.ID }

// IDOfDocument returns a document's id.
func IDOfDocument(d graph.Document) string { return d.ID }

// IDOfClaim returns a claim's id.
func IDOfClaim(e graph.Evidence) string { return e.ID }

// TextOfName returns a name's text.
func TextOfName(n graph.Name) string { return n.Text }

// LinkID derives the id of the link between two entities.
func LinkID(subject string, predicate graph.Predicate, object, phrase string) string {
	if predicate.Symmetric() && subject > object {
		subject, object = object, subject
	}
	return graph.Digest(subject, string(predicate), object, phrase)
}

// Identified gives a claim its link and an id that sorts a link's denials first,
// then by date. One that the analyst added has its decision at the end.
func Identified(e graph.Evidence, added int) graph.Evidence {
	e.Link = LinkID(e.Subject, e.Predicate, e.Object, e.Phrase)
	side := "1"
	if e.Stance == graph.Denied {
		side = "0"
	}
	parts := []string{e.Document, fmt.Sprint(e.Start, e.End), string(e.Stance), maybe.Value(e.Source), string(e.Role)}
	if e.Details != (graph.Details{}) { // one sentence may tell of two steps, or two payments
		parts = append(parts, Encode(e.Details))
	}
	e.ID = e.Link + "-" + side + digits(e.Published, '9') + e.Document[:min(len(e.Document), 4)] + graph.Digest(parts...)[:10]
	if added > 0 {
		e.ID += fmt.Sprint("-", added)
	}
	return e
}

// AddedBy returns the decision that added a claim, or 0 for one that was read.
func AddedBy(claim string) (decision int) {
	if parts := strings.Split(claim, "-"); len(parts) == 3 {
		decision, _ = strconv.Atoi(parts[2]) // Identified wrote it
	}
	return decision
}

// digits writes a date as eight digits.
func digits(date string, padding rune) string {
	kept := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, date)
	return (kept + strings.Repeat(string(padding), 8))[:8]
}

const splitPrefix = "split:"

// SplitScope is the scope of the name that a decision splits off. Only a decision joins such a name to another.
func SplitScope(decision int) string { return fmt.Sprint(splitPrefix, decision) }

// IsSplitOff reports whether a name has a SplitScope.
func IsSplitOff(name graph.Name) bool { return strings.HasPrefix(name.Scope, splitPrefix) }
