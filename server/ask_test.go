package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"hearsay/graph/questions"
)

func TestAQuestionIsAnsweredAndItsFiltersCanBeChanged(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *site) {
		answer := ask[questions.Answer](s, "GET /ask?q=Who+funds+the+party+that+Holm+belongs+to", "")
		if answer.Summary != "Norvik (contested)." || len(answer.Links[0].Claims) != 2 {
			t.Fatalf("%s%s", answer.Problem, answer.Summary)
		}
		answer.Query.Wants = questions.Deniers
		changed, err := json.Marshal(answer.Query)
		must(t, err)
		if answer = ask[questions.Answer](s, "POST /ask", string(changed)); answer.Summary != "Denied by Ana Ruiz." {
			t.Error(answer.Summary)
		}
		if refused := s.call("POST /ask", `{"wants": "entities", "steps": []}`); refused.Code != http.StatusBadRequest {
			t.Error(refused.Body)
		}
		if found := ask[map[string][]string](s, "GET /ask/completions?q=who+sup", "")["questions"]; !slices.Equal(found, []string{"Who supplies Norvik?"}) {
			t.Error(found)
		}
	})
}

func TestAMalformedSearchIsRefusedWithItsFault(t *testing.T) {
	refused := newSite(t, Options{}).call("GET /search/text?q=(norvik", "")
	if refused.Code != http.StatusBadRequest || !strings.Contains(refused.Body.String(), "never closed") {
		t.Error(refused.Code, refused.Body)
	}
}
