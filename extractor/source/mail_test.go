package source

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hearsay/graph"
)

func TestOutlookMessagesGiveTheirBodyInAnyFormAndTheirAttachments(t *testing.T) {
	wide := func(text string) string { return encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), text) }
	const sent = (1328800000 + 11_644_473_600) * 1e7
	for form, body := range map[string]storage{
		"text": {"__substg1.0_1000001F": wide(wrap(article, 72))},
		"HTML": {"__substg1.0_10130102": tagged("<p>%s</p>", paragraphs...)},
		"RTF":  {"__substg1.0_10090102": "\x00\x00\x00\x00\x00\x00\x00\x00MELA\x00\x00\x00\x00" + rtfOf(article)},
	} {
		t.Run(form, func(t *testing.T) {
			body["__properties_version1.0"] = string(littleEndian([32]byte{}, []uint32{0x00390040, 0}, uint64(sent)))
			body["__substg1.0_0037001F"], body["__substg1.0_0C1A001F"] = wide("RE: "+headline), wide("Kari Dahl")
			body["__attach_version1.0_#00000000"] = storage{"__substg1.0_3707001F": wide("a.txt"), "__substg1.0_37010102": "Ruiz has left."}
			body["__attach_version1.0_#00000001"] = storage{"__substg1.0_3701000D": storage{
				"__properties_version1.0": strings.Repeat("\x00", 24), "__substg1.0_1000001E": "Berg has won.",
			}}
			documents, problems := upload(t, Options{}, "a.msg", compoundOf(body))
			expectProblems(t, problems)
			if expect(t, each(documents, textOf), "Ruiz has left.", "Berg has won.", article); !t.Failed() {
				expect(t, documents[2:], graph.Document{ID: graph.DocumentID(article), Name: "a.msg", Title: headline, Author: "Kari Dahl", Date: "2012-02-09", Text: article})
			}
		})
	}
}

func TestEveryDialectOfMailboxIsSplit(t *testing.T) {
	for name, c := range map[string]struct{ separator, from string }{
		"mboxrd":                  {"From kari@example.org Thu Feb  9 11:14:00 2012", ">From"},
		"mboxcl2":                 {"From kari@example.org Thu Feb  9 11:14:00 2012", "From"},
		"Mailman":                 {"From kari at example.org  Thu Feb  9 11:14:00 2012", "From"},
		"Gmail":                   {"From 1393512345678901234@xxx Thu Feb 09 11:14:00 +0000 2012", ">From"},
		"Thunderbird":             {"From - Thu Feb 09 11:14:00 2012", ">From"},
		"Thunderbird from 128 on": {"From ", ">From"},
	} {
		message := c.separator + "\r\n" + mailHeaders + "\r\nRuiz has left.\r\n\r\n" + c.from + " Oslo she flew home.\r\n\r\n"
		documents, problems := upload(t, Options{}, name, message+message)
		const want = "Ruiz has left.\n\nFrom Oslo she flew home."
		expect(t, append(each(documents, textOf), name), want, want, name)
		expectProblems(t, problems)
	}
}
