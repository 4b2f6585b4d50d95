package questions

import (
	"slices"

	"hearsay/graph"
)

// Query is a question as filters. The rules, a language model and the page all make the same one.
type Query struct {
	Wants Wanted `json:"wants"`
	// Steps are taken in order. "Who owns the firms that paid Dresk?" first finds the firms, and then their owners.
	Steps []Step `json:"steps"`
}

// Wanted is what a question asks of the claims that its last step finds.
type Wanted string

// What a question can ask.
const (
	Entities Wanted = "entities"
	Whether  Wanted = "whether"
	Claims   Wanted = "claims"
	Amounts  Wanted = "amounts"
	Dates    Wanted = "dates"
	Matters  Wanted = "matters"
	Sources  Wanted = "sources"
	Deniers  Wanted = "deniers"
	Path     Wanted = "path"
)

var allWanted = []Wanted{Entities, Whether, Claims, Amounts, Dates, Matters, Sources, Deniers, Path}

// Step chooses claims. An empty field sets no condition.
type Step struct {
	Subject   End             `json:"subject"`
	Predicate graph.Predicate `json:"predicate,omitempty"`
	Act       graph.Act       `json:"act,omitempty"`
	Object    End             `json:"object"`
	// Find is the end that the step gives: as the answer, or to the next step.
	Find graph.End `json:"find,omitempty"`

	// Source is who says so: a speaker or an outlet.
	Source End `json:"source,omitzero"`
	// Denials chooses denials in place of assertions.
	Denials bool `json:"denials,omitempty"`
	// From and To are YYYY, YYYY-MM or YYYY-MM-DD, and both are included.
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	Matter string `json:"matter,omitempty"`
	// Post is a post or a kind of kin: "lawyer", "wife".
	Post string `json:"post,omitempty"`
	Time Time   `json:"time,omitempty"`
	// No currency is converted.
	LeastAmount float64 `json:"leastAmount,omitempty"`
	MostAmount  float64 `json:"mostAmount,omitempty"`
	Currency    string  `json:"currency,omitempty"`
}

// Time keeps the posts and ties that still hold, or those that have ended.
type Time string

// The times.
const (
	Current Time = "current"
	Former  Time = "former"
)

// End is one entity, by its ID or its Name, or else any that is of the Type and, with Previous, that the step before found.
type End struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name,omitempty"`
	Type     Type   `json:"type,omitempty"`
	Previous bool   `json:"previous,omitempty"`
}

// Type is a type of entity, or Country.
type Type string

// Country is a Place that is a country.
const Country Type = "Country"

var allTypes = []Type{"", Type(graph.Person), Type(graph.Organization), Type(graph.Place), Country, Type(graph.Group)}

func (t Type) has(entity graph.Entity) bool {
	return t == "" || t == Type(entity.Type) || t == Country && entity.Kind == graph.CountryKind
}

func (e End) named() bool { return e.ID != "" || e.Name != "" }

func (e End) bound() bool { return e.named() || e.Previous }

// is reports whether a resolved end stands for an entity.
func (e End) is(entity graph.Entity) bool {
	return e.ID != "" && e.ID == entity.ID || e.ID == "" && inGroup(entity, e.Name)
}

func (s *Step) end(side graph.End) *End {
	if side == graph.SubjectEnd {
		return &s.Subject
	}
	return &s.Object
}

func opposite(side graph.End) graph.End {
	if side == graph.SubjectEnd {
		return graph.ObjectEnd
	}
	return graph.SubjectEnd
}

func (q Query) last() *Step { return &q.Steps[len(q.Steps)-1] }

const mostSteps = 4

// Validate returns an error that wraps graph.ErrInvalid and names the field at fault.
func (q Query) Validate() error {
	if !slices.Contains(allWanted, q.Wants) {
		return graph.Invalidf("wants %q is not one of %v", q.Wants, allWanted)
	}
	if len(q.Steps) == 0 || len(q.Steps) > mostSteps {
		return graph.Invalidf("a question has 1 to %d steps", mostSteps)
	}
	for i, step := range q.Steps {
		if err := step.validate(); err != nil {
			return err
		}
		if (step.Subject.Previous || step.Object.Previous) != (i > 0) {
			return graph.Invalidf("each step after the first, and no other, has an end that is previous")
		}
		if step.Find == "" && (i < len(q.Steps)-1 || q.Wants == Entities) {
			return graph.Invalidf("step %d does not say which end to find", i+1)
		}
	}
	if q.Wants == Path && (len(q.Steps) > 1 || !q.last().Subject.named() || !q.last().Object.named()) {
		return graph.Invalidf("a path needs two names")
	}
	return nil
}

func (s Step) validate() error {
	filter := graph.Filter{From: s.From, To: s.To, LeastAmount: s.LeastAmount, MostAmount: s.MostAmount, Currency: s.Currency}
	if s.Predicate != "" {
		filter.Predicates = []graph.Predicate{s.Predicate}
	}
	switch err := filter.Validate(); {
	case err != nil:
		return err
	case !slices.Contains([]graph.End{"", graph.SubjectEnd, graph.ObjectEnd}, s.Find):
		return graph.Invalidf("find %q is neither subject nor object", s.Find)
	case !slices.Contains([]Time{"", Current, Former}, s.Time):
		return graph.Invalidf("time %q is neither current nor former", s.Time)
	case !slices.Contains(allTypes, s.Subject.Type) || !slices.Contains(allTypes, s.Object.Type):
		return graph.Invalidf("an end's type is not one of %v", allTypes[1:])
	case s.Predicate == "" && !s.Subject.bound() && !s.Object.bound() && !s.Source.named() && !s.Denials:
		return graph.Invalidf("a step needs a name or a kind of link")
	}
	return graph.Details{Act: s.Act}.ValidateFor(s.Predicate)
}
