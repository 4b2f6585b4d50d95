package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const spanish = "La empresa dijo ayer que todos los contratos del puerto fueron revisados por sus abogados. Ana Ruiz asesora a Norvik desde hace años, según los documentos."

// chatServer stands in for a language model that finds one claim in spanish, and invents another.
func chatServer(t *testing.T, key string) (url string, requests *atomic.Int32) {
	t.Helper()
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.Header.Get("Authorization") != "Bearer "+key {
			http.Error(w, r.Header.Get("Authorization"), http.StatusUnauthorized)
			return
		}
		const answer = `{"entities": [{"name": "Ana Ruiz", "type": "Person"}, {"name": "Norvik", "type": "Organization"}], "claims": [
			{"quote": "Ana Ruiz asesora a Norvik", "subject": "Ana Ruiz", "predicate": "ADVISES", "object": "Norvik", "stance": "reported"},
			{"quote": "Ana Ruiz robó a Norvik", "subject": "Ana Ruiz", "predicate": "DEFRAUDED", "object": "Norvik", "stance": "stated"}]}`
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": map[string]string{"content": answer}}}})
	}))
	t.Cleanup(server.Close)
	return server.URL + "/v1", requests
}

func TestALanguageModelReadsWhatTheBuiltInReaderCannot(t *testing.T) {
	folder := t.TempDir()
	article, words, store := filepath.Join(folder, "puerto.txt"), filepath.Join(folder, "words.yaml"), "--store="+filepath.Join(folder, "s.db")
	must(t, os.WriteFile(article, []byte(spanish), 0o600))
	must(t, os.WriteFile(words, []byte("predicates: [{name: ADVISES, phrase: gives advice to, objects: [Organization]}]"), 0o600))
	url, requests := chatServer(t, "right-key")
	model := []string{"--reader", url, "--reader-model", "small", "--vocabulary", words, "--reader-cache", filepath.Join(folder, "answers")}

	hearsay(t, "ingest", store, article)
	if found, _ := hearsay(t, "search", store, "--text", "abogados"); !strings.Contains(found, "puerto") || requests.Load() > 0 {
		t.Errorf("an unread article is not found: %s", found)
	}

	t.Setenv("HEARSAY_READER_KEY", "wrong-key")
	var out bytes.Buffer
	if status := run(t.Context(), append([]string{"reread", store}, model...), nil, &out, &out); status == exitOK ||
		!strings.Contains(out.String(), "refused the key") || strings.Contains(out.String(), "wrong-key") {
		t.Errorf("exit status %d: %s", status, &out)
	}

	t.Setenv("HEARSAY_READER_KEY", "right-key")
	if _, summary := hearsay(t, append([]string{"reread", store}, model...)...); !strings.Contains(summary, "1 kept, 1 dropped") {
		t.Errorf("got %s", summary)
	}
	hearsay(t, "reread", store)
	hearsay(t, "add-link", store, "--vocabulary", words, "Person:Per Holm", "advises", "Norvik", "--note", "register")
	graph, _ := hearsay(t, "export", store, "--format", "json")
	if strings.Count(graph, `"RELATED_TO"`) < 2 || !strings.Contains(graph, "gives advice to") || strings.Contains(graph, "DEFRAUDED") {
		t.Errorf("got %s", graph)
	}

	before := requests.Load()
	if reading, _ := hearsay(t, append([]string{"extract", article}, model...)...); !strings.Contains(reading, `"model":"small (chat `) || requests.Load() != before {
		t.Errorf("asked %d times more for %s", requests.Load()-before, reading)
	}
}
