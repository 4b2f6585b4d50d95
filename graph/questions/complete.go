package questions

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

//go:embed starters.txt
var startersFile string

// starter is a question that the graph can answer of whoever is at one end of a kind of link.
type starter struct {
	sense
	format string
}

var starters = lists.Map(contentLines(startersFile), func(line string) starter {
	fields := strings.SplitN(line, " ", 3)
	s := starter{readHeading(fields[0]), fields[2]}
	s.side = graph.End(fields[1])
	return s
})

// MostCompletions is how many questions Complete gives.
const MostCompletions = 5

// Complete gives whole questions that start as a text does or, for a name, that are about it.
func (a Asker) Complete(ctx context.Context, typed string) ([]string, error) {
	typed = strings.TrimLeft(words.Valid(typed), " ")
	items := split(typed)
	if len(items) == 0 || len(items) > mostItems || strings.HasSuffix(typed, "?") {
		return []string{}, nil
	}
	var found []string
	for _, complete := range []func(context.Context, string) ([]string, error){a.fromStarters, a.withName, a.aboutName} {
		more, err := complete(ctx, typed)
		if err != nil {
			return nil, err
		}
		if found = distinct(append(found, more...)); len(found) >= MostCompletions {
			break
		}
	}
	return append([]string{}, found[:min(len(found), MostCompletions)]...), nil
}

// about lists the starter's question for each link that answers it.
func (s starter) about(sub graph.Subgraph, only string) (found []string) {
	names := lists.ByKey(sub.Entities, func(e graph.Entity) string { return e.ID })
	for _, link := range sub.Links {
		done := slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool { return act.Act == s.act && act.Status != graph.StatusDenied })
		if link.Predicate != s.predicate || s.act != "" && !done || link.Status == graph.StatusDenied || link.Former {
			continue
		}
		for side, id := range map[graph.End]string{graph.SubjectEnd: link.Subject, graph.ObjectEnd: link.Object} {
			if (side == s.side || only != "" && s.predicate.Definition().Symmetric) && (only == "" || id == only) && names[id].Type != graph.Group {
				found = append(found, fmt.Sprintf(s.format, names[id].Name))
			}
		}
	}
	return distinct(found)
}

// fromStarters completes the first words of a question with the names of the strongest links.
func (a Asker) fromStarters(ctx context.Context, typed string) (found []string, err error) {
	fitting := lists.Filter(starters, func(s starter) bool {
		opening, _, _ := strings.Cut(s.format, "%s")
		return len(typed) > 2 && strings.HasPrefix(strings.ToLower(opening), strings.ToLower(typed))
	})
	for _, s := range fitting {
		filter := graph.Filter{Predicates: []graph.Predicate{s.predicate}}
		sub, err := a.Graph.Links(ctx, filter, derive.Page{})
		if err != nil {
			return nil, err
		}
		questions := s.about(sub, "")
		if found = append(found, questions[:min(len(questions), max(1, MostCompletions/len(fitting)))]...); len(found) >= MostCompletions {
			break
		}
	}
	return found, nil
}

// withName completes a name at the end of a question, and keeps what the rules then understand.
func (a Asker) withName(ctx context.Context, typed string) (found []string, err error) {
	fields, f := strings.Fields(typed), a.finder(ctx)
	for start := max(1, len(fields)-4); start < len(fields) && found == nil; start++ {
		before, begun := strings.Join(fields[:start], " "), strings.Join(fields[start:], " ")
		if word := at(split(begun), 0); word.functional() && !word.capital() {
			continue
		}
		entities, err := a.Graph.Search(ctx, begun, []graph.EntityType{graph.Person, graph.Organization, graph.Place}, MostCompletions)
		if err != nil {
			return nil, err
		}
		for _, entity := range entities {
			whole := before + " " + entity.Name
			if !hasWords(entity, words.Split(begun), func(typed, own string) bool { return strings.HasPrefix(own, typed) }) {
				continue
			}
			if found = append(found, endings(whole, entity, f)...); f.err != nil {
				return nil, f.err
			}
		}
	}
	return found, nil
}

// endings finishes a question that has come as far as a name.
func endings(begun string, entity graph.Entity, f *finder) (found []string) {
	if queries := parse(prepare(begun, f, time.Now())); queries != nil && queries[0].last().Predicate != "" {
		return []string{begun + "?"}
	}
	questions, err := aboutEntity(f.ctx, f.graph, entity)
	if err != nil {
		f.err = err
	}
	return lists.Filter(questions, func(question string) bool {
		return strings.HasPrefix(strings.ToLower(question), strings.ToLower(begun))
	})
}

func (a Asker) aboutName(ctx context.Context, typed string) ([]string, error) {
	f := a.finder(ctx)
	if n := f.find(strings.TrimSpace(typed)); len(n.meant) > 0 && at(split(typed), 0).lemma == "" {
		return aboutEntity(ctx, a.Graph, n.meant[0])
	}
	return nil, f.err
}

func aboutEntity(ctx context.Context, g *derive.Graph, entity graph.Entity) (found []string, err error) {
	sub, err := g.Neighbours(ctx, entity.ID, graph.Filter{}, derive.Page{})
	for _, s := range starters {
		found = append(found, s.about(sub, entity.ID)...)
	}
	return found, err
}
