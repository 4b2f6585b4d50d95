package server

import (
	"fmt"
	"net/http"
	"testing"

	"hearsay/graph"
	"hearsay/server/ingest"
)

func TestADropOffersToRestoreARemovedArticleAndToReplaceAnOlderOne(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		drop := func(text string) ingest.Received {
			return ask[ingest.Received](s, "POST /documents?name=deal.txt", text)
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
