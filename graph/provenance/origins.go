package provenance

import (
	"cmp"
	"maps"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// Origins counts the independent reports behind the assertions, or the denials, of one link.
type Origins struct {
	Count int `json:"count,omitempty"`
	// Credited maps each credited outlet to the sequence of its own first article on the link, or "".
	Credited map[string]string `json:"credited,omitempty"`
}

// sequence orders documents by date, with the undated last.
func sequence(claim graph.Evidence) string {
	return cmp.Or(claim.Published, "~") + " " + claim.Document
}

// report is all the copies of one text.
type report struct {
	credit string
	// outlets maps the outlets that ran it to the sequence of their first copy.
	outlets map[string]string
}

func gather(claims []graph.Evidence) map[string]*report {
	reports := map[string]*report{}
	keys := map[string]string{"": ""}
	key := func(outlet string) string {
		if _, seen := keys[outlet]; !seen {
			keys[outlet] = OutletKey(outlet)
		}
		return keys[outlet]
	}
	for _, claim := range claims {
		if claim.Document == graph.AnalystDocument {
			continue
		}
		r := reports[claim.Report]
		if r == nil {
			r = &report{outlets: map[string]string{}}
			reports[claim.Report] = r
		}
		r.credit = earlier(r.credit, key(claim.Credit))
		if outlet := key(claim.Outlet); outlet != "" {
			r.outlets[outlet] = earlier(r.outlets[outlet], sequence(claim))
		}
	}
	return reports
}

// earlier returns the smaller of two strings, or the one that is not empty.
func earlier(a, b string) string {
	if a == "" || b != "" && b < a {
		return b
	}
	return a
}

// Trace sets Origin and Repeats on claims that all assert, or all deny, one link.
// Copies of a text are one origin. A report that credits an outlet goes with that
// outlet's first article on the link, and with the others that credit it.
// The analyst's own word is no report.
func Trace(claims []graph.Evidence) Origins {
	switch { // as on most links
	case len(claims) == 0:
		return Origins{}
	case len(claims) == 1 && claims[0].Credit == "" && claims[0].Document != graph.AnalystDocument:
		claims[0].Origin, claims[0].Repeats = claims[0].Document, ""
		return Origins{Count: 1}
	}
	reports := gather(claims)
	ids := sets.Sorted(reports)
	origins := Origins{Credited: map[string]string{}}
	joined := sets.NewDisjoint(len(ids))
	crediting, original := map[string]int{}, map[string]int{}
	for i, id := range ids {
		if outlet := reports[id].credit; outlet != "" {
			if j, seen := crediting[outlet]; seen {
				joined.Union(i, j)
			}
			crediting[outlet], origins.Credited[outlet] = i, ""
		}
	}
	for i, id := range ids {
		for outlet, first := range reports[id].outlets {
			if known, credited := origins.Credited[outlet]; credited && earlier(known, first) == first {
				origins.Credited[outlet], original[outlet] = first, i
			}
		}
	}
	for outlet, i := range original {
		joined.Union(i, crediting[outlet])
	}
	originOf := map[string]string{}
	for _, members := range joined.All() {
		origins.Count++
		for _, i := range members {
			originOf[ids[i]] = ids[members[0]]
		}
	}
	label(claims, originOf)
	if len(origins.Credited) == 0 {
		origins.Credited = nil
	}
	return origins
}

// label names each origin after its first document, which the others repeat.
// One that credits nobody comes before any that does.
func label(claims []graph.Evidence, originOf map[string]string) {
	credits := sets.Set{}
	for _, claim := range claims {
		if claim.Credit != "" {
			credits.Add(claim.Document)
		}
	}
	first := map[string]string{}
	for _, claim := range claims {
		rank := "0"
		if credits[claim.Document] {
			rank = "1"
		}
		origin := originOf[claim.Report]
		first[origin] = earlier(first[origin], rank+sequence(claim))
	}
	for i := range claims {
		claim, ranked := &claims[i], first[originOf[claims[i].Report]]
		claim.Origin, claim.Repeats = ranked[strings.LastIndex(ranked, " ")+1:], ""
		if claim.Origin != claim.Document {
			claim.Repeats = claim.Origin
		}
	}
}

// Extend counts in the claims of reports that are new to the link, without a look
// at the old claims. It reports false when only a full Trace can tell the result.
func (o Origins) Extend(claims []graph.Evidence) (Origins, bool) {
	extended := Origins{Count: o.Count, Credited: maps.Clone(o.Credited)}
	for _, r := range gather(claims) {
		for outlet, first := range r.outlets {
			if known, credited := o.Credited[outlet]; credited && earlier(known, first) == first {
				return o, false
			}
		}
		if r.credit == "" {
			extended.Count++
		} else if _, credited := o.Credited[r.credit]; !credited {
			return o, false
		}
	}
	return extended, true
}
