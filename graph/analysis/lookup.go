package analysis

import (
	"context"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// FindDocuments turns the names or ids of articles into ids. It refuses a name that several share.
func FindDocuments(ctx context.Context, g *derive.Graph, names []string) (ids []string, err error) {
	if len(names) == 0 {
		return nil, nil
	}
	matches := map[string][]string{}
	for _, name := range names {
		matches[name] = nil
	}
	err = g.EachDocument(ctx, func(document graph.Document) error {
		for _, key := range slices.Compact([]string{document.ID, document.Name}) {
			if found, wanted := matches[key]; wanted {
				matches[key] = append(found, document.ID)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		switch found := matches[name]; len(found) {
		case 0:
			return nil, graph.NotFoundf("no article has the name or id %q", name)
		case 1:
			ids = append(ids, found[0])
		default:
			return nil, graph.Invalidf("%d articles are named %q; give an id, such as %s", len(found), name, strings.Join(found[:min(len(found), 5)], ", "))
		}
	}
	return ids, nil
}

// FindLink gives the id of the link of a predicate between two entities, which are given by name or id.
func FindLink(ctx context.Context, g *derive.Graph, subject string, predicate graph.Predicate, object string) (string, error) {
	from, err := g.Find(ctx, subject)
	if err != nil {
		return "", err
	}
	to, err := g.Find(ctx, object)
	if err != nil {
		return "", err
	}
	pair, err := g.Among(ctx, []string{from.ID, to.ID}, graph.Filter{Predicates: []graph.Predicate{predicate}})
	if err != nil {
		return "", err
	}
	for _, link := range pair.Links {
		if link.Subject == from.ID || predicate.Symmetric() {
			return link.ID, nil
		}
	}
	return "", graph.NotFoundf("there is no link %s %s %s", subject, predicate, object)
}

// IsClaimID tells a claim's id from a link's.
func IsClaimID(id string) bool { return strings.Contains(id, "-") }
