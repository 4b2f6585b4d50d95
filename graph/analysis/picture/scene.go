package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/analysis/weight"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// scene is all that a picture could show.
type scene struct {
	Options
	actors []*actor
	// ties have the most deserving first.
	ties         []*tie
	nodes, lines int
}

// actor is an entity that may become a node.
type actor struct {
	graph.Entity
	number int
	weight float64
	// enforcer is set on one whose deeds are mostly legal steps against others.
	enforcer bool
	// accused is the weight of the legal steps against it.
	accused float64
	ties    []*tie

	drawn bool
	// lines counts those drawn, enforcing those of its legal steps, and unnamed those to groups, by predicate.
	lines, enforcing int
	unnamed          map[graph.Predicate]int
}

// tie is all the links between two actors, and may become a line.
type tie struct {
	// ends are the subject and the object of the first link. links have the weightiest first.
	ends   [2]*actor
	links  []*graph.Link
	weight float64
	// merit orders ties by their weight and that of their ends.
	merit float64
	// legal and isCase tell of the first link.
	legal, isCase bool
	// story is set on a tie that tells part of the story by itself, and not only who or where someone is.
	story bool
	// repeats is set on a part in an event that a direct link tells of too.
	repeats bool
	// solitary is set on the part of the only party to a case, or of the only victim of an unknown hand.
	// Unless the event is a node anyway, it is told under the name.
	solitary bool
	drawn    bool
}

func (t *tie) other(a *actor) *actor {
	if t.ends[0] == a {
		return t.ends[1]
	}
	return t.ends[0]
}

// enforcing reports whether the tie is no more than a prosecutor's or a regulator's daily work.
func (t *tie) enforcing() bool { return t.ends[0].enforcer && t.legal }

type weighed struct {
	*graph.Link
	rank   int
	weight float64
}

func newScene(sub graph.Subgraph, names wording.Names, wholeOf wholes, options Options) *scene {
	s := &scene{Options: options}
	byID := make(map[string]*actor, len(sub.Entities))
	actorOf := func(id string) *actor {
		id = wholeOf.top(id)
		a := byID[id]
		if a == nil {
			a = &actor{Entity: names(id), number: len(s.actors)}
			byID[id], s.actors = a, append(s.actors, a)
		}
		return a
	}
	for _, id := range options.Keep {
		if names(id).ID != "" {
			s.show(actorOf(id))
		}
	}
	s.Around = nil
	for _, id := range options.Around {
		s.Around = append(s.Around, wholeOf.top(id))
	}

	links := make([]weighed, len(sub.Links))
	for i := range sub.Links {
		link := &sub.Links[i]
		if links[i] = (weighed{link, rank(*link), options.weights[link.ID]}); links[i].weight == 0 {
			links[i].weight = weight.Of(*link)
		}
	}
	slices.SortFunc(links, func(a, b weighed) int {
		if order := cmp.Or(b.rank-a.rank, cmp.Compare(b.weight, a.weight)); order != 0 {
			return order
		}
		return strings.Compare(a.ID, b.ID)
	})
	told, byEnds := eventsToldDirectly(sub.Links, names), make(map[[2]int]*tie, len(links))
	for _, link := range links {
		subject, object := actorOf(link.Subject), actorOf(link.Object)
		if subject == object {
			continue
		}
		key := [2]int{min(subject.number, object.number), max(subject.number, object.number)}
		t := byEnds[key]
		if t == nil {
			t = &tie{ends: [2]*actor{subject, object}, repeats: told[link.Object], legal: link.Family() == graph.Legal, isCase: cases.IsCase(*link.Link)}
			t.story = link.rank > 0 && !t.repeats && !t.isCase
			byEnds[key], s.ties = t, append(s.ties, t)
			subject.ties, object.ties = append(subject.ties, t), append(object.ties, t)
		}
		// Each further link of a pair adds less than the one before.
		t.links = append(t.links, link.Link)
		t.weight += link.weight / float64(len(t.links))
	}
	for _, a := range s.actors {
		a.markSolitary()
		a.weigh()
	}
	for _, a := range s.actors {
		if a.onlyComments() {
			a.ties[slices.IndexFunc(a.ties, isStory)].story = false
		}
	}
	s.weighTies()
	return s
}

// rank puts a pair's deeds before its background, however often that is reported.
func rank(link graph.Link) int {
	if weight.Deed(link) {
		return 1
	}
	return 0
}

// eventsToldDirectly finds the events that say no more than a link between two who took part: the killing of B, where A killed B.
func eventsToldDirectly(links []graph.Link, names wording.Names) sets.Set {
	type telling struct {
		kind            graph.EventKind
		subject, object string
	}
	direct, participants := map[telling]bool{}, map[string][]string{}
	for _, link := range links {
		if link.Predicate == graph.InvolvedIn && link.Role != graph.Location {
			participants[link.Object] = append(participants[link.Object], link.Subject)
		} else if kind := link.Predicate.Definition().Event.Kind; kind != "" {
			direct[telling{kind, link.Subject, link.Object}] = true
		}
	}
	told := sets.Set{}
	for event, ids := range participants {
		for _, subject := range ids {
			if slices.ContainsFunc(ids, func(object string) bool { return direct[telling{graph.EventKind(names(event).Kind), subject, object}] }) {
				told.Add(event)
			}
		}
	}
	return told
}

func (a *actor) markSolitary() {
	if a.Type != graph.Event {
		return
	}
	parties := slices.DeleteFunc(slices.Clone(a.ties), func(t *tie) bool { return t.links[0].Role == graph.Location })
	if len(parties) != 1 {
		return
	}
	t := parties[0]
	t.solitary = !t.ends[0].Hub() && (t.isCase || fate(*t.links[0], a.Entity) != "")
}

// onlyComments reports whether an actor's whole part is one remark, in one report. That makes it a source.
func (a *actor) onlyComments() bool {
	only := slices.IndexFunc(a.ties, isStory)
	return a.accused == 0 && only >= 0 && !slices.ContainsFunc(a.ties[only+1:], isStory) && !slices.ContainsFunc(a.ties[only].links, func(link *graph.Link) bool {
		return weight.Deed(*link) && (!weight.Remark(*link) || link.Subject != a.ID || link.Origins+link.DenialOrigins > 1 || link.Confirmed)
	})
}

// weigh adds up an actor's deeds and what was done to it. To remark on others counts for little, and to enforce the law for less.
func (a *actor) weigh() {
	var acted, enforced, mostEnforced, known float64
	prosecuted := 0
	for _, t := range a.ties {
		switch first, isSubject := t.links[0], t.ends[0] == a; {
		case t.isCase && !isSubject:
			known += t.weight
		case t.legal && isSubject && !t.isCase:
			enforced, mostEnforced = enforced+t.weight, max(mostEnforced, t.weight)
			prosecuted++
		case onlyAnswers(*first):
		case t.legal:
			a.accused += t.weight
		case !t.story:
			known += t.weight
		case isSubject && weight.Remark(*first):
			acted += t.weight / 3
		default:
			acted += t.weight
		}
	}
	// A person who sues is a party, but one whose post is all that is known of them acts for an office.
	a.enforcer = enforced > acted+a.accused || a.Hub() && enforced > 0 || prosecuted > 2*mostEnforcing && a.Type == graph.Organization
	a.weight = acted + a.accused + mostEnforced/4 + min(known, 1)/4
	if a.Hub() || !a.Type.Named() {
		a.weight /= 2
	}
}

func (s *scene) weighTies() {
	boosts := map[*tie]float64{}
	for _, a := range s.actors {
		if a.accused > 0 && a.Type.Named() {
			anchor := a.anchor()
			anchor.story, boosts[anchor] = true, max(boosts[anchor], a.accused)
		}
	}
	for _, t := range s.ties {
		merit := t.weight
		if t.enforcing() {
			merit /= 3
		}
		t.merit = (merit + boosts[t]/2) * math.Pow((0.1+t.ends[0].weight)*(0.1+t.ends[1].weight), 0.25)
	}
	slices.SortStableFunc(s.ties, func(a, b *tie) int { return cmp.Compare(b.merit, a.merit) })
}

// anchor is the tie that brings the party to a case into the picture: its weightiest deed, or else
// its post or firm, or else the case itself. Only then is it the line from whoever prosecutes.
func (a *actor) anchor() *tie {
	worth := func(t *tie) int {
		switch other := t.other(a); {
		case t.enforcing():
			return 1
		case t.isCase:
			return 2
		case t.story:
			return 4
		case t.joins() && !other.enforcer && other.Type != graph.Place:
			return 3
		}
		return 0
	}
	return slices.MaxFunc(a.ties, func(x, y *tie) int { return cmp.Or(worth(x)-worth(y), cmp.Compare(x.weight, y.weight)) })
}

// joins reports whether a tie of background is worth a line between two who matter. A seat, a nationality or an interview is not.
func (t *tie) joins() bool {
	return !t.repeats && slices.ContainsFunc(t.links, func(link *graph.Link) bool { return link.Predicate.Definition().Weight > 1 })
}
