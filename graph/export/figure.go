package export

import (
	"hearsay/graph/export/internal/drawing"
	"hearsay/graph/export/internal/report"
	"hearsay/graph/export/internal/selection"
)

const printDPI = 300

func standaloneFigure(s *selection.Selection) (drawing.Picture, error) {
	r, err := report.New(s)
	if err != nil {
		return drawing.Picture{}, err
	}
	defer r.Close()
	picture, _, err := r.Figure(true)
	return picture, err
}

func writeSVG(out output, s *selection.Selection) error {
	picture, err := standaloneFigure(s)
	if err != nil {
		return err
	}
	_, err = out.WriteString(xmlHeader + picture.SVG())
	return err
}

func writePNG(out output, s *selection.Selection) error {
	picture, err := standaloneFigure(s)
	if err != nil {
		return err
	}
	file, err := picture.PNG(printDPI)
	if err != nil {
		return err
	}
	_, err = out.Write(file)
	return err
}

// withReport gives set a report's figure and blocks.
func withReport(s *selection.Selection, set func(drawing.Picture, selection.Each[report.Block]) error) error {
	r, err := report.New(s)
	if err != nil {
		return err
	}
	defer r.Close()
	picture, caption, err := r.Figure(false)
	if err != nil {
		return err
	}
	return set(picture, func(visit func(report.Block) error) error { return r.Blocks(caption, visit) })
}
