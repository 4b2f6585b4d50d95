package file

import (
	"archive/zip"
	"errors"
	"io"
	"strings"
)

// Zip is a ZIP archive, or the Office file or e-book that is packed as one.
type Zip struct {
	Members []*zip.File
	byName  map[string]*zip.File
	budget  *Budget
}

// IsZip reports whether the file starts as a ZIP archive.
func IsZip(f *File) bool { return f.HasMagic("PK\x03\x04") || f.HasMagic("PK\x05\x06") }

// Zip opens the file as an archive. It may be called again.
func (f *File) Zip() (*Zip, error) {
	if f.archive != nil {
		return f.archive, nil
	}
	section, err := f.Section()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(section, section.Size())
	if err != nil {
		return nil, errors.New("broken ZIP archive or Office file: it is damaged or cut short")
	}
	f.archive = &Zip{Members: archive.File, byName: map[string]*zip.File{}, budget: f.Budget}
	for _, member := range archive.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/")
		f.archive.byName[member.Name] = member
	}
	return f.archive, nil
}

// Packs reports whether the file is a sound ZIP archive with a member of this name.
func (f *File) Packs(name string) bool {
	if !IsZip(f) {
		return false
	}
	archive, err := f.Zip()
	return err == nil && archive.Has(name)
}

// Has reports whether there is a member of this name.
func (z *Zip) Has(name string) bool { return z.byName[name] != nil }

// Read hands the member of this name to read.
func (z *Zip) Read(name string, read func(io.Reader) error) error {
	if !z.Has(name) {
		return errors.New("its part " + name + " is missing")
	}
	return z.ReadMember(z.byName[name], read)
}

// ReadMember refuses a member by its stated size, which archive/zip holds it to.
func (z *Zip) ReadMember(member *zip.File, read func(io.Reader) error) error {
	const encrypted = 1
	switch {
	case member.Flags&encrypted != 0:
		return errors.New("locked with a password; unpack the archive first")
	case member.UncompressedSize64 > uint64(max(z.budget.left(), 0)):
		return errUnpacksTooLarge
	}
	content, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return errors.New("packed by a method that is not read; unpack the archive first")
	} else if err != nil {
		return Broken("ZIP archive", err)
	}
	defer func() { _ = content.Close() }()
	return read(z.budget.Unpack("ZIP archive", content))
}

// Charge counts every member as unpacked, for a library that unpacks them itself.
func (z *Zip) Charge() error {
	for _, member := range z.Members {
		if z.budget.unpacked += int64(min(member.UncompressedSize64, maxUnpacked+1)); z.budget.left() < 0 {
			return errUnpacksTooLarge
		}
	}
	return nil
}
