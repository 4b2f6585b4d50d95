package skim_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"hearsay/graph"
	"hearsay/graph/internal/skim"
)

func TestADocumentIsReadWithoutTheRestOfItsReading(t *testing.T) {
	want := graph.Document{ID: "a", Title: `","text":"`, OCR: true, List: "l", Text: "Ana \"Ruiz\"\npaid."}
	data, err := json.Marshal(graph.Reading{Document: want, Model: "m"})
	if err != nil {
		t.Fatal(err)
	}
	end := bytes.Index(data, []byte(`"model"`))
	if got, err := skim.Document(bytes.NewReader(data[:end])); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := skim.Document(bytes.NewReader(data[:end-5])); err == nil {
		t.Error("a text that is cut short gave no error")
	}
}
