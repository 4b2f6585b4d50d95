package wording

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

// manner is what the claims of one clause have in common.
type manner struct {
	stance graph.Stance
	role   graph.Role
	former bool
	// told is the outlet that the sources spoke to.
	told string
	// analyst is set on claims without an article, and sourced on those that credit someone.
	analyst, sourced bool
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
}

// retelling finds the unnamed sources of one origin. Each article that repeats it
// describes them in its own words, which must not read as further witnesses.
type retelling struct {
	manner
	origin string
}

// mostTold keeps a much-repeated link to a sentence of readable length.
const mostTold = 2

// clauses groups claims, strongest stance first and denials last.
func clauses(claims []graph.Evidence, names Names) []*clause {
	var all []*clause
	var outlets []string
	// An origin's own words come before those of the articles that repeat it.
	claims = slices.Clone(claims)
	slices.SortStableFunc(claims, func(a, b graph.Evidence) int { return cmp.Compare(min(len(a.Repeats), 1), min(len(b.Repeats), 1)) })
	unnamedIn := map[retelling]string{}
	for _, claim := range claims {
		m := manner{stance: claim.Stance, role: claim.Role, former: claim.Former, analyst: claim.Document == graph.AnalystDocument, sourced: claim.Source != nil}
		if key := (retelling{m, claim.Origin}); m.sourced && names(*claim.Source).Type == graph.Group {
			if first, told := unnamedIn[key]; !told {
				unnamedIn[key] = claim.Document
			} else if first != claim.Document {
				continue
			}
		}
		if told := toldTo(claim); told != "" && (len(outlets) < mostTold || slices.Contains(outlets, told)) {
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
	slices.SortStableFunc(all, func(a, b *clause) int { return a.order() - b.order() })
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
	if claim.Source == nil || outlet == "" || claim.Stance != graph.Reported {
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

func (c *clause) order() int {
	order := slices.Index(graph.Stances(), c.stance)
	for _, later := range []bool{c.analyst, !c.sourced, c.told == "", !c.former} {
		if order *= 2; later {
			order++
		}
	}
	return order
}

// covers reports whether another clause would add nothing to c.
func (c *clause) covers(other *clause) bool {
	if c.stance != other.stance || c.role != other.role || c.former != other.former || c.analyst != other.analyst || !c.sourced {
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
	switch {
	case claim.Source != nil:
		speaker := speaker(claim, names)
		c.many = c.many || names(*claim.Source).Type == graph.Group && plural(speaker)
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

// repeats reports whether "it" and "the same" can stand for c's proposition: all that went before must be that one.
func (c *clause) repeats(said []*clause) bool {
	return !slices.ContainsFunc(said, func(earlier *clause) bool {
		if c.stance == graph.Denied {
			return c.role != "" && earlier.role != c.role || earlier.role != said[0].role
		}
		return earlier.role != c.role || earlier.former != c.former || earlier.post != "" && !strings.EqualFold(earlier.post, c.post)
	})
}

// who returns the clause's speakers, which may be none, and whether they take a plural verb.
func (c *clause) who() (speakers string, many bool) {
	if c.sourced {
		return List(c.speakers, "other source"), c.many || len(c.speakers) > 1
	}
	all := c.speakers
	switch n := len(c.unnamed); {
	case n == 1 && len(all) == 0:
		all = []string{"an article"}
	case n > 0 && len(all) == 0:
		all = []string{Count(n, "article")}
	case n > 0 && len(all) <= mostListed:
		all = append(slices.Clone(all), Count(n, "other article"))
	}
	return List(all, "other outlet"), len(all) > 1 || len(c.unnamed) > 1
}

// opening is all that comes before "that".
func (c *clause) opening() string {
	speakers, many := c.who()
	var text string
	switch {
	case c.stance == graph.Stated && speakers == "":
		return "the analyst states"
	case speakers == "":
		text = "it is " + string(c.stance)
	case c.stance == graph.Denied:
		text = speakers + pick(many, " deny", " denies")
	case c.stance == graph.Alleged:
		text = speakers + " alleged"
	case c.told != "":
		text = speakers + " told " + c.told
	case c.sourced:
		text = speakers + " said"
	default:
		text = speakers + pick(many, " state", " states")
	}
	if c.analyst {
		return "by the analyst's account, " + text
	}
	return text
}

// echo is the clause after another has given its proposition.
func (c *clause) echo() string {
	if !c.sourced && c.stance != graph.Stated {
		return strings.Replace(c.opening(), "it is ", "it is also ", 1) + pick(c.stance == graph.Reported, " at second hand", "")
	}
	return c.opening() + " the same"
}

func (c *clause) denial() string {
	if !c.sourced {
		return c.opening()
	}
	return c.opening() + " it"
}

func (c *clause) proposition(link graph.Link, names Names) []Piece {
	subject, object := names(link.Subject), names(link.Object)
	pieces := []Piece{
		{Text: article(subject)}, {Text: called(subject), End: true},
		{Text: " " + verb(link, c.role, subject.Type == graph.Group && plural(subject.Name), c.former) + " " + article(object)},
		{Text: called(object), End: true},
	}
	if c.post != "" {
		pieces = append(pieces, Piece{Text: " (as " + c.post + ")"})
	}
	return pieces
}

func called(entity graph.Entity) string {
	if entity.Type == graph.Group {
		return midSentence(entity.Name)
	}
	return entity.Name
}

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
