package source

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestTextThatIsNotUnicodeIsReadAsWindows1252WithAWarning(t *testing.T) {
	for name, content := range map[string]string{"a.txt": article, "a.csv": csvOf(';', []string{"id", "text"}, []string{"1", article})} {
		documents, problems := upload(t, Options{}, name, encode(charmap.Windows1252, content))
		expect(t, each(documents, textOf), article)
		expectProblems(t, problems, name+": not Unicode, so it was read as Windows-1252")
	}
}

func TestARareEncodingIsNeverMisreadSilentlyAndCanBeNamed(t *testing.T) {
	for name, e := range map[Encoding]encoding.Encoding{
		"macintosh": charmap.Macintosh,
		"utf-16be":  unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"utf-32":    utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		if _, problems := upload(t, Options{}, "a.txt", encode(e, article)); len(problems) != 1 {
			t.Errorf("%s, unnamed, gave the problems %q", name, problems)
		}
		documents, problems := upload(t, Options{Encoding: name}, "a.txt", encode(e, article))
		expect(t, each(documents, textOf), article)
		expectProblems(t, problems)
	}
}
