package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// writeFile replaces a file only once all of its new content is on the disk.
func writeFile(name string, write func(io.Writer) error) error {
	path, mode := name, fs.FileMode(0o666)
	if info, err := os.Stat(name); err == nil {
		// A device or a pipe, such as /dev/stdout, cannot be replaced.
		if !info.Mode().IsRegular() {
			return naming(name, fill(name, 0, mode, write))
		}
		if path, err = filepath.EvalSymlinks(name); err != nil {
			return err
		}
		mode = info.Mode()
	}
	draft := filepath.Join(filepath.Dir(path), ".hearsay-"+rand.Text()+".tmp")
	defer os.Remove(draft)
	if err := fill(draft, os.O_CREATE|os.O_EXCL, mode, write); err != nil {
		return naming(name, err)
	}
	return naming(name, os.Rename(draft, path))
}

func fill(path string, flags int, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, mode)
	if err != nil {
		return err
	}
	if err = write(file); err == nil && flags&os.O_CREATE != 0 {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// naming puts the user's name for the file in place of the draft's.
func naming(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, failure.Err)
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("cannot replace %s, which may be open in another program: %w", name, failure.Err)
	}
	return err
}
