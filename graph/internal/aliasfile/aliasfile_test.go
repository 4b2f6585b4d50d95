package aliasfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"hearsay/graph"
)

func utf16(text string) (encoded string) {
	for _, r := range "\ufeff" + text {
		encoded += string([]byte{byte(r & 0xff), byte(r >> 8 & 0xff)})
	}
	return encoded
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean, want = "name,alias,type\nJosé Peña,\"Peña, J.\",Person\nJosé Peña,Pepe,Person\n", "[{[José Peña Peña, J. Pepe] Person}]"
	for name, file := range map[string]string{
		"clean":         clean,
		"Excel":         "\ufeffsep=;\r\nName;Alias;Type\r\nJosé Peña;Peña, J.;person\r\nJosé Peña;Pepe;person\r\n;;\r\n",
		"UTF-16":        utf16("name\talias\ttype\nJosé Peña\tPeña, J.|Pepe\tPerson"),
		"Windows-1252":  strings.NewReplacer("é", "\xe9", "ñ", "\xf1").Replace(clean),
		"old Mac":       strings.ReplaceAll(clean, "\n", "\r"),
		"loose accents": strings.ReplaceAll(clean, "é ", "e\u0301\u00a0"),
		"a title":       "Our list, May\n\nNote,Type,Alias 1,Alias 2,Alias 3,NAME\nchecked,Person,\"Peña, J.\",Pepe,N/A,José Peña\n",
		"no header":     "José Peña, \"Peña, J.\", Pepe, Person\n# a comment, too\n",
	} {
		if rows, err := Read(strings.NewReader(file)); err != nil || fmt.Sprint(rows) != want {
			t.Errorf("%s: got %v and %v", name, rows, err)
		}
	}
}

func TestABadFileSaysWhy(t *testing.T) {
	for file, want := range map[string]string{
		"":                              "no row with a name and an alias",
		"aliases,type\nB,Person":        `needs a "name" column`,
		"name,alias\n":                  "no row with a name and an alias",
		"PK\x03\x04\x00\x00":            "not text",
		"name,alias,type\nA,B,Ship":     `line 2 of the alias file: type "Ship"`,
		"name,alias\nA,B\n,C":           "line 3 of the alias file has an alias and no name",
		"name,alias\nA,\"B\nC,D\nE,F\n": "line 2 of the alias file opens a quotation mark",
	} {
		if _, err := Read(strings.NewReader(file)); !errors.Is(err, graph.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("name,alias,type\nA,B;C,Person")
	f.Add("sep=|\nA|\"B\"")
	f.Fuzz(func(t *testing.T, file string) {
		rows, err := Read(strings.NewReader(file))
		if (err == nil) == (len(rows) == 0) || err != nil && !errors.Is(err, graph.ErrInvalid) {
			t.Fatalf("got %v and %v", rows, err)
		}
	})
}
