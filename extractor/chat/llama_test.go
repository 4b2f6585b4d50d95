package chat

import (
	"errors"
	"os"
	"strings"
	"testing"

	"hearsay/graph"
)

// The model behind this server is too small to read well. It shows that a real server takes our requests, and that we understand its answers.
func TestAgainstARealServer(t *testing.T) {
	endpoint := Endpoint{URL: os.Getenv("HEARSAY_TEST_READER_URL"), Model: "small", Key: os.Getenv("HEARSAY_TEST_READER_KEY")}
	if endpoint.URL == "" {
		t.Skip("HEARSAY_TEST_READER_URL is not set; .ci/llama starts a server")
	}
	client, err := NewClient(endpoint)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := NewReader(client, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	// So small a model never ends a list by itself.
	bounded := strings.NewReplacer(`"type": "array"`, `"type": "array", "minItems": 1, "maxItems": 1`, `{"type": "string"}`, `{"type": "string", "maxLength": 10}`)
	reader.schema = []byte(bounded.Replace(string(reader.schema)))
	reading, err := reader.Read(t.Context(), graph.Document{Text: "Ana Ruiz heads Norvik."})
	if err != nil || reading.Validate() != nil || client.sent.Load() == 0 || client.received.Load() == 0 || reader.tally.counts == (counts{}) {
		t.Errorf("got %+v, %v", reading, err)
	}
	t.Log(reader.Account())

	if err := client.Complete(t.Context(), "Read.", strings.Repeat("harbour ", 20000), reader.schema, new(answer)); !errors.Is(err, errTooLong) {
		t.Errorf("a text past the context: got %v", err)
	}
	endless := []byte(`{"type": "object", "properties": {"n": {"type": "array", "items": {"type": "integer"}, "minItems": 400}}, "required": ["n"]}`)
	if err := client.Complete(t.Context(), "Count.", "1, 2, 3", endless, new(answer)); !errors.Is(err, errCutOff) {
		t.Errorf("an answer past the limit: got %v", err)
	}
	endpoint.Key = "wrong"
	if client, err = NewClient(endpoint); err == nil {
		err = client.Complete(t.Context(), "Read.", "Text.", reader.schema, new(answer))
	}
	if !errors.As(err, new(fatalError)) || !strings.Contains(err.Error(), "refused the key") {
		t.Errorf("a wrong key: got %v", err)
	}
}
