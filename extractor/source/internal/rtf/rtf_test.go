package rtf

import (
	"testing"
	"unicode/utf8"
)

const sample = `{\rtf1\ansi\ansicpg1250{\fonttbl{\f0 Arial;}}{\footerr 1}Wa\'b3\u281\'3fsa {\v hidden }met ` +
	`{\field{\*\fldinst HYPERLINK "x"}{\fldrslt Ruiz}}\rquote s\~aide.\par{\pict\bin2 }}}\uc0\u-10179\u-8704 \{1\}}`

func TestText(t *testing.T) {
	const want = "Wałęsa met Ruiz’s aide.\n😀{1}"
	if got, err := Text([]byte(sample)); got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := Text(data); !utf8.ValidString(text) || len(text) > 3*len(data) {
			t.Errorf("got %q", text)
		}
	})
}
