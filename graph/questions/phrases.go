package questions

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// phrase is a noun phrase: a name, a question word, or a description such as "the firms that paid Dresk".
type phrase struct {
	end End
	// steps find what a description stands for.
	steps []Step
	// second is the other name of "Ruiz and Dresk".
	second End
	// asked is set on what the question, or a relative clause, is about.
	asked, where bool
	// extended is set on one that ends in a clause or a description, and so can have no more after it.
	extended bool
	// length counts its items.
	length int
}

func described(steps []Step, length int) phrase {
	return phrase{end: End{Previous: true}, steps: steps, length: length}
}

// phrases lists each phrase that starts some items, the longest first.
func (p *parser) phrases(items []item) []phrase {
	if len(items) == 0 || p.spent() {
		return nil
	}
	var found []phrase
	switch first := items[0]; {
	case first.gap != nil:
		return []phrase{*first.gap}
	case first.among("who", "whom", "where") || first.is("anyone"):
		found = []phrase{{asked: true, where: first.lemma == "where", length: 1}}
		if first.is("anyone") {
			found = append(found, phrase{length: 1})
			if at(items, 1).among("who", "that") {
				found = append(found, p.relatives(phrase{length: 1}, items)...)
			}
		}
	case first.among("what", "which"):
		for _, noun := range p.descriptions(items[1:]) {
			noun.asked, noun.length = true, noun.length+1
			found = append(found, noun)
		}
		found = append(found, phrase{asked: true, length: 1})
	case first.name != nil:
		named := phrase{end: first.name.end(), length: 1}
		if second := at(items, 2).name; at(items, 1).lemma == "and" && second != nil {
			found = append(found, phrase{end: named.end, second: second.end(), length: 3})
		}
		found = slices.Concat(found, p.descriptions(items), []phrase{named})
	default:
		found = p.descriptions(items)
	}
	for _, noun := range found {
		// In "the firm Norvik" and "Kenya's president Grace Otieno", the name is enough.
		last := items[noun.length-1]
		title := !noun.extended && last.isWord() && last.word == last.lemma && (noun.steps == nil || noun.length > 1 || isRole(last))
		if next := at(items, noun.length).name; next != nil && !noun.asked && title {
			found = append(found, phrase{end: next.end(), length: noun.length + 1})
		}
	}
	for i := 0; i < len(found); i++ {
		if owner := found[i]; at(items, owner.length).lemma == "'s" && !owner.asked && !owner.second.named() {
			found = append(found, p.rolesOf(owner, items, owner.length+1)...)
		}
	}
	slices.SortStableFunc(found, func(a, b phrase) int { return b.length - a.length })
	return found
}

// descriptions lists the phrases that have a common noun as their head, with or without a relative clause.
func (p *parser) descriptions(items []item) (found []phrase) {
	heads := kinds(items)
	for _, r := range roles(items) {
		if slices.Contains(rolePrepositions, at(items, r.length).lemma) || at(items, r.length).among("with", "from") {
			for _, owner := range p.phrases(items[r.length+1:]) {
				if !owner.asked {
					head := r.of(owner, r.length+1+owner.length)
					head.extended = !owner.end.named()
					heads = append(heads, head)
				}
			}
		} else if len(kinds(items)) == 0 && r.predicate != "" {
			heads = append(heads, r.of(phrase{}, r.length))
		}
	}
	if owner := at(items, 0).name; owner != nil {
		heads = append(heads, p.rolesOf(phrase{end: owner.end()}, items, 1)...)
		for _, kind := range kinds(items[1:]) {
			for _, predicate := range []graph.Predicate{graph.From, graph.LocatedIn} {
				if owner.nationality || len(owner.meant) > 0 && owner.meant[0].Type == graph.Place {
					heads = append(heads, described([]Step{{Subject: kind.end, Predicate: predicate, Object: owner.end(), Find: graph.SubjectEnd}}, 1+kind.length))
				}
			}
		}
	}
	for _, head := range heads {
		if !head.extended {
			found = append(found, p.relatives(head, items)...)
		}
	}
	return append(found, heads...)
}

// kinds reads "companies" and "people".
func kinds(items []item) (found []phrase) {
	for _, class := range []string{"Person", "Organization", "Place", "Country", "thing"} {
		for _, length := range vocabulary().lengths(class, items) {
			if items[length-1].noun() {
				found = append(found, phrase{end: End{Type: Type(strings.TrimPrefix(class, "thing"))}, length: length})
			}
		}
	}
	if len(found) > 0 && at(items, found[0].length).among("and", "or") {
		for _, other := range kinds(items[found[0].length+1:]) {
			found = append(found, phrase{length: found[0].length + 1 + other.length})
		}
	}
	return found
}

// relatives lists the ways in which what follows a noun may describe it: "that paid Dresk", "owned by Ruiz".
func (p *parser) relatives(head phrase, items []item) (found []phrase) {
	rest, gap := items[head.length:], head
	gap.asked, gap.length = true, 1
	switch next := at(rest, 0); {
	case next.among("that", "which", "who", "whom", "where"):
		rest = rest[1:]
	case next.is("preposition") && at(rest, 1).among("which", "whom"):
		rest = append([]item{next}, rest[2:]...)
	case next.name == nil && !next.participle() && !strings.HasSuffix(next.word, "ing") && !next.among("in", "from", "behind", "under", "with"), next.among("be", "do", "have"):
		return nil
	case next.name == nil:
		// "Firms owned by Ruiz" are firms that are owned by Ruiz.
		rest = append([]item{{word: "been", lemma: "be"}}, rest...)
	}
	for end := len(rest); end > 0; end-- {
		clause := slices.Insert(slices.Clone(rest[:end]), 0, item{gap: &gap})
		if at(items, head.length+1).among("which", "whom") {
			clause[0], clause[1] = clause[1], clause[0]
		}
		for _, steps := range p.clauses(clause) {
			noun := described(steps, len(items)-len(rest)+end)
			noun.extended = true
			found = append(found, noun)
		}
	}
	return found
}

// role is a noun for one end of a link, with the words before it: "former finance minister".
type role struct {
	sense
	conditions []item
	length     int
}

func roles(items []item) (found []role) {
	start := 0
	for at(items, start).condition != nil {
		start++
	}
	for noun := start; noun < len(items); noun++ {
		for end := min(len(items), noun+3); end > noun; end-- {
			for _, s := range vocabulary().roles[strings.Join(lemmasOf(items[noun:end]), " ")] {
				if noun > start && s.post != "" {
					s.post = strings.ToLower(textOf(items[start:noun])) + " " + s.post
				}
				if (noun == start || s.post != "") && (items[end-1].noun() || items[end-1].word == "funding") {
					found = append(found, role{s, items[:start], end})
				}
			}
		}
		if !items[noun].is("qualifier") {
			break
		}
	}
	return found
}

// of makes "the owner of Norvik", or "the owners of both Norvik and Tidewater".
func (r role) of(owner phrase, length int) phrase {
	step := r.step()
	step.Find, *step.end(opposite(r.side)) = r.side, owner.end
	for _, c := range r.conditions {
		c.condition(&step)
	}
	return described(withSecond(append(slices.Clone(owner.steps), step), owner.second), length)
}

// withSecond adds a step that keeps those of the last step's finds for which it holds of a second name too.
func withSecond(steps []Step, second End) []Step {
	if !second.named() {
		return steps
	}
	again := steps[len(steps)-1]
	*again.end(again.Find), *again.end(opposite(again.Find)) = End{Previous: true}, second
	return append(steps, again)
}

// rolesOf reads the role that starts at an index, after its owner: "Norvik's lawyer".
func (p *parser) rolesOf(owner phrase, items []item, index int) []phrase {
	found := roles(items[index:])
	if at(items, index-1).lemma == "'s" && at(items, index).among("company", "firm", "business") {
		for _, predicate := range []graph.Predicate{graph.Owns, graph.Leads} {
			found = append(found, role{sense: sense{predicate: predicate, side: graph.ObjectEnd}, length: 1})
		}
	}
	return lists.Map(found, func(r role) phrase { return r.of(owner, index+r.length) })
}
