package glossary

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hearsay/graph"
)

const lobbying = `predicates:
  - name: lobbies for
    covers: is paid to lobby for
    subjects: [Person]
  - {name: AUDITS, phrase: "vérifie  les comptes de"}
`

func TestATermIsFoundByNameOrPhraseHoweverTheFileWasSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lobbying)
	for _, text := range []string{lobbying, "\uFEFF" + strings.ReplaceAll(lobbying, "\n", "\r\n"), wide} {
		glossary, err := parse(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		term, _ := glossary.Find("LOBBIES_FOR")
		if term.Phrase != "lobbies for" || !term.Takes(graph.Person, graph.Place) || term.Takes(graph.Place, graph.Person) {
			t.Errorf("got %+v", term)
		}
		if term, _ := glossary.Find("Vérifie les comptes de"); term.Name != "AUDITS" {
			t.Errorf("got %+v", term)
		}
	}
}

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                   "0 terms",
		"predicates: [{name: FUNDS}]":        "built in",
		"predicates: [{name: A}, {name: a}]": "twice",
		"predicates: [{name: 'a-b'}]":        "letters",
		"predicates: [{name: A, objects: [Firm]}]":  `"Firm"`,
		"predicates: [{name: A, cover: x}]":         `"cover"`,
		"predicates: [{name: A, phrase: v\xe9rif}]": "UTF-8",
		strings.Repeat("#", mostBytes+1):            "larger",
	} {
		if _, err := parse(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
