// Package wording says a claim, a link or a step in plain English, and never more than
// its evidence does. The page, the command line and the exports all take their words from
// here, and this package takes its verbs from the table of predicates in package graph.
//
// OfLink and OfClaim give short words, with the status first:
//
//	Alleged: Norvik bribed Ana Ruiz
//
// Tell says who says so:
//
//	Two officials told NBC that Norvik funds the Harbour Party; Ana Ruiz denies it.
package wording

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Names gives the entity of an id. Only its name, type and kind are used.
type Names func(id string) graph.Entity

// NamesIn looks among a subgraph's entities and sources.
func NamesIn(sub graph.Subgraph) Names {
	all := slices.Concat([]graph.Entity{{}}, sub.Entities, sub.Sources)
	places := make(map[string]int, len(all))
	for i := range all {
		places[all[i].ID] = i
	}
	return func(id string) graph.Entity { return all[places[id]] }
}

// Words are a link or a claim, ready to print.
type Words struct {
	// Phrase reads between the two names or, for the steps of a case, after the party's: "paid and allegedly bribed".
	Phrase string `json:"phrase"`
	// Object is the second name as it reads in a sentence: "the killing of Ana Ruiz". It is empty for a step.
	Object string `json:"object"`
	// Label is for a line of a picture. It is short, and starts with the status unless that is stated: "alleged: bribed".
	Label string `json:"label"`
	// Statement has both names, and no status. Show it only beside one.
	Statement string `json:"statement"`
	// Sentence is the statement after its status: "Alleged: Norvik bribed Ana Ruiz".
	Sentence string `json:"sentence"`
	// Details lists the amounts, the shares, and the matters that the statement leaves out: "$225,000; 19.5%".
	Details string `json:"details,omitempty"`
	// Attribution is set on a claim: "Denied by Ana Ruiz".
	Attribution string `json:"attribution,omitempty"`
}

// OfLink words a link. It needs none of its claims.
func OfLink(link graph.Link, names Names) Words {
	subject := names(link.Subject)
	words := Words{Phrase: phrase(link, many(subject)), Label: Label(link.Status, Short(link))}
	if !isCase(link) {
		words.Object = Name(names(link.Object))
	}
	matter, matters := "", link.Matters
	if len(link.Acts) == 1 && len(matters) == 1 {
		if matter = about(link.Predicate, link.Acts[0].Act, matters[0]); matter != "" {
			matters = nil
		}
	}
	words.Statement = english.Capital(english.Joined(" ", Name(subject), words.Phrase, words.Object, matter))
	words.Sentence = english.Capital(cmp.Or(string(link.Status), string(graph.Rejected))) + ": " + words.Statement
	words.Details = english.Joined("; ", Figures(link.Amounts, link.Shares), english.List(matters, "other matter"))
	return words
}

// OfClaim words one claim.
func OfClaim(claim graph.Evidence, names Names) Words {
	words := OfLink(Alone(claim), names)
	words.Attribution = Attribution(claim, names)
	return words
}

// Alone is the link that a claim would make by itself, as far as its words go.
func Alone(claim graph.Evidence) graph.Link {
	link := graph.Link{
		ID: claim.Link, Subject: claim.Subject, Predicate: claim.Predicate, Object: claim.Object, Phrase: claim.Phrase,
		Status: graph.Status(claim.Stance), Former: claim.Former, Post: claim.Post, Role: claim.Role,
	}
	if claim.Act != "" {
		link.Acts = []graph.LinkAct{{Act: claim.Act, Status: link.Status}}
	}
	if !claim.Amount.IsZero() {
		link.Amounts = []graph.Amount{claim.Amount}
	}
	if claim.Share > 0 {
		link.Shares = []float64{claim.Share}
	}
	if claim.Matter != "" {
		link.Matters = []string{claim.Matter}
	}
	return link
}

// Label puts a status before a phrase, so that no denial is read as a fact on the way to it.
func Label(status graph.Status, phrase string) string {
	if status == graph.StatusStated {
		return phrase
	}
	return cmp.Or(string(status), string(graph.Rejected)) + ": " + phrase
}
