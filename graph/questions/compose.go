package questions

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
	"hearsay/graph/wording"
)

// compose makes the answer from all that the last step found, and the links to show.
func (s *search) compose(found, shown []match) (Answer, error) {
	answer := emptyAnswer("")
	answer.Query, answer.Understood, answer.Total, answer.Partial = &s.query, s.query.String(), len(found), s.partial
	replies, err := cases.Answers(s.ctx, s.graph, lists.Map(shown, func(m match) graph.Link { return m.link }))
	if err != nil {
		return answer, err
	}
	if s.query.Wants == Deniers {
		if shown, err = s.withReplies(shown, replies); err != nil {
			return answer, err
		}
	}
	listed, ends, sources, documents := sets.Set{}, sets.Set{}, sets.Set{}, sets.Set{}
	for _, m := range shown {
		if listed[m.link.ID] {
			continue
		}
		link := s.narrow(m)
		listed.Add(link.ID)
		ends.Add(link.Subject, link.Object)
		for _, claim := range link.Claims {
			sources.Add(maybe.Value(claim.Source))
			documents.Add(claim.Document)
		}
		answer.Links = append(answer.Links, link)
		answer.Findings = append(answer.Findings, Finding{m.kind, link.ID, s.sentence(link, replies[link.ID])})
	}
	answer.Entities = lists.Map(sets.Sorted(ends), s.entity)
	answer.Sources = lists.Map(lists.Filter(sets.Sorted(sources), func(id string) bool { return id != "" && !ends[id] }), s.entity)
	answer.Documents = lists.Map(sets.Sorted(documents), func(id string) graph.Document { return s.documents[id] })
	if s.query.Wants != Path {
		answer.Answers = lists.Map(s.answers(shown), s.entity)
		answer.Summary = s.summary(found, shown, replies)
	}
	return answer, nil
}

func (s *search) entity(id string) graph.Entity { return s.entities[id] }

// withReplies adds the cases in which a party answers the charges that some links tell of.
func (s *search) withReplies(shown []match, replies map[string][]cases.Answer) ([]match, error) {
	var more graph.Subgraph
	for _, m := range shown {
		for _, reply := range replies[m.link.ID] {
			if reply.Link != m.link.ID && m.kind == Answering {
				more.Links = append(more.Links, graph.Link{ID: reply.Link})
			}
		}
	}
	more, err := s.graph.WithEvidence(s.ctx, more, graph.Filter{})
	if err != nil {
		return nil, err
	}
	s.remember(more)
	for _, link := range more.Links {
		if more.Entities, err = s.graph.Entities(s.ctx, []string{link.Object}); err != nil {
			return nil, err
		}
		s.remember(more)
		shown = append(shown, match{link: link, claims: link.Claims, kind: Answering})
	}
	for _, document := range more.Documents {
		s.documents[document.ID] = document
	}
	return shown, nil
}

// narrow words a link from the claims that were asked for, so that a stated payment does not lend its status to an alleged bribe.
// The other side's claims stay, and so do the party's answers.
func (s *search) narrow(m match) graph.Link {
	kept := lists.Filter(m.link.Claims, func(claim graph.Evidence) bool {
		return claim.Answers() || slices.ContainsFunc(m.claims, func(asked graph.Evidence) bool {
			opposed := (asked.Stance == graph.Denied) != (claim.Stance == graph.Denied)
			return asked.ID == claim.ID || opposed && (asked.Act == claim.Act || asked.Act == "" || claim.Act == "" && claim.Stance == graph.Denied)
		})
	})
	summary := totals.Summarize(kept)
	summary.Omit(len(m.link.Claims) - len(kept))
	link := summary.Link(s.entities)
	link.Claims, link.State, link.Former = summary.Claims(), "", m.link.Former
	return link
}

func (s *search) sentence(link graph.Link, replies []cases.Answer) string {
	words := wording.OfLink(link, s.entity)
	text := words.Sentence
	if details := english.Joined("; ", words.Details, english.All(lists.Map(link.Dates, english.Date))); details != "" {
		text += " (" + details + ")"
	}
	if len(replies) > 0 && !cases.IsCase(link) {
		text += "; " + wording.Name(s.entity(cases.Party(link))) + " " + replyWords(replies)
	}
	return english.Stop(text)
}

func replyWords(replies []cases.Answer) string {
	return english.All(distinct(lists.Map(replies, func(reply cases.Answer) string { return reply.Phrase })))
}

// distinct keeps the first of each text that is not empty.
func distinct(texts []string) (kept []string) {
	seen := sets.Of("")
	for _, text := range texts {
		if !seen[text] {
			kept, seen[text] = append(kept, text), true
		}
	}
	return kept
}

// answers gives the ids of what was asked for.
func (s *search) answers(matches []match) (ids []string) {
	for _, m := range matches {
		if m.kind == Answering || m.kind == Denied && s.query.Wants == Deniers {
			ids = append(ids, s.answersOf(m)...)
		}
	}
	return lists.Filter(distinct(ids), func(id string) bool { return s.entity(id).Kind != string(graph.Case) })
}

func (s *search) answersOf(m match) (ids []string) {
	step, wants := s.query.last(), s.query.Wants
	switch {
	case wants == Sources:
		return lists.Map(m.claims, func(claim graph.Evidence) string { return maybe.Value(claim.Source) })
	case wants == Deniers:
		for _, claim := range s.narrow(m).Claims {
			if claim.Stance == graph.Denied {
				ids = append(ids, maybe.Value(claim.Source))
			} else if claim.Act == graph.ActDisputed {
				ids = append(ids, cmp.Or(maybe.Value(claim.Source), claim.Subject))
			}
		}
		return lists.Filter(ids, func(id string) bool { return step.Source.ID == "" || id == step.Source.ID })
	case step.Find != "":
		return []string{m.ends[step.Find]}
	case step.Predicate == graph.InvolvedIn:
		return []string{m.ends[graph.SubjectEnd]}
	case step.Predicate == graph.Prosecutes || step.Predicate == graph.Accuses && wants == Matters:
		return []string{m.ends[graph.ObjectEnd]}
	case step.Predicate == "" || !step.Subject.bound() && !step.Object.bound():
		return []string{m.link.Subject, m.link.Object}
	case !step.Subject.bound():
		return []string{m.ends[graph.SubjectEnd]}
	}
	return []string{m.ends[graph.ObjectEnd]}
}
