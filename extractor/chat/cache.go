package chat

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// cache is a folder with a file for each answer. The empty cache keeps nothing.
type cache string

type entry struct {
	Answer json.RawMessage `json:"answer,omitempty"`
	// CutOff remembers an answer that was paid for and is of no use.
	CutOff bool `json:"cutOff,omitempty"`
}

func cacheKey(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

// get finds nothing in a file that was half written, so that its question is asked again.
func (c cache) get(key string) (kept entry, found bool) {
	if c == "" {
		return kept, false
	}
	content, err := os.ReadFile(filepath.Join(string(c), key))
	return kept, err == nil && json.Unmarshal(content, &kept) == nil
}

func (c cache) put(key string, kept entry) error {
	if c == "" {
		return nil
	}
	content, err := json.Marshal(kept)
	if err == nil {
		err = os.MkdirAll(string(c), 0o700)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(string(c), key), content, 0o600)
	}
	if err != nil {
		return fatalError{fmt.Errorf("keeping the model's answer: %w", err)}
	}
	return nil
}
