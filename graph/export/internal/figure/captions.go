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
	"hearsay/graph/wording"
)

const (
	confirmedSign = "✓"
	rowHeight     = 12.5
	mostRuns      = 3
	// Past crowd lines, only disputes have a caption.
	crowd = 600
)

// row is a line of a caption, for links of one status and direction.
type row struct {
	text   string
	status graph.Status
	// way is 1 along the edge, -1 against it, and 0 where the arrowheads leave no doubt.
	way float64
	// abridged is set on a row that ends with a count of the links left over.
	abridged bool
}

// rows captions an edge in at most so many rows of so many phrases. With no
// phrases a row has only citation numbers, after its status if that is a dispute.
func (e *edge) rows(most, phrases int) (rows []row) {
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
	for len(left) > 0 && len(rows) < most {
		lead := left[0]
		var words []string
		var numbers []int
		left = slices.DeleteFunc(left, func(link Link) bool {
			alike := link.Status == lead.Status && (phrases == 0 || way(link) == way(lead) && len(words) < phrases)
			if alike {
				words, numbers = append(words, phrase(link)), append(numbers, link.Citations...)
			}
			return alike
		})
		r := row{status: lead.Status, text: cited(numbers)}
		if phrases > 0 {
			r.text, r.way = strings.TrimSpace(wording.Label(lead.Status, strings.Join(words, ", "))+" "+r.text), way(lead)
		} else if disputed(lead.Status) {
			r.text = string(lead.Status) + " " + r.text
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
	if link.Confirmed {
		return plain.Clip(plain.Inline(link.Label), 40) + " " + confirmedSign
	}
	return plain.Clip(plain.Inline(link.Label), 40)
}

func cited(numbers []int) string {
	runs := english.Runs(numbers)
	if len(runs) == 0 {
		return ""
	}
	if len(runs) <= mostRuns {
		return "[" + english.Numbers(numbers) + "]"
	}
	return "[" + english.Numbers(slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return n > runs[mostRuns-1][1] })) + " …]"
}

// roomFor is the length of line that an edge's caption needs.
func (s *scene) roomFor(e *edge) float64 {
	return min(300, s.captionWidth(e.rows(2, 1))+s.bodies[e.from].Radius+s.bodies[e.to].Radius+45)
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

// forms are the sizes of caption to try, as rows and phrases, the fullest first.
var forms = [][2]int{{3, 3}, {3, 2}, {3, 1}, {2, 2}, {2, 1}, {1, 1}, {2, 0}, {1, 0}}

func (s *scene) placeCaptions(space *space) {
	for _, e := range s.edges {
		if e.links[0].Status == graph.StatusContested {
			e.captions = contestedMark(e.placeBadge(space))
		}
	}
	// Disputes choose first, and then the short lines, which have the least choice.
	edges := slices.Clone(s.edges)
	slices.SortStableFunc(edges, func(a, b *edge) int {
		return 1e6*(calm(a.links[0])-calm(b.links[0])) + int(a.path.length()) - int(b.path.length())
	})
	for _, e := range edges {
		if len(edges) > crowd && !disputed(e.links[0].Status) {
			continue
		}
		var tried []row
		for _, form := range forms {
			rows := e.rows(form[0], form[1])
			if !slices.Equal(rows, tried) && s.placeCaption(space, e, rows, form[1] == 0) {
				break
			}
			tried = rows
		}
	}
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

// placeCaption sets rows beside their line, where they cover no other word. Only a last resort may hide much of another line.
func (s *scene) placeCaption(space *space, e *edge, rows []row, lastResort bool) bool {
	width, height := s.captionWidth(rows), rowHeight*float64(len(rows))
	lift := 2.5 + LineWidth(e.links[0].Link)/2
	if disputed(e.links[0].Status) {
		lift = contestedRadius + 2
	}
	least := 60 + 35*float64(len(rows))
	if lastResort || disputed(e.links[0].Status) && len(rows) == 1 {
		least = takenCost - 1
	}
	var best strip
	for rank, share := range shares {
		if !lastResort && min(share, 1-share)*e.path.length() < width/2 {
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
		if disputed(r.status) {
			text.Colour = accent
		}
		s.abridged = s.abridged || r.abridged
		e.captions = append(e.captions, backing(text, s.width(text.Text, captionStyle)), text)
	}
	return true
}
