package layout

import "math"

// Point is a place on a screen: y grows downwards.
type Point struct{ X, Y float64 }

// Plus adds q, times a factor.
func (p Point) Plus(q Point, factor float64) Point { return Point{p.X + q.X*factor, p.Y + q.Y*factor} }

// Distance is how far q is.
func (p Point) Distance(q Point) float64 { return math.Sqrt((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)) }

// Towards is the unit vector from p to q.
func (p Point) Towards(q Point) Point {
	if length := p.Distance(q); length > 0 {
		return Point{(q.X - p.X) / length, (q.Y - p.Y) / length}
	}
	return Point{X: 1}
}

// Normal is the vector turned a right angle.
func (p Point) Normal() Point { return Point{-p.Y, p.X} }

// FromSegment is how far p is from the segment between a and b.
func (p Point) FromSegment(a, b Point) float64 {
	d := b.Plus(a, -1)
	share := ((p.X-a.X)*d.X + (p.Y-a.Y)*d.Y) / max(d.X*d.X+d.Y*d.Y, 1e-9)
	return p.Distance(a.Plus(d, max(0, min(1, share))))
}

// Box is an upright rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Around is the box that reaches so far from a centre.
func Around(centre Point, x, y float64) Box {
	return Box{centre.X - x, centre.Y - y, centre.X + x, centre.Y + y}
}

// Nowhere is the box that any other swallows in a Union.
func Nowhere() Box { return Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)} }

// Width is the box's extent along x.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height is the box's extent along y.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// Union is the least box that holds both.
func (b Box) Union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(c Box) bool {
	return b.Left < c.Right && c.Left < b.Right && b.Top < c.Bottom && c.Top < b.Bottom
}

// cutBy reports whether the segment between p and q passes through the box.
func (b Box) cutBy(p, q Point) bool {
	if p.X < b.Left && q.X < b.Left || p.X > b.Right && q.X > b.Right || p.Y < b.Top && q.Y < b.Top || p.Y > b.Bottom && q.Y > b.Bottom {
		return false
	}
	return math.Abs(turn(p, q, b.Centre())) <= (math.Abs(q.X-p.X)*b.Height()+math.Abs(q.Y-p.Y)*b.Width())/2
}

func turn(a, b, c Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func cross(a, b, c, d Point) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}
