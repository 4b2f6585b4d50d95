// Package archive reads the files inside ZIP, gzip and tar archives.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// The archives.
var (
	ZIP  = file.Format{Match: file.IsZip, Read: readZip, Collections: ".zip"}
	Gzip = file.Format{Match: func(f *file.File) bool { return f.HasMagic("\x1f\x8b") }, Read: readGzip, Collections: ".gz .tgz"}
	Tar  = file.Format{Match: isTar, Read: readTar, Collections: ".tar"}
)

func readZip(f *file.File) error {
	return ReadMembers(f, func(string) bool { return true })
}

// ReadMembers reads the wanted members of a ZIP archive, in order of name.
func ReadMembers(f *file.File, wanted func(name string) bool) error {
	archive, err := f.Zip()
	if err != nil {
		return err
	}
	slices.SortStableFunc(archive.Members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	for _, member := range archive.Members {
		if f.Stopped() {
			break
		}
		if !member.Mode().IsRegular() || !wanted(member.Name) || file.IsClutterPath(member.Name, archive.Has) {
			continue
		}
		inner := f.Member(member.Name)
		if err := archive.ReadMember(member, func(content io.Reader) error { inner.Read(content); return nil }); err != nil {
			inner.Fail("", err)
		}
	}
	return nil
}

func readGzip(f *file.File) error {
	unpacked, err := gzip.NewReader(f.Stream)
	if err != nil {
		return file.Broken("gzip archive", err)
	}
	inner := f.Unwrapped()
	if extension := path.Ext(f.Base); strings.EqualFold(extension, ".gz") {
		inner.Base = f.Base[:len(f.Base)-len(extension)]
	}
	inner.Read(f.Budget.Unpack("gzip archive", unpacked))
	return nil
}

func isTar(f *file.File) bool {
	return len(f.Head) > 262 && string(f.Head[257:262]) == "ustar" && bytes.IndexByte(f.Head[:257], 0) >= 0
}

func readTar(f *file.File) error {
	archive := tar.NewReader(f.Stream)
	for !f.Stopped() {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return file.Broken("tar archive", err)
		case header.Typeflag == tar.TypeReg && !file.IsClutterPath(header.Name, func(string) bool { return false }):
			f.Member(strings.TrimPrefix(header.Name, "./")).Read(f.Budget.Unpack("tar archive", archive))
		}
	}
	return nil
}
