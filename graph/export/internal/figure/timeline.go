package figure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/layout"
	"hearsay/graph/export/internal/typeset"
	"hearsay/graph/internal/english"
)

// Moment is an entry of a timeline.
type Moment struct {
	// Link gives its colour, and its Sentence the words.
	Link
	Date string
	// Reported is set when Date is that of the first article, as no quote gives one.
	Reported bool
	// Against is its denial, or the answer to its charge.
	Against string
}

// Distances from the left of a timeline.
const (
	axisAt  = 62
	datesAt = 132
	wordsAt = 262
	endsAt  = 900
)

// DrawTimeline sets moments, which come in order of date, in rows. Each has a line to its place on a true scale.
func DrawTimeline(frame Frame, moments []Moment) drawing.Picture {
	s := &scene{setter: typeset.New()}
	page := s.newSheet(frame, endsAt)
	if len(moments) == 0 {
		page.paragraph("Nothing here has a date.", minorStyle, 1)
		page.y += 12
		return page.finish(nil, "")
	}
	var rows []drawing.Item
	var links []Link
	y, heights := 0.0, make([]float64, len(moments))
	for i, m := range moments {
		row := drawing.Group{Data: "links", Value: m.ID}
		if heights[i] = y; i == 0 || moments[i-1].Date != m.Date {
			row.Items = append(row.Items, drawing.Text{Style: drawing.Style{Face: typeset.Bold, Size: 12, Colour: ink}, Text: english.Date(m.Date), At: layout.Point{X: datesAt, Y: y}})
		}
		row.Items = append(row.Items, dot(m, layout.Point{X: wordsAt - 12, Y: y}))
		for j, style := range []drawing.Style{minorStyle, {Size: 12, Colour: accent}} {
			for _, line := range s.wrap([]string{m.Sentence + cited([]Link{m.Link}), m.Against}[j], style, endsAt-wordsAt, math.MaxInt) {
				row.Items, y = append(row.Items, drawing.Text{Style: style, Text: line, At: layout.Point{X: wordsAt, Y: y}}), y+16
			}
		}
		rows, links, y = append(rows, row), append(links, m.Link), y+9
	}
	page.place(append(axis(moments, heights), rows...), layout.Box{Top: -10, Right: endsAt, Bottom: y - 12})
	legend := familySamples(links)
	if slices.ContainsFunc(moments, func(m Moment) bool { return m.Reported }) {
		legend = append(legend, sample{"Dated by its first report", 10, func(at layout.Point) []drawing.Item {
			return []drawing.Item{dot(Moment{Reported: true}, at)}
		}})
	}
	return page.finish(legend, "")
}

func dot(m Moment, at layout.Point) drawing.Item {
	colour := cmp.Or(LineColour(m.Link.Link), quiet)
	if m.Reported {
		return drawing.Shape{Points: []layout.Point{at}, Radius: 3.3, Fill: drawing.Paper, Stroke: colour, Width: 1.5}
	}
	return drawing.Shape{Points: []layout.Point{at}, Radius: 4, Fill: colour}
}

// months counts from the year 0 to the first day that a date may mean.
func months(date string) float64 {
	day, _ := time.Parse(time.DateOnly, (date + "-01-01-0000")[:len(time.DateOnly)]) // the graph holds no other form
	return float64(12*day.Year()+int(day.Month())-1) + float64(day.Day()-1)/31
}

// axis draws the scale, and joins each date's place on it to the height of its row.
func axis(moments []Moment, heights []float64) (items []drawing.Item) {
	first, last, length := months(moments[0].Date), months(moments[len(moments)-1].Date), heights[len(heights)-1]
	place := func(at float64) layout.Point {
		return layout.Point{X: axisAt, Y: length * (at - first) / max(last-first, 1e-3)}
	}
	items = append(items, drawing.Line{Points: []layout.Point{place(first), place(last)}, Colour: stroke, Width: 1.5})
	steps := []float64{1, 3, 6, 12, 24, 60, 120, 300, 600, 1200, 6000, 120000}
	step := steps[slices.IndexFunc(steps, func(step float64) bool { return (last-first)/step <= max(1, length/45) })]
	for at := math.Ceil(first/step) * step; at <= last; at += step {
		label := strconv.Itoa(int(at) / 12)
		if step < 12 {
			label = time.Month(int(at)%12 + 1).String()[:3] + " " + label
		}
		items = append(items, drawing.Line{Points: []layout.Point{place(at).Plus(layout.Point{X: -5}, 1), place(at)}, Colour: stroke, Width: 1},
			drawing.Text{Style: captionStyle, Text: label, At: layout.Point{X: axisAt - 14 - 2.8*float64(len(label)), Y: place(at).Y}, Centred: true})
	}
	for i, m := range moments {
		if at := place(months(m.Date)); i == 0 || moments[i-1].Date != m.Date {
			leader := []layout.Point{at, {X: datesAt - 16, Y: heights[i]}, {X: datesAt - 6, Y: heights[i]}}
			items = append(items, drawing.Line{Points: leader, Colour: rule, Width: 1}, drawing.Shape{Points: []layout.Point{at}, Radius: 2.5, Fill: quiet})
		}
	}
	return items
}
