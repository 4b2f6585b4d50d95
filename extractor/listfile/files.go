package listfile

import (
	"archive/zip"
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hearsay/graph"
)

// File is one file, which can be opened more than once.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// At is the file at a path, under a name.
func At(path, name string) File {
	return File{name, func() (io.ReadCloser, error) { return os.Open(path) }}
}

func (f File) base() string { return filepath.Base(f.Name) }

// stem is a file's name without its folder and extension.
func stem(name string) string {
	name = strings.TrimSuffix(filepath.Base(name), ".gz")
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// withText opens a file of JSON or XML, which may be compressed or start with a byte order mark.
func (f File) withText(read func(*bufio.Reader) error) error {
	file, err := f.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	raw := bufio.NewReader(file)
	var content io.Reader = raw
	if start, _ := raw.Peek(2); string(start) == "\x1f\x8b" {
		if content, err = gzip.NewReader(raw); err != nil {
			return err
		}
	}
	return read(bufio.NewReaderSize(transform.NewReader(content, unicode.BOMOverride(transform.Nop)), 64<<10))
}

// Found is the lists in some files, and what in them is no list.
type Found struct {
	Lists    []List
	Problems []error
	// Unopened are the ZIP files within folders. One is often the download whose files lie beside it, so it is read only when named.
	Unopened []string

	archives []io.Closer
}

// Close closes the ZIP files that the lists are read from.
func (f *Found) Close() {
	for _, archive := range f.archives {
		_ = archive.Close()
	}
}

// Find sorts files, folders and ZIP files into lists. With a name they are all one. Otherwise a publisher's files in one
// folder are one list, and so is a table of entities with its tables of links. Any other file is a list of its own.
func Find(ctx context.Context, paths []string, name string, options Options) *Found {
	s := &finder{reader: reader{ctx: ctx, Options: options}}
	var loose []File
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case err != nil:
			s.Problems = append(s.Problems, fmt.Errorf("%s: %w", path, errors.Unwrap(err)))
		case info.IsDir():
			whole, _ := filepath.Abs(path)
			s.addFolder(os.DirFS(path), path, filepath.Base(whole))
		case !s.addArchive(path, path):
			loose = append(loose, At(path, path))
		}
	}
	s.group(loose, "", true)
	return s.finish(name)
}

// FindUpload is Find for files that are kept under other names than their own: paths maps each name to its path.
func FindUpload(ctx context.Context, names []string, paths map[string]string, name string, options Options) *Found {
	s := &finder{reader: reader{ctx: ctx, Options: options}}
	var loose []File
	for _, file := range names {
		if !s.addArchive(paths[file], file) {
			loose = append(loose, At(paths[file], file))
		}
	}
	s.group(loose, "", true)
	return s.finish(name)
}

type finder struct {
	Found
	reader reader
}

func isZIP(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

func (s *finder) addArchive(path, name string) bool {
	if !isZIP(name) {
		return false
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		s.Problems = append(s.Problems, named(name, err))
		return true
	}
	s.archives = append(s.archives, archive)
	s.addFolder(archive, name, stem(name))
	return true
}

var (
	jsonExtensions = strings.Fields(".json .jsonl .ijson .ndjson .ftm")
	listExtensions = append(strings.Fields(".csv .tsv .tab .xlsx .xlsm .xls .ods .xml .gz"), jsonExtensions...)
)

// addFolder passes over what is plainly no list, such as a publisher's README.
func (s *finder) addFolder(folder fs.FS, path, name string) {
	entries, err := fs.ReadDir(folder, ".")
	var files []File
	before := len(s.Lists) + len(s.Problems)
	for _, entry := range entries {
		file := entry.Name()
		switch {
		case strings.HasPrefix(file, ".") || strings.HasPrefix(file, "~$") || file == "__MACOSX":
		case entry.IsDir():
			if inner, err := fs.Sub(folder, file); err == nil {
				s.addFolder(inner, filepath.Join(path, file), file)
			}
		case isZIP(file):
			s.Unopened = append(s.Unopened, filepath.Join(path, file))
		case slices.Contains(listExtensions, strings.ToLower(filepath.Ext(file))):
			files = append(files, File{filepath.Join(path, file), func() (io.ReadCloser, error) { return folder.Open(file) }})
		}
	}
	s.group(files, name, false)
	if err == nil && before == len(s.Lists)+len(s.Problems) {
		err = fmt.Errorf("it has no file that ends in %s", strings.Join(listExtensions, " "))
	}
	if err != nil {
		s.Problems = append(s.Problems, named(path, err))
	}
}

// group makes lists of the files of one folder, or of one command.
func (s *finder) group(files []File, folder string, loose bool) {
	var parts []part
	tables := 0
	for _, file := range files {
		format, err := s.reader.recognise(file)
		if err != nil {
			s.Problems = append(s.Problems, named(file.Name, err))
			continue
		}
		if parts = append(parts, part{file, format}); format == entityTable {
			tables++
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return a.format.order - b.format.order })
	var found []List
	place := map[string]int{}
	for _, p := range parts {
		key := p.Name
		if p.format.family != "" && (p.format.family != entityTable.family || tables == 1) {
			key = p.format.family
		}
		if _, known := place[key]; !known {
			place[key], found = len(found), append(found, List{Name: stem(p.Name), options: s.reader.Options})
		}
		found[place[key]].parts = append(found[place[key]].parts, p)
	}
	if len(found) == 1 && !loose && len(found[0].parts) > 1 {
		found[0].Name = folder
	}
	s.Lists = append(s.Lists, found...)
}

// finish joins the lists under a name, or else refuses those that would replace each other.
func (s *finder) finish(name string) *Found {
	if name != "" && len(s.Lists) > 0 {
		whole := List{Name: name, options: s.reader.Options}
		for _, list := range s.Lists {
			whole.parts = append(whole.parts, list.parts...)
		}
		slices.SortStableFunc(whole.parts, func(a, b part) int { return a.format.order - b.format.order })
		if s.Lists = []List{whole}; len(s.Problems) > 0 { // part of a list must not replace all of it
			s.Lists = nil
		}
	}
	taken := map[string]string{}
	s.Lists = slices.DeleteFunc(s.Lists, func(list List) bool {
		first, clash := taken[strings.ToLower(list.Name)]
		if clash {
			s.Problems = append(s.Problems, graph.Invalidf("%s would replace %s as the list %q; import it under a name of its own", list.parts[0].Name, first, list.Name))
		} else {
			taken[strings.ToLower(list.Name)] = list.parts[0].Name
		}
		return clash
	})
	return &s.Found
}
