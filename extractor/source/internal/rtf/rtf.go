// Package rtf reads the text of a Rich Text Format file.
package rtf

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hearsay/extractor/source/internal/plain"
)

// Word nests a few dozen groups at most.
const maxDepth = 1000

var characters = map[string]rune{
	"par": '\n', "line": '\n', "page": '\n', "sect": '\n', "column": '\n', "row": '\n', "cell": '\n', "nestcell": '\n', "\n": '\n', "\r": '\n',
	"tab": ' ', "~": ' ', "emspace": ' ', "enspace": ' ', "qmspace": ' ', "_": '-', "emdash": '—', "endash": '–', "bullet": '•',
	"lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”', `\`: '\\', "{": '{', "}": '}',
}

// charsetPages gives the code page of each \fcharset that has one of its own.
var charsetPages = map[int]int{
	77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
}

// destination is where a group's text goes.
type destination int

const (
	body destination = iota
	// aside is for footnotes and text boxes, which follow the body so as not to part a sentence.
	aside
	nowhere
	fontTable
	// shape holds a drawing's settings, and perhaps a text box.
	shape
)

var destinations = map[string]destination{
	"fonttbl": fontTable, "shpinst": shape, "footnote": aside, "shptxt": aside,
	"colortbl": nowhere, "stylesheet": nowhere, "info": nowhere, "pict": nowhere, "objdata": nowhere, "fldinst": nowhere,
	"listtext": nowhere, "pntext": nowhere, "nonesttables": nowhere, "shprslt": nowhere, "sp": nowhere, "xe": nowhere, "tc": nowhere,
	"header": nowhere, "headerl": nowhere, "headerr": nowhere, "headerf": nowhere,
	"footer": nowhere, "footerl": nowhere, "footerr": nowhere, "footerf": nowhere,
}

// group is the state that braces save and restore.
type group struct {
	to                      destination
	hidden, deleted, raised bool
	font                    int
	// fallback is how many characters follow \u for readers without Unicode.
	fallback int
}

type parser struct {
	rest  []byte
	group group
	outer []group
	// starred means that the next control word starts a group to be passed over, if we do not know it.
	starred               bool
	codePage, defaultFont int
	fontPages             map[int]int
	skip                  int
	// undecoded gathers bytes up to the next control word, since a character may take two.
	undecoded []byte
	surrogate rune
	raised    []byte
	texts     [nowhere][]byte
}

// Text returns the text, one paragraph a line.
func Text(data []byte) (string, error) {
	p := parser{rest: data, group: group{to: body, fallback: 1}, fontPages: map[int]int{}}
	for len(p.rest) > 0 {
		switch b := p.take(1)[0]; b {
		case '{':
			p.decode()
			if p.outer = append(p.outer, p.group); len(p.outer) > maxDepth {
				return "", errors.New("its groups are nested too deep")
			}
		case '}':
			p.decode()
			last := len(p.outer) - 1
			if last <= 0 {
				p.lower()
				return string(bytes.TrimRight(bytes.Join(p.texts[:], []byte("\n\n")), "\n")), nil
			}
			p.change(p.outer[last])
			p.outer, p.skip = p.outer[:last], 0
		case '\\':
			p.control()
		case '\r', '\n':
		default:
			p.writeByte(b)
		}
	}
	return "", errors.New("the data is cut short")
}

func (p *parser) take(n int) []byte {
	n = min(max(n, 0), len(p.rest))
	taken := p.rest[:n]
	p.rest = p.rest[n:]
	return taken
}

func (p *parser) takeWhile(wanted func(byte) bool) string {
	n := 0
	for n < len(p.rest) && wanted(p.rest[n]) {
		n++
	}
	return string(p.take(n))
}

func (p *parser) takePrefix(prefix string) string {
	if !bytes.HasPrefix(p.rest, []byte(prefix)) {
		return ""
	}
	return string(p.take(len(prefix)))
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return b >= '0' && b <= '9' }

func (p *parser) control() {
	word, digits := p.takeWhile(isLetter), ""
	if word == "" {
		word = string(p.take(1))
	} else {
		digits = p.takePrefix("-") + p.takeWhile(isDigit)
		p.takePrefix(" ")
	}
	if word == "'" {
		if b, err := hex.DecodeString(string(p.take(2))); err == nil && len(b) == 1 {
			p.writeByte(b[0])
		}
		return
	}
	p.decode()
	value, _ := strconv.Atoi(digits)
	g, starred := p.group, p.starred
	p.starred = word == "*"
	if to, known := destinations[word]; known || starred {
		if g.to == nowhere || !known {
			to = nowhere
		}
		g.to = to
	}
	switch on := digits != "0"; word {
	case "u":
		p.writeUnit(rune(value & 0xffff))
		p.skip = g.fallback
	case "uc":
		g.fallback = value
	case "bin":
		p.take(value)
	case "ansicpg":
		p.codePage = value
	case "mac":
		p.codePage = 10000
	case "deff":
		p.defaultFont, g.font = value, value
	case "f":
		g.font = value
	case "fcharset":
		p.fontPages[g.font] = charsetPages[value]
	case "cpg":
		p.fontPages[g.font] = value
	case "v":
		g.hidden = on
	case "deleted":
		g.deleted = on
	case "super", "up":
		g.raised = on
	case "nosupersub", "sub":
		g.raised = false
	case "plain":
		g.hidden, g.deleted, g.raised, g.font = false, false, false, p.defaultFont
	default:
		if r, ok := characters[word]; ok && p.skip > 0 {
			p.skip--
		} else if ok {
			p.write(string(r))
		}
	}
	p.change(g)
}

// change moves to another state, and ends any superscript or aside that stops with it.
func (p *parser) change(to group) {
	if !to.raised || to.to != p.group.to {
		p.lower()
	}
	if p.group.to == aside && to.to != aside && to.to != nowhere {
		p.texts[aside] = append(p.texts[aside], "\n\n"...)
	}
	p.group = to
}

func (p *parser) lower() {
	if len(p.raised) > 0 {
		text := &p.texts[p.group.to]
		*text, p.raised = append(*text, plain.Raised(*text, string(p.raised))...), nil
	}
}

func (p *parser) writeByte(b byte) {
	if p.skip > 0 {
		p.skip--
	} else if p.group.to < nowhere {
		p.undecoded = append(p.undecoded, b)
	}
}

// decode writes the bytes so far, in the code page of their font.
func (p *parser) decode() {
	data := p.undecoded
	if bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf }) {
		number := cmp.Or(p.fontPages[p.group.font], p.codePage)
		if encoding := plain.Encoding(plain.CodePage(number)); encoding != nil {
			data, _ = encoding.NewDecoder().Bytes(data)
		} else if !utf8.Valid(data) {
			data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
		}
	}
	p.write(string(data))
	p.undecoded = p.undecoded[:0]
}

// writeUnit takes a unit of UTF-16.
func (p *parser) writeUnit(unit rune) {
	switch {
	case !utf16.IsSurrogate(unit):
		p.write(string(unit))
	case p.surrogate == 0:
		p.surrogate = unit
	default:
		p.write(string(utf16.DecodeRune(p.surrogate, unit)))
		p.surrogate = 0
	}
}

func (p *parser) write(text string) {
	switch g := p.group; {
	case g.to >= nowhere || g.hidden || g.deleted:
	case g.raised:
		p.raised = append(p.raised, text...)
	default:
		p.texts[g.to] = append(p.texts[g.to], text...)
	}
}
