package resolve

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

const (
	quotes = `"'“”‘’`
	quote  = `[` + quotes + `]?`
	// legalTail is what the network may leave out at the end of a firm's name.
	legalTail = `(?:,? (?:Inc|Ltd|Corp|Co|L\.?L\.?[CP]|L\.?P))?`
)

var (
	opening = regexp.MustCompile(`^` + legalTail + `(?:\.|['’]s)?` + quote + `,?\s*[(\[]\s*(?:herein(?:after)?,? (?:referred to as )?)?(?:the )?` + quote + `$`)
	knownAs = regexp.MustCompile(`(?i)^` + legalTail + `[.,]?` + quote + `(?:, (?:age )?\d\d)?[\s,(—–-]*(?:and )?(?:(?:a |the )?(?:group|party|company|firm|organi[sz]ation) )?(?:(?:which|who) (?:is|was) )?` +
		`(?:(?:also|better|best|commonly|widely|popularly|otherwise|formerly|previously|officially|formally|locally|now|more|often|sometimes) )*` +
		`(?:known (?:\w+ ){0,2}as|(?:known|goes) by (?:\w+ ){0,3}(?:acronyms?|initials|abbreviations?|names?|alias|nickname)(?:,? (?:including|as|of))?|` +
		`referred to as|[afn][./]?k[./]?a[./]?|alias|nicknamed|abbreviated(?: as| to)?|whose real name is)[\s,:]+(?:the )?` + quote + `$`)
	tradingAs  = regexp.MustCompile(`(?i)^` + legalTail + `\.?[\s,(]*(?:d[./]?b[./]?a[./]?|t/a|(?:doing business|trading) as) (?:the )?` + quote + `$`)
	alsoCalled = regexp.MustCompile(`^[\s,(—–-]*(?:(?:also|formerly|previously|now) called|formerly) (?:the )?` + quote + `$`)
	described  = regexp.MustCompile(`^(?: [a-z-]+){0,2} (?:group|party|movement|agency|militia|organi[sz]ation|company|firm|union|alliance|coalition) +\($`)
	orElse     = regexp.MustCompile(`^\.?\s*[,(—–]\s*or (?:the )?` + quote + `$`)
	apposition = regexp.MustCompile(`^(?:,| ?[—–-]| or) ?$`)
	listing    = regexp.MustCompile(`^,?` + quote + `(?:,? |,? (?:and|or) |/)(?:the )?` + quote + `$`)
)

// joinStatedAliases joins the names that the text itself says are one: "X (Y)", "X, also known as Y".
func (a *article) joinStatedAliases() {
	inList := false
	for i := 1; i < len(a.mentions); i++ {
		first, second := a.mentions[i-1], a.mentions[i]
		gap, near := a.between(first, second)
		continues := inList
		if inList = false; !near || first.referent == nil || second.form == nil {
			continue
		}
		// The network may cut "Harbour Front of Peru" in two.
		country := ""
		if i > 1 && a.mentions[i-2].referent != nil && a.countryAfter(a.mentions[i-2]) != nil && second.form.kind == graph.Organization {
			first, country = a.mentions[i-2], " of "+first.clean
		}
		var stated bool
		if stated, inList = a.statesAlias(first, second, gap, continues); stated {
			if r := first.referent.root(); country != "" && r.name == first.clean && len(first.core) > 1 {
				r.name += country
			}
			give(first, second, gap)
		}
	}
}

// give makes second a name of first. An alias that two people go by does not make them one.
func give(first, second *mention, gap string) {
	f := second.form
	if f.claimed && (kindOf(first) == graph.Person || f.defined) && f.referent.root() != first.referent.root() && len(second.key) <= len(first.key) {
		second.referent, second.settled, f.defined = first.referent, true, false
		return
	}
	join(first.referent, second.referent)
	if second.settled = true; f != first.form && (kindOf(first) == graph.Person || len(second.key) < len(first.key)) {
		f.claimed, f.defined = true, f.defined || strings.ContainsAny(gap, "([") && opening.MatchString(gap)
	}
}

// statesAlias reads the gap between two names. It also reports whether a list of more aliases may follow.
func (a *article) statesAlias(first, second *mention, gap string, inList bool) (stated, listFollows bool) {
	thing := second.form.kind != graph.Person
	switch {
	case inList && gap != " " && listing.MatchString(gap):
		if kindOf(first) == graph.Person {
			// The next defendant would have a full name, or be named again.
			stated = quoted(gap) || len(second.person.Words) == 1 && len(second.form.mentions) == 1 && second.Type == graph.Person && !a.isSurname(second)
		} else {
			stated = thing && (names.Acronym(second.clean) || strings.Contains(gap, "or ") || quoted(gap))
		}
		return stated, stated
	case strings.ContainsAny(gap, "([") && opening.MatchString(gap):
		stated = a.closes(second) && (bracketedAlias(first, second) || definesShortForm(first, second, quoted(gap)))
		return stated, stated && (a.text[min(second.End, len(a.text)-1)] == '/' || quoted(gap))
	case strings.HasSuffix(gap, "(") && described.MatchString(gap):
		return kindOf(first) == graph.Organization && names.Acronym(second.clean) && a.closes(second) && bracketedAlias(first, second), false
	case knownAs.MatchString(gap) || alsoCalled.MatchString(gap):
		// The network often takes a street name for a firm or a place.
		stated = sameKind(first, second) || kindOf(first) == graph.Person && len(first.person.Words) > 1 && second.body.Form == ""
		return stated, stated
	case tradingAs.MatchString(gap):
		return kindOf(first) == graph.Organization && thing, false
	case orElse.MatchString(gap) && second.form.kind == graph.Organization && sameKind(first, second):
		return names.Acronym(second.clean) && len(first.core) > 1, false
	}
	return thing && apposition.MatchString(gap) && slices.Contains(names.Initials(first.clean), second.key), false
}

// countryAfter is the country in "Supreme Court of Kenya", when it is a mention of its own.
func (a *article) countryAfter(m *mention) *referent {
	if m.Type != graph.Organization || m.isCountry() || m.index+1 == len(a.mentions) {
		return nil
	}
	next := a.mentions[m.index+1]
	if gap, _ := a.between(m, next); next.isCountry() && next.Type != "" && (gap == " of " || gap == " of the ") {
		return next.referent
	}
	return nil
}

func kindOf(m *mention) graph.EntityType { return m.referent.root().entity().Type }

func sameKind(a, b *mention) bool { return kindOf(a) == kindOf(b) }

// closes reports whether a mention is all that its brackets hold, but for a remark: "(PRI, in Spanish)".
func (a *article) closes(m *mention) bool {
	rest := strings.TrimLeft(string(a.text[m.End:min(m.End+12, len(a.text))]), `."'”’ `)
	for _, ending := range []string{")", "]", "/", ", in ", ", for ", ", by ", "in ", "for ", "by its", "or “", `or "`, "or the “", `or the "`} {
		if strings.HasPrefix(rest, ending) {
			return true
		}
	}
	return false
}

// bracketedAlias tells "World Health Organization (WHO)" from "Ana Ruiz (PRI)" and "Lyon (AFP)".
func bracketedAlias(first, second *mention) bool {
	long, short := first, second
	if len(short.key) > len(long.key) {
		long, short = short, long
	}
	if slices.Contains(names.Initials(long.clean), short.key) {
		return true
	}
	if kindOf(long) != graph.Organization {
		return kindOf(long) == graph.Place && len(long.core) > 1 && names.Abbreviates(short.clean, long.clean) && !names.Capitals(long.clean)
	}
	// The acronym of a translated name has other letters.
	return names.Abbreviates(short.clean, long.clean) ||
		len(long.core) > 1 && !names.Capitals(long.clean) && (names.Acronym(short.clean) || len(short.core) == 1 && kindOf(short) == graph.Organization)
}

func (a *article) isSurname(m *mention) bool {
	return slices.ContainsFunc(a.mentions[max(0, m.index-nearbyMentions):min(len(a.mentions), m.index+nearbyMentions)], func(other *mention) bool {
		return len(other.person.Words) > 1 && slices.Contains(other.person.Words, m.key)
	})
}

func quoted(gap string) bool { return strings.TrimRight(gap, quotes) != gap }

// definesShortForm holds for the way of legal papers: Karl J. Dresk ("K. Dresk"), Norvik Marine Holdings LLC (the "Parent").
func definesShortForm(long, short *mention, quoted bool) bool {
	if kindOf(long) == graph.Person {
		return len(long.person.Words) > 1 && len(short.key) < len(long.key) &&
			(quoted && kindOf(short) == graph.Person || names.ComparePeople(long.person, short.person).By.Within(shortenings))
	}
	part := !slices.ContainsFunc(short.core, func(word string) bool { return !slices.Contains(long.core, word) })
	return kindOf(long) == graph.Organization && quoted && (part || kindOf(short) == graph.Organization)
}

// join makes two referents one, under the listed or else the fuller name.
func join(a, b *referent) {
	a, b = a.root(), b.root()
	if a.listed == nil && (b.listed != nil || a.fixed != graph.Person && !strings.Contains(a.name, " ") && len(b.name) > len(a.name)) {
		a, b = b, a
	}
	if b.listed == nil {
		a.absorb(b)
	}
}
