package questions

import (
	"cmp"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

var openings = map[Wanted]string{
	Whether: "whether", Claims: "the claims that", Amounts: "the amounts, where", Dates: "when", Matters: "the matter, where",
	Sources: "who says that", Deniers: "who denies that",
}

var typeNouns = map[Type]string{"Person": "person", "Organization": "organization", "Place": "place", Country: "country", "Group": "group"}

// String says what a query asks: "Which organization paid Pavel Dresk; then who owns or has a stake in those".
func (q Query) String() string {
	var parts []string
	for i, step := range q.Steps {
		opening := ""
		if i == len(q.Steps)-1 {
			opening = openings[q.Wants]
		}
		link := step.describe(q.Wants == Path)
		if q.Wants == Claims && step.Predicate == "" && !step.Object.bound() {
			opening, link = "what is said about", step.describeEnd(graph.SubjectEnd)
		}
		parts = append(parts, english.Joined(" ", opening, link, step.conditions()))
	}
	return english.Capital(strings.Join(parts, "; then "))
}

func (s Step) describe(path bool) string {
	if path {
		return "how " + s.Subject.Name + " is connected to " + s.Object.Name
	}
	act, _ := s.Predicate.Act(s.Act)
	subject, object := s.describeEnd(graph.SubjectEnd), s.describeEnd(graph.ObjectEnd)
	if s.Predicate == graph.InvolvedIn && s.Act != "" {
		object = ""
	}
	if step, _ := graph.InvolvedIn.Act(s.Act); s.Predicate == graph.Prosecutes && s.Act != "" && s.Subject == (End{}) && s.Find != graph.SubjectEnd {
		return strings.Replace(object, "whom or what", "who", 1) + " " + step.Verb
	}
	return english.Joined(" ", subject, cmp.Or(act.Verb, s.Predicate.Definition().Verb, "is linked to"), object)
}

func (s Step) describeEnd(side graph.End) string {
	end, asked := s.end(side), s.Find == side
	noun := typeNouns[end.Type]
	switch {
	case end.Name != "":
		return end.Name
	case end.Previous && asked:
		return "which of those"
	case end.Previous:
		return "one of those"
	case asked && noun != "":
		return "which " + noun
	case asked && side == graph.SubjectEnd:
		return "who"
	case asked:
		return "whom or what"
	case noun != "":
		return "any " + noun
	}
	return "anyone"
}

func (s Step) conditions() string {
	var parts []string
	add := func(opening, value string) {
		if value != "" {
			parts = append(parts, opening+value)
		}
	}
	sum := func(value float64) string {
		if value == 0 {
			return ""
		}
		return wording.Amount(graph.Amount{Value: value, Currency: s.Currency})
	}
	add("as ", s.Post)
	add("", map[Time]string{Current: "unless it has ended", Former: "formerly"}[s.Time])
	add("over ", s.Matter)
	add("at least ", sum(s.LeastAmount))
	add("at most ", sum(s.MostAmount))
	if s.From == s.To {
		add("in ", english.Date(s.From))
	} else {
		add("from ", english.Date(s.From))
		add("up to ", english.Date(s.To))
	}
	add("according to ", s.Source.Name)
	if s.Denials {
		add("", "denials only")
	}
	if parts == nil {
		return ""
	}
	return "(" + strings.Join(parts, ", ") + ")"
}
