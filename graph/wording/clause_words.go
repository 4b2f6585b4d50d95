package wording

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

var readAs = map[graph.Stance]string{graph.Stated: "stating", graph.Reported: "reporting", graph.Alleged: "alleging", graph.Denied: "denying"}

// words says a clause. With again, an earlier one has given its proposition.
func (c *clause) words(link graph.Link, names Names, again bool) []Piece {
	link.Role, link.Former = c.role, c.former
	opening, closing := c.opening(), ""
	if speakers, _ := c.who(); c.unchecked && len(c.speakers) > 0 {
		closing = " (source: " + speakers + ")"
	}
	switch {
	case again:
		return []Piece{{Text: c.echo() + closing}}
	case c.own != "":
		return c.ownWords(link, names)
	}
	subject := names(link.Subject)
	return slices.Concat([]Piece{{Text: opening + " that "}}, named(subject),
		c.predicate(link, verb(link, c.act, many(subject)), named(names(link.Object))), []Piece{{Text: closing}})
}

// ownWords is for a source that is one of the ends, and never names it twice.
func (c *clause) ownWords(link graph.Link, names Names) []Piece {
	if link.Predicate.Symmetric() {
		link.Subject, link.Object = c.own, link.Other(c.own)
	}
	subject, object := names(link.Subject), names(link.Object)
	does, says := verb(link, c.act, many(subject)), " "+c.saying(c.many)+" that "
	switch {
	case c.own != link.Subject:
		return slices.Concat(named(object), []Piece{{Text: says}}, named(subject), c.predicate(link, does, []Piece{{Text: pronoun(object, "them")}}))
	case c.stance == graph.Denied && link.Phrase == "":
		denied := plainVerb(link, c.act)
		if c.former {
			denied = english.Past(denied)
		}
		return append(named(subject), c.predicate(link, c.saying(c.many)+" "+english.Gerund(denied), named(object))...)
	case c.stance != graph.Denied && c.act == graph.ActDisputed:
		return append(named(subject), c.predicate(link, does, nil)...)
	case c.stance != graph.Denied && subject.Type == graph.Person:
		return slices.Concat([]Piece{{Text: "by their own account, "}}, named(subject), c.predicate(link, does, named(object)))
	}
	return append(named(subject), c.predicate(link, says[1:]+pronoun(subject, "they")+" "+does, named(object))...)
}

func pronoun(entity graph.Entity, ofPeople string) string {
	return pick(entity.Type == graph.Person || entity.Type == graph.Group, ofPeople, "it")
}

func named(entity graph.Entity) []Piece {
	return []Piece{{Text: english.Article(entity)}, {Text: called(entity), End: true}}
}

// predicate is all that follows the subject. A step takes no object.
func (c *clause) predicate(link graph.Link, does string, object []Piece) []Piece {
	pieces := []Piece{{Text: " " + does}}
	if link.Predicate != graph.InvolvedIn || c.act == "" {
		pieces = slices.Concat(pieces, []Piece{{Text: " "}}, object)
	}
	return append(pieces, Piece{Text: tail(link.Predicate, c.act, c.post, c.details)})
}

// tail follows the object: " with wire fraud", " (as treasurer; $5,000)".
func tail(predicate graph.Predicate, act graph.Act, post string, details graph.Details) string {
	matter := about(predicate, act, details.Matter)
	aside := english.Joined("; ", pick(post == "", "", "as "+post), Amount(details.Amount), Share(details.Share), pick(matter == "", details.Matter, ""))
	return pick(matter == "", "", " "+matter) + pick(aside == "", "", " ("+aside+")")
}

// who returns the clause's speakers, which may be none, and whether they take a plural verb.
func (c *clause) who() (speakers string, many bool) {
	if c.sourced {
		return english.List(c.speakers, "other source"), c.many || len(c.speakers) > 1
	}
	all := c.speakers
	switch n := len(c.unnamed); {
	case n == 1 && len(all) == 0:
		all = []string{"an article"}
	case n > 0 && len(all) == 0:
		all = []string{english.Count(n, "article")}
	case n > 0 && len(all) <= english.MostListed:
		all = append(slices.Clone(all), english.Count(n, "other article"))
	}
	return english.List(all, "other outlet"), len(all) > 1 || len(c.unnamed) > 1
}

// saying is the verb of the clause's speakers.
func (c *clause) saying(many bool) string {
	switch {
	case c.stance == graph.Denied:
		return pick(many, "deny", "denies")
	case c.stance == graph.Alleged:
		return "alleged"
	case c.told != "":
		return "told " + c.told
	case c.sourced:
		return "said"
	}
	return pick(many, "state", "states")
}

// opening is all that comes before "that".
func (c *clause) opening() string {
	speakers, many := c.who()
	text := speakers + " " + c.saying(many)
	switch {
	case c.unchecked:
		return pick(c.claims > 1, "quotes were", "a quote was") + " read as " + readAs[c.stance]
	case c.stance == graph.Stated && speakers == "":
		return "the analyst states"
	case speakers == "":
		text = "it is " + string(c.stance)
	}
	return pick(c.analyst, "by the analyst's account, ", "") + text
}

// echo is the clause after another has given its proposition.
func (c *clause) echo() string {
	switch {
	case c.stance == graph.Denied:
		return c.opening() + pick(c.sourced || c.unchecked, " it", "")
	case !c.sourced && !c.unchecked && c.stance != graph.Stated:
		return strings.Replace(c.opening(), "it is ", "it is also ", 1) + pick(c.stance == graph.Reported, " at second hand", "")
	}
	return c.opening() + " the same"
}
