package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/server/ingest"
)

func TestADropOffersToRestoreARemovedArticleAndToReplaceAnOlderOne(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		type offers struct {
			Restorable []ingest.Restorable
			Namesakes  []ingest.Namesake
		}
		drop := func(text string) offers {
			return ask[offers](s, "POST /documents?name=deal.txt", text)
		}
		const first, corrected = "Saltworks | OWNS | Norvik", "Saltworks | OWNS | Tidewater"
		drop(first)
		s.want("namesakes", each(drop(corrected).Namesakes, func(n ingest.Namesake) string { return n.ID + n.ReplacedBy }),
			"["+graph.DocumentID(first)+graph.DocumentID(corrected)+"]")

		removal := ask[graph.Decision](s, "POST /decisions", fmt.Sprintf(`{"kind": "remove-document", "documents": [%q]}`, graph.DocumentID(first)))
		s.want("restorable", each(drop(first).Restorable, func(r ingest.Restorable) int { return r.Decision }), fmt.Sprint([]int{removal.ID}))
		s.want("its page", ask[struct{ RemovedBy int }](s, "GET /documents/"+graph.DocumentID(first), "").RemovedBy, fmt.Sprint(removal.ID))
	})
}

func TestAHiddenEntityAndASkippedFileHaveAWayBack(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		page := "GET /entities/" + s.withIDs("{Tidewater}")
		hiding := ask[graph.Decision](s, "POST /decisions", `{"kind": "hide", "entities": ["{Tidewater}"]}`)
		s.want("hidden by", ask[struct{ Entity shownEntity }](s, page, "").Entity.HiddenBy, fmt.Sprint(hiding.ID))

		s.call("POST /documents?name=empty.txt", "")
		for _, want := range []int{http.StatusNoContent, http.StatusNotFound} {
			s.want("dismissing", s.call("DELETE /skipped?input=empty.txt", "").Code, fmt.Sprint(want))
		}
		s.want("skipped", ask[list[any]](s, "GET /skipped", "").Total, "0")
	})
}

func TestADroppedFolderGivesWhatIngestWouldRead(t *testing.T) {
	s := newSite(t, Options{})
	wanted := ask[struct{ Names []string }](s, "POST /inputs/wanted", `{"names": ["saved/page.html", "saved/page_files/advert.html", "saved/.DS_Store", "saved/b.txt"]}`)
	s.want("wanted", wanted.Names, "[saved/page.html saved/b.txt]")
}

func TestASkippedUploadNamesAnOptionOfThePageAndNoFlag(t *testing.T) {
	s := newSite(t, Options{})
	const table = "Ref,Words\n1,Saltworks | OWNS | Norvik\n"
	type outcome struct {
		Added   int
		Skipped []shownSkip
	}
	if got := ask[outcome](s, "POST /documents?name=t.csv", table).Skipped; len(got) != 1 || got[0].Option != "textColumn" || strings.Contains(got[0].Cause, "--") {
		t.Errorf("it skipped %+v", got)
	}
	s.want("added with the option", ask[outcome](s, "POST /documents?name=t.csv&textColumn=Words", table).Added, "1")
}

func TestADecisionThatLapsesIsCountedAndListed(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		link := ask[graph.Subgraph](s, "GET /links?predicate=SUPPLIES", "").Links[0]
		ask[graph.Decision](s, "POST /decisions", `{"kind": "rename", "entities": ["{Norvik}"], "name": "Norvik Group"}`)
		lapsing := ask[graph.Decision](s, "POST /decisions", fmt.Sprintf(`{"kind": "confirm", "link": %q}`, link.ID))
		for _, want := range [][]int{nil, {lapsing.ID}} {
			listed := ask[list[graph.Decision]](s, "GET /decisions?lapsed=true", "").Items
			s.want("listed", each(listed, func(d graph.Decision) int { return d.ID }), fmt.Sprint(want))
			s.want("counted", ask[struct{ Lapsed int }](s, "GET /status", "").Lapsed, fmt.Sprint(len(want)))
			_, err := s.graph.Remove(t.Context(), graph.DocumentID(articles[2]))
			must(t, err)
		}
	})
}
