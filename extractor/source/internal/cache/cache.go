// Package cache locates the folder for what is slow to get and safe to delete.
package cache

import (
	"os"
	"path/filepath"
)

// Folder makes and returns a folder in the cache, or "" if there is no cache.
// HEARSAY_CACHE moves the cache, or turns it off with the value "off".
func Folder(name string) string {
	root := os.Getenv("HEARSAY_CACHE")
	switch root {
	case "off":
		return ""
	case "":
		user, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		root = filepath.Join(user, "hearsay")
	}
	folder := filepath.Join(root, name)
	if os.MkdirAll(folder, 0o700) != nil {
		return ""
	}
	return folder
}
