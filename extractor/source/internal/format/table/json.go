package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/file"
)

// JSON is an article, a list of them, or an object that wraps such a list.
var JSON = file.Format{Match: isJSON, Read: readJSON, Collections: ".json"}

func isJSON(f *file.File) bool { return jsonStart.MatchString(f.Opening()) || f.Named(".json") }

var jsonStart = regexp.MustCompile(`^(?:\[\s*)?\{\s*"`)

// decodeValue looks at a value's size before it builds it, and keeps numbers as written.
func decodeValue(f *file.File, raw []byte) (value any, err error) {
	if file.TooMany(raw, ',') {
		return nil, file.ErrTooManyPieces
	}
	decoder := json.NewDecoder(strings.NewReader(f.Decode(raw)))
	decoder.UseNumber()
	if err = decoder.Decode(&value); err == nil && decoder.More() {
		err = errors.New("invalid JSON: more follows the object; give each object a line of its own, with no comma after it")
	}
	return value, err
}

func readJSON(f *file.File) error {
	limit := &file.Capped{Content: f.Narrow(), Err: file.ErrMessageTooLarge}
	decoder := json.NewDecoder(limit)
	// A list is streamed, so it may be any size.
	isList := strings.HasPrefix(f.Opening(), "[")
	if isList {
		_, _ = decoder.Token()
	}
	t := newTable(f)
	defer t.flush()
	for n := 1; !f.Stopped(); n++ {
		limit.Left = file.MaxMessage
		place := fmt.Sprintf("item %d", n)
		var raw json.RawMessage
		var value any
		var err error
		if isList && !decoder.More() {
			if _, err = decoder.Token(); err == nil {
				isList = false
				continue
			}
		} else if err = decoder.Decode(&raw); err == nil {
			value, err = decodeValue(f, raw)
		}
		switch {
		case errors.Is(err, io.EOF) && !isList:
			return nil
		case err != nil:
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && !isList && n == 1 {
				place = fmt.Sprintf("byte %d", syntax.Offset)
			}
			t.fail(place, jsonError(err))
			return nil
		case n == 1 && !isList:
			place = ""
		}
		t.addJSON(place, value)
	}
	return nil
}

func jsonError(err error) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("invalid JSON: %w", err)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("invalid JSON: it is cut short")
	}
	return err
}

// addJSON adds a value that is an article, or the articles that it wraps.
func (t *table) addJSON(place string, value any) {
	columns := namesOf(t.file)
	object, isObject := value.(map[string]any)
	cells, isArticle := columns.cellsOf(object)
	r := row{place: place}
	for col, cell := range cells {
		r.record[col] = scalar(cell, column(col))
	}
	if t.verbatim {
		r.jsonID = cells[idColumn]
	}
	if r.record[textColumn] != "" {
		t.add(r)
		return
	}
	list := columns.wrapped(value, 3)
	for i, item := range list {
		t.addJSON(strings.TrimPrefix(fmt.Sprintf("%s, item %d", place, i+1), ", "), item)
	}
	switch {
	case list != nil:
	case isArticle:
		t.fail(place, errors.New("no text: it is empty or not a string"))
	case isObject:
		t.fail(place, columns.noTextError(slices.Sorted(maps.Keys(object))))
	default:
		t.fail(place, errors.New("not a JSON object"))
	}
}

// cellsOf reads an object's keys as columns, and those of the objects in it as "parent.key" and "key".
func (c givenNames) cellsOf(object map[string]any) (cells [columnCount]any, hasText bool) {
	names := slices.Sorted(maps.Keys(object))
	values := make([]any, len(names))
	for i, name := range names {
		values[i] = object[name]
	}
	at := c.match(names)
	nested := 0
	if at[textColumn] < 0 || c != (givenNames{}) {
		for i, parent := range slices.Clone(names) {
			child, _ := values[i].(map[string]any)
			keys := slices.Sorted(maps.Keys(child))
			if c.match(keys)[textColumn] >= 0 {
				nested++
			}
			for _, key := range keys {
				names, values = append(names, parent+"."+key, key), append(values, child[key], child[key])
			}
		}
	}
	// Several children with a text are articles keyed by id, and not the parts of one.
	if nested < 2 || at[textColumn] >= 0 {
		at = c.match(names)
	}
	for col, i := range at {
		if i >= 0 {
			cells[col] = values[i]
		}
	}
	return cells, at[textColumn] >= 0
}

// scalar reads a value as APIs give it: {"name": "Reuters"}, or a list of authors or paragraphs.
func scalar(value any, col column) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	case map[string]any:
		for _, key := range []string{"name", "rendered", "main", "text", "title", "original", "$oid", "$date"} {
			if text, ok := value[key].(string); ok {
				return text
			}
		}
	case []any:
		var parts []string
		for _, item := range value {
			if object, _ := item.(map[string]any); col == textColumn && (object["title"] != nil || object["id"] != nil || object["url"] != nil) {
				return "" // These are articles, not paragraphs.
			}
			if part := scalar(item, col); part != "" {
				parts = append(parts, part)
			}
		}
		if col == textColumn {
			return strings.Join(parts, "\n\n")
		}
		return strings.Join(parts, ", ")
	}
	return ""
}

// wrapped finds the list of articles in a value such as {"response": {"results": […]}}.
func (c givenNames) wrapped(value any, depth int) []any {
	list, _ := value.([]any)
	object, isObject := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		list = append(list, object[key])
	}
	for _, item := range list {
		if isObject && depth > 0 {
			if inner := c.wrapped(item, depth-1); inner != nil {
				return inner
			}
		}
		if child, ok := item.(map[string]any); ok {
			if _, hasText := c.cellsOf(child); hasText {
				return list
			}
		}
	}
	return nil
}
