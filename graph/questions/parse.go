package questions

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// parser reads one question. Every word must have its place in a reading, so that none that changes the meaning is passed over.
type parser struct {
	// work counts the tries, which a long question could multiply without end.
	work       int
	aboutMoney bool
}

const mostWork = 20_000

func (p *parser) spent() bool {
	p.work++
	return p.work > mostWork
}

// prepare finds a question's names and conditions, and drops the words that add nothing.
func prepare(question string, f *finder, now time.Time) []item {
	items := split(question)
	for {
		content := slices.IndexFunc(items, func(i item) bool { return !i.is("filler") })
		lengths := vocabulary().lengths("preamble", items[max(content, 0):])
		if lengths == nil {
			break
		}
		items = items[content+lengths[0]:]
	}
	for i, word := range items { // unnamed speakers: "officials say", "according to investigators"
		speaks := at(items, i+1).is("say") && at(items, i-1).among("do", "have") || at(items, i-2).lemma == "according" && i == len(items)-1
		items[i].quoted = word.quoted || speaks && word.lemma != "" && !word.functional() && f.find(word.text).isGroup()
	}
	items = f.withNames(withConditions(items, dates(now), amounts))
	items = f.withUnknownNames(withConditions(items, matters))
	for i := range items {
		if before := at(items, i-1); (items[i].word == "alleged" || items[i].word == "known") && (i == 0 || before.among("the", "an", "a", "any", "'s")) {
			items[i].lemma = "allegedly"
		}
	}
	items = lists.Filter(items, func(i item) bool { return !i.is("filler") })
	if be := slices.IndexFunc(items, func(i item) bool { return i.lemma == "be" }); startsWith(items, "whose") && be > 1 {
		// "Whose lawyer is Haddad?" is "Who is Haddad lawyer of?"
		items = slices.Concat([]item{{word: "who", lemma: "who"}}, items[be:], items[1:be], []item{{word: "of", lemma: "of"}})
	}
	for i := range items {
		if startsWith(items[i:], "how", "many") && (kinds(items[i+2:]) != nil || roles(items[i+2:]) != nil) {
			items = slices.Replace(items, i, i+2, item{word: "which", lemma: "which"})
			break
		}
	}
	return withConditions(items, speakers, times, hearsay)
}

// hearsay drops "said to have" and "accused of" before a verb, since an answer gives every stance with its name.
func hearsay(items []item, index int) (int, func(*Step)) {
	verb := at(items, index+2)
	if verb.lemma == "" || !slices.ContainsFunc(items[:index], func(i item) bool { return i.lemma == "be" }) {
		return 0, nil
	}
	if items[index].is("say") && items[index+1].lemma == "to" || items[index].among("accuse", "suspect", "blame") && items[index+1].among("of", "for") && at(items, index-1).name == nil ||
		items[index].among("accuse", "suspect") && items[index+1].among("of") {
		for i := range items[:index] {
			if items[i].lemma == "be" {
				items[i].lemma = "do"
			}
		}
		return 2, func(*Step) {}
	}
	return 0, nil
}

// parse lists what a question can mean, the likeliest first.
func parse(items []item) []Query {
	var found []Query
	add := func(wants Wanted, readings [][]Step) {
		for _, steps := range readings {
			if query, ok := settle(Query{wants, slices.Clone(steps)}); ok && !slices.ContainsFunc(found, func(q Query) bool { return reflect.DeepEqual(q, query) }) {
				found = append(found, query)
			}
		}
	}
	for _, read := range []func(*parser, []item, func(Wanted, [][]Step)){(*parser).speech, (*parser).opened, (*parser).aboutDeed, (*parser).plain} {
		p := &parser{}
		if read(p, items, add); p.work > mostWork {
			return nil // the right reading may be one that was never tried
		}
		if found != nil {
			break
		}
	}
	// A reading with more steps, or that drops a word as an apposition, is not a fallback for the plain one.
	slices.SortStableFunc(found, func(a, b Query) int { return len(a.Steps) - len(b.Steps) })
	return lists.Filter(found, func(q Query) bool { return len(q.Steps) == len(found[0].Steps) })
}

// settle fits what is wanted to the steps, and reports whether the query holds together.
func settle(q Query) (Query, bool) {
	last := q.last()
	switch closed := last.Subject.bound() && last.Object.bound(); {
	case last.Predicate == "" && last.Subject.named() && last.Object.named() && !last.Source.named() && q.Wants != Deniers && q.Wants != Sources:
		q.Wants, last.Find = Path, ""
	case last.Predicate == "" && last.Find == "" && last.Subject.bound() != last.Object.bound() && q.Wants == Entities:
		if last.Find = graph.ObjectEnd; last.Object.bound() {
			last.Subject, last.Object = last.Object, last.Subject
		}
	case q.Wants == Path && closed:
		q.Wants = Whether
	case q.Wants == Path && last.Predicate != "" && last.Predicate != graph.Funds && last.Predicate != graph.Killed:
		return q, false
	case (q.Wants == Whether || q.Wants == Claims) && last.Find != "":
		q.Wants = Entities
	case q.Wants == Entities && last.Find == "" && closed:
		q.Wants = Whether
	case q.Wants == Path, q.Wants == Entities && last.Find == "":
		q.Wants = Claims
	case q.Wants == Matters && !hasMatter(last.Predicate):
		return q, false
	}
	return q, q.Validate() == nil
}

// opened reads a question whose first words say what it wants: "How much", "Who denies that".
func (p *parser) opened(items []item, add func(Wanted, [][]Step)) {
	// A condition may come first: "In 2019, how much…".
	for at(items, 0).condition != nil && slices.ContainsFunc(items, item.isWord) {
		items = append(slices.Clone(items[1:]), items[0])
	}
	for _, wants := range []Wanted{Deniers, Sources, Amounts, Dates, Matters, Whether, Path} {
		for _, length := range vocabulary().lengths(string(wants), items) {
			rest := items[length:]
			if at(rest, 0).lemma == "that" {
				rest = rest[1:]
			}
			p.aboutMoney = wants == Amounts
			readings := p.clauses(rest)
			if wants == Path && len(readings) > 0 && readings[0][0].Predicate == graph.FamilyOf { // "How are they related?"
				readings = append(readings, []Step{{Subject: readings[0][0].Subject, Object: readings[0][0].Object}})
			}
			if wants == Deniers { // "Who denies the charges?" asks for parties
				readings = lists.Filter(readings, func(steps []Step) bool { return steps[0].Subject.named() || steps[0].Object.named() })
			}
			add(wants, readings)
			if last := len(rest) - 1; wants == Matters && at(rest, last).is("preposition") {
				add(wants, p.clauses(rest[:last]))
			}
		}
	}
	p.aboutMoney = false
	if last := len(items) - 1; startsWith(items, "what") && last > 1 && items[last].among("with", "of", "for", "over", "to") {
		add(Matters, p.clauses(items[1:last]))
	}
}

// aboutDeed reads "What charges does Eide face?", in which "what" asks for no entity.
func (p *parser) aboutDeed(items []item, add func(Wanted, [][]Step)) {
	senses := vocabulary().deeds[at(items, 1).lemma]
	if !at(items, 0).among("what", "which") || senses == nil || !at(items, 2).among("be", "do", "have", "exist") {
		return
	}
	wants := wantedOf(senses[0].step())
	p.cut(items[1:], 0, clause{}, func(c clause) { add(wants, c.asDeed()) })
}

// wantedOf is what "what" asks of a deed: the offence of a charge, or the size of a fine or a stake.
func wantedOf(step Step) Wanted {
	switch {
	case step.Act == graph.ActCharged || step.Predicate == graph.Accuses:
		return Matters
	case step.Act == graph.ActFined || step.Predicate == graph.Owns && step.Act == "":
		return Amounts
	}
	return Claims
}

// plain reads a question with a question word, one for yes or no, and a bare description or name.
func (p *parser) plain(items []item, add func(Wanted, [][]Step)) {
	if at(items, 0).among("be", "do", "have") {
		add(Whether, p.clauses(items))
		return
	}
	if len(items) == 1 && items[0].name != nil && len(items[0].name.meant) > 0 {
		add(Entities, [][]Step{{{Subject: items[0].name.end(), Find: graph.ObjectEnd}}})
	}
	if !at(items, 0).among("who", "whom", "what", "which", "where") {
		for _, noun := range p.phrases(items) {
			if noun.length == len(items) && noun.steps != nil {
				add(Entities, [][]Step{noun.steps})
			}
		}
	}
	if noun := kinds(items); noun != nil { // "people charged in 2019" ends in a condition
		add(Entities, p.clauses(append([]item{{word: "who", lemma: "who"}, {word: "were", lemma: "be"}}, items...)))
		return
	}
	// "What is the connection between A and B?" and "What were the charges against Eide?" ask for no entity.
	if startsWith(items, "what", "be") && len(items) > 3 && !items[2].participle() && items[len(items)-1].lemma == "" {
		p.cut(items[2:], 0, clause{}, func(c clause) {
			for _, steps := range c.asDeed() {
				add(wantedOf(steps[len(steps)-1]), [][]Step{steps})
			}
		})
	}
	add(Entities, p.clauses(items))
	if startsWith(items, "what") && len(items) > 2 { // "What links A to B?", "What do we know about A?"
		rest := lists.Filter(items[1:], func(i item) bool { return !i.among("we", "you") })
		add(Entities, lists.Filter(p.clauses(rest), func(steps []Step) bool { return steps[len(steps)-1].Predicate == "" }))
		if link := vocabulary().deeds[items[1].lemma]; link != nil && len(items) == 5 && items[2].name != nil && items[4].name != nil && items[3].among("to", "with", "and") {
			add(Path, [][]Step{{{Subject: items[2].name.end(), Object: items[4].name.end()}}})
		}
	}
}

// speech reads the questions about what someone says, which have a clause within a clause.
func (p *parser) speech(items []item, add func(Wanted, [][]Step)) {
	words := lists.Filter(items, func(i item) bool { return i.condition == nil && !i.among("be", "do", "have", "make", "'s") })
	// shape has N for a name, S for a word of saying and D for one of denying.
	shape := strings.Join(lists.Map(words, func(i item) string {
		switch {
		case i.name != nil:
			return "N"
		case i.is("say"):
			return "S"
		case i.is("deny"):
			return "D"
		case i.among("on", "of", "against", "regarding"):
			return "about"
		case i.lemma == "which":
			return "what"
		}
		return i.lemma
	}), " ")
	names := lists.Filter(words, func(i item) bool { return i.name != nil })
	step := Step{Denials: slices.Contains(strings.Fields(shape), "D")}
	clause{conditions: lists.Filter(items, func(i item) bool { return i.condition != nil })}.narrow(&step)
	switch strings.TrimPrefix(strings.ReplaceAll(strings.ReplaceAll(shape, "S D", "S"), "D", "S"), "what ") {
	case "N S", "S N", "S by N", "N S anything":
		step.Source = names[0].name.end()
	case "N S about N", "S N about N", "S by N about N", "N S anything about N":
		step.Source, step.Subject = names[0].name.end(), names[1].name.end()
	case "S about N", "people S about N", "source S about N":
		step.Subject = names[0].name.end()
	case "S":
	default:
		p.innerClause(items, add)
		return
	}
	add(Claims, [][]Step{{step}})
}

// innerClause reads "Who accused Norvik of bribing Dresk?", "Does Norvik deny bribing Dresk?" and "Who was charged with bribing Dresk?"
func (p *parser) innerClause(items []item, add func(Wanted, [][]Step)) {
	for i, word := range items {
		if !strings.HasSuffix(word.word, "ing") && !word.among("that") || word.lemma == "" || i < 2 {
			continue
		}
		inner, before, party := items[i:], items[i-1], at(items, i-2)
		if word.lemma == "that" {
			inner = slices.Clone(inner[1:])
		}
		switch {
		case before.among("of", "for") && party.name != nil && at(items, i-3).among("accuse", "blame") && startsWith(items, "who"):
			add(Sources, p.clauses(append([]item{party}, inner...)))
		case before.is("deny") && party.name != nil && i <= 3:
			if at(inner, 0).lemma == "it" || slices.Contains([]string{"he", "she", "they"}, strings.ToLower(at(inner, 0).text)) {
				inner = inner[1:]
			} else if word.lemma == "that" {
				add(Deniers, lists.Map(p.clauses(inner), func(steps []Step) []Step {
					steps[len(steps)-1].Source = party.name.end()
					return steps
				}))
				continue
			}
			add(Deniers, p.clauses(append([]item{party}, inner...)))
		case before.among("with", "of", "for", "to") && legal(party) && startsWith(items, "who"):
			for _, steps := range p.clauses(append([]item{items[0]}, inner...)) {
				gap := described(steps, 1)
				gap.asked = true
				add(Entities, p.clauses(append([]item{{gap: &gap}}, items[1:i-1]...)))
			}
		}
	}
}
