package source

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
)

var wordBody = regexp.MustCompile(`^word/document\d?\.xml$`)

// readZip reads an archive, or the Office file that it turns out to be.
func (f *file) readZip(content *io.SectionReader) error {
	archive, err := zip.NewReader(content, content.Size())
	if err != nil {
		return errors.New("broken ZIP archive or Office file: it is damaged or cut short")
	}
	names := map[string]bool{}
	for _, member := range archive.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/")
		names[member.Name] = true
		if wordBody.MatchString(member.Name) {
			return f.readDOCX(member)
		}
	}
	switch {
	case names["xl/workbook.xml"]:
		return f.readXLSX(content, archive)
	case names["[Content_Types].xml"], names["mimetype"], names["Index/Document.iwa"]:
		return errors.New("this kind of office file or e-book is not read; save it as .docx, .xlsx or .pdf")
	}
	slices.SortStableFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for _, member := range archive.File {
		if f.stopped() {
			break
		}
		if !member.Mode().IsRegular() || isClutterPath(member.Name, func(name string) bool { return names[name] }) {
			continue
		}
		inner := f.member(member.Name)
		if content, err := f.open(member); err != nil {
			inner.fail("", err)
		} else {
			inner.read(f.unpack("ZIP archive", content))
			_ = content.Close()
		}
	}
	return nil
}

// open refuses a member by its stated size, which archive/zip holds it to.
func (f *file) open(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	switch {
	case member.Flags&encrypted != 0:
		return nil, errors.New("locked with a password; unpack the archive first")
	case member.UncompressedSize64 > uint64(max(f.budget.left(), 0)):
		return nil, errUnpacksTooLarge
	}
	content, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("packed by a method that is not read; unpack the archive first")
	}
	return content, broken("ZIP archive", err)
}

// unpack charges a stream to the budget, and words its errors.
func (f *file) unpack(kind string, content io.Reader) io.Reader {
	content = f.budget.unpacking(content)
	return readFunc(func(p []byte) (int, error) {
		n, err := content.Read(p)
		if errors.Is(err, io.EOF) {
			return n, io.EOF
		}
		return n, broken(kind, err)
	})
}

func isClutterPath(name string, exists func(string) bool) bool {
	for name = strings.TrimLeft(path.Clean("/"+name), "/"); name != "." && name != ""; name = path.Dir(name) {
		if isClutter(path.Base(name)) || isPageAssets(name, exists) {
			return true
		}
	}
	return false
}

func (f *file) readGzip(content io.Reader) error {
	unpacked, err := gzip.NewReader(content)
	if err != nil {
		return broken("gzip archive", err)
	}
	inner := *f
	inner.depth++
	inner.hint = ""
	if extension := path.Ext(f.base); strings.EqualFold(extension, ".gz") {
		inner.base = f.base[:len(f.base)-len(extension)]
	}
	inner.read(f.unpack("gzip archive", unpacked))
	return nil
}

func (f *file) readTar(content io.Reader) error {
	archive := tar.NewReader(content)
	for !f.stopped() {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return broken("tar archive", err)
		case header.Typeflag == tar.TypeReg && !isClutterPath(header.Name, func(string) bool { return false }):
			f.member(strings.TrimPrefix(header.Name, "./")).read(f.unpack("tar archive", archive))
		}
	}
	return nil
}
