// Package plain turns bytes into clean text: UTF-8 in NFC, with paragraphs
// unwrapped and parted by a blank line.
package plain

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Decoder returns a transformer to UTF-8 for data that starts with head. A
// byte-order mark outranks the declared charset, and so does valid UTF-8: a
// saved page often keeps the label of an encoding that it no longer has.
func Decoder(head []byte, declared string) transform.Transformer {
	if wide := wideEncoding(head); wide != nil {
		return wide.NewDecoder()
	}
	valid, invalid := countSequences(head)
	if invalid <= valid+1 && (valid > 0 || invalid == 0) {
		return lenientUTF8{}
	}
	if named, err := htmlindex.Get(declared); err == nil {
		if name, _ := htmlindex.Name(named); name[:3] != "utf" {
			return named.NewDecoder()
		}
	}
	if isMacRoman(head) {
		return charmap.Macintosh.NewDecoder()
	}
	return charmap.Windows1252.NewDecoder()
}

// Decode returns data as UTF-8, without a byte-order mark.
func Decode(data []byte, declared string) string {
	// These decoders replace what they cannot read, and never fail.
	decoded, _, _ := transform.Bytes(Decoder(data, declared), data)
	return string(bytes.TrimLeft(decoded, "\ufeff"))
}

func wideEncoding(head []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), bytes.HasPrefix(head, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	// Without a mark, UTF-16 shows as a zero beside nearly every Latin letter.
	var little, big int
	pairs := min(len(head), 4096) / 2
	for i := range pairs {
		switch first, second := head[2*i], head[2*i+1]; {
		case first != 0 && second == 0:
			little++
		case first == 0 && second != 0:
			big++
		}
	}
	switch {
	case 3*little > 2*pairs:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case 3*big > 2*pairs:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// countSequences counts the multi-byte UTF-8 characters and the stray bytes.
func countSequences(data []byte) (valid, invalid int) {
	for utf8.FullRune(data) {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			valid++
		} else if r == utf8.RuneError {
			invalid++
		}
		data = data[size:]
	}
	return valid, invalid
}

// isMacRoman recognises what Excel for Mac long wrote. Read as Windows-1252,
// its apostrophes and accents would be Õ, Ž and the like after a small letter.
func isMacRoman(data []byte) bool {
	var mac, windows int
	for i := 1; i < len(data); i++ {
		if data[i-1] < 'a' || data[i-1] > 'z' {
			continue
		}
		switch b := data[i]; {
		case b == 0xd3, b == 0xd5, b == 0x87, b == 0x88, b == 0x8d, b == 0x8e, b == 0x8f, b == 0x9f:
			mac++
		case b == 0x92, b == 0x94, b >= 0xe0:
			windows++
		}
	}
	return mac > windows
}

// lenientUTF8 passes UTF-8 through and reads any stray byte as Windows-1252,
// which is right for a file that was pasted together from both.
type lenientUTF8 struct{ transform.NopResetter }

func (lenientUTF8) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if len(dst) >= len(src) && utf8.Valid(src) {
		return copy(dst, src), len(src), nil
	}
	for read < len(src) {
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(src[read])
		}
		if written+utf8.RuneLen(r) > len(dst) {
			return written, read, transform.ErrShortDst
		}
		written += utf8.EncodeRune(dst[written:], r)
		read += size
	}
	return written, read, nil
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
