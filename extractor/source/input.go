package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hearsay/extractor/source/internal/file"
)

const stdinName = "standard input"

// Input is one file, one URL or standard input, as [List] found it.
type Input struct {
	// Path is the absolute path or the URL, and empty for standard input.
	Path string
	// Name is the path as the user would write it.
	Name string

	// address is a URL with its password, if it has one.
	address  string
	size     int64
	modified time.Time
	err      error
}

// List expands files, folders, wildcards, URLs and "-" into inputs: in the order
// given, each once, with a folder's files in order of name. A path that cannot be
// listed is an input too, and reading it gives the problem.
func List(paths ...string) []Input {
	l := lister{seen: map[string]bool{}}
	for _, path := range paths {
		switch {
		case path == "-":
			l.add(Input{Name: stdinName})
		case file.IsURL(path):
			l.add(Input{Path: withoutPassword(path), Name: withoutPassword(path), address: path})
		case !l.expand(path):
			l.visit(path, true)
		}
	}
	return l.inputs
}

var (
	errEmptyFolder = errors.New("the folder holds no files")
	errNotAURL     = errors.New("no such file; a web address must start with https:// or http://")
)

type lister struct {
	inputs []Input
	seen   map[string]bool
	// parents are the folders being walked, to notice a link back to one.
	parents []fs.FileInfo
	found   int
}

func (l *lister) add(input Input) {
	l.found++
	if !l.seen[input.Path] {
		l.seen[input.Path] = true
		l.inputs = append(l.inputs, input)
	}
}

// expand lists what a pattern matches, since Windows shells leave that to the
// program. It reports whether anything did; a file of that very name comes first.
func (l *lister) expand(pattern string) bool {
	if _, err := os.Lstat(pattern); err == nil || !strings.ContainsAny(pattern, "*?") {
		return false
	}
	before := l.found
	matches, _ := filepath.Glob(pattern)
	for _, match := range matches {
		if !file.IsClutter(filepath.Base(match)) {
			l.visit(match, false)
		}
	}
	return l.found > before
}

// visit lists one path. One that the user named is read whatever it is, a pipe included.
func (l *lister) visit(name string, named bool) {
	input := Input{Name: name}
	var info fs.FileInfo
	if input.Path, input.err = filepath.Abs(name); input.err == nil {
		info, input.err = os.Stat(name)
	}
	switch {
	case input.err != nil:
		if named && (strings.HasPrefix(name, "www.") || strings.Contains(name, "://")) {
			input.err = errNotAURL
		}
		l.add(input)
	case info.IsDir():
		before := l.found
		input.err = l.walk(name, info)
		if input.err == nil && named && l.found == before {
			input.err = errEmptyFolder
		}
		if input.err != nil {
			l.add(input)
		}
	case named || info.Mode().IsRegular():
		input.size, input.modified = info.Size(), info.ModTime()
		l.add(input)
	}
}

func (l *lister) walk(folder string, info fs.FileInfo) error {
	if slices.ContainsFunc(l.parents, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }) {
		return nil
	}
	l.parents = append(l.parents, info)
	defer func() { l.parents = l.parents[:len(l.parents)-1] }()

	entries, err := os.ReadDir(folder)
	names := make(map[string]bool, len(entries))
	for _, entry := range entries {
		names[entry.Name()] = true
	}
	has := func(name string) bool { return names[name] }
	for _, entry := range entries {
		if !file.IsClutter(entry.Name()) && !file.IsPageAssets(entry.Name(), has) {
			l.visit(filepath.Join(folder, entry.Name()), false)
		}
	}
	return err
}

// Wanted returns those of a folder's files that [List] would list. The names are relative, with slashes.
func Wanted(names []string) []string {
	exists := make(map[string]bool, len(names))
	for _, name := range names {
		exists[name] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return file.IsClutterPath(name, func(name string) bool { return exists[name] })
	})
}
