// Package model runs the trained network: one transformer, and light heads that
// find mentions, antecedents and claims in a window of text.
// extractor/training holds its twin in Python, which makes the weights.
package model

import (
	"cmp"
	_ "embed" // for the shipped weights
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearsay/extractor/model/bert"
	"hearsay/extractor/model/tensors"
	"hearsay/extractor/model/wordpiece"
)

const (
	weightsFile    = "reader.safetensors"
	vocabularyFile = "vocab.txt"
	// layout names the tensors and heads that this code expects.
	layout = "hearsay-reader-2"
	// firstLayout lacks singles and the deed head. Weights of it give no steps, acts or sums.
	firstLayout = "hearsay-reader-1"
)

//go:embed weights/reader.safetensors
var shippedWeights []byte

//go:embed weights/vocab.txt
var shippedVocabulary []byte

// Model is a loaded network. It is safe for concurrent use.
type Model struct {
	version    string
	predicates []string
	// singles are what the pair head says, after the predicates, of a mention paired with itself.
	singles  []string
	pronouns map[int32]bool

	tokenizer  *wordpiece.Tokenizer
	encoder    *bert.Encoder
	tags       tagHead
	mention    mentionHead
	antecedent antecedentHead
	pair       pairHead
	detail     detailHead
	deed       deedHead
}

// Shipped loads the weights that are built into the program.
func Shipped() (*Model, error) { return parse(shippedWeights, shippedVocabulary) }

// Load reads the weights that the training code's export step wrote to dir.
func Load(dir string) (*Model, error) {
	weights, weightsErr := os.ReadFile(filepath.Join(dir, weightsFile))
	vocabulary, vocabularyErr := os.ReadFile(filepath.Join(dir, vocabularyFile))
	if err := cmp.Or(weightsErr, vocabularyErr); err != nil {
		return nil, fmt.Errorf("model %s: it needs %s and %s: %w", dir, weightsFile, vocabularyFile, err)
	}
	m, err := parse(weights, vocabulary)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", dir, err)
	}
	return m, nil
}

// Version tells one set of weights from another.
func (m *Model) Version() string { return m.version }

// Predicates lists the predicates that the network can give.
func (m *Model) Predicates() []string { return slices.Clone(m.predicates) }

func parse(weights, vocabulary []byte) (*Model, error) {
	file, err := tensors.Parse(weights)
	if err != nil {
		return nil, err
	}
	if found := file.Metadata["layout"]; found != layout && found != firstLayout {
		return nil, fmt.Errorf("the weights have layout %q, and this release reads %q", found, layout)
	}
	m := &Model{version: file.Metadata["version"], predicates: strings.Fields(file.Metadata["predicates"])}
	m.singles = strings.Fields(file.Metadata["singles"])
	if m.tokenizer, err = wordpiece.New(vocabulary); err != nil {
		return nil, err
	}
	if m.encoder, err = bert.Load(file); err != nil {
		return nil, err
	}
	if m.tokenizer.Size() != m.encoder.Words() {
		return nil, errors.New(vocabularyFile + " does not belong to these weights")
	}
	m.pronouns = map[int32]bool{}
	for _, piece := range m.tokenizer.Split(file.Metadata["pronouns"]) {
		m.pronouns[piece.ID] = true
	}
	l := &loader{file: file, width: m.encoder.Width(), findings: len(m.predicates) + len(m.singles)}
	m.tags, m.mention, m.antecedent = l.tagHead(), l.mentionHead(), l.antecedentHead()
	m.pair, m.detail = l.pairHead(), l.detailHead()
	if file.Metadata["layout"] == layout {
		m.pair.seesSingles, m.deed = true, l.deedHead(strings.Fields(file.Metadata["acts"]))
	}
	return m, l.err
}
