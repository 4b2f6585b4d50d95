package questions

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// clause is one way to cut some items into noun phrases, conditions and the words left over, which must name a link.
type clause struct {
	arguments  []argument
	conditions []item
	words      []item
	// be is set by a form of "to be", and present by one in the present tense. asks is set by "do".
	be, present, past, asks bool
	// bePlace counts the words before the last form of "to be".
	bePlace int
}

// argument is a noun phrase in its clause.
type argument struct {
	phrase
	// marker is its preposition, or 's.
	marker string
	// place counts the clause's words before it.
	place int
}

// clauses lists what some items can mean, each as its steps.
func (p *parser) clauses(items []item) (found [][]Step) {
	p.cut(items, 0, clause{}, func(c clause) {
		for _, steps := range p.meanings(c) {
			if len(steps) <= mostSteps {
				found = append(found, steps)
			}
		}
	})
	if found == nil {
		return p.coordinated(items)
	}
	return found
}

// cut visits each way to cut the items from an index on.
func (p *parser) cut(items []item, index int, c clause, visit func(clause)) {
	if p.spent() {
		return
	}
	if index == len(items) {
		visit(c)
		return
	}
	if len(c.arguments) < 2 {
		for _, noun := range p.phrases(items[index:]) {
			longer, a, end := c, argument{phrase: noun, place: len(c.words)}, index+noun.length
			if before := at(items, index-1); before.is("preposition") {
				a.marker = before.lemma
			}
			if at(items, end).lemma == "'s" {
				a.marker, end = "'s", end+1
			}
			longer.arguments = append(slices.Clone(c.arguments), a)
			p.cut(items, end, longer, visit)
		}
	}
	switch next := items[index]; {
	case next.condition != nil:
		c.conditions = append(slices.Clone(c.conditions), next)
	case !next.isWord(), next.among("who", "whom", "what", "which", "where", "that", "'s"):
		return
	case next.among("be", "do", "have") || next.among("got", "get") && at(items, index+1).participle():
		if !next.among("do", "have") {
			c.bePlace = len(c.words)
		}
		c.be, c.asks = c.be || !next.among("do", "have"), c.asks || next.lemma == "do"
		c.present = c.present || slices.Contains([]string{"is", "are", "does", "do"}, next.word)
		c.past = c.past || slices.Contains([]string{"was", "were", "did", "had", "been"}, next.word)
	default:
		if next.lemma == "got" {
			next.lemma = "get"
		}
		c.words = append(slices.Clone(c.words), next)
		c.strand(items, index)
	}
	p.cut(items, index+1, c, visit)
}

// strand gives a preposition that has no noun after it to the question word: "Who is Norvik owned by?"
func (c *clause) strand(items []item, index int) {
	after := at(items, index+1)
	stranded := items[index].is("preposition") && (index == len(items)-1 || after.is("preposition") || after.condition != nil && index == len(items)-2)
	if stranded && len(c.arguments) > 0 && c.arguments[0].asked && c.arguments[0].marker == "" {
		c.arguments = slices.Clone(c.arguments)
		c.arguments[0].marker = items[index].lemma
	}
}

// coordinated reads "Who paid Dresk and met Ruiz?" and "Who trains and arms the Front?" as two steps.
func (p *parser) coordinated(items []item) (found [][]Step) {
	and := slices.IndexFunc(items, func(i item) bool { return i.lemma == "and" })
	if and < 2 || and == len(items)-1 || items[and+1].lemma == "" {
		return nil
	}
	left, right := items[:and], items[and+1:]
	if firstName := slices.IndexFunc(items, func(i item) bool { return i.name != nil }); firstName > and {
		left = slices.Concat(left, items[firstName:])
	} else if right[0].participle() && slices.ContainsFunc(left, func(i item) bool { return i.lemma == "be" }) {
		right = append([]item{{word: "been", lemma: "be"}}, right...)
	}
	for _, steps := range p.clauses(left) {
		if gap := described(steps, 1); steps[len(steps)-1].Find != "" {
			gap.asked = true
			found = append(found, p.clauses(append([]item{{gap: &gap}}, right...))...)
		}
	}
	return found
}

// meanings tries a clause as a verb, then as a deed, and with no words as "A is B".
func (p *parser) meanings(c clause) [][]Step {
	if len(c.words) == 0 && !slices.ContainsFunc(c.arguments, func(a argument) bool { return a.where }) {
		return c.asIdentity()
	}
	if len(c.words) == 1 && c.words[0].among("on", "in", "among") && len(c.arguments) == 2 && c.arguments[1].steps != nil && !c.arguments[1].extended {
		// "Who is on Norvik's staff?"
		return clause{arguments: []argument{c.arguments[0], {phrase: c.arguments[1].phrase}}, conditions: c.conditions, be: c.be, present: c.present}.asIdentity()
	}
	var probe Step
	c.narrow(&probe)
	variants := []clause{c, c.without("money", "cash"), c.without("money", "cash", "fund")}
	if p.aboutMoney || probe.LeastAmount+probe.MostAmount > 0 {
		paying := c.without("for")
		variants = append(variants, paying, c.without("in"), c.without("of"))
		paying.words = append(slices.Clone(paying.words), item{word: "money", lemma: "money"})
		variants = append(variants, paying)
	}
	for _, read := range []func(clause) [][]Step{clause.asVerb, clause.asDeed} {
		for i, variant := range variants {
			// Only a link that has money in it can do without the word.
			found := lists.Filter(read(variant), func(steps []Step) bool { return i == 0 || hasMoney(steps[len(steps)-1].Predicate) })
			if len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

func hasMoney(p graph.Predicate) bool {
	return p != "" && p.Definition().Family == graph.Money || hasMatter(p)
}

func (c clause) without(lemmas ...string) clause {
	kept := func(i item) bool { return !i.among(lemmas...) }
	c.arguments = lists.Map(c.arguments, func(a argument) argument {
		a.place = len(lists.Filter(c.words[:a.place], kept))
		return a
	})
	c.words = lists.Filter(c.words, kept)
	return c
}

func (c clause) narrow(step *Step) {
	for _, i := range c.conditions {
		i.condition(step)
	}
}

// tense keeps ended posts out of a question in the present.
func (c clause) tense(step *Step) {
	inPresent := c.present || len(c.words) > 0 && strings.HasSuffix(c.words[0].word, "s") && !c.be
	lasting := slices.Contains([]graph.Predicate{graph.Leads, graph.WorksFor, graph.MemberOf, graph.Owns}, step.Predicate) && step.Act != graph.ActBought
	if step.Time == "" && lasting && inPresent && !c.past && step.From+step.To == "" {
		step.Time = Current
	}
}

// asIdentity reads "Who is Norvik's owner?", "Is Dresk a member of the party?" and "Who is Ana Ruiz?"
func (c clause) asIdentity() [][]Step {
	if len(c.arguments) != 2 || c.arguments[0].marker+c.arguments[1].marker != "" || c.arguments[0].second.named() || c.arguments[1].second.named() {
		return nil
	}
	one, other := c.arguments[0], c.arguments[1]
	if one.steps != nil {
		one, other = other, one
	}
	if one.asked && one.end == (End{}) && other.end.named() && (c.be || c.asks) {
		step := Step{Subject: other.end, Find: graph.ObjectEnd}
		c.narrow(&step)
		return [][]Step{{step}}
	}
	if one.steps != nil || other.steps == nil || !c.be || c.asks || !one.asked && !one.end.named() {
		return nil
	}
	steps := slices.Clone(other.steps)
	last := &steps[len(steps)-1]
	c.narrow(last)
	c.tense(last)
	if owner := last.end(opposite(last.Find)); other.asked && one.end.named() && !owner.bound() { // "What nationality is Dresk?"
		*owner = one.end
	} else if found := last.end(last.Find); one.end.named() && !found.Previous {
		*found, last.Find = one.end, ""
	} else if one.end.named() {
		return nil
	} else if one.end.Type != "" {
		found.Type = one.end.Type
	}
	return [][]Step{steps}
}

// subject takes out the last bare argument before a word.
func (c clause) subject(word int) (subject *argument, others []argument) {
	for i, a := range slices.Backward(c.arguments) {
		if a.marker == "" && a.place <= word && !a.where {
			return &a, slices.Delete(slices.Clone(c.arguments), i, i+1)
		}
	}
	return nil, c.arguments
}

func (c clause) asVerb() (found [][]Step) {
	l, lemmas := vocabulary(), lemmasOf(c.words)
	head := slices.IndexFunc(c.words, func(i item) bool { return !i.is("preposition") })
	subject, others := c.subject(max(head, 0))
	if head < 0 && len(c.arguments) == 2 && c.arguments[0].marker != "" { // "In which country is Oslo?"
		subject, others = &c.arguments[1], c.arguments[:1]
	}
	if slices.ContainsFunc(c.arguments, func(a argument) bool { return a.marker == "'s" }) {
		if len(lemmas) < 2 {
			return nil
		}
		lemmas = append(lemmas, "of") // "is on Norvik's board"
	}
	senses := func(lemmas []string, clip bool) []sense {
		if exact := l.verbs[bag(lemmas)]; exact != nil || !clip {
			return exact
		}
		return l.clipped[bag(lemmas)]
	}
	if c.be && len(others) < 2 {
		for _, s := range senses(append(lemmas, "be"), len(others) == 0 || others[0].where || len(lemmas) > 0 && others[0].asked) {
			found = append(found, c.link(s, subject, first(others))...)
		}
		if head < 0 && subject != nil && subject.end.Type == Type(graph.Organization) || head < 0 && len(others) > 0 && others[0].end.Type == Country {
			slices.SortStableFunc(found, func(a, b []Step) int { return placeFirst(a) - placeFirst(b) })
		}
		if found != nil {
			return found
		}
	}
	by := slices.IndexFunc(c.arguments, func(a argument) bool { return a.marker == "by" })
	if head >= 0 && c.words[head].participle() && (c.be || by >= 0) {
		var agent *argument
		if others = c.arguments; by >= 0 {
			agent, others, lemmas = &c.arguments[by], slices.Delete(slices.Clone(others), by, by+1), lemmasOf(c.without("by").words)
		}
		all := senses(lemmas, true)
		for _, s := range all {
			if len(others) < 2 {
				found = append(found, c.link(s, agent, first(others))...)
			}
		}
		if all == nil && by >= 0 { // "Who was found guilty by the court?" is a state with an agent
			for _, s := range senses(append(lemmas, "be"), true) {
				found = append(found, c.link(s, first(others), agent)...)
			}
		}
		return found
	}
	if len(others) < 2 {
		for _, s := range senses(lemmas, true) {
			found = append(found, c.link(s, subject, first(others))...)
		}
	}
	return found
}

func placeFirst(steps []Step) int {
	if steps[len(steps)-1].Predicate == graph.LocatedIn {
		return 0
	}
	return 1
}

func first(arguments []argument) *argument {
	if len(arguments) == 0 {
		return nil
	}
	return &arguments[0]
}

// answersWhere are the links whose other end "where" can ask for. Where someone was arrested is not in the graph.
var answersWhere = []graph.Predicate{graph.LocatedIn, graph.From, graph.WorksFor, graph.Leads, graph.StudiedAt, graph.Visited, graph.Funds, graph.Arms, graph.Supplies, graph.Trains}

// link makes the steps of a sense whose side is one argument, and whose other end is the other. Either may be nil.
func (c clause) link(s sense, one, other *argument) [][]Step {
	step := s.step()
	c.narrow(&step)
	c.tense(&step)
	var steps []Step
	var second End
	for i, a := range []*argument{one, other} {
		if a == nil {
			continue
		}
		side := []graph.End{s.side, opposite(s.side)}[i]
		if a.asked && step.Find != "" || a.steps != nil && steps != nil || a.where && !slices.Contains(answersWhere, s.predicate) {
			return nil
		}
		if *step.end(side) = a.end; a.asked {
			step.Find = side
		}
		if a.steps != nil {
			steps = slices.Clone(a.steps)
		}
		if a.second.named() {
			second = a.second
		}
	}
	mutual := s.predicate == "" || s.predicate.Definition().Symmetric
	switch {
	case s.predicate == graph.InvolvedIn && s.act != "" && one != nil && other != nil:
		return nil // a step in a case has one party
	case s.predicate == graph.InvolvedIn && s.act != "" && other != nil:
		return c.link(s, other, nil) // "the charges against Marsh were dropped"
	case second.named() && mutual && (one == nil || other == nil || s.predicate == ""):
		if step.Subject.named() {
			step.Object = second
		} else {
			step.Subject, step.Object = step.Object, second
		}
		step.Find, second = "", End{}
	case second.named() && one == nil && other.marker == "between": // either way round
		step.Subject = second
		back := step
		back.Subject, back.Object = step.Object, step.Subject
		return [][]Step{{back}, {step}}
	case second.named() && step.Find == "":
		return nil
	}
	return [][]Step{withSecond(append(steps, step), second)}
}
