package query

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/textquery"
	"hearsay/graph/internal/words"
	"hearsay/graph/names"
	"hearsay/graph/provenance"
)

// matching gives the documents that meet a query: of some, or of all for nil. It is never nil.
// The store answers each part that is only about words, and the rest is worked out here.
func (r *Reader) matching(node textquery.Node, among []graph.Document) (found []graph.Document, err error) {
	if match, ok := node.Match(); ok {
		found, err = r.withWords(match)
		return both(among, found), err
	}
	switch {
	case node.All != nil:
		// What an index can answer goes first, so that the other parts need not list every article.
		parts := slices.Concat(lists.Filter(node.All, indexed), lists.Filter(node.All, func(part textquery.Node) bool { return !indexed(part) }))
		for i := 0; i < len(parts) && err == nil; i++ {
			among, err = r.matching(parts[i], among)
		}
		return among, err
	case node.Any != nil:
		for i := 0; i < len(node.Any) && err == nil; i++ {
			var more []graph.Document
			more, err = r.matching(node.Any[i], among)
			found = append(found, without(more, found)...)
		}
		return both(nil, found), err
	case node.Term != nil && node.Term.Field == textquery.Entity:
		found, err = r.mentioning(node.Term)
		return both(among, found), err
	}
	if among == nil {
		if among, err = r.FindDocuments(graph.DocumentQuery{}); err != nil {
			return nil, err
		}
		among = both(nil, among)
	}
	if node.Not != nil {
		found, err = r.matching(*node.Not, among)
		return without(among, found), err
	}
	return lists.Filter(among, func(document graph.Document) bool { return describes(node.Term, document) }), nil
}

// withWords takes the descriptions of the documents that meet a condition from the index, if that is at hand.
func (r *Reader) withWords(match graph.TextMatch) ([]graph.Document, error) {
	table, err := r.IndexAtHand()
	if err != nil {
		return nil, err
	}
	found, err := r.FindDocuments(graph.DocumentQuery{Match: &match, OnlyIDs: table != nil})
	if err != nil || table == nil {
		return found, err
	}
	described, missing := found[:0], []string{}
	for i := range found {
		if article, has := table.Article(table.DocumentNumber(found[i].ID)); has {
			described = append(described, article)
		} else {
			missing = append(missing, found[i].ID)
		}
	}
	if len(missing) == 0 {
		return described, nil
	}
	rest, err := r.FindDocuments(graph.DocumentQuery{IDs: missing})
	return append(described, rest...), err
}

func indexed(node textquery.Node) bool {
	return node.Not == nil && (node.Term == nil || node.Term.Field != textquery.Date && node.Term.Field != textquery.Outlet)
}

func both(among, found []graph.Document) []graph.Document {
	if among != nil {
		found = without(found, without(found, among))
	}
	if found == nil {
		return []graph.Document{}
	}
	return found
}

func without(all, left []graph.Document) []graph.Document {
	gone := sets.Of(lists.Map(left, records.IDOfDocument)...)
	return lists.Filter(all, func(document graph.Document) bool { return !gone[document.ID] })
}

// describes takes an outlet by any of its names, or by some of its words.
func describes(term *textquery.Term, document graph.Document) bool {
	if term.Field == textquery.Date {
		return term.Holds(document.Date)
	}
	spaced := func(name string) string { return " " + strings.Join(words.Split(name), " ") + " " }
	wanted := spaced(term.Value)
	if term.Prefix {
		wanted = strings.TrimSuffix(wanted, " ")
	}
	return document.Outlet != "" && (strings.Contains(spaced(document.Outlet), wanted) || provenance.OutletKey(document.Outlet) == provenance.OutletKey(term.Value))
}

func (r *Reader) mentioning(term *textquery.Term) ([]graph.Document, error) {
	entities, err := r.entitiesOf(term)
	if err != nil || len(entities) == 0 {
		return nil, err
	}
	appearances, err := r.Appearances(entities)
	if err != nil {
		return nil, err
	}
	return r.FindDocuments(graph.DocumentQuery{IDs: lists.Map(appearances, func(a records.Appearance) string { return a.Document })})
}

// entitiesOf gives the entity that a term names. A name that is unknown or ambiguous is an error that lists the nearest.
func (r *Reader) entitiesOf(term *textquery.Term) ([]string, error) {
	if countries, err := r.countriesNamed(term.Value); err != nil || len(countries) > 0 || term.Implied {
		return lists.Map(countries, records.IDOfEntity), err
	}
	entity, err := r.Find(term.Value)
	if err != nil {
		near, failure := r.search(term.Value, nil, 2)
		if failure != nil || len(near) != 1 || fitOf(near[0], words.Split(term.Value)) > wholeWords {
			return nil, err
		}
		entity = near[0]
	}
	return []string{entity.ID}, nil
}

// countriesNamed finds a country by any of its usual names, though no article may use that one.
func (r *Reader) countriesNamed(name string) ([]graph.Entity, error) {
	known := names.CountryNames(name)
	if len(known) < 2 {
		return nil, nil
	}
	var found []graph.Entity
	for _, spelling := range known {
		places, err := r.FindEntities(graph.EntityQuery{Words: []string{words.Split(spelling)[0]}, Types: []graph.EntityType{graph.Place}, Limit: mostCompared})
		if err != nil {
			return nil, err
		}
		if found = lists.Filter(places, func(e graph.Entity) bool { return words.SameName(known, []string{e.Name}) }); len(found) > 0 {
			break
		}
	}
	return found, nil
}
