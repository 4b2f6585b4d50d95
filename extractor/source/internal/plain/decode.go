// Package plain turns bytes into clean text: UTF-8 in NFC, with paragraphs
// unwrapped and parted by a blank line.
package plain

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Encoding returns the encoding of this name on the web or in IANA's list, or nil.
func Encoding(name string) encoding.Encoding {
	if strings.EqualFold(name, "utf-32") {
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	}
	if named, err := htmlindex.Get(name); err == nil {
		return named
	}
	named, _ := ianaindex.IANA.Encoding(name)
	return named
}

var codePages = map[int]string{
	437: "ibm437", 850: "ibm850", 866: "ibm866", 874: "windows-874", 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5",
	10000: "macintosh", 20866: "koi8-r", 21866: "koi8-u", 51932: "euc-jp", 51949: "euc-kr", 54936: "gb18030",
}

// CodePage names the encoding that Windows knows by this number, or gives "".
func CodePage(number int) string {
	switch {
	case number >= 1250 && number <= 1258:
		return "windows-" + strconv.Itoa(number)
	case number >= 28591 && number <= 28605:
		return "iso-8859-" + strconv.Itoa(number-28590)
	}
	return codePages[number]
}

func isUnicode(name string) bool { return strings.HasPrefix(strings.ToLower(name), "utf") }

// Narrower drops a byte-order mark, and turns UTF-16 and UTF-32 into UTF-8. Such a
// text has zero bytes in its head; without a mark, charset must name its encoding.
func Narrower(head []byte, charset string) transform.Transformer {
	if named := Encoding(charset); named != nil && isUnicode(charset) && bytes.IndexByte(head, 0) >= 0 {
		return named.NewDecoder()
	}
	return unicode.BOMOverride(transform.Nop)
}

// Decode returns data as UTF-8. A line that is valid UTF-8 stays, since a saved page often keeps
// the label of an encoding that it no longer has. Any other is in charset, or else in Windows-1252.
func Decode(data []byte, charset string) string {
	legacy := Encoding(charset)
	if legacy == nil || isUnicode(charset) {
		legacy = charmap.Windows1252
	}
	var text strings.Builder
	text.Grow(len(data))
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			// A decoder replaces what it cannot read, and never fails.
			line, _ = legacy.NewDecoder().Bytes(line)
		}
		text.Write(line)
	}
	return strings.TrimLeft(text.String(), "\ufeff")
}

// IsBinary reports whether decoded data has more control characters than text does.
func IsBinary(head string) bool {
	controls := 0
	for _, r := range head {
		// Tabs, line ends, form feeds, an end-of-file mark and escapes do occur in text.
		if r < '\t' || r > '\r' && r < ' ' && r != 0x1a && r != 0x1b {
			controls++
		}
	}
	return 50*controls > len(head)
}
