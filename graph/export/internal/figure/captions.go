package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/plain"
	"hearsay/graph/internal/english"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

const (
	// ConfirmedSign follows what the analyst confirmed or added.
	ConfirmedSign = "✓"
	rowHeight     = 12.5
	// overhang is how far a caption may reach past the end of its line.
	overhang = 4
	// A drawing of more lines than crowd is too large to spread out.
	crowd = 300
)

// row is a line of a caption, for links of one status and direction.
type row struct {
	text  string
	links []Link
	// way is 1 along the edge, -1 against it, and 0 where the arrowheads leave no doubt.
	way float64
	// abridged is set on a row that ends with a count of the links left over.
	abridged bool
}

// rows captions an edge in at most so many rows of so many phrases, with or without its citation.
func (e *edge) rows(f form) (rows []row) {
	atStart, atEnd := e.heads()
	way := func(link Link) float64 {
		switch forward := link.Subject == e.links[0].Subject; {
		case link.Predicate.Symmetric(), forward && !atStart && atEnd, !forward && atStart && !atEnd:
			return 0
		case forward:
			return 1
		}
		return -1
	}
	// After the line's own link, disputes have the first call on the room.
	left := slices.Clone(e.links)
	slices.SortStableFunc(left[1:], func(a, b Link) int { return calm(a) - calm(b) })
	for len(left) > 0 && len(rows) < f.rows {
		lead := left[0]
		r := row{way: way(lead)}
		var words []string
		left = slices.DeleteFunc(left, func(link Link) bool {
			said := slices.Contains(words, phrase(link))
			alike := link.Status == lead.Status && link.Family() == lead.Family() && way(link) == r.way && (said || len(words) < f.phrases)
			if alike {
				if r.links = append(r.links, link); !said {
					words = append(words, phrase(link))
				}
			}
			return alike
		})
		if r.text = wording.Label(lead.Status, strings.Join(words, ", ")); f.cited {
			r.text += cited(r.links)
		}
		rows = append(rows, r)
	}
	if len(left) > 0 {
		last := &rows[len(rows)-1]
		last.text, last.abridged = fmt.Sprintf("%s +%d", last.text, len(left)), true
	}
	return rows
}

func calm(link Link) int {
	if disputed(link.Status) {
		return 0
	}
	return 1
}

func phrase(link Link) string {
	label := plain.Inline(link.Label)
	if link.Phrase != "" {
		label = plain.Clip(label, 40)
	}
	if link.Confirmed {
		return label + " " + ConfirmedSign
	}
	return label
}

func cited(links []Link) string {
	var numbers []int
	for _, link := range links {
		if link.Citation > 0 {
			numbers = append(numbers, link.Citation)
		}
	}
	if numbers == nil {
		return ""
	}
	return " [" + english.Numbers(numbers) + "]"
}

// roomFor is the length of line that an edge's caption needs.
func (s *scene) roomFor(e *edge) float64 {
	return min(300, s.captionWidth(e.rows(form{2, 1, true}))+s.bodies[e.from].Radius+s.bodies[e.to].Radius+45)
}

func (s *scene) captionWidth(rows []row) (width float64) {
	for _, r := range rows {
		width = max(width, s.width(r.pointed(layout.Point{X: 1}), captionStyle))
	}
	return width
}

// pointed adds an arrow, for an edge that runs in a direction.
func (r row) pointed(along layout.Point) string {
	switch {
	case r.way == 0:
		return r.text
	case (r.way > 0) == (along.X >= 0):
		return r.text + " →"
	}
	return "← " + r.text
}

var shares = []float64{0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26, 0.82, 0.18}

// form is a size of caption.
type form struct {
	rows, phrases int
	cited         bool
}

// forms are those to try, the fullest first. The least still has a verb.
var forms = []form{{3, 3, true}, {3, 2, true}, {3, 1, true}, {2, 2, true}, {2, 1, true}, {1, 1, true}, {1, 1, false}}

// placeCaptions reports whether every line got a caption that covers no other word. With force, each gets one anyhow.
func (s *scene) placeCaptions(space *space, force bool) bool {
	s.captioned, s.abridged = sets.Set{}, false
	for _, e := range s.edges {
		if e.captions = nil; e.links[0].Status == graph.StatusContested {
			e.captions = contestedMark(e.placeBadge(space))
		}
	}
	// Disputes choose first, and then the short lines, which have the least choice.
	edges := slices.Clone(s.edges)
	slices.SortStableFunc(edges, func(a, b *edge) int {
		return 1e6*(calm(a.links[0])-calm(b.links[0])) + int(a.path.length()) - int(b.path.length())
	})
	for _, e := range edges {
		fits := func(limit func(form) float64) bool {
			calmly := s.terse && !slices.ContainsFunc(e.links, func(link Link) bool { return disputed(link.Status) })
			return slices.ContainsFunc(forms, func(f form) bool { return (!calmly || f.rows == 1) && s.placeCaption(space, e, e.rows(f), limit(f)) })
		}
		inTheClear := func(f form) float64 { return 60 + 35*float64(f.rows) }
		overLines := func(f form) float64 {
			if f.rows > 1 {
				return 0
			}
			return takenCost - 1
		}
		if fits(inTheClear) || fits(overLines) {
			continue
		}
		if !force {
			return false
		}
		s.placeCaption(space, e, e.rows(forms[len(forms)-1]), math.Inf(1))
	}
	return true
}

func (e *edge) placeBadge(space *space) (badge layout.Point) {
	least := math.Inf(1)
	for _, share := range shares {
		at, _ := e.path.at(share)
		if cost := math.Floor(space.linesIn(layout.Around(at, contestedRadius, contestedRadius)) / takenCost); cost < least {
			least, badge = cost, at
		}
	}
	space.takeBox(layout.Around(badge, contestedRadius-2, contestedRadius-2))
	return badge
}

// placeCaption sets rows beside their line, where they hide the least, if that costs less than a limit.
func (s *scene) placeCaption(space *space, e *edge, rows []row, limit float64) bool {
	width, height := s.captionWidth(rows), rowHeight*float64(len(rows))
	lift := 2.5 + LineWidth(e.links[0].Link)/2
	if disputed(e.links[0].Status) {
		lift = contestedRadius + 2
	}
	least := limit
	var best strip
	for rank, share := range shares {
		if !math.IsInf(limit, 1) && min(share, 1-share)*e.path.length()+overhang < width/2 {
			break
		}
		on, along := e.path.at(share)
		for _, side := range []float64{-1, 1} {
			away := layout.Point{}.Plus(along.Normal(), math.Copysign(1, along.X)*side)
			area := strip{on.Plus(away, lift+height/2), along, width + 4, height - 2}
			cost := space.cost(area, least) + 2*float64(rank) + side
			if cost < least {
				// Beside another line, it could be read as that one's.
				beyond := strip{area.centre.Plus(away, height/2+4), along, width, 6}
				cost += min(40, math.Mod(space.cost(beyond, math.Inf(1)), takenCost)/3)
			}
			if cost < least {
				least, best = cost, area
			}
		}
	}
	if best.width == 0 {
		return false
	}
	space.take(best)
	reading := layout.Point{}.Plus(best.along, math.Copysign(1, best.along.X))
	for i, r := range rows {
		text := drawing.Text{
			Style: captionStyle, Text: r.pointed(best.along), Centred: true, Angle: math.Atan2(reading.Y, reading.X),
			At: best.centre.Plus(reading.Normal(), (float64(i)+0.5)*rowHeight-height/2),
		}
		text.Colour = wordColour(r.links[0].Link)
		for _, link := range r.links {
			s.captioned.Add(link.ID)
		}
		s.abridged = s.abridged || r.abridged
		e.captions = append(e.captions, backing(text, s.width(text.Text, captionStyle)), text)
	}
	return true
}
