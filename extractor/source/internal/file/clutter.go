package file

import (
	"path"
	"strings"
)

// IsClutter reports whether a name belongs to a system or a program and not to the user: hidden
// files, locks, backups, unfinished downloads, a mail program's indexes and our own store.
func IsClutter(name string) bool {
	name = strings.ToLower(name)
	switch path.Ext(name) {
	case ".crdownload", ".part", ".tmp", ".swp", ".db", ".db-wal", ".db-shm", ".db-journal", ".msf":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		name == "__macosx" || name == "desktop.ini" || name == "table_of_contents" || name == "info.plist"
}

// IsPageAssets reports whether a name is the folder of scripts and pictures
// that a browser saves beside a page.
func IsPageAssets(name string, exists func(string) bool) bool {
	page, found := strings.CutSuffix(name, "_files")
	return found && (exists(page+".html") || exists(page+".htm"))
}

// IsClutterPath applies both rules to a relative path and each folder in it.
func IsClutterPath(name string, exists func(string) bool) bool {
	for name = strings.TrimLeft(path.Clean("/"+name), "/"); name != "." && name != ""; name = path.Dir(name) {
		if IsClutter(path.Base(name)) || IsPageAssets(name, exists) {
			return true
		}
	}
	return false
}
