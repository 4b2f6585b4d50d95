package figure

import (
	"math"

	"hearsay/graph/export/internal/layout"
)

// grain is the side of a cell of space.
const grain = 3

type cell [2]int32

// space knows what is drawn where.
type space struct {
	// taken is where no word may go, and lines counts the lines through each cell.
	taken map[cell]bool
	lines map[cell]uint8
	used  layout.Box
}

func cellAt(p layout.Point) cell {
	return cell{int32(math.Floor(p.X / grain)), int32(math.Floor(p.Y / grain))}
}

func (s *scene) newSpace() *space {
	space := &space{taken: map[cell]bool{}, lines: map[cell]uint8{}, used: layout.Nowhere()}
	for _, e := range s.edges {
		steps := math.Ceil(e.path.length() / (grain - 1))
		for i := 0.0; i < steps; i++ {
			at, _ := e.path.at(i / steps)
			space.lines[cellAt(at)] = min(space.lines[cellAt(at)]+1, 4)
			space.used = space.used.Union(layout.Around(at, 1, 1))
		}
	}
	return space
}

// strip is a rectangle at any angle.
type strip struct {
	centre, along layout.Point
	width, height float64
}

func upright(box layout.Box) strip {
	return strip{box.Centre(), layout.Point{X: 1}, box.Width(), box.Height()}
}

// points covers the strip, edges and all, more finely than the cells.
func (s strip) points(visit func(layout.Point) bool) {
	columns, rows := math.Ceil(s.width/(grain-1)), max(1, math.Ceil(s.height/(grain-1)))
	for column := 0.0; column <= columns; column++ {
		for row := 0.0; row <= rows; row++ {
			if !visit(s.centre.Plus(s.along, (column/max(1, columns)-0.5)*s.width).Plus(s.along.Normal(), (row/rows-0.5)*s.height)) {
				return
			}
		}
	}
}

func (s *space) take(area strip) {
	for point := range area.points {
		s.taken[cellAt(point)], s.used = true, s.used.Union(layout.Around(point, 0, 0))
	}
}

func (s *space) takeBox(box layout.Box) { s.take(upright(box)) }

func (s *space) linesIn(box layout.Box) float64 { return s.cost(upright(box), math.Inf(1)) }

// takenCost is more than any number of lines cost.
const takenCost = 1e4

// cost grows with the length of line that a strip would hide. It stops counting once past limit.
func (s *space) cost(area strip, limit float64) (total float64) {
	for point := range area.points {
		at := cellAt(point)
		if total += float64(s.lines[at]); s.taken[at] {
			total += takenCost
		}
		if total > limit {
			break
		}
	}
	return total
}
