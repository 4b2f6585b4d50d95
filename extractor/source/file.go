package source

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"

	"hearsay/graph"
)

type output struct {
	ctx   context.Context
	yield func(Item) bool
	done  bool
}

func (o *output) stopped() bool { return o.done || o.ctx.Err() != nil }

func (o *output) send(item Item) {
	o.done = o.stopped() || !o.yield(item)
}

type file struct {
	*output
	path, name string
}

func (r *Reader) newFile(out *output, path, name string) *file {
	return &file{output: out, path: path, name: name}
}

func (f *file) fail(place string, err error) {
	f.send(Item{Path: f.path, Problem: &Problem{File: f.name, Place: place, Cause: cause(err)}})
}

func (f *file) read(content io.Reader) {
	in := bufio.NewReader(content)
	base := path.Base(filepath.ToSlash(f.name))
	if first, _ := in.Peek(1); string(first) == "{" {
		for n := 1; !f.stopped(); n++ {
			line, err := in.ReadBytes('\n')
			var d graph.Document
			if len(bytes.TrimSpace(line)) > 0 {
				if err := json.Unmarshal(line, &d); err != nil {
					f.fail(fmt.Sprint("line ", n), err)
				} else {
					if d.Name = d.ID; d.ID == "" {
						d.ID, d.Name = graph.DocumentID(d.Text), base
					}
					f.send(Item{Path: f.path, Document: d})
				}
			}
			if err != nil {
				return
			}
		}
		return
	}
	data, err := io.ReadAll(in)
	text := strings.TrimSpace(string(data))
	switch {
	case err != nil:
		f.fail("", err)
	case text == "":
		f.fail("", errors.New("the file is empty"))
	case strings.Contains(text, "\x00"):
		f.fail("", errors.New("binary data, not text"))
	default:
		f.send(Item{Path: f.path, Document: graph.Document{ID: graph.DocumentID(text), Name: base, Text: text}})
	}
}
