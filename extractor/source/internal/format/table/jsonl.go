package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// JSONLines has one article a line, whose id and text come back unchanged.
var JSONLines = file.Format{Match: isJSONLines, Read: readJSONLines, Collections: ".jsonl .ndjson"}

// isJSONLines tells one object a line from JSON that is spread over lines.
func isJSONLines(f *file.File) bool {
	first, rest, more := strings.Cut(strings.ReplaceAll(f.Opening(), "\r", "\n"), "\n")
	second, _, _ := strings.Cut(strings.TrimSpace(rest), "\n")
	isObject := func(line string) bool { return strings.HasPrefix(line, "{") && json.Valid([]byte(line)) }
	switch f.Extension() {
	case ".jsonl", ".ndjson":
		return isObject(second) && first != "[" || strings.TrimSpace(first) != "{" && !strings.HasPrefix(first, "[")
	case ".json":
		return more && isObject(first)
	}
	return isObject(first) || strings.HasPrefix(first, `{"`) && (!more || isObject(second))
}

func readJSONLines(f *file.File) error {
	lines := file.NewLines(f.Narrow())
	t := newTable(f)
	t.verbatim = true
	defer t.flush()
	for !f.Stopped() {
		line, err := lines.Next()
		place := file.Line(lines.Number)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			if t.fail(place, err); !errors.Is(err, file.ErrArticleTooLarge) {
				break
			}
		}
		// Files that were joined end to end have a byte-order mark inside.
		if line = bytes.Trim(line, " \t\x1a\x1e\ufeff"); len(line) == 0 {
			continue
		}
		if value, err := decodeValue(f, line); err != nil {
			t.fail(place, jsonError(err))
		} else {
			t.addJSON(place, value)
		}
	}
	return nil
}
