package ocr

import (
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"

	"hearsay/extractor/source/internal/layout"
)

// Tesseract's confidence in a word is out of 100. A paragraph under noise is a
// photograph or a stain read as letters, and a page under fair needs a look.
const noise, fair = 35, 70

// node is an element of hOCR: a page holds blocks, then paragraphs, lines and words.
type node struct {
	Title    string `xml:"title,attr"`
	Text     string `xml:",chardata"`
	Children []node `xml:",any"`
}

// numbers reads a property, such as "bbox 0 0 10 10". Missing numbers are 0.
func (n node) numbers(name string) (values [4]float64) {
	for property := range strings.SplitSeq(n.Title, ";") {
		if fields := strings.Fields(property); len(fields) > 0 && fields[0] == name {
			for i, field := range fields[1:min(len(fields), len(values)+1)] {
				values[i], _ = strconv.ParseFloat(field, 64)
			}
		}
	}
	return values
}

func (n node) box(quarters int) layout.Box {
	b := n.numbers("bbox")
	return layout.Box{Left: b[0], Top: b[1], Right: b[2], Bottom: b[3]}.Turned(quarters)
}

// quarters is how a line is turned. hOCR counts degrees the other way round.
func (n node) quarters() int { return (4 - int(n.numbers("textangle")[0])/90%4) % 4 }

func parse(hocr io.Reader) (Result, error) {
	var document struct {
		Page node `xml:"body>div"`
	}
	if err := xml.NewDecoder(hocr).Decode(&document); err != nil {
		return Result{}, fmt.Errorf("cannot read Tesseract's answer: %w", err)
	}
	var lines []layout.ScannedLine
	var kept, all score
	number, quarters := 0, 0
	for _, block := range document.Page.Children {
		for _, paragraph := range block.Children {
			number++
			found, s := linesOf(block, paragraph, number)
			if all.add(s); s.words > 0 && s.mean() >= noise {
				lines, quarters = append(lines, found...), paragraph.Children[0].quarters()
				kept.add(s)
			}
		}
	}
	result := Result{Page: layout.Scanned(document.Page.box(quarters), lines)}
	switch {
	case all.words-kept.words >= 10:
		result.Doubt = "OCR could not make out a part of the page, which was left out"
	case kept.words >= 10 && kept.mean() < fair:
		result.Doubt = "OCR found the page hard to read; check its quotes against the original"
	}
	return result, nil
}

type score struct{ words, confidence float64 }

func (s *score) add(other score) {
	s.words, s.confidence = s.words+other.words, s.confidence+other.confidence
}
func (s *score) mean() float64 { return s.confidence / s.words }

func linesOf(block, paragraph node, number int) (lines []layout.ScannedLine, s score) {
	for _, line := range paragraph.Children {
		var words []string
		for _, word := range line.Children {
			if text := strings.TrimSpace(word.Text); text != "" {
				words = append(words, text)
				s.add(score{1, word.numbers("x_wconf")[0]})
			}
		}
		box := line.box(line.quarters())
		box.Top = box.Bottom - max(line.numbers("x_size")[0], 1)
		if len(words) > 0 {
			lines = append(lines, layout.ScannedLine{Box: box, Text: strings.Join(words, " "), Block: block.box(line.quarters()), Paragraph: number})
		}
	}
	return lines, s
}
