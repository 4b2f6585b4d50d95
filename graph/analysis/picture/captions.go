package picture

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/derive"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/index"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// telling lists the predicates that say who their subject is, the most telling first.
var telling = []graph.Predicate{graph.Leads, graph.WorksFor, graph.PartOf, graph.MemberOf, graph.LocatedIn, graph.From}

// linksACaption is how many of an entity's strongest links are looked through for its caption.
const linksACaption = 16

// Captions gives the post, seat or nationality of those of some entities that have one, by id.
func Captions(ctx context.Context, g *derive.Graph, entities []graph.Entity) (map[string]string, error) {
	around, err := captionLinks(ctx, g, entities)
	names, bySubject, captions := wording.NamesIn(around), linksBy(around.Links, subject, sets.Of(idsOf(entities)...)), map[string]string{}
	for _, entity := range entities {
		if words, _ := caption(entity, bySubject[entity.ID], names); words != "" {
			captions[entity.ID] = words
		}
	}
	return captions, err
}

func captionLinks(ctx context.Context, g *derive.Graph, entities []graph.Entity) (graph.Subgraph, error) {
	ids := captioned(entities)
	if ids == nil {
		return graph.Subgraph{}, nil
	}
	return g.Adjacent(ctx, ids, graph.Filter{Predicates: telling}, linksACaption)
}

// captioned gives the ids of those of some entities that may have a post, a seat or a nationality.
func captioned(entities []graph.Entity) (ids []string) {
	for _, entity := range entities {
		if entity.Type.Named() && entity.Kind != graph.CountryKind {
			ids = append(ids, entity.ID)
		}
	}
	return ids
}

// background gives what describes some entities, whatever the picture's filter: no filter may hide an acquittal.
func background(s *index.Selection, entities []graph.Entity) graph.Subgraph {
	who := graph.Filter{Predicates: telling}
	return analysis.Join(unquoted(s.Select(who), who, captioned(entities)), standingLinks(s.Select(graph.Filter{}), entities, graph.Filter{}))
}

// standingLinks takes a selection with the filter that it is under.
func standingLinks(s *index.Selection, entities []graph.Entity, filter graph.Filter) graph.Subgraph {
	filter, possible := analysis.Only(filter, func(d graph.Definition) bool { return d.Family == graph.Legal || d.Predicate == graph.InvolvedIn })
	if !possible {
		return graph.Subgraph{}
	}
	return unquoted(s.Narrowed(filter.Predicates), filter, idsOf(entities))
}

// A case is told under a name if one in so many of the articles that give the name tell of it.
// Otherwise one misread sentence would brand someone famous in every picture.
const articlesAStanding = 10

func subject(link graph.Link) string { return link.Subject }

// linksBy lists the links of some entities, strongest first.
func linksBy(links []graph.Link, key func(graph.Link) string, wanted sets.Set) map[string][]graph.Link {
	byKey := map[string][]graph.Link{}
	var order []*graph.Link
	for i := range links {
		if wanted[key(links[i])] {
			order = append(order, &links[i])
		}
	}
	slices.SortFunc(order, func(a, b *graph.Link) int { return cmp.Or(b.Weight-a.Weight, strings.Compare(a.ID, b.ID)) })
	for _, link := range order {
		byKey[key(*link)] = append(byKey[key(*link)], *link)
	}
	return byKey
}

// describe gives the nodes their captions from a subgraph. A caption does not repeat a line.
// Only the links that pass the picture's filter give a standing, but a party to a line has its own in any case.
func (p *Picture) describe(around graph.Subgraph, passing []graph.Link) {
	labelled, passes := sets.Set{}, sets.Set{}
	for _, link := range passing {
		passes.Add(link.ID)
	}
	for _, line := range p.Lines {
		labelled.Add(line.Links[0])
	}
	struck := sets.Set{}
	for _, link := range p.Links {
		if d := link.Predicate.Definition(); labelled[link.ID] && d.Victim && d.Event.Kind != "" {
			struck.Add(link.Object)
		}
	}
	names, nodes := wording.NamesIn(around), sets.Of(idsOf(p.Entities[:len(p.Nodes)])...)
	bySubject, byParty := linksBy(around.Links, subject, nodes), linksBy(around.Links, cases.Party, nodes)
	byObject := linksBy(around.Links, func(link graph.Link) string { return link.Object }, nodes)
	for i := range p.Nodes {
		node, entity := &p.Nodes[i], p.Entities[i]
		var who, legal, harm string
		if entity.Type == graph.Event {
			node.Caption, who = scenery(entity, byObject[node.ID], names)
		} else {
			node.Caption, who = caption(entity, slices.DeleteFunc(slices.Clone(bySubject[node.ID]), func(link graph.Link) bool {
				return labelled[link.ID] && link.Post == ""
			}), names)
		}
		if !entity.Hub() {
			stray := func(link graph.Link) bool {
				return !passes[link.ID] || onlyAnswers(link) || !link.Confirmed && articlesAStanding*max(1, link.Documents) < entity.Documents
			}
			steps := byParty[node.ID]
			if !slices.ContainsFunc(p.Links, func(link graph.Link) bool { return cases.Party(link) == node.ID }) {
				steps = slices.DeleteFunc(steps, stray)
			}
			node.Standing, legal = standing(steps, labelled, names)
			if words, link := suffered(slices.DeleteFunc(slices.Clone(bySubject[node.ID]), stray), names); words != "" && !labelled[link] && !struck[node.ID] {
				node.Standing, node.Harmed, harm = english.Joined("; ", node.Standing, words), legal == "", link
			}
		}
		// A home town is not worth a third row.
		if i := slices.IndexFunc(bySubject[node.ID], func(link graph.Link) bool { return link.ID == who }); i >= 0 &&
			node.Standing != "" && bySubject[node.ID][i].Predicate.Definition().Weight <= 1 {
			node.Caption, who = "", ""
		}
		node.CaptionLinks = slices.DeleteFunc([]string{who, legal, harm}, func(id string) bool { return id == "" })
	}
}

// caption words the most telling of an entity's links, which come strongest first, and gives its id.
func caption(entity graph.Entity, links []graph.Link, names wording.Names) (words, link string) {
	links = slices.DeleteFunc(slices.Clone(links), func(link graph.Link) bool { return !firm(link) || !slices.Contains(telling, link.Predicate) })
	if len(links) == 0 || !entity.Type.Named() || entity.Kind == graph.CountryKind {
		return "", ""
	}
	best := slices.MaxFunc(links, func(a, b graph.Link) int { return cmp.Compare(tellingness(a), tellingness(b)) })
	object := names(best.Object)
	switch post := strings.TrimSpace(best.Post); {
	case post == "":
		verb := wording.OfLink(best, names).Phrase
		return strings.TrimPrefix(strings.TrimPrefix(verb, "is "), "a ") + " " + wording.Name(object), best.ID
	case best.Former:
		words = "former " + post
	default:
		words = post
	}
	switch {
	case strings.Contains(words, object.Name):
		return words, best.ID
	case object.Type == graph.Person:
		return words + " to " + object.Name, best.ID
	}
	return words + ", " + object.Name, best.ID
}

// tellingness prefers a titled post that is still held, unless far more reports give another link.
func tellingness(link graph.Link) float64 {
	worth := float64(len(telling) - slices.Index(telling, link.Predicate))
	if link.Post != "" {
		worth += 2
	}
	if link.Former {
		worth /= 2
	}
	return worth * worth * float64(max(1, link.Origins)) * link.Confidence
}

// scenery is where and when an event happened.
func scenery(event graph.Entity, links []graph.Link, names wording.Names) (words, link string) {
	if event.Date != "" {
		words = english.Date(event.Date)
	}
	if i := slices.IndexFunc(links, func(link graph.Link) bool { return link.Role == graph.Location && firm(link) }); i >= 0 {
		return english.Joined(", ", names(links[i].Subject).Name, words), links[i].ID
	}
	return words, ""
}

// standing words the strongest case against a party, with its answers, or else the strongest legal step that has no line.
func standing(links []graph.Link, labelled sets.Set, names wording.Names) (words, link string) {
	if i := slices.IndexFunc(links, cases.IsCase); i >= 0 {
		if labelled[links[i].ID] {
			return "", ""
		}
		return wording.Label(links[i].Status, wording.Short(links[i])), links[i].ID
	}
	if len(links) == 0 || slices.ContainsFunc(links, func(link graph.Link) bool { return labelled[link.ID] }) {
		return "", ""
	}
	step := "legal action"
	if len(links[0].Acts) > 0 {
		step = wording.Short(links[0])
	}
	return wording.Label(links[0].Status, step+" by "+wording.Name(names(links[0].Subject))), links[0].ID
}

// suffered words the strongest killing or attack of which some links make their subject the victim.
func suffered(links []graph.Link, names wording.Names) (words, link string) {
	for _, link := range links {
		if words := fate(link, names(link.Object)); words != "" {
			return wording.Label(link.Status, words), link.ID
		}
	}
	return "", ""
}

// fate words a victim's part in an event as it reads under their name: "was killed, January 2010".
func fate(link graph.Link, event graph.Entity) string {
	if link.Role != graph.Victim {
		return ""
	}
	for _, predicate := range graph.Predicates() {
		if d := predicate.Definition(); d.Victim && d.Family == graph.Hostile && d.Event.Kind != "" && string(d.Event.Kind) == event.Kind {
			return english.Joined(", ", "was "+d.Phrase, english.Date(event.Date))
		}
	}
	return ""
}

// onlyAnswers reports whether a case has no step against its party. Under a name, a lone denial would hint at a charge.
func onlyAnswers(link graph.Link) bool {
	return len(link.Acts) > 0 && !slices.ContainsFunc(link.Acts, func(act graph.LinkAct) bool {
		defined, _ := link.Predicate.Act(act.Act)
		return !defined.Answer
	})
}
