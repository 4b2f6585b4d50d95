package source

import (
	"errors"

	"hearsay/extractor/source/internal/plain"
)

// Encoding is a character encoding's name on the web or in IANA's list. It is a flag value.
type Encoding string

// Set implements flag.Value.
func (e *Encoding) Set(value string) error {
	if plain.Encoding(value) == nil {
		return errors.New("use a name such as windows-1251, iso-8859-2, macintosh, shift_jis or utf-16le")
	}
	*e = Encoding(value)
	return nil
}

func (e *Encoding) String() string { return string(*e) }

// Type names the value in a command's help.
func (*Encoding) Type() string { return "name" }
