// Package wording says a link in plain English, and never more than its claims do:
//
//	Two officials told NBC that Norvik funds the Harbour Party; Ana Ruiz denies it.
//
// Who says it always comes before what is said, and each clause takes its verb,
// role and post only from the claims behind it.
package wording

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// Names gives the entity of an id. Only its name, type and kind are used.
type Names func(id string) graph.Entity

// Piece is a stretch of a sentence.
type Piece struct {
	Text string
	// End is set on the name of the link's subject or object.
	End bool
}

// Account is a link in words.
type Account struct {
	// Asserted and Denied are the halves of one sentence, without the punctuation between and after them. Either may be empty.
	Asserted, Denied []Piece
	// Phrase, Role, Post and Former are those of the strongest stance alone.
	Phrase, Post string
	Role         graph.Role
	Former       bool
}

// Tell words a link from its claims.
func Tell(link graph.Link, names Names) Account {
	var account Account
	var said []*clause
	for _, c := range clauses(link.Claims, names) {
		half := &account.Asserted
		if c.stance == graph.Denied {
			half = &account.Denied
		}
		if len(*half) > 0 {
			*half = append(*half, Piece{Text: "; "})
		}
		opening, again := c.opening(), len(said) > 0 && c.repeats(said)
		if len(said) == 0 {
			opening = Capital(opening)
			account.Phrase, account.Post, account.Role, account.Former = label(link, c.role, c.former), c.post, c.role, c.former
		}
		switch {
		case again && c.stance == graph.Denied:
			*half = append(*half, Piece{Text: c.denial()})
		case again:
			*half = append(*half, Piece{Text: c.echo()})
		default:
			*half = append(append(*half, Piece{Text: opening + " that "}), c.proposition(link, names)...)
		}
		said = append(said, c)
	}
	return account
}

// Sentence is the whole account as text.
func (a Account) Sentence() string {
	var text strings.Builder
	for _, half := range [][]Piece{a.Asserted, a.Denied} {
		if text.Len() > 0 && len(half) > 0 {
			text.WriteString("; ")
		}
		for _, piece := range half {
			text.WriteString(piece.Text)
		}
	}
	return strings.TrimSuffix(text.String(), ".") + "."
}

// Label is a phrase for a line between two names. The status comes first, so that no denial is read as a fact on the way to it.
func Label(status graph.Status, phrase string) string {
	if status == graph.StatusStated {
		return phrase
	}
	return string(status) + ": " + phrase
}

// Support says how much stands behind a link: "Five articles, one origin."
func Support(link graph.Link) string {
	var asserting, denying []string
	for _, claim := range link.Claims {
		switch {
		case claim.Document == graph.AnalystDocument:
		case claim.Stance == graph.Denied:
			denying = append(denying, claim.Document)
		default:
			asserting = append(asserting, claim.Document)
		}
	}
	var parts []string
	if len(asserting) > 0 {
		parts = append(parts, reach(asserting, link.Origins))
	} else if link.Status == graph.StatusContested {
		parts = append(parts, "asserted in no article")
	}
	if len(denying) > 0 {
		parts = append(parts, "denied in "+reach(denying, link.DenialOrigins))
	}
	text := Capital(cmp.Or(strings.Join(parts, "; "), "no article")) + "."
	if link.Omitted > 0 {
		text += " The filter leaves out " + Count(link.Omitted, "more claim") + "."
	}
	return text
}

func reach(documents []string, origins int) string {
	slices.Sort(documents)
	if articles := len(slices.Compact(documents)); articles > 1 {
		return Count(articles, "article") + ", " + Count(origins, "origin")
	}
	return "one article"
}

// MachineRead marks what nobody has confirmed.
const MachineRead = "machine-read"

// Review says who has checked a claim.
func Review(review graph.Review) string {
	if review == "" {
		return MachineRead
	}
	return string(review) + " by the analyst"
}

// LinkReview says who has checked a link. To confirm is to agree that a quote says so, and not that it is true.
func LinkReview(link graph.Link) string {
	switch {
	case !link.Confirmed:
		return MachineRead
	case slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review != graph.Added }):
		if slices.ContainsFunc(link.Claims, func(claim graph.Evidence) bool { return claim.Review == "" }) {
			return "partly " + Review(graph.Confirmed)
		}
		return Review(graph.Confirmed)
	}
	return Review(graph.Added)
}

// speaker is whom a claim credits, or empty. An unnamed source goes by the article's own words.
func speaker(claim graph.Evidence, names Names) string {
	if claim.Source == nil {
		return ""
	}
	source := names(*claim.Source)
	if source.Type != graph.Group {
		return article(source) + source.Name
	}
	if claim.SourceWords == "" || listed("pronouns", claim.SourceWords) {
		return midSentence(source.Name)
	}
	return midSentence(claim.SourceWords)
}

// Attribution is a claim's stance and source: "Denied by Ana Ruiz".
func Attribution(claim graph.Evidence, names Names) string {
	stance := Capital(string(claim.Stance))
	switch speaker := speaker(claim, names); {
	case speaker != "" && claim.Stance == graph.Reported:
		return "Attributed to " + speaker
	case speaker != "":
		return stance + " by " + speaker
	case claim.Document == graph.AnalystDocument:
		return stance + ", by the analyst's account"
	case claim.Stance == graph.Stated:
		return "Stated by the article"
	}
	return stance + ", source not identified"
}
