package export

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"hearsay/graph"
)

var svgText = regexp.MustCompile(`<text[^>]*>(.*?)</text>`)

// drawnWords is all that a reader sees of a drawing, without its tooltips.
func drawnWords(svg string) string {
	var words []string
	for _, text := range svgText.FindAllStringSubmatch(svg, -1) {
		words = append(words, html.UnescapeString(text[1]))
	}
	return strings.Join(words, " ")
}

func TestEveryLineHasItsVerbAndTheKeyIsShort(t *testing.T) {
	svg := exported(t, generated(t, 40), "svg", Request{})
	captions := regexp.MustCompile(`(?s)<g data-caption=.*?</g>`).FindAllString(svg, -1)
	if lines := strings.Count(svg, "<g data-links="); lines < 30 || lines > 70 || len(captions) != lines {
		t.Errorf("it has %d lines and %d captions", lines, len(captions))
	}
	for _, caption := range captions {
		if !regexp.MustCompile(`[a-z]{3}`).MatchString(drawnWords(caption)) {
			t.Errorf("a line has no verb: %s", caption)
		}
	}
	says(t, drawnWords(svg), "The figure shows ", " 12 ", "more sources, for what has no number.")
}

func TestAFigureHasCaptionsCampsFoldsAndEveryDenial(t *testing.T) {
	g := harbour(t)
	must(g.AddReadings(t.Context(), courts()...))
	svg := exported(t, g, "svg", Request{
		Entities: ids(t, g, "Norvik", "Harbour Party", "Delta Front", "Tidewater", "Ivo Marek", "Marek Dredging", "Sable Holdings"),
		Camps:    []graph.Camp{{Name: "The port", Colour: "#0072b2", Entities: ids(t, g, "Norvik")}},
		Folds:    []Fold{{Name: "Shell firms", Entities: ids(t, g, "Marek Dredging", "Sable Holdings")}},
	})
	for _, want := range []string{
		"in Kenya", "cleared", "contested: funds [", "denied: arms", "Money", "The port", "Shell firms Marek Dredging and Sable Holdings",
		"Read as denying that Norvik funds the Harbour Party (source: Ali Sadr).", "Read as denying that Norvik arms the Delta Front (source: Ana Ruiz).",
		"NBC News, “The first story”, 9 February 2012 (source: two officials)",
	} {
		says(t, drawnWords(svg), want)
	}
	if nodes := strings.Count(svg, "<g data-entity="); nodes != 6 {
		t.Errorf("it has %d nodes, want 6", nodes)
	}
}

func TestATimelineIsAFigureWithItsAnswers(t *testing.T) {
	says(t, drawnWords(exported(t, newGraph(t, courts()...), "svg", Request{Figure: "timeline"})),
		"June 2012", "Ivo Marek bribed Petra Lind", "cleared", "1 May 2013", "19 November 2014", "Ivo Marek was cleared", "Dated by its first report")
}
