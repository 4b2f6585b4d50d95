package picture

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
)

// wholes gives, by id, the body that each part belongs to.
type wholes map[string]string

// findWholes takes each body's strongest PART_OF link that is firm and has not ended. A body is
// never part of one that it fights or that outlaws it, whatever a sentence was read to say.
func findWholes(links []graph.Link) wholes {
	var memberships []graph.Link
	enemies := map[[2]string]bool{}
	for _, link := range links {
		switch family := link.Family(); {
		case link.Predicate == graph.PartOf && firm(link) && !link.Former:
			memberships = append(memberships, link)
		case (family == graph.Hostile || family == graph.Legal) && link.Status != graph.StatusDenied:
			enemies[[2]string{link.Subject, link.Object}], enemies[[2]string{link.Object, link.Subject}] = true, true
		}
	}
	slices.SortFunc(memberships, func(a, b graph.Link) int { return cmp.Or(b.Weight-a.Weight, strings.Compare(a.ID, b.ID)) })
	w := wholes{}
	for _, link := range memberships {
		whole := w.top(link.Object)
		if w[link.Subject] == "" && whole != link.Subject && !enemies[[2]string{link.Subject, link.Object}] && !enemies[[2]string{link.Subject, whole}] {
			w[link.Subject] = link.Object
		}
	}
	return w
}

// top is the body that stands for an entity, which may be itself.
func (w wholes) top(id string) string {
	for w[id] != "" {
		id = w[id]
	}
	return id
}

// firm reports whether a link may be shown without its status: the articles state it, or report it and it is nothing that one would deny.
func firm(link graph.Link) bool {
	return link.Status == graph.StatusStated || link.Status == graph.StatusReported && !link.Predicate.Definition().Deniable
}
