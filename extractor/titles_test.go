package extractor

import (
	"strings"
	"testing"

	"hearsay/graph"
)

func TestATitleFindsItsOneBearerBeyondTheWindow(t *testing.T) {
	gap := strings.Repeat("The hall has six rooms and a new roof, and the work took most of the year. ", 20)
	const later = "The vice president said that Norvik owns Skye Ferries."
	for opening, named := range map[string]bool{
		"Vice President Ana Ruiz opened a hall. ":                             true,
		"Former Vice President Ana Ruiz opened a hall. ":                      false,
		"Vice President Ana Ruiz and Vice President Tom Hale opened a hall. ": false,
	} {
		var source string
		for _, c := range (readingCase{}).shownClaims(read(t, graph.Document{Text: opening + gap + later})) {
			if strings.HasPrefix(c[1], string(graph.Owns)) {
				source = c[4]
			}
		}
		if (source == "Ana Ruiz") != named || source == "Tom Hale" {
			t.Errorf("%s: the source is %q", opening, source)
		}
	}
}

func TestTheCourtIsTheOnlyOneNamed(t *testing.T) {
	gap := strings.Repeat("The hall has six rooms and a new roof, and the work took most of the year. ", 20)
	const later = "The court sentenced Ana Ruiz to four years in prison."
	got := (readingCase{}).shownClaims(read(t, graph.Document{Text: "The Leith Sheriff Court sat on Monday. " + gap + later}))
	if faults := (readingCase{claims: []wanted{{fields: [5]string{"Leith Sheriff Court", "PROSECUTES", "Ruiz", "stated"}}}}).faults(got); faults != nil {
		t.Error(faults)
	}
}
