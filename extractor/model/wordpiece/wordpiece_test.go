package wordpiece_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"hearsay/extractor/model/wordpiece"
)

var vocabulary = strings.Fields(`[PAD] [UNK] [CLS] [SEP] a b ##a ##b ab nor ##vik ##v cafe ##s sep [ ] . - $ ’ s ; 中 文 ᄒ ##ᅡ ##ᆫ i σ ##σ 2 ##0`)

func tokenizer(t testing.TB) *wordpiece.Tokenizer {
	t.Helper()
	tokenizer, err := wordpiece.New([]byte(strings.Join(vocabulary, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return tokenizer
}

func TestSplit(t *testing.T) {
	tokenizer := tokenizer(t)
	for _, c := range []struct{ name, text, want string }{
		{"nothing", " \r\n\u00a0", ""},
		{"longest piece first", "NORVIK’s 200", "nor 0-3, ##vik 3-6, ’ 6-7, s 7-8, 2 9-10, ##0 10-11, ##0 11-12"},
		{"a word is unknown as a whole", "norvx a", "[UNK] 0-5, a 6-7"},
		{"ASCII symbols stand alone", "a$b-a.", "a 0-1, $ 1-2, b 2-3, - 3-4, a 4-5, . 5-6"},
		{"composed accent", "Cafés", "cafe 0-4, ##s 4-5"},
		{"combining accent", "Cafe\u0301s", "cafe 0-4, ##s 5-6"},
		{"case", "İ ΣΣ", "i 0-1, σ 2-3, ##σ 3-4"},
		{"ideographs stand alone", "a中文b", "a 0-1, 中 1-2, 文 2-3, b 3-4"},
		{"one syllable, three pieces", "한", "ᄒ 0-1, ##ᅡ 0-1, ##ᆫ 0-1"},
		{"decomposes to punctuation", "a\u037eb", "a 0-1, ; 1-2, b 2-3"},
		{"invisible characters", "\ufeffa\u00ad\x00\v\u0085\u200bb", "ab 1-8"},
		{"invalid UTF-8", "\xff\xfea", "a 2-3"},
		{"other spaces", "a\u2028b\u3000a", "a 0-1, b 2-3, a 4-5"},
		{"offsets count code points", "😀 a", "[UNK] 0-1, a 2-3"},
		{"special names are text", "[SEP]", "[ 0-1, sep 1-4, ] 4-5"},
		{"recent punctuation is a letter", "a\u2e43b", "[UNK] 0-3"},
		{"overlong word", strings.Repeat("a", 101) + " b", "[UNK] 0-101, b 102-103"},
		{"huge word", strings.Repeat("é", 100_000), "[UNK] 0-100000"},
	} {
		var got []string
		for _, piece := range tokenizer.Split(c.text) {
			got = append(got, fmt.Sprintf("%s %d-%d", vocabulary[piece.ID], piece.Start, piece.End))
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	if pieces := tokenizer.Split(strings.Repeat("a", 100)); len(pieces) != 100 {
		t.Errorf("the longest word allowed has %d pieces, want 100", len(pieces))
	}
}

func TestNew(t *testing.T) {
	saved, err := wordpiece.New([]byte("\ufeff[UNK]\r\n[CLS]\r\n[SEP]\r\na\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	if saved.Size() != 4 || saved.Unknown != 0 || saved.CLS != 1 || saved.SEP != 2 || saved.Split("A")[0].ID != 3 {
		t.Errorf("a vocabulary saved on Windows reads as %+v", saved)
	}
	if _, err := wordpiece.New([]byte("[UNK]\n[SEP]\n")); err == nil || !strings.Contains(err.Error(), "[CLS]") {
		t.Errorf("error is %v, want one that names [CLS]", err)
	}
}

func FuzzSplit(f *testing.F) {
	tokenizer := tokenizer(f)
	f.Add("Norvik’s Cafe\u0301s 한 中\xff [SEP]")
	f.Fuzz(func(t *testing.T, text string) {
		previous, length := 0, utf8.RuneCountInString(text)
		for _, piece := range tokenizer.Split(text) {
			if piece.Start < previous || piece.End <= piece.Start || piece.End > length ||
				piece.Continues != strings.HasPrefix(vocabulary[piece.ID], "##") {
				t.Fatalf("%q has the piece %+v", text, piece)
			}
			previous = piece.Start
		}
	})
}
