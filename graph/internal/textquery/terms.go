package textquery

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/wordforms"
	"hearsay/graph/internal/words"
	"hearsay/graph/names"
)

func typedWords(text string) (typed []string) {
	for word := range words.Scan(text) {
		typed = append(typed, word.Text)
	}
	return typed
}

var wildcardPattern = regexp.MustCompile(`\*|\pL\?\pL`)

func newTerm(within Field, t token) (*Term, error) {
	term := &Term{Field: within, Value: t.text}
	if within == Date {
		return term, term.readDates()
	}
	if t.kind == bare {
		term.Value, term.Prefix = strings.CutSuffix(t.text, "*")
	}
	typed := typedWords(term.Value)
	switch {
	case wildcardPattern.MatchString(term.Value) || term.Prefix && (len(typed) != 1 || within == Entity):
		return nil, graph.Invalidf("%q: the only wildcard is a * at the end of one word, outside quotation marks and entity:", t.text)
	case typed == nil:
		return nil, graph.Invalidf("there is no word between the quotation marks")
	case within == Outlet || within == Entity:
	case t.kind == bare && len(typed) == 1 && !term.Prefix:
		for _, form := range wordforms.Of(typed[0]) {
			term.Phrases = append(term.Phrases, []string{form})
		}
	default:
		term.Phrases = [][]string{typed}
	}
	return term, nil
}

// readDates takes 2019, 2019-03, 2019-03-01, 2019..2021, 2019.., ..2021, >=2019 and <=2021.
func (t *Term) readDates() error {
	var isRange bool
	if t.From, t.To, isRange = strings.Cut(t.Value, ".."); !isRange {
		if from, found := strings.CutPrefix(t.Value, ">="); found {
			t.From = from
		} else if to, found := strings.CutPrefix(t.Value, "<="); found {
			t.From, t.To = "", to
		} else {
			t.To = t.From
		}
	}
	if t.From+t.To == "" || graph.CheckDate(t.From) != nil || graph.CheckDate(t.To) != nil {
		return graph.Invalidf("date:%s is not a date; write date:2019, date:2019-03-01, date:2019..2021, date:2019.. or date:..2021", t.Value)
	}
	return graph.Filter{From: t.From, To: t.To}.Validate()
}

// Holds reports whether an article meets a Date term. A date stands for all of its year or month.
func (t *Term) Holds(date string) bool { return date != "" && date+"~" >= t.From && date <= t.To+"~" }

// ambiguous names of countries are too often something else: "told us", "Latin America".
// The articles that mean the country by them are found by its entity.
var ambiguous = []string{"us", "america", "gb", "car"}

// country takes the next few words if they name a country that has other names too, and adds those.
func (p *parser) country(within Field) (Node, bool) {
	for length := min(4, len(p.tokens)); length > 0 && (within == "" || within == Title); length-- {
		var typed []string
		for _, t := range p.tokens[:length] {
			if t.kind == bare && !strings.ContainsAny(t.text, "*?") {
				typed = append(typed, t.text)
			}
		}
		name := strings.Join(typed, " ")
		known := names.CountryNames(name)
		if len(typed) < length || len(known) < 2 || slices.Contains(ambiguous, name) {
			continue
		}
		p.tokens = p.tokens[length:]
		choices := []Node{{Term: &Term{Field: within, Value: name, Phrases: spellings(name, known)}}}
		if within == "" {
			choices = append(choices, Node{Term: &Term{Field: Entity, Value: known[0], Implied: true}})
		}
		return anyOf(choices), true
	}
	return Node{}, false
}

func spellings(typed string, known []string) [][]string {
	phrases := [][]string{typedWords(typed)}
	for _, name := range known {
		if !slices.Contains(ambiguous, strings.ToLower(name)) {
			phrases = append(phrases, typedWords(name))
		}
		if name == strings.ToUpper(name) { // "U.S." is indexed as two words
			phrases = append(phrases, strings.Split(strings.ToLower(name), ""))
		}
	}
	return phrases
}

// Match gives the node as a condition that a store can answer alone, if it is one.
func (n Node) Match() (match graph.TextMatch, ok bool) {
	if n.Term != nil {
		return n.Term.Match(n.Term.Field == Title), n.Term.Phrases != nil
	}
	for _, part := range slices.Concat(n.All, n.Any) {
		into := &match.All
		if n.Any != nil {
			into = &match.Any
		} else if part.Not != nil {
			part, into = *part.Not, &match.None
		}
		inner, ok := part.Match()
		if !ok {
			return match, false
		}
		*into = append(*into, inner)
	}
	return match, match.All != nil || match.Any != nil
}

// Match gives a term's phrases as a store takes them.
func (t *Term) Match(title bool) (match graph.TextMatch) {
	for _, phrase := range t.Phrases {
		match.Any = append(match.Any, graph.TextMatch{Phrase: phrase, Prefix: t.Prefix, Title: title})
	}
	return match
}
