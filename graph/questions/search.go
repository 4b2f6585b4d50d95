package questions

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/derive"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// search takes the steps of one query, whose names are resolved.
type search struct {
	ctx   context.Context
	graph *derive.Graph
	query Query
	limit int

	entities  map[string]graph.Entity
	documents map[string]graph.Document
	partial   bool
}

// match is a link whose ends fit a step.
type match struct {
	link graph.Link
	// ends are the link's, the way round that the step has them. The party to a case has nobody at its other end.
	ends map[graph.End]string
	// claims are those that the step asks for.
	claims []graph.Evidence
	kind   Kind
}

func (s *search) run() (Answer, error) {
	var taken [][]match
	var previous sets.Set
	for _, step := range s.query.Steps {
		matches, err := s.take(step, previous)
		if err != nil {
			return Answer{}, err
		}
		taken, previous = append(taken, matches), sets.Set{}
		for _, m := range ofKind(matches, Answering) {
			previous.Add(m.ends[step.Find])
		}
	}
	last := taken[len(taken)-1]
	if find := s.query.last().Find; find != "" && slices.ContainsFunc(ofKind(last, Answering), func(m match) bool { return m.ends[find] != "" }) {
		// "Dresk was arrested" adds nothing to an answer that says by whom.
		last = lists.Filter(last, func(m match) bool { return m.ends[find] != "" || m.kind == Denied })
	}
	found := slices.Concat(ofKind(last, Answering), ofKind(last, Denied))
	shown := slices.Concat(s.cut(ofKind(last, Answering)), s.cut(ofKind(last, Denied)))
	if len(found) == 0 && (s.query.last().Subject.bound() || s.query.last().Object.bound()) {
		shown = s.cut(ofKind(last, Related))
	}
	return s.compose(found, append(shown, s.leadingTo(shown, taken)...))
}

func (s *search) cut(matches []match) []match { return matches[:min(len(matches), s.limit)] }

func ofKind(matches []match, kind Kind) []match {
	return lists.Filter(matches, func(m match) bool { return m.kind == kind })
}

// leadingTo gives the links of the earlier steps that some links of the last rest on or, with none, as far as the steps got.
func (s *search) leadingTo(later []match, taken [][]match) (all []match) {
	for i := len(taken) - 2; i >= 0; i-- {
		used := sets.Set{}
		for _, m := range later {
			used.Add(m.link.Subject, m.link.Object)
		}
		stopped := len(later) == 0
		later = lists.Filter(ofKind(taken[i], Answering), func(m match) bool { return stopped || used[m.ends[s.query.Steps[i].Find]] })
		if stopped {
			later = s.cut(later)
			all = append(all, s.cut(ofKind(taken[i], Denied))...)
		}
		for _, m := range later {
			m.kind = Leading
			all = append(all, m)
		}
	}
	return all
}

// take finds the links that bear on a step, the strongest first.
func (s *search) take(step Step, previous sets.Set) (matches []match, err error) {
	sub, err := s.load(step, previous)
	if err != nil {
		return nil, err
	}
	s.remember(sub)
	for _, link := range sub.Links {
		if ends := s.fit(link, step, previous); ends != nil {
			matches = append(matches, s.judge(match{link: link, ends: ends}, step))
		}
	}
	return preferPost(matches, step), nil
}

func (s *search) remember(sub graph.Subgraph) {
	for _, entity := range slices.Concat(sub.Entities, sub.Sources) {
		s.entities[entity.ID] = entity
	}
}

// load gives links that may fit a step, with all their claims.
func (s *search) load(step Step, previous sets.Set) (sub graph.Subgraph, err error) {
	filter := graph.Filter{Predicates: step.predicates()}
	anchors := lists.Filter([]string{step.Subject.ID, step.Object.ID}, func(id string) bool { return id != "" })
	if len(anchors) == 0 && previous == nil {
		if filter.From, filter.To = step.From, step.To; step.Source.ID != "" && s.entityIsSpeaker(step.Source) {
			filter.Sources = []string{step.Source.ID}
		}
		if step.Denials {
			filter.Stances = []graph.Stance{graph.Denied}
		}
		sub, err = s.survey(step, filter)
	} else if len(anchors) == 0 {
		sub, err = s.graph.Adjacent(s.ctx, sets.Sorted(previous), filter, 0)
	} else {
		sub, err = s.graph.Adjacent(s.ctx, anchors[:1], filter, 0)
	}
	if err != nil {
		return sub, err
	}
	s.remember(sub)
	sub.Links = slices.DeleteFunc(sub.Links, func(link graph.Link) bool { return s.fit(link, step, previous) == nil })
	sub, err = s.graph.WithEvidence(s.ctx, sub, graph.Filter{})
	for _, document := range sub.Documents {
		s.documents[document.ID] = document
	}
	return sub, err
}

// survey gives the strongest links that pass a filter, for a step that has no entity to start from.
// A link with no claim of the step's act, date and amount could only be related, so it is left out unless those are shown.
func (s *search) survey(step Step, filter graph.Filter) (sub graph.Subgraph, err error) {
	selection, err := s.graph.Select(s.ctx, filter)
	if err != nil {
		return sub, err
	}
	selection.Unquoted = true
	every := selection.Select(graph.Filter{})
	ends := sets.Set{}
	for link, shown := range selection.Links(index.Scope{}) {
		if !step.Subject.bound() && !step.Object.bound() && !slices.ContainsFunc(every.Show(link), func(claim index.Claim) bool {
			return step.takesFigures(every.Outline(link, &claim))
		}) {
			continue
		}
		if len(sub.Links) == analysis.SurveyedLinks {
			s.partial = true
			break
		}
		// The caller loads the rest with the claims, and keeps of this only the dates of a part in an event.
		found := selection.Sketch(link, shown)
		if found.Predicate == graph.InvolvedIn {
			found = selection.Whole(link, shown)
		}
		sub.Links = append(sub.Links, found)
		ends.Add(found.Subject, found.Object)
	}
	sub.Entities = lists.Map(sets.Sorted(ends), selection.Entity)
	return sub, nil
}

// entityIsSpeaker is false for an outlet, whose own articles count as its word too.
func (s *search) entityIsSpeaker(source End) bool {
	outlet, err := (&finder{ctx: s.ctx, graph: s.graph}).isOutlet(source.Name)
	return err == nil && !outlet
}

// predicates has the step's own and, since a step in a case is told with or without who took it, its twin.
func (s Step) predicates() []graph.Predicate {
	switch {
	case s.Predicate == "":
		return nil
	case s.Predicate == graph.InvolvedIn && s.Act != "":
		return []graph.Predicate{graph.InvolvedIn, graph.Prosecutes}
	case s.Predicate == graph.Accuses:
		return []graph.Predicate{graph.Accuses, graph.InvolvedIn, graph.Prosecutes}
	case s.Predicate == graph.Prosecutes:
		return []graph.Predicate{graph.Prosecutes, graph.InvolvedIn}
	}
	return []graph.Predicate{s.Predicate}
}

// fit gives a link's ends as a step has them, or nil if they are not the step's.
func (s *search) fit(link graph.Link, step Step, previous sets.Set) map[graph.End]string {
	ways := [][2]string{{link.Subject, link.Object}}
	switch {
	case step.Predicate == "" || step.Predicate.Definition().Symmetric:
		ways = append(ways, [2]string{link.Object, link.Subject})
	case link.Predicate == step.Predicate:
	case step.Predicate == graph.InvolvedIn:
		ways = [][2]string{{link.Object, ""}}
	case cases.IsCase(link):
		ways = [][2]string{{"", link.Subject}}
	case link.Predicate == graph.InvolvedIn:
		return nil
	}
	takes := func(end End, id string) bool {
		return (!end.named() || end.is(s.entities[id])) && (!end.Previous || previous[id]) && end.Type.has(s.entities[id])
	}
	for _, way := range ways {
		if takes(step.Subject, way[0]) && takes(step.Object, way[1]) {
			return map[graph.End]string{graph.SubjectEnd: way[0], graph.ObjectEnd: way[1]}
		}
	}
	return nil
}

func (s *search) paths() (Answer, error) {
	step := s.query.last()
	if step.Subject.ID == "" || step.Object.ID == "" || step.Subject.ID == step.Object.ID {
		return emptyAnswer("A connection needs the names of two different entities."), nil
	}
	query := analysis.PathQuery{From: step.Subject.ID, To: step.Object.ID, Filter: graph.Filter{From: step.From, To: step.To}, Limit: 3}
	paths, complete, err := analysis.Paths(s.ctx, s.graph, query)
	if err == nil && len(paths) == 0 {
		query.Hubs = true
		paths, complete, err = analysis.Paths(s.ctx, s.graph, query)
	}
	if err != nil {
		return Answer{}, err
	}
	s.partial = !complete
	paths = lists.Filter(paths, func(p analysis.Path) bool { return len(p.Links) == len(paths[0].Links) })
	// A path has one link between two entities, and those that are linked directly may have more, or a denied one.
	sub, err := s.graph.Among(s.ctx, []string{query.From, query.To}, query.Filter)
	if err != nil {
		return Answer{}, err
	}
	for _, path := range paths {
		sub.Entities, sub.Links = append(sub.Entities, path.Entities...), append(sub.Links, path.Links...)
	}
	if sub, err = analysis.Cite(s.ctx, s.graph, lists.Map(sub.Links, func(l graph.Link) string { return l.ID }), nil, query.Filter); err != nil {
		return Answer{}, err
	}
	s.remember(sub)
	s.documents = lists.ByKey(sub.Documents, func(d graph.Document) string { return d.ID })
	matches := lists.Map(sub.Links, func(link graph.Link) match { return s.judge(match{link: link}, Step{}) })
	matches = slices.Concat(ofKind(matches, Answering), ofKind(matches, Denied))
	answer, err := s.compose(matches, matches)
	answer.Answers, answer.Summary = pathAnswers(paths), pathSummary(paths)
	return answer, err
}

func pathAnswers(paths []analysis.Path) []graph.Entity {
	all := []graph.Entity{}
	for _, path := range paths {
		for _, entity := range path.Entities {
			if !slices.ContainsFunc(all, func(e graph.Entity) bool { return e.ID == entity.ID }) {
				all = append(all, entity)
			}
		}
	}
	return all
}
