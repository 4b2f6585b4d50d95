// Package questions answers questions in plain English from the graph, and never says what has no quote.
//
// "Who owns the firms that paid Dresk?" becomes a Query of two steps: the organizations that are the
// subject of a FUNDS claim whose object is Dresk, and then the subjects of OWNS claims about those.
// The words come from relations.txt and words.txt. A question with a word that fits no reading is not
// understood, and may be handed to a Model, which only ever makes a Query.
package questions

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// Limits on a question, and the usual one on the links of an answer.
const (
	MostLength   = 500
	mostItems    = 40
	DefaultLimit = 50
)

// Asker answers questions about a graph. It is safe for concurrent use.
type Asker struct {
	Graph *derive.Graph
	// Model, if it is set, gets the questions that the rules do not understand.
	Model Model
	// Limit is the most links that an answer gives for its last step, DefaultLimit for 0.
	Limit int
}

// Answer is what the graph says to a question. Its links have the claims that bear on it.
type Answer struct {
	// Understood is the query in words. It is empty, and Problem says why, if the question could not be put to the graph.
	Understood string `json:"understood"`
	Problem    string `json:"problem,omitempty"`
	// Query is set too when only a name stood in the way. Choice then has the entities that it may be.
	Query  *Query  `json:"query,omitempty"`
	Choice *Choice `json:"choice,omitempty"`
	// ByModel is set when a language model made the query.
	ByModel bool   `json:"byModel,omitempty"`
	Summary string `json:"summary,omitempty"`
	// Answers are the entities that were asked for. One that only a denial names is never among them.
	Answers []graph.Entity `json:"answers"`
	// Findings has one for each link, in the same order.
	Findings []Finding `json:"findings"`
	// Total counts the links that answer or are denied, past the limit too.
	graph.Subgraph
	// Partial is set when the graph is so large that only its strongest links were searched.
	Partial bool `json:"partial,omitempty"`
}

// Choice is a name, and the entities that it may stand for.
type Choice struct {
	Name     string         `json:"name"`
	Entities []graph.Entity `json:"entities"`
}

// Finding is one link of an answer, in words.
type Finding struct {
	Kind Kind   `json:"kind"`
	Link string `json:"link"`
	// Sentence starts with the status, and ends with the party's denial or acquittal where there is one.
	Sentence string `json:"sentence"`
}

// Kind is the part that a link has in an answer.
type Kind string

// The kinds of finding. A related link is not what was asked, and is given only where nothing answers.
const (
	Answering Kind = "answer"
	Leading   Kind = "step"
	Denied    Kind = "denied"
	Related   Kind = "related"
)

func emptyAnswer(problem string) Answer {
	return Answer{Problem: problem, Answers: []graph.Entity{}, Findings: []Finding{}, Subgraph: graph.Subgraph{Entities: []graph.Entity{}, Links: []graph.Link{}}}
}

func (a Asker) finder(ctx context.Context) *finder {
	return &finder{ctx: ctx, graph: a.Graph, known: map[string]*name{}}
}

// Ask answers a question. One that is not understood is no error: its answer has a Problem.
func (a Asker) Ask(ctx context.Context, question string) (Answer, error) {
	if question = words.Trim(question); utf8.RuneCountInString(question) > MostLength || len(split(question)) > mostItems {
		return emptyAnswer(fmt.Sprintf("A question can have %d words at most.", mostItems)), nil
	}
	f := a.finder(ctx)
	items := prepare(question, f, time.Now())
	queries := parse(items)
	if f.err != nil {
		return Answer{}, f.err
	}
	answer, err := a.firstAnswer(f, queries)
	if err != nil || answer.Problem == "" && queries != nil || answer.Choice != nil {
		return answer, err
	}
	if refusal := beyondFilters(items); refusal != "" {
		return emptyAnswer(refusal), nil
	}
	if queries == nil {
		answer = emptyAnswer(puzzle(items))
	}
	if a.Model != nil && len(items) > 0 {
		return a.askModel(f, question, answer)
	}
	return answer, nil
}

// Run answers a query, such as that of an earlier answer with a filter changed.
func (a Asker) Run(ctx context.Context, query Query) (Answer, error) {
	if err := query.Validate(); err != nil {
		return Answer{}, err
	}
	return a.firstAnswer(a.finder(ctx), []Query{query})
}

// firstAnswer answers the first reading that finds something, or else the first of all.
func (a Asker) firstAnswer(f *finder, queries []Query) (first Answer, err error) {
	for i, query := range queries {
		answer, err := a.answer(f, query)
		if err != nil || answer.Total > 0 || answer.Problem != "" && i == 0 {
			return answer, err
		}
		if i == 0 {
			first = answer
		}
	}
	return first, nil
}

func (a Asker) answer(f *finder, query Query) (Answer, error) {
	query.Steps = slices.Clone(query.Steps)
	problem, choice, err := f.resolve(query)
	if err != nil || problem != "" {
		answer := emptyAnswer(problem)
		answer.Query, answer.Choice = &query, choice
		return answer, err
	}
	s := &search{ctx: f.ctx, graph: a.Graph, query: query, limit: cmp.Or(a.Limit, DefaultLimit), entities: map[string]graph.Entity{}, documents: map[string]graph.Document{}}
	if query.Wants == Path {
		return s.paths()
	}
	return s.run()
}

// beyondFilters explains the words that no query can express, and that it would mislead to pass over.
func beyondFilters(items []item) string {
	for _, i := range items {
		switch {
		case i.is("negative"):
			return "The graph holds what articles say, and not what they leave out. Ask it without “" + i.text + "”, or ask who denies it."
		case i.is("future"):
			return "The graph holds only what is said to have happened. Ask it without “" + i.text + "”."
		case i.is("comparative"):
			return "Answers cannot be compared or combined by “" + i.text + "”. Ask it without that word."
		}
	}
	return ""
}

func puzzle(items []item) string {
	unknown := lists.Map(lists.Filter(items, func(i item) bool { return i.name != nil && len(i.name.meant) == 0 }), func(i item) string { return "“" + i.text + "”" })
	if len(unknown) > 0 {
		return "The question was not understood: no entity or kind of link goes by " + strings.Replace(english.All(unknown), "” and “", "” or “", 1) + "."
	}
	return "The question was not understood. Try a form such as “Who owns NAME?” or “Who was charged with fraud in 2019?”"
}
