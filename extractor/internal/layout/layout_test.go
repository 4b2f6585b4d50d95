package layout

import (
	"slices"
	"strings"
	"testing"
)

func sentences(t *testing.T, text string) []string {
	t.Helper()
	prose := Prose([]rune(text))
	starts, err := SentenceStarts(prose)
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for i, end := range append(starts[1:], len(prose)) {
		if sentence := strings.Join(strings.Fields(string(prose[starts[i]:end])), " "); sentence != "" {
			found = append(found, sentence)
		}
	}
	return found
}

func TestSentences(t *testing.T) {
	for text, want := range map[string][]string{
		"Ferry sinks\n\nZoë swam. Lt. Col. Ruiz rowed.":                {"Ferry sinks", "Zoë swam.", "Lt. Col. Ruiz rowed."},
		"It sent a Rs. 40-crore bribe. Nobody knew.":                   {"It sent a Rs. 40-crore bribe.", "Nobody knew."},
		"It cited Ruiz v. Norvik Shipping. Nobody knew.":               {"It cited Ruiz v. Norvik Shipping.", "Nobody knew."},
		"“Why?” she asked. Nobody knew.":                               {"“Why?” she asked.", "Nobody knew."},
		"The ferry\r\nsank near\r\nthe port\r\nof\r\nOslo.":            {"The ferry sank near the port of Oslo."},
		"Ferry sinks\rAll are safe.":                                   {"Ferry sinks", "All are safe."},
		"By Ana Ruiz and Li Wei\nThe ferry sank.":                      {"The ferry sank."},
		"She denied that\nDet. Insp. Berg paid him.":                   {"She denied that Det. Insp. Berg paid him."},
		"It sank.\n(Reporting by Li Wei in Oslo; Editing by Ana Ruiz)": {"It sank."},
		"Compiled by Ana Ruiz, the file says it sank.":                 {"Compiled by Ana Ruiz, the file says it sank."},
		"Photos by the police show the wreck.":                         {"Photos by the police show the wreck."},
		"Login records show who sailed.":                               {"Login records show who sailed."},
		"Moll met Asst. Commr. Berg and Atty. Lund.":                   {"Moll met Asst. Commr. Berg and Atty. Lund."},
		"Åsa ASA.OL sued Norvik (NYSE: NRV) and Moll (MOLn.DE) today.": {"Åsa sued Norvik and Moll today."},
		"The U.S. bought Moll B.V. from NORVIK.COM today.":             {"The U.S. bought Moll B.V. from NORVIK.COM today."},
		"By Monday the ferry had sunk.":                                {"By Monday the ferry had sunk."},
		"The ferry in Oslo. (Photo: Li Wei/Northpix)":                  {"The ferry in Oslo."},
		"Home | World | Business\nShare on Facebook\nIt sank.":         {"It sank."},
		"Shares in Facebook fell.\nCopyright 2020 Port News":           {"Shares in Facebook fell."},
	} {
		if got := sentences(t, text); !slices.Equal(got, want) {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}
