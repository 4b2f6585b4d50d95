package wording

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// manner is what the claims of one clause have in common.
type manner struct {
	stance graph.Stance
	role   graph.Role
	act    graph.Act
	former bool
	// told is the outlet that the sources spoke to.
	told string
	// analyst is set on claims without an article, and sourced on those that credit someone.
	analyst, sourced bool
	// unchecked is set on claims that only the machine has read.
	unchecked bool
	// own is the end that is itself the source of a checked claim.
	own string
}

type clause struct {
	manner
	// speakers are its sources or, for what articles state, their outlets.
	speakers []string
	many     bool
	heard    sets.Set
	// unnamed holds the articles that state it and have no outlet.
	unnamed sets.Set
	// post is kept only while its claims give no other.
	post  string
	posts int
	// details has those of an amount, a share and a matter that all of its claims give.
	details graph.Details
	claims  int
}

// retelling finds the unnamed sources of one origin. Each article that repeats it
// describes them in its own words, which must not read as further witnesses.
type retelling struct {
	manner
	origin string
}

// mostTold keeps a much-repeated link to a sentence of readable length.
const mostTold = 2

func mannerOf(claim graph.Evidence, link graph.Link) manner {
	m := manner{
		stance: claim.Stance, role: claim.Role, act: claim.Act, former: claim.Former,
		analyst: claim.Document == graph.AnalystDocument, sourced: claim.Source != nil, unchecked: !Checked(claim),
	}
	if m.sourced && !m.unchecked && !m.analyst && (*claim.Source == link.Subject || *claim.Source == link.Object) {
		m.own = *claim.Source
	}
	return m
}

// voice is one source on one side of one proposition. It is heard once, in its strongest stance.
type voice struct {
	speaker        string
	role           graph.Role
	act            graph.Act
	former, denial bool
}

// clauses groups claims, strongest stance first and denials last. The steps of a case keep their order.
func clauses(link graph.Link, names Names) []*clause {
	var all []*clause
	var outlets []string
	// An origin's own words come before those of the articles that repeat it.
	claims := slices.Clone(link.Claims)
	slices.SortStableFunc(claims, func(a, b graph.Evidence) int {
		return cmp.Or(slices.Index(graph.Stances(), a.Stance)-slices.Index(graph.Stances(), b.Stance),
			min(len(b.Review), 1)-min(len(a.Review), 1), min(len(a.Repeats), 1)-min(len(b.Repeats), 1))
	})
	unnamedIn, voices := map[retelling]string{}, map[voice]manner{}
	for _, claim := range claims {
		m := mannerOf(claim, link)
		if key := (voice{strings.ToLower(Speaker(claim, names)), m.role, m.act, m.former, m.stance == graph.Denied}); m.sourced {
			if first, heard := voices[key]; heard && first != m {
				continue
			}
			voices[key] = m
		}
		if key := (retelling{m, claim.Origin}); m.sourced && names(*claim.Source).Type == graph.Group {
			if first, told := unnamedIn[key]; !told {
				unnamedIn[key] = claim.Document
			} else if first != claim.Document {
				continue
			}
		}
		if told := toldTo(claim); told != "" && m.own == "" && (len(outlets) < mostTold || slices.Contains(outlets, told)) {
			if m.told = told; !slices.Contains(outlets, told) {
				outlets = append(outlets, told)
			}
		}
		i := slices.IndexFunc(all, func(c *clause) bool { return c.manner == m })
		if i < 0 {
			i, all = len(all), append(all, &clause{manner: m, heard: sets.Set{}, unnamed: sets.Set{}})
		}
		all[i].add(claim, names)
	}
	slices.SortStableFunc(all, func(a, b *clause) int { return cmp.Or(a.step(link)-b.step(link), a.order()-b.order()) })
	var kept []*clause
	for _, c := range all {
		if !slices.ContainsFunc(kept, func(earlier *clause) bool { return earlier.covers(c) }) {
			kept = append(kept, c)
		}
	}
	return kept
}

// toldTo is the credited outlet or the article's own, if the quote itself says that the source told it.
func toldTo(claim graph.Evidence) string {
	outlet := cmp.Or(claim.Credit, claim.Outlet)
	if claim.Source == nil || !Checked(claim) || outlet == "" || claim.Stance != graph.Reported {
		return ""
	}
	words := strings.Fields(claim.Quote)
	for i, word := range words {
		if !slices.Contains([]string{"told", "tell", "tells"}, strings.ToLower(word)) {
			continue
		}
		for end := i + 2; end <= min(len(words), i+6); end++ {
			if provenance.OutletKey(strings.Join(words[i+1:end], " ")) == provenance.OutletKey(outlet) {
				return outlet
			}
		}
	}
	return ""
}

func (c *clause) step(link graph.Link) int {
	if c.stance == graph.Denied {
		return len(link.Acts)
	}
	if !isCase(link) {
		return -1
	}
	return slices.IndexFunc(link.Acts, func(act graph.LinkAct) bool { return act.Act == c.act })
}

func (c *clause) order() int {
	order := slices.Index(graph.Stances(), c.stance)
	for _, later := range []bool{c.unchecked, c.analyst, c.act == "", !c.sourced, c.told == "", !c.former} {
		if order *= 2; later {
			order++
		}
	}
	return order
}

// covers reports whether another clause would add nothing to c.
func (c *clause) covers(other *clause) bool {
	if c.stance != other.stance || c.role != other.role || c.act != other.act && other.act != "" || c.former != other.former || c.analyst != other.analyst || !c.sourced {
		return false
	}
	for source := range other.heard {
		if !c.heard[source] {
			return false
		}
	}
	return other.sourced || other.stance != graph.Stated
}

func (c *clause) add(claim graph.Evidence, names Names) {
	if claim.Post != "" && !strings.EqualFold(claim.Post, c.post) {
		if c.post, c.posts = claim.Post, c.posts+1; c.posts > 1 {
			c.post = ""
		}
	}
	if c.claims++; c.claims == 1 {
		c.details = claim.Details
	}
	c.details = graph.Details{
		Amount: agreed(c.details.Amount, claim.Amount), Share: agreed(c.details.Share, claim.Share), Matter: agreed(c.details.Matter, claim.Matter),
	}
	switch {
	case claim.Source != nil:
		speaker := Speaker(claim, names)
		c.many = c.many || names(*claim.Source).Type == graph.Group && english.Plural(speaker)
		// Two articles' "officials" may be the same people, so they are said once.
		if !c.heard[strings.ToLower(speaker)] {
			c.heard.Add(strings.ToLower(speaker))
			c.speakers = append(c.speakers, speaker)
		}
	case claim.Stance != graph.Stated, c.analyst:
	case claim.Outlet == "":
		c.unnamed.Add(claim.Document)
	case !c.heard[claim.Outlet]:
		c.heard.Add(claim.Outlet)
		c.speakers = append(c.speakers, claim.Outlet)
	}
}

func agreed[T comparable](a, b T) (both T) {
	if a == b {
		return a
	}
	return both
}

// repeats reports whether "it" and "the same" can stand for c's proposition: all that went before must be that one.
func (c *clause) repeats(said []*clause) bool {
	return !slices.ContainsFunc(said, func(earlier *clause) bool {
		if c.stance == graph.Denied {
			return c.role != "" && earlier.role != c.role || earlier.role != said[0].role || c.act != "" && earlier.act != c.act
		}
		return earlier.role != c.role || earlier.act != c.act || earlier.details != c.details || earlier.former != c.former ||
			earlier.post != "" && !strings.EqualFold(earlier.post, c.post)
	})
}
