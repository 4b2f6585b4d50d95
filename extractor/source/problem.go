package source

import (
	"regexp"
	"strings"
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

// advice matches the last clause of a cause, if it names a flag.
var advice = regexp.MustCompile(`; (?:[^;"]* )?--([a-z-]+)[^;"]*$`)

// Option returns the flag that would help, without its dashes, or "".
func (p *Problem) Option() string {
	if m := advice.FindStringSubmatch(p.Cause); m != nil {
		return m[1]
	}
	return ""
}

// Plain returns the cause without its advice about a flag, for those who have no command line.
func (p *Problem) Plain() string { return strings.TrimSuffix(p.Cause, advice.FindString(p.Cause)) }
