package derive

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// rules are the decisions in force, indexed. They never change once made.
type rules struct {
	digest string
	// log holds every decision, with Undone set.
	log []graph.Decision
	// pinned holds the names that decisions point at. They stay in their blocks
	// with or without a document, so that a re-read's names gather round them.
	pinned map[string]graph.Name
	// byName and byDocument list what bears on each, the oldest first.
	byName     map[string][]*nameRule
	byDocument map[string][]*graph.Decision
	removed    sets.Set
	// byScope lists the pinned names that are confined to each document.
	byScope map[string][]graph.Name
	// byShingle lists the rejections under the fingerprint keys of their documents.
	byShingle map[string][]verdict
}

// nameRule is what one decision says about some names, given by id.
type nameRule struct {
	*graph.Decision
	// together lists names that are one entity, and apart two lists that share none.
	together []string
	apart    [2][]string
	// name and aliases come from a row of an alias file.
	name    string
	aliases []string
}

func decisionKey(id int) string { return fmt.Sprintf("%s%09d", decisionKeys, id) }

func (r *reader) currentRules() (*rules, error) {
	h, _, err := loadOne[head](r, headKey)
	if err != nil {
		return nil, err
	}
	return r.rulesAt(h)
}

func (r *reader) rulesAt(h head) (*rules, error) {
	if cached := r.rules.Load(); cached != nil && cached.digest == h.Log {
		return cached, nil
	}
	var log []graph.Decision
	if h.Decisions > 0 {
		records, err := r.scan(decisionKeys, "", h.Decisions)
		if err != nil {
			return nil, err
		}
		if log, err = decodeAll[graph.Decision](records); err != nil {
			return nil, err
		}
	}
	if len(log) != h.Decisions || len(log) > 0 && log[len(log)-1].ID != len(log) {
		return nil, fmt.Errorf("the store is damaged: some of its %d decisions are missing; restore it from a backup", h.Decisions)
	}
	loaded := newRules(log, h.Log)
	r.rules.Store(loaded)
	return loaded, nil
}

func newRules(log []graph.Decision, digest string) *rules {
	r := &rules{
		digest: digest, log: log, pinned: map[string]graph.Name{}, removed: sets.Set{},
		byName: map[string][]*nameRule{}, byDocument: map[string][]*graph.Decision{},
		byScope: map[string][]graph.Name{}, byShingle: map[string][]verdict{},
	}
	for i := range log {
		log[i].Undone = false
	}
	for i := range slices.Backward(log) {
		if d := log[i]; d.Kind == graph.Undo && !d.Undone {
			log[d.Undoes-1].Undone = true
		}
	}
	for i := range log {
		if d := &log[i]; !d.Undone {
			r.index(d)
		}
	}
	return r
}

// extended gives the rules of a longer log. Unless it undoes something, only its new decisions are indexed.
func (r *rules) extended(log []graph.Decision, digest string) *rules {
	added := log[len(r.log):]
	if slices.ContainsFunc(added, func(d graph.Decision) bool { return d.Kind == graph.Undo }) {
		return newRules(log, digest)
	}
	next := &rules{
		digest: digest, log: log, pinned: maps.Clone(r.pinned), removed: maps.Clone(r.removed),
		byName: maps.Clone(r.byName), byDocument: maps.Clone(r.byDocument),
		byScope: maps.Clone(r.byScope), byShingle: maps.Clone(r.byShingle),
	}
	for i := range added {
		next.index(&added[i])
	}
	return next
}

// file adds to a list of an index, and never writes into room that earlier rules share.
func file[T any](index map[string][]T, key string, item T) {
	index[key] = append(slices.Clip(index[key]), item)
}

func (r *rules) index(d *graph.Decision) {
	for _, name := range namesOf(d) {
		if _, known := r.pinned[name.ID()]; !known && name.Scope != "" {
			file(r.byScope, name.Scope, name)
		}
		r.pinned[name.ID()] = name
	}
	for i, ref := range d.Claims {
		for _, key := range ref.Fingerprint {
			file(r.byShingle, key, verdict{d, &d.Claims[i]})
		}
	}
	for _, document := range documentsOf(d) {
		file(r.byDocument, document, d)
	}
	lists := mapped(d.Names, func(names []graph.Name) []string { return mapped(names, graph.Name.ID) })
	switch d.Kind {
	case graph.Merge, graph.Rename, graph.Retype, graph.Hide:
		r.add(&nameRule{Decision: d, together: slices.Concat(lists...)})
	case graph.Split:
		r.add(&nameRule{Decision: d, together: lists[0]})
		r.add(&nameRule{Decision: d, together: lists[1]})
		r.add(&nameRule{Decision: d, apart: [2][]string(lists)})
	case graph.NotSame:
		r.add(&nameRule{Decision: d, apart: [2][]string(lists)})
	case graph.ImportAliases:
		for i, names := range d.Names {
			r.add(&nameRule{Decision: d, together: lists[i], name: names[0].Text, aliases: mapped(names, nameText)})
		}
	case graph.RemoveDocument:
		r.removed.Add(d.Documents...)
	}
}

func (r *rules) add(rule *nameRule) {
	for _, id := range slices.Concat(rule.together, rule.apart[0], rule.apart[1]) {
		file(r.byName, id, rule)
	}
}

func nameText(n graph.Name) string { return n.Text }

func namesOf(d *graph.Decision) []graph.Name {
	names := slices.Concat(d.Names...)
	if d.Added != nil {
		names = append(names, d.Added.Subject, d.Added.Object)
		if d.Added.Source != nil {
			names = append(names, *d.Added.Source)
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
	if d.Added != nil {
		documents.Add(d.Added.Document)
	}
	return sets.Sorted(documents)
}

// record appends decisions to the log, and marks what they put in or out of force.
func (s *session) record(decisions ...graph.Decision) error {
	before := s.rules
	log := slices.Clone(before.log)
	for _, d := range decisions {
		d.ID, d.Undone = len(log)+1, false
		log = append(log, d)
		s.put(decisionKey(d.ID), d)
		s.head.Decisions, s.head.Log = d.ID, chain(s.head.Log, d)
	}
	s.rules = before.extended(log, s.head.Log)
	s.caches.rules.Store(s.rules)
	touched, shingles := map[string]graph.Name{}, sets.Set{}
	for i := range log {
		if wasInForce := i < len(before.log) && !before.log[i].Undone; wasInForce != log[i].Undone {
			continue
		}
		s.stale.Add(documentsOf(&log[i])...)
		for _, name := range namesOf(&log[i]) {
			touched[name.ID()] = name
			s.released.Add(name.ID())
			if name.Scope != "" && !strings.HasPrefix(name.Scope, splitScope) {
				s.stale.Add(name.Scope)
			}
		}
		for _, ref := range log[i].Claims {
			shingles.Add(ref.Fingerprint...)
		}
	}
	copies, err := s.under(shingleKeys, sets.Sorted(shingles))
	if err != nil {
		return err
	}
	s.stale.Add(mapped(copies, func(posting graph.Record) string { return segment(posting.Key, 0) })...)
	return s.recluster(touched, nil)
}

func chain(digest string, d graph.Decision) string {
	d.Undone = false
	return graph.Digest(digest, encode(d))
}
