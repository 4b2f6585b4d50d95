package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// isJSONLines tells one object a line from JSON that is spread over lines.
func isJSONLines(start, extension string) bool {
	first, rest, more := strings.Cut(strings.ReplaceAll(start, "\r", "\n"), "\n")
	second, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	isObject := func(line string) bool { return strings.HasPrefix(line, "{") && json.Valid([]byte(line)) }
	switch extension {
	case ".jsonl", ".ndjson":
		return isObject(second) && first != "[" || strings.TrimSpace(first) != "{" && !strings.HasPrefix(first, "[")
	case ".json":
		return more && isObject(first)
	}
	return isObject(first) || strings.HasPrefix(first, `{"`) && (!more || isObject(second))
}

func (f *file) readJSONLines(text io.Reader) error {
	lines := newLineReader(text)
	t := f.newTable()
	t.verbatim = true
	defer t.flush()
	for !f.stopped() {
		line, err := lines.next()
		place := atLine(lines.number)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			if t.fail(place, err); !errors.Is(err, errArticleTooLarge) {
				break
			}
		}
		// Files that were joined end to end have a byte-order mark inside.
		if line = bytes.Trim(line, " \t,\x1a\x1e\ufeff"); len(line) == 0 {
			continue
		}
		decoder := json.NewDecoder(bytes.NewReader(line))
		for err == nil && decoder.More() {
			var value any
			if value, err = nextValue(decoder); err != nil {
				t.fail(place, jsonError(err))
			} else {
				t.addJSON(place, value)
			}
		}
		if err == nil && decoder.InputOffset() == 0 {
			t.fail(place, errors.New("invalid JSON: not an object"))
		}
	}
	return nil
}
