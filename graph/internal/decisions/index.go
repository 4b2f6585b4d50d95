// Package decisions keeps the analyst's log, and says what is in force.
package decisions

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
)

// Log is all the decisions, with those in force indexed by what they bear on. It never changes once made.
type Log struct {
	// All holds every decision, with Undone set.
	All []graph.Decision
	// Pinned holds the names that decisions point at. They stay in their blocks
	// with or without a document, so that a re-read's names gather round them.
	Pinned map[string]graph.Name
	// ByName and ByDocument list what bears on each, the oldest first.
	ByName     map[string][]*Constraint
	ByDocument map[string][]*graph.Decision
	// Removed holds the documents that the analyst took out of the graph.
	Removed sets.Set
	// ByScope lists the pinned names that are confined to each document.
	ByScope map[string][]graph.Name
	// OfAdded lists the reviews of the analyst's own claims, by the decision that made each, the oldest first.
	OfAdded map[int][]Review
	// HasEdits is set when a document has been edited, even if that is undone.
	HasEdits bool
	// AliasFiles are those in force. Their rows are not pinned: the store has an index of them.
	AliasFiles []*graph.Decision

	// byKey lists the holds under their keys.
	byKey  map[string][]*Hold
	digest string
}

// Upgrade is the author of the merges by which an upgrade keeps a decision on a name that new rules have changed.
const Upgrade = "Hearsay's upgrade"

// Carried reports whether an upgrade has tied a name to what took its place.
func (l *Log) Carried(name graph.Name) bool {
	return slices.ContainsFunc(l.ByName[name.ID()], func(c *Constraint) bool { return c.Author == Upgrade })
}

// Constraint is what one decision says about some names, given by id.
type Constraint struct {
	*graph.Decision
	// Together lists names that are one entity, and Apart two lists that share none.
	Together []string
	Apart    [2][]string
	// Row is a row of an alias file: a name and its aliases.
	Row []string
}

// Review is what a decision says of one claim: it confirms it, or else rejects it.
type Review struct {
	Decision *graph.Decision
	*graph.ClaimRef
}

// Confirms is false for a rejection, and for a correction, which rejects the claim that it replaces.
func (r Review) Confirms() bool { return r.Decision.Kind == graph.Confirm }

func newLog(log []graph.Decision, digest string) *Log {
	l := &Log{
		digest: digest, All: log, Pinned: map[string]graph.Name{}, Removed: sets.Set{},
		ByName: map[string][]*Constraint{}, ByDocument: map[string][]*graph.Decision{},
		ByScope: map[string][]graph.Name{}, OfAdded: map[int][]Review{}, byKey: map[string][]*Hold{},
	}
	for i := range log {
		log[i].Undone, l.HasEdits = false, l.HasEdits || log[i].Edit != nil
	}
	for i := range slices.Backward(log) {
		if d := log[i]; d.Kind == graph.Undo && !d.Undone {
			log[d.Undoes-1].Undone = true
		}
	}
	for i := range log {
		if d := &log[i]; !d.Undone {
			l.index(d)
		}
	}
	return l
}

// extended gives the index of a longer log. Unless it undoes something, only its new decisions are indexed.
func (l *Log) extended(log []graph.Decision, digest string) *Log {
	added := log[len(l.All):]
	if slices.ContainsFunc(added, func(d graph.Decision) bool { return d.Kind == graph.Undo }) {
		return newLog(log, digest)
	}
	next := &Log{
		digest: digest, All: log, Pinned: maps.Clone(l.Pinned), Removed: maps.Clone(l.Removed),
		ByName: maps.Clone(l.ByName), ByDocument: maps.Clone(l.ByDocument),
		ByScope: maps.Clone(l.ByScope), OfAdded: maps.Clone(l.OfAdded), byKey: maps.Clone(l.byKey), HasEdits: l.HasEdits,
		AliasFiles: slices.Clip(l.AliasFiles),
	}
	for i := range added {
		next.index(&added[i])
	}
	return next
}

// file adds to a list of an index, and never writes into room that an earlier index shares.
func file[K comparable, T any](index map[K][]T, key K, item T) {
	index[key] = append(slices.Clip(index[key]), item)
}

func (l *Log) index(d *graph.Decision) {
	if d.Kind == graph.ImportAliases {
		l.AliasFiles = append(l.AliasFiles, d)
		return
	}
	for _, name := range NamesOf(d) {
		if _, known := l.Pinned[name.ID()]; !known && name.Scope != "" {
			file(l.ByScope, name.Scope, name)
		}
		l.Pinned[name.ID()] = name
	}
	for i, ref := range d.Claims {
		if ref.Added != 0 {
			file(l.OfAdded, ref.Added, Review{d, &d.Claims[i]})
		}
	}
	byKey := map[string][]*Hold{}
	for _, hold := range HoldsOf(d) {
		for _, key := range hold.Keys() {
			byKey[key] = append(byKey[key], hold)
		}
	}
	for key, holds := range byKey {
		l.byKey[key] = slices.Concat(l.byKey[key], holds)
	}
	l.HasEdits = l.HasEdits || d.Edit != nil
	for _, document := range documentsOf(d) {
		file(l.ByDocument, document, d)
	}
	groups := lists.Map(d.Names, func(names []graph.Name) []string { return lists.Map(names, graph.Name.ID) })
	switch d.Kind {
	case graph.Merge, graph.Rename, graph.Retype, graph.Hide:
		l.add(&Constraint{Decision: d, Together: slices.Concat(groups...)})
	case graph.Split:
		l.add(&Constraint{Decision: d, Together: groups[0]})
		l.add(&Constraint{Decision: d, Together: groups[1]})
		l.add(&Constraint{Decision: d, Apart: [2][]string(groups)})
	case graph.NotSame:
		l.add(&Constraint{Decision: d, Apart: [2][]string(groups)})
	case graph.RemoveDocument:
		l.Removed.Add(d.Documents...)
	}
}

func (l *Log) add(constraint *Constraint) {
	for _, id := range slices.Concat(constraint.Together, constraint.Apart[0], constraint.Apart[1]) {
		file(l.ByName, id, constraint)
	}
}

// NamesOf lists the names that a decision points at, and the parties to those that are cases.
func NamesOf(d *graph.Decision) []graph.Name {
	names := slices.Concat(d.Names...)
	if d.Added != nil {
		names = append(names, d.Added.Subject, d.Added.Object)
		if d.Added.Source != nil {
			names = append(names, *d.Added.Source)
		}
	}
	for _, name := range names {
		if account := cases.Read(name); account != nil {
			names = append(names, account.Party)
		}
	}
	return names
}

// documentsOf lists the documents whose projection depends on a decision.
func documentsOf(d *graph.Decision) []string {
	if d.Kind == graph.AddNote {
		return nil
	}
	documents := sets.Of(d.Documents...)
	for _, claim := range d.Claims {
		documents.Add(claim.Document)
	}
	for _, mention := range d.Mentions {
		documents.Add(mention.Document)
	}
	if d.Added != nil {
		documents.Add(d.Added.Document)
	}
	return sets.Sorted(documents)
}
