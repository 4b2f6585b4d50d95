// Package report turns a selection into sentences with numbered citations, as
// blocks that each format sets in its own way. A report and a figure of one
// selection have the same numbers.
package report

import (
	"cmp"

	"hearsay/graph"
	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/spool"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// sections put disputes first, as they are what a reader must not miss.
var sections = [...]struct {
	status  graph.Status
	meaning string
}{
	{graph.StatusContested, "Each of these is both asserted and denied."},
	{graph.StatusStated, "An article or the analyst says each of these in their own voice."},
	{graph.StatusReported, "The articles give each of these as what someone said, wrote or found."},
	{graph.StatusAlleged, "The articles mark each of these as unproven."},
	{graph.StatusDenied, "These are only denied. Nothing here asserts them."},
}

// entry is a link in words, before its citations have numbers.
type entry struct {
	// Link has no claims.
	Link            graph.Link
	Account         wording.Account
	Support, Review string
	Citations       []citation
	Moments         []moment
}

// Report reads its selection's links once, and must be closed.
type Report struct {
	selection *selection.Selection
	index     *selection.Index
	entries   [len(sections)]spool.List[entry]
	// cited has the outlet of each cited document, which a claim may know from the text when the document does not.
	cited     map[string]string
	links     int
	confirmed int
	moments   int
}

// New words every link of a selection.
func New(s *selection.Selection) (*Report, error) {
	index, err := s.Index()
	if err != nil {
		return nil, err
	}
	r := &Report{selection: s, index: index, cited: map[string]string{}}
	if err := s.Links(r.add); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close removes the report's temporary files.
func (r *Report) Close() {
	for i := range r.entries {
		r.entries[i].Close()
	}
}

func (r *Report) add(link graph.Link) error {
	citations, citationOf := cite(link, r.index.Entity)
	e := entry{
		Link: link, Account: wording.Tell(link, r.index.Entity), Support: wording.Support(link), Review: wording.LinkReview(link),
		Citations: citations, Moments: r.momentsOf(link, citationOf),
	}
	e.Link.Claims, e.Link.Quotes, e.Link.DenialQuotes, e.Link.State = nil, nil, nil, ""
	for _, claim := range link.Claims {
		if _, met := r.cited[claim.Document]; !met && claim.Document != graph.AnalystDocument {
			r.cited[claim.Document] = claim.Outlet
		}
	}
	if r.links++; link.Confirmed {
		r.confirmed++
	}
	for i, section := range sections {
		if section.status == link.Status {
			return r.entries[i].Add(e, 1+len(citations))
		}
	}
	return graph.Invalidf("link %s has the unknown status %q", link.ID, link.Status)
}

func (r *Report) document(id string) graph.Document {
	document := r.index.Document(id)
	document.Outlet = cmp.Or(document.Outlet, r.cited[id])
	return document
}

// numbered is an entry with a number for each citation.
type numbered struct {
	entry
	section int
	numbers []int
	// fresh is set for each citation that no earlier entry has.
	fresh []bool
}

// each visits the entries in the report's order.
func (r *Report) each(visit func(numbered) error) error {
	counter := numbering{known: map[string]int{}}
	for i := range r.entries {
		err := r.entries[i].Each(func(e entry) error {
			n := numbered{e, i, make([]int, len(e.Citations)), make([]bool, len(e.Citations))}
			for j, c := range e.Citations {
				n.numbers[j], n.fresh[j] = counter.of(c)
			}
			return visit(n)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// sides returns the numbers of the assertions and of the denials.
func (n numbered) sides() (asserting, denying []int) {
	for i, c := range n.Citations {
		if c.Denial {
			denying = append(denying, n.numbers[i])
		} else {
			asserting = append(asserting, n.numbers[i])
		}
	}
	return asserting, denying
}

// extent says how much the report holds.
func (r *Report) extent() string {
	entities := r.index.Actors()
	return joined(" ", english.Capital(english.Count(entities, "entity"))+" and "+english.Count(r.links, "link")+
		", from "+english.Count(len(r.cited), "article")+".", r.selection.Filtered)
}
