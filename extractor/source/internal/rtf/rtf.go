// Package rtf reads the text of a Rich Text Format file.
package rtf

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// Word nests a few dozen groups at most.
const maxDepth = 1000

var characters = map[string]rune{
	"par": '\n', "line": '\n', "page": '\n', "sect": '\n', "row": '\n', "cell": '\n', "\n": '\n', "\r": '\n',
	"tab": ' ', "~": ' ', "emspace": ' ', "enspace": ' ', "_": '-', "emdash": '—', "endash": '–', "bullet": '•',
	"lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”', `\`: '\\', "{": '{', "}": '}',
}

var codePages = map[int]*charmap.Charmap{
	1250: charmap.Windows1250, 1251: charmap.Windows1251, 1252: charmap.Windows1252, 1253: charmap.Windows1253,
	1254: charmap.Windows1254, 1257: charmap.Windows1257, 10000: charmap.Macintosh,
}

// group is the state that braces save and restore.
type group struct {
	ignored, hidden bool
	// fallback is how many characters follow \u for readers without Unicode.
	fallback int
}

type parser struct {
	rest     []byte
	group    group
	outer    []group
	codePage *charmap.Charmap
	skip     int
	text     []uint16
}

// Text returns the body's text, one paragraph a line.
func Text(data []byte) (string, error) {
	p := parser{rest: data, group: group{fallback: 1}, codePage: charmap.Windows1252}
	for len(p.rest) > 0 {
		switch b := p.take(1)[0]; b {
		case '{':
			if p.outer = append(p.outer, p.group); len(p.outer) > maxDepth {
				return "", errors.New("its groups are nested too deep")
			}
		case '}':
			last := len(p.outer) - 1
			if last <= 0 {
				return string(utf16.Decode(p.text)), nil
			}
			p.group, p.outer, p.skip = p.outer[last], p.outer[:last], 0
		case '\\':
			p.control()
		case '\r', '\n':
		default:
			p.write(p.codePage.DecodeByte(b))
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

func (p *parser) takeWhile(low, high byte) string {
	n := 0
	for n < len(p.rest) && p.rest[n] >= low && p.rest[n] <= high {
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

func (p *parser) write(r rune) {
	if p.skip > 0 {
		p.skip--
	} else if !p.group.ignored && !p.group.hidden {
		p.text = append(p.text, uint16(r&0xffff))
	}
}

func (p *parser) control() {
	word, digits := p.takeWhile('a', 'z'), ""
	if word == "" {
		word = string(p.take(1))
	} else {
		digits = p.takePrefix("-") + p.takeWhile('0', '9')
		p.takePrefix(" ")
	}
	value, _ := strconv.Atoi(digits)
	switch word {
	case "'":
		if b, err := hex.DecodeString(string(p.take(2))); err == nil && len(b) == 1 {
			p.write(p.codePage.DecodeByte(b[0]))
		}
	case "u":
		p.skip = 0
		p.write(rune(value & 0xffff))
		p.skip = p.group.fallback
	case "uc":
		p.group.fallback = value
	case "bin":
		p.take(value)
	case "ansicpg":
		if page := codePages[value]; page != nil {
			p.codePage = page
		}
	case "v", "deleted":
		p.group.hidden = digits != "0"
	case "plain":
		p.group.hidden = false
	case "*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "footnote", "fldinst", "listtext", "pntext":
		p.group.ignored = true
	default:
		if r, ok := characters[word]; ok {
			p.write(r)
		} else if len(word) <= len("headerf") && (strings.HasPrefix(word, "header") || strings.HasPrefix(word, "footer")) &&
			!strings.HasSuffix(word, "y") { // \headery and \footery are margins.
			p.group.ignored = true
		}
	}
}
