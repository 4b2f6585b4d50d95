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
	return r.Figure()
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

func newReport(s *selection.Selection) (report.Document, error) {
	r, err := report.New(s)
	if err != nil {
		return report.Document{}, err
	}
	return r.Write()
}
