package questions

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/lists"
	"hearsay/graph/wording"
)

const mostNamed = 8

// summary is the answer in a line. Whatever is not stated carries its status.
func (s *search) summary(found, shown []match, replies map[string][]cases.Answer) string {
	asserted, denied := ofKind(shown, Answering), ofKind(shown, Denied)
	switch wants := s.query.Wants; {
	case len(found) == 0:
		return "No article here was read as saying so."
	case wants == Deniers:
		return s.speakers("Denied by ", "No article here names anyone who denies it.", shown)
	case s.query.last().Denials:
		return english.Capital(english.Count(len(found), "link")) + " denied."
	case len(asserted) == 0:
		return "No article here asserts it. It is only denied."
	case wants == Sources:
		outlets := distinct(told(asserted, func(c graph.Evidence) string {
			if c.Source == nil {
				return cmp.Or(c.Outlet, s.documents[c.Document].Label())
			}
			return ""
		}))
		unnamed := ""
		if outlets != nil {
			unnamed = "No source is named in " + english.List(outlets, "other") + "."
		}
		return english.Joined(" ", s.speakers("Credited to ", "", asserted), unnamed)
	}
	parts := []string{s.figures(found, asserted, replies)}
	if len(denied) > 0 {
		parts = append(parts, "Only denied, and so no answer: "+english.Count(len(ofKind(found, Denied)), "link")+".")
	}
	return english.Joined(" ", parts...)
}

func told(matches []match, what func(graph.Evidence) string) (all []string) {
	for _, m := range matches {
		all = append(all, lists.Map(m.claims, what)...)
	}
	return all
}

func (s *search) speakers(opening, nobody string, matches []match) string {
	ids := s.answers(matches)
	if len(ids) == 0 {
		return nobody
	}
	return english.Stop(opening + series(lists.Map(ids, func(id string) string { return wording.Name(s.entity(id)) }), len(ids)))
}

// series lists the first few of a number of things.
func series(items []string, total int) string {
	if items = items[:min(len(items), mostNamed)]; total > len(items) {
		items = append(slices.Clone(items), english.Number(float64(total-len(items)))+" more")
	}
	return english.All(items)
}

var verdicts = map[graph.Status]string{
	graph.StatusStated: "Yes, an article states it", graph.StatusReported: "It is reported, as someone's word",
	graph.StatusAlleged: "It is alleged", graph.StatusContested: "It is contested: both asserted and denied",
}

// figures lists what was asked of the links that answer.
func (s *search) figures(found, asserted []match, replies map[string][]cases.Answer) string {
	// qualified puts the status of some links, and the party's answer, after a text.
	qualified := func(text string, matches []match) string {
		status, reply := s.standing(matches, replies)
		if status == graph.StatusStated {
			status = ""
		}
		if note := english.Joined("; ", string(status), reply); note != "" && text != "" {
			return text + " (" + note + ")"
		}
		return text
	}
	each := func(none string, what func(graph.Evidence) string) string {
		var all []string
		for _, m := range asserted {
			all = append(all, lists.Map(told([]match{m}, what), func(text string) string { return qualified(text, []match{m}) })...)
		}
		all = distinct(all)
		return english.Stop(cmp.Or(english.Capital(series(all, len(all))), none))
	}
	switch s.query.Wants {
	case Whether:
		status, reply := s.standing(asserted, replies)
		if reply != "" {
			reply = "the party " + reply
		}
		return english.Stop(english.Joined("; ", verdicts[status], reply))
	case Amounts:
		return each("The articles give no figure", func(c graph.Evidence) string {
			return english.Joined(" for ", wording.Amount(c.Amount), wording.Share(c.Share))
		})
	case Dates:
		first := ""
		for _, published := range told(asserted, func(c graph.Evidence) string { return c.Published }) {
			first = graph.EarlierDate(first, published)
		}
		if first != "" {
			first = "; the first to tell of it is dated " + english.Date(first)
		}
		return each("The articles give no date"+first, func(c graph.Evidence) string { return english.Date(c.Date) })
	case Matters:
		return each("The articles name no offence", func(c graph.Evidence) string { return c.Matter })
	}
	ids, total := s.answers(asserted), len(s.answers(found))
	if s.query.Wants == Claims || total == 0 {
		text := english.Capital(english.Count(len(ofKind(found, Answering)), "link"))
		if s.query.Wants == Entities {
			text += ", but nobody is named at the end that was asked for"
		}
		return text + "."
	}
	names := lists.Map(ids[:min(len(ids), mostNamed)], func(id string) string {
		return qualified(wording.Name(s.entity(id)), lists.Filter(asserted, func(m match) bool { return slices.Contains(s.answersOf(m), id) }))
	})
	if total == 1 {
		return english.Stop(english.Capital(names[0]))
	}
	return english.Stop(english.Capital(english.Count(total, "answer")) + ": " + series(names, total))
}

// standing is the firmest status of some links, unless one is contested, and the answers of their party.
func (s *search) standing(matches []match, replies map[string][]cases.Answer) (graph.Status, string) {
	order := []graph.Status{graph.StatusContested, graph.StatusStated, graph.StatusReported, graph.StatusAlleged}
	best, answers := len(order)-1, []cases.Answer{}
	for _, m := range matches {
		asked := m
		asked.link.Claims = lists.Filter(m.link.Claims, func(c graph.Evidence) bool {
			return !c.Answers() || slices.ContainsFunc(m.claims, graph.Evidence.Answers)
		})
		best = min(best, max(0, slices.Index(order, s.narrow(asked).Status)))
		if step := s.query.last(); step.Find == "" || m.ends[step.Find] == cases.Party(m.link) {
			answers = append(answers, lists.Filter(replies[m.link.ID], func(a cases.Answer) bool { return a.Act != step.Act })...)
		}
	}
	return order[best], replyWords(answers)
}

func pathSummary(paths []analysis.Path) string {
	if len(paths) == 0 {
		return "No chain of up to four asserted links joins them."
	}
	if len(paths[0].Links) == 1 {
		return "The articles link them directly."
	}
	ways := lists.Map(paths, func(path analysis.Path) string {
		return "through " + strings.Join(lists.Map(path.Entities[1:len(path.Entities)-1], wording.Name), ", then ")
	})
	return english.Stop("The articles link them " + strings.Join(ways, "; or ") + ". A chain is no claim about its two ends")
}
