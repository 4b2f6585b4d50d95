// Package program runs the optional outside programs. Each run gets a scratch
// folder, files that we name, and a time limit.
package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Program is a command that may be on the path.
type Program struct {
	Name, Command string
	// Limit bounds one run.
	Limit time.Duration
	// Environment is added to our own.
	Environment []string
}

// Installed reports whether the command is on the path.
func (p Program) Installed() bool {
	_, err := exec.LookPath(p.Command)
	return err == nil
}

// Scratch is a private folder. Close deletes it.
type Scratch string

// NewScratch makes a folder that holds content, in a file of this name.
func NewScratch(name string, content io.Reader) (Scratch, error) {
	folder, err := os.MkdirTemp("", "hearsay-*")
	if err != nil {
		return "", fmt.Errorf("cannot make a temporary folder: %w", errors.Unwrap(err))
	}
	s := Scratch(folder)
	if err := s.Write(name, content); err != nil {
		s.Close()
		return "", err
	}
	return s, nil
}

// Path returns the path of a file in the folder.
func (s Scratch) Path(name string) string { return filepath.Join(string(s), name) }

// Write adds a file, and the folders above it.
func (s Scratch) Write(name string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(s.Path(name)), 0o700); err != nil {
		return err
	}
	out, err := os.Create(s.Path(name))
	if err != nil {
		return err
	}
	_, err = io.Copy(out, content)
	return errors.Join(err, out.Close())
}

// Close deletes the folder.
func (s Scratch) Close() { _ = os.RemoveAll(string(s)) }

// Run runs the program in the folder, and returns what it said on standard error.
func (p Program) Run(ctx context.Context, in Scratch, arguments ...string) (said string, err error) {
	ctx, cancel := context.WithTimeout(ctx, p.Limit)
	defer cancel()
	command := exec.CommandContext(ctx, p.Command, arguments...)
	var complaints head
	command.Dir, command.Stderr, command.WaitDelay = string(in), &complaints, time.Second
	command.Env = append(append(command.Environ(), "TMPDIR="+string(in)), p.Environment...)
	killWithChildren(command)
	err = command.Run()
	said = strings.Join(strings.Fields(string(complaints)), " ")
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return said, fmt.Errorf("%s took longer than the limit of %s", p.Name, p.Limit)
	case err != nil:
		return said, fmt.Errorf("%s failed (%w): %.200s", p.Name, err, said)
	}
	return said, nil
}

// head keeps the start of what is written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), 4096-len(*h))]...)
	return len(p), nil
}
