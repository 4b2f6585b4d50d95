package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// Problem says what could not be read, where, and why.
type Problem struct {
	// File is the name as the user gave it, followed by any archive member or
	// attachment: "mail.zip/inbox.mbox".
	File string `json:"file"`
	// Place is a line, row, page or message, and empty for the whole file.
	Place string `json:"place,omitempty"`
	Cause string `json:"cause"`
	// Warning means that no document was lost: one was kept without its date, say.
	Warning bool `json:"warning,omitempty"`
}

func (p *Problem) Error() string {
	if p.Place == "" {
		return p.File + ": " + p.Cause
	}
	return p.File + ": " + p.Place + ": " + p.Cause
}

// cause words an error for a message that already names the file.
func cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return "the data is cut short"
	}
	return err.Error()
}

// broken words a parser's error. It passes on nil, and a limit that was met.
func broken(kind string, err error) error {
	if err == nil {
		return nil
	}
	if limit, ok := errors.AsType[limitError](err); ok {
		return limit
	}
	return fmt.Errorf("broken %s: %s", kind, cause(err))
}
