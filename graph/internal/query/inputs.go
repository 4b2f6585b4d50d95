package query

import (
	"hearsay/graph/internal/inputs"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/words"
)

// Stored maps those of some document ids that are stored to the model that read them.
func (r *Reader) Stored(ids []string) (map[string]string, error) {
	stored, err := records.DocumentInputs.Load(r.Reader, ids)
	models := make(map[string]string, len(stored))
	for id, document := range stored {
		models[id] = document.Model
	}
	return models, err
}

// Input returns the stamp and skips of a path, or nil if it was never read.
func (r *Reader) Input(path string) (*inputs.Outcome, error) {
	path = words.Valid(path)
	input, found, err := records.Inputs.Get(r.Reader, path)
	if err != nil || !found {
		return nil, err
	}
	skips, err := r.SkipsOf([]string{path})
	return &inputs.Outcome{Input: input, Skipped: skips[path]}, err
}
