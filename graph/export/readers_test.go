package export

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"hearsay/graph/derive"
)

var samples = flag.String("samples", "", "the `folder` to write samples to, for the tests in readers/")

// TestWriteSamples gives the programs in readers/ each format of a few selections.
func TestWriteSamples(t *testing.T) {
	if *samples == "" {
		t.Skip("readers/run runs this")
	}
	g := hostileHarbour(t)
	view := ids(t, g, "Norvik", "Harbour Party", "Delta Front", "Ana Ruiz")
	for name, sample := range map[string]struct {
		graph   *derive.Graph
		request Request
	}{
		"hostile": {g, Request{Title: hostile[2] + hostile[6], Note: hostile[1], Everything: true}},
		"view": {g, Request{Entities: view, Positions: map[string][2]float64{
			view[0]: {0, 0}, view[1]: {300, -40}, view[2]: {40, 260}, view[3]: {330, 220},
		}}},
		"crowded": {generated(t, 15), Request{Everything: true}},
		"empty":   {newGraph(t), Request{}},
	} {
		for _, format := range Formats() {
			file := exported(t, sample.graph, format.Name, sample.request)
			if err := os.WriteFile(filepath.Join(*samples, name+format.Extension), []byte(file), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
