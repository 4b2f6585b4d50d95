// Package textquery reads the language in which articles are searched, and marks a query's words in a text.
//
//	"pleaded guilty" (bribe OR kickback*) -Medicare outlet:Reuters date:2019..2021
//
// Terms side by side must all hold, and OR joins only the terms on either side of it.
package textquery

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/words"
)

// Field is what a term looks at. The empty Field is the title and the text.
type Field string

// The fields.
const (
	Title  Field = "title"
	Outlet Field = "outlet"
	Date   Field = "date"
	Entity Field = "entity"
)

var fields = []Field{Title, Outlet, Date, Entity}

// These keep a query, with its word forms, within Lucene's limit on clauses.
const (
	mostWords  = 40
	mostLength = 2000
)

// Node is a query or a part of one. It has one of All, Any, Not and Term.
type Node struct {
	All, Any []Node
	Not      *Node
	Term     *Term
}

// Term is one condition.
type Term struct {
	Field Field
	// Value is as it was typed.
	Value string
	// Phrases are the ways to meet a term on the title or the text, the typed one first.
	Phrases [][]string
	// Prefix is set by a trailing *.
	Prefix bool
	// From and To bound a Date term. Either may be empty.
	From, To string
	// Implied marks a term that stands for a typed one, and so is no fault if it names nothing.
	Implied bool
}

// Parse reads a query. Its error wraps graph.ErrInvalid and says what to change. A query without words gives nil.
func Parse(text string) (*Node, error) {
	if len(text) > mostLength || len(words.Split(text)) > mostWords {
		return nil, graph.Invalidf("a search can have %d words at most", mostWords)
	}
	tokens, err := tokenize(words.Valid(text))
	if err != nil || len(tokens) == 0 {
		return nil, err
	}
	p := &parser{tokens}
	node, err := p.all("")
	if err == nil && len(p.tokens) > 0 {
		err = graph.Invalidf("a ) has no ( before it")
	}
	if err != nil {
		return nil, err
	}
	return &node, nil
}

type parser struct{ tokens []token }

func (p *parser) at(wanted kind) bool { return len(p.tokens) > 0 && p.tokens[0].kind == wanted }

func (p *parser) take(wanted kind) bool {
	found := p.at(wanted)
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

func (p *parser) all(within Field) (Node, error) {
	var all []Node
	var hasAnd, hasOr bool
	for len(all) == 0 || len(p.tokens) > 0 && !p.at(closing) {
		hasAnd = len(all) > 0 && p.take(and) || hasAnd
		var choices []Node
		for len(choices) == 0 || p.take(or) {
			node, err := p.one(within)
			if err != nil {
				return node, err
			}
			choices = append(choices, node)
		}
		all, hasOr = append(all, anyOf(choices)), hasOr || len(choices) > 1
	}
	if hasAnd && hasOr {
		return Node{}, graph.Invalidf("AND and OR stand side by side; add brackets to say which comes first")
	}
	if len(all) == 1 {
		return all[0], nil
	}
	return Node{All: all}, nil
}

func anyOf(choices []Node) Node {
	if len(choices) == 1 {
		return choices[0]
	}
	return Node{Any: choices}
}

func (p *parser) one(within Field) (Node, error) {
	if len(p.tokens) == 0 {
		return Node{}, graph.Invalidf("the search ends where a word should come")
	}
	if country, ok := p.country(within); ok {
		return country, nil
	}
	first := p.tokens[0]
	p.tokens = p.tokens[1:]
	switch first.kind {
	case minus:
		if p.at(minus) {
			return Node{}, graph.Invalidf("one - is enough to leave a word out")
		}
		node, err := p.one(within)
		return Node{Not: &node}, err
	case opening:
		node, err := p.all(within)
		if err == nil && !p.take(closing) {
			err = graph.Invalidf("a ( is never closed")
		}
		return node, err
	case field:
		if within != "" {
			return Node{}, graph.Invalidf("%s: cannot stand inside %s:", first.text, within)
		}
		return p.one(Field(first.text))
	case bare, quoted:
		term, err := newTerm(within, first)
		return Node{Term: term}, err
	}
	return Node{}, graph.Invalidf("a word is missing before %s", cmp.Or(strings.TrimSpace(first.text), ")"))
}

// Wanted lists the terms that an article is found for, and not left out for.
func (n Node) Wanted() []*Term { return n.terms(true) }

func (n Node) terms(wanted bool) (terms []*Term) {
	if n.Term != nil && wanted {
		return []*Term{n.Term}
	}
	if n.Not != nil {
		return n.Not.terms(!wanted)
	}
	for _, part := range append(n.All[:len(n.All):len(n.All)], n.Any...) {
		terms = append(terms, part.terms(wanted)...)
	}
	return terms
}
