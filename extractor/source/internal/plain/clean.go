package plain

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

const softHyphen = "\u00ad"

var (
	entity     = regexp.MustCompile(`&(?:#[0-9]{2,7}|#[xX][0-9a-fA-F]{2,6}|[A-Za-z][A-Za-z0-9]{1,9});`)
	colourCode = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)
	// garbled matches UTF-8 that was once read as Windows-1252: "Ã©" for "é".
	garbled = regexp.MustCompile(`(?:â€|[ÂÃÄÅ])[\x{80}-\x{bf}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`)

	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
		"\u2028", "\n", "\u2029", "\n\n")
	ligatures = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")
)

// Lines splits text at any kind of line ending.
func Lines(text string) []string {
	return strings.Split(lineEnds.Replace(text), "\n")
}

// Line cleans text that has no paragraphs, such as a title.
func Line(text string) string {
	return strings.ReplaceAll(tidy(text), softHyphen, "")
}

// tidy cleans one line. It keeps a last soft hyphen, which tells how to join the next.
func tidy(line string) string {
	if strings.Contains(line, "&") {
		line = entity.ReplaceAllStringFunc(line, unescape)
	}
	if strings.Contains(line, "â€") || strings.ContainsAny(line, "ÂÃ") {
		line = garbled.ReplaceAllStringFunc(line, ungarble)
	}
	if strings.Contains(line, "\x1b") {
		line = colourCode.ReplaceAllString(line, "")
	}
	if strings.Contains(line, "\xef\xac") {
		line = ligatures.Replace(line)
	}
	// These bytes start the raised digits.
	if strings.Contains(line, "\xc2") || strings.Contains(line, "\xe2\x81") {
		line = typedMark.ReplaceAllString(line, "$1")
	}
	broken := strings.HasSuffix(strings.TrimSpace(line), softHyphen)
	line = norm.NFC.String(strings.Join(strings.Fields(strings.Map(visible, line)), " "))
	if broken && line != "" {
		line += softHyphen
	}
	return line
}

// unescape leaves alone what merely starts like an entity, as "&notice;" does.
func unescape(reference string) string {
	if text := html.UnescapeString(reference); utf8.RuneCountInString(text) == 1 {
		return text
	}
	return reference
}

func ungarble(text string) string {
	var raw []byte
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = byte(r & 0xff)
		}
		raw = append(raw, b)
	}
	if !utf8.Valid(raw) {
		return text
	}
	return string(raw)
}

func visible(r rune) rune {
	switch {
	case r >= ' ' && r < 0x7f:
		return r
	case r >= 0x80 && r < 0xa0:
		// Windows-1252 punctuation in text that was labelled Latin-1.
		if r = charmap.Windows1252.DecodeByte(byte(r)); r != utf8.RuneError {
			return r
		}
		return -1
	case unicode.IsSpace(r):
		return ' '
	case r == '\u2010', r == '\u2011':
		return '-'
	case r == '\u200d': // Joins emoji.
		return r
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co), r == '\ufffc':
		return -1
	}
	return r
}

// IsNull recognises the ways that tables spell a missing value.
func IsNull(value string) bool {
	return len(value) < 10 && slices.Contains([]string{"", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "unknown"},
		strings.ToLower(strings.TrimSpace(value)))
}
