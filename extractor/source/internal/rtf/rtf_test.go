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

// The packed text is the first example of [MS-OXRTFCP].
func TestUnpack(t *testing.T) {
	const packed = "\x2d\x00\x00\x00\x2b\x00\x00\x00LZFu\xf1\xc5\xc7\xa7\x03\x00\x0a\x00rcpg125\x42\x32\x0a\xf3 hel\x09\x00 bw\x05\xb0ld}\x0a\x80\x0f\xa0"
	const want = "{\\rtf1\\ansi\\ansicpg1252\\pard hello world}\r\n"
	if got, err := Unpack([]byte(packed), 100); string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := Unpack([]byte(packed), 10); err == nil {
		t.Error("the limit was passed")
	}
}
