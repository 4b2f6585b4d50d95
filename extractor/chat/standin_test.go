package chat

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"testing"
	"time"

	"hearsay/graph/glossary"
)

const secret = "sk-test-4f9a"

func TestMain(m *testing.M) {
	firstWait = time.Millisecond
	os.Exit(m.Run())
}

// standIn is a chat server on loopback. It keeps what it was asked.
type standIn struct {
	sync.Mutex
	url   string
	asked []request
}

type request struct {
	Messages       []struct{ Role, Content string }
	Temperature    float64
	ResponseFormat json.RawMessage `json:"response_format"`
	text           string
	number         int
	done           <-chan struct{}
}

func serve(t *testing.T, respond func(http.ResponseWriter, request)) *standIn {
	t.Helper()
	s := &standIn{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got, q := request{done: r.Context().Done()}, question{}
		if json.NewDecoder(r.Body).Decode(&got) != nil || json.Unmarshal([]byte(got.Messages[1].Content), &q) != nil ||
			r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer "+secret {
			t.Errorf("a faulty request to %s: %+v", r.URL, got)
		}
		s.Lock()
		got.text, got.number = q.Text, len(s.asked)
		s.asked = append(s.asked, got)
		s.Unlock()
		respond(w, got)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL + "/v1/"
	return s
}

func (s *standIn) requests() []request {
	s.Lock()
	defer s.Unlock()
	return s.asked
}

func (s *standIn) reader(t *testing.T, endpoint Endpoint, own ...glossary.Term) *Reader {
	t.Helper()
	endpoint.URL, endpoint.Model, endpoint.Key = s.url, "small", secret
	client, err := NewClient(endpoint)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := NewReader(client, own, 0)
	if err != nil {
		t.Fatal(err)
	}
	return reader
}

func say(w http.ResponseWriter, content, finish string) {
	_ = json.NewEncoder(w).Encode(map[string]any{
		"choices": []any{map[string]any{"message": map[string]string{"content": content}, "finish_reason": finish}},
		"usage":   map[string]int{"prompt_tokens": 100, "completion_tokens": 10},
	})
}

func give(w http.ResponseWriter, a answer) {
	content, _ := json.Marshal(a)
	say(w, string(content), "stop")
}

func refuse(w http.ResponseWriter, status int, message string) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]any{"error": map[string]string{"message": message}})
}
