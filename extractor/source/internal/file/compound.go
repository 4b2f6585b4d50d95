package file

import (
	"slices"

	"github.com/richardlehane/mscfb"
)

// IsCompound reports whether the file starts as a compound file, the container of Outlook's and the older Office formats.
func IsCompound(f *File) bool { return f.HasMagic("\xd0\xcf\x11\xe0") }

// Streams lists the streams and folders of a compound file. It may be called again.
func (f *File) Streams() ([]*mscfb.File, error) {
	section, err := f.Section()
	if err != nil {
		return nil, err
	}
	compound, err := mscfb.New(section)
	if err != nil {
		return nil, Broken("Office or Outlook file", err)
	}
	return compound.File, nil
}

// HasStream reports whether the file is a sound compound file with a stream of this name at its top.
func (f *File) HasStream(name string) bool {
	if !IsCompound(f) {
		return false
	}
	streams, _ := f.Streams()
	return slices.ContainsFunc(streams, func(stream *mscfb.File) bool { return len(stream.Path) == 0 && stream.Name == name })
}
