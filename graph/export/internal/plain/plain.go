// Package plain keeps users' text as text, whatever characters it holds.
package plain

import (
	"net/url"
	"strings"
	"unicode"
)

const controlPictures = 0x2400

// Printable keeps tabs and line breaks, and turns each other control character
// into its picture: a bell becomes ␇. XML can hold the result.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n', r == '\r':
		case r < ' ':
			return controlPictures + r
		case r == 0x7f:
			return '␡'
		case unicode.IsControl(r), r == 0xfffe, r == 0xffff:
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Line is printable text on one line. It drops the marks that override the
// direction of writing, with which a name could reverse the words after it.
func Line(text string) string {
	text = strings.Map(func(r rune) rune {
		if r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069 {
			return -1
		}
		return r
	}, text)
	return Printable(strings.Join(strings.Fields(text), " "))
}

func rightToLeft(r rune) bool {
	return r >= 0x590 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// RightToLeft reports whether a text has letters, and all of them run from the right.
func RightToLeft(text string) bool {
	return strings.ContainsFunc(text, rightToLeft) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !rightToLeft(r) })
}

// Inline is a Line for use within an English sentence: the numbers and
// punctuation that follow a right-to-left name stay after it.
func Inline(text string) string {
	if text = Line(text); strings.ContainsFunc(text, rightToLeft) && !strings.HasSuffix(text, "\u200e") {
		return text + "\u200e"
	}
	return text
}

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\n", "&#10;", "\r", "&#13;", "\t", "&#9;")

// Markup is printable text for the content of an XML or HTML element, or for an attribute in double quotes.
func Markup(text string) string { return markup.Replace(Printable(text)) }

// Formula reports whether a spreadsheet might run a cell that is typed as this text.
func Formula(text string) bool {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	return rest != "" && (strings.ContainsAny(rest[:1], "=+-@") || strings.ContainsAny(text[:1], "\t\r\n"))
}

// WebAddress reports whether a text is safe to make a link of: it runs no script, opens no file, and ends no markup.
func WebAddress(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != "" &&
		!strings.ContainsAny(text, " <>\"`\\|") && Inline(text) == text
}

// Clip cuts a text to so many code points, the last an ellipsis.
func Clip(text string, most int) string {
	if len(text) > most {
		if runes := []rune(text); len(runes) > most {
			return string(runes[:most-1]) + "…"
		}
	}
	return text
}
