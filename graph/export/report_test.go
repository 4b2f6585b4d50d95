package export

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// prose is a report's Markdown without its figure, its bold and its citation numbers.
func prose(t *testing.T, g *derive.Graph, request Request) string {
	t.Helper()
	report, _, _ := strings.Cut(exported(t, g, "md", request), "[figure]:")
	return regexp.MustCompile(`\*\*| \[[\d, ]+\]`).ReplaceAllString(report, "")
}

// says checks that a text has some passages, in their order.
func says(t *testing.T, text string, passages ...string) {
	t.Helper()
	rest := text
	for _, passage := range passages {
		var found bool
		if _, rest, found = strings.Cut(rest, passage); !found {
			t.Errorf("this is missing or out of order:\n%s\nin:\n%s", passage, text)
			return
		}
	}
}

func lacks(t *testing.T, text string, passages ...string) {
	t.Helper()
	for _, passage := range passages {
		if strings.Contains(text, passage) {
			t.Errorf("it should not say %q:\n%s", passage, text)
		}
	}
}

func TestAnUnconfirmedFindingLeadsWithItsQuoteAndEndsWithItsDenial(t *testing.T) {
	g := harbour(t)
	request := Request{Entities: ids(t, g, "Norvik", "Harbour Party")}
	report := prose(t, g, request)
	says(t, report, "## Main findings\n\n1. “Norvik funds Harbour Party, two officials told NBC News.” — NBC News, “The first story”, 9 February 2012\n",
		"Read as reporting that Norvik funds the Harbour Party (source: two officials). Two articles, one origin; denied in one article. First reported 9 February 2012.",
		"> Denial: “Norvik never funds Harbour Party, Ali Sadr said.” — Daily Pilot, “The second story”, 10 February 2012", "Read as denied (source: Ali Sadr).",
		"Analyst's note: Ask for the \\<accounts\\>.", "Founded in 1998.", "Here only as sources: Ali Sadr.", "## Quotes", "<https://example.org/first?a=1&b=2>")
	lacks(t, report, "two officials told NBC News that", "Ali Sadr denies")

	must(g.Decide(t.Context(), derive.Request{Kind: graph.Confirm, Link: linkID(t, g, graph.Funds)}))
	says(t, prose(t, g, request), "1. Two officials told NBC News that Norvik funds the Harbour Party", "“Norvik funds Harbour Party", "onfirmed by the analyst.", "> Denial: ")
}

func TestAReportTellsCasesMoneyDatesAndBackgroundInThatOrder(t *testing.T) {
	g := harbour(t)
	must(g.AddReadings(t.Context(), courts()...))
	says(t, prose(t, g, Request{}), "## Main findings", "## People and bodies", "## Cases", "### Jon Aske", "The program found no answer or outcome.",
		"## Money", "225000", "Read as alleging that Ivo Marek bribed Petra Lind", "Ivo Marek, as read: ", "cleared", "40000", "19.5%",
		"## Timeline", "| 4 March 2011 | Read as alleging that the Delta Front killed Omar Haddad (source: Lena Berg).", "| 19 November 2014 |",
		"## Further findings", "## Background", "| Ana Ruiz | Leads Norvik ✓.", "## Quotes")
}

func TestAChargeStandsWithItsAnswerAndOutcomeWhateverWasChosen(t *testing.T) {
	g := newGraph(t, courts()...)
	charge := linkID(t, g, graph.Prosecutes)
	for name, request := range map[string]Request{
		"a row":   {Scope: "table", Links: []string{charge}},
		"a year":  {Filter: graph.Filter{To: "2013"}},
		"a bribe": {Filter: graph.Filter{Acts: []graph.Act{graph.ActBribed}}},
		"a view":  {Entities: ids(t, g, "Port Police", "Ivo Marek")},
	} {
		for _, format := range []string{"md", "svg", "graphml", "csv", "ftm", "cypher", "json"} {
			if file := exported(t, g, format, request); !strings.Contains(file, "cleared") {
				t.Errorf("%s as %s lacks the acquittal", name, format)
			}
		}
	}
	first, _, _ := strings.Cut(prose(t, g, Request{Scope: "table", Links: []string{charge}}), "## People")
	says(t, first, "Port Police charged Ivo Marek with bribery", "> Answer: ", "denied wrongdoing", "> Answer: ", "Ivo Marek was cleared of bribery")
}

func TestOnlyWhatWasConfirmedKeepsAnswersAndNoOtherCharge(t *testing.T) {
	g := newGraph(t, courts()...)
	bribe := exportedGraph(t, g, Request{Filter: graph.Filter{Acts: []graph.Act{graph.ActBribed}}}).Links[0]
	before := must(Preview(t.Context(), g, Request{Format: "docx"}))
	must(g.Decide(t.Context(), derive.Request{Kind: graph.Confirm, Link: bribe.ID}))
	if after := must(Preview(t.Context(), g, Request{Format: "docx"})); before.Unchecked.Total != 5 || after.Unchecked.Total != 4 || after.Confirmed != 1 {
		t.Errorf("links to check: %d, then %d with %d confirmed; want 5, then 4 with 1", before.Unchecked.Total, after.Unchecked.Total, after.Confirmed)
	}
	for _, format := range []string{"md", "svg", "csv", "json"} {
		file, _, _ := strings.Cut(exported(t, g, format, Request{OnlyConfirmed: true}), "[figure]:")
		says(t, file, "bribed")
		says(t, file, "cleared")
		lacks(t, file, "charged", "Jon Aske", "Sable")
	}

	view := Request{Entities: ids(t, g, "Jon Aske", "Sable Holdings"), Title: "The port"}
	says(t, prose(t, g, view), "## Main findings", "Jon Aske was arrested")
	view.OnlyConfirmed = true
	lacks(t, prose(t, g, view), "Jon Aske", "Sable")
}

func TestNotesGoInUnlessTheyAreRefused(t *testing.T) {
	g := harbour(t)
	view := Request{}.WithView(graph.View{Name: "Chapter two", Note: "For the lawyers.", Entities: ids(t, g, "Norvik", "Harbour Party", "Ana Ruiz", "Lena Berg")})
	notes := []string{"For the lawyers.", "Ask for the", "Founded in 1998.", "Seen in the register.", "From the annual report."}
	report := prose(t, g, view)
	for _, note := range append(notes, "# Chapter two\n") {
		says(t, report, note)
	}
	view.WithoutNotes = true
	for _, format := range Formats() {
		lacks(t, text(exported(t, g, format.Name, view)), notes...)
	}
}

func TestTheTitleAndTheOrderFollowThePage(t *testing.T) {
	g := harbour(t)
	owns, located, met := linkID(t, g, graph.Owns), linkID(t, g, graph.LocatedIn), linkID(t, g, graph.Met)
	says(t, prose(t, g, Request{Scope: "path", Entities: ids(t, g, "Kenya", "Norvik", "Tidewater"), Links: []string{located, owns}}),
		"# The path from Kenya to Tidewater\n", "1. ", "Norvik is in Kenya", "2. ", "Tidewater")
	rows := prose(t, g, Request{Scope: "events", Links: []string{met, owns}})
	says(t, rows, "# Events\n", "1. ", "met or spoke with", "2. ", "Tidewater")
	lacks(t, rows, "Harbour Party")
	says(t, prose(t, g, Request{Filter: graph.Filter{Outlets: []string{"Daily Pilot"}}}), "Filter: outlet Daily Pilot.", "The filter leaves out one more claim.")
}

func TestAHubsReportIsShortAndSaysSoUnlessEverythingIsAsked(t *testing.T) {
	const firms = 400
	var readings []graph.Reading
	for i := range firms / 10 {
		var lines []string
		for j := range 10 {
			lines = append(lines, fmt.Sprintf("Norvik/O SUPPLIES Firm%s/O", graph.Digest(fmt.Sprint(i, j))[:6]), "Norvik/O FUNDS Harbour Party/O")
		}
		readings = append(readings, article(fmt.Sprint("hub", i), fmt.Sprint("Outlet ", i), "2012-02-09", lines...))
	}
	g := newGraph(t, readings...)
	request := Request{Entities: ids(t, g, "Norvik"), Depth: 1}
	short := exported(t, g, "md", request)
	says(t, short, "The figure shows ", "## Main findings\n\n1. “Norvik funds", "## What is left out", "of 401 links", "--everything")
	if words := len(strings.Fields(short)); words > 13_000 || regexp.MustCompile(`\[(\d+, ){4}`).MatchString(short) {
		t.Errorf("it has %d words, or cites five quotes at once", words)
	}
	request.Everything = true
	_, full, _ := strings.Cut(prose(t, g, request), "## Every link and quote")
	if got := strings.Count(full, "Stated: Norvik supplies Firm"); got != firms {
		t.Errorf("the full list has %d of the %d firms", got, firms)
	}
}

func TestASourceIsMarkedInEveryFormat(t *testing.T) {
	g := harbour(t)
	request := Request{Entities: ids(t, g, "Norvik", "Harbour Party")}
	for format, mark := range map[string]string{
		"md": "Here only as sources", "json": `"sourceOnly":true`, "cypher": "sourceOnly: true", "ftm": "Here only as the source",
		"graphml": `"node-sourceOnly">true`, "gexf": `"sourceOnly" value="true"`, "csv": ",sourceOnly,", "xlsx": "sourceOnly",
	} {
		says(t, text(exported(t, g, format, request)), mark)
	}
	lacks(t, exported(t, g, "svg", request), ids(t, g, "Ali Sadr")[0])
}
