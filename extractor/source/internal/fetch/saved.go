package fetch

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"hearsay/extractor/source/internal/cache"
)

// Downloads are saved so that a later run can make conditional requests. The
// cache only saves traffic, so its failures are ignored.
const (
	largestSaved = 8 << 20
	keptFor      = 30 * 24 * time.Hour
)

func savedPath(address string) string {
	folder := cache.Folder("downloads")
	if folder == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(address))
	return filepath.Join(folder, hex.EncodeToString(sum[:16]))
}

func load(address string) *Response {
	var response Response
	if data, err := os.ReadFile(savedPath(address)); err != nil || json.Unmarshal(data, &response) != nil {
		return nil
	}
	return &response
}

func save(address string, response *Response) {
	if response.ETag == "" && response.LastModified == "" || len(response.Body) > largestSaved {
		return
	}
	if data, err := json.Marshal(response); err == nil {
		// A file that is torn by another process does not parse, and is fetched again.
		_ = os.WriteFile(savedPath(address), data, 0o600)
	}
}

// Sweep deletes the saved downloads that are too old to be asked about.
func Sweep() {
	folder := cache.Folder("downloads")
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
