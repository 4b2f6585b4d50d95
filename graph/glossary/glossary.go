// Package glossary reads an analyst's own predicates from a vocabulary file. A claim of one is
// stored as RELATED_TO with the predicate's phrase, so a store opens without the file.
package glossary

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hearsay/graph"
)

// Limits of a vocabulary file. Every term goes into each prompt of a language model.
const (
	MostTerms = 100
	mostBytes = 64 << 10
)

// Term is one of the analyst's predicates.
type Term struct {
	// Name is in capitals, as the built-in predicates are: LOBBIES.
	Name string `json:"name"`
	// Phrase reads between the two names. It defaults to the name in small letters.
	Phrase string `json:"phrase"`
	// Covers says which sentences it stands for.
	Covers string `json:"covers,omitempty"`
	// Subjects and Objects are the types that its ends take. Empty means any.
	Subjects []graph.EntityType `json:"subjects,omitempty"`
	Objects  []graph.EntityType `json:"objects,omitempty"`
}

// Takes reports whether the term can join entities of these types.
func (t Term) Takes(subject, object graph.EntityType) bool {
	return (len(t.Subjects) == 0 || slices.Contains(t.Subjects, subject)) && (len(t.Objects) == 0 || slices.Contains(t.Objects, object))
}

// Glossary is the terms of one file. The nil Glossary has none.
type Glossary []Term

// Find looks a term up by its name or phrase, in any case.
func (g Glossary) Find(word string) (Term, bool) {
	key := nameOf(word)
	for _, term := range g {
		if key == term.Name || key == nameOf(term.Phrase) {
			return term, true
		}
	}
	return Term{}, false
}

// Read reads a file of YAML or JSON, which lists its terms under "predicates".
func Read(path string) (Glossary, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	glossary, err := parse(file)
	if err != nil {
		return nil, graph.Invalidf("%s: %v", path, err)
	}
	return glossary, nil
}

func parse(r io.Reader) (Glossary, error) {
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(r, mostBytes+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return nil, err
	}
	if len(text) > mostBytes {
		return nil, fmt.Errorf("it is larger than %d KB", mostBytes>>10)
	}
	if bytes.ContainsRune(text, '\uFFFD') {
		return nil, fmt.Errorf("it is not UTF-8; save it as that")
	}
	var file struct {
		Predicates []Term `json:"predicates"`
	}
	if err := yaml.UnmarshalWithOptions(text, &file, yaml.Strict()); err != nil {
		return nil, fmt.Errorf("%s", yaml.FormatError(err, false, false))
	}
	if count := len(file.Predicates); count == 0 || count > MostTerms {
		return nil, fmt.Errorf(`it has %d terms under "predicates", and needs from 1 to %d`, count, MostTerms)
	}
	var glossary Glossary
	for i, term := range file.Predicates {
		term.Name = nameOf(term.Name)
		term.Phrase = cmp.Or(strings.Join(strings.Fields(term.Phrase), " "), strings.ToLower(strings.ReplaceAll(term.Name, "_", " ")))
		if err := glossary.admits(term); err != nil {
			return nil, fmt.Errorf("predicate %d: %w", i+1, err)
		}
		glossary = append(glossary, term)
	}
	return glossary, nil
}

var validName = regexp.MustCompile(`^\pL[\pL\pM\d_]*$`)

func (g Glossary) admits(term Term) error {
	_, sameName := g.Find(term.Name)
	_, samePhrase := g.Find(term.Phrase)
	switch {
	case !validName.MatchString(term.Name):
		return fmt.Errorf("its name %q must be of letters, digits and underscores", term.Name)
	case graph.Predicate(term.Name).Valid():
		return fmt.Errorf("%s is built in", term.Name)
	case sameName || samePhrase:
		return fmt.Errorf("the name or phrase of %s comes twice", term.Name)
	}
	for _, entityType := range slices.Concat(term.Subjects, term.Objects) {
		if !entityType.Valid() {
			return fmt.Errorf("%q is not one of the types %v", entityType, graph.EntityTypes())
		}
	}
	return nil
}

func nameOf(words string) string { return strings.ToUpper(strings.Join(strings.Fields(words), "_")) }
