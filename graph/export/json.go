package export

import (
	"bytes"
	"encoding/json"

	"hearsay/graph/export/internal/selection"
	"hearsay/graph/export/internal/table"
)

// writeJSON puts each entity, document and link on a line of its own.
func writeJSON(out output, s *selection.Selection) error {
	if err := writeArray(out, `{"entities": [`, table.EntitiesOf(s)); err != nil {
		return err
	}
	if err := writeArray(out, ",\n"+`"documents": [`, s.Documents); err != nil {
		return err
	}
	if err := writeArray(out, ",\n"+`"links": [`, s.Links); err != nil {
		return err
	}
	_, err := out.WriteString("}\n")
	return err
}

func writeArray[T any](out output, opening string, items selection.Each[T]) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	out.put(opening)
	separator := "\n"
	err := items(func(item T) error {
		line.Reset()
		line.WriteString(separator)
		separator = ",\n"
		if err := encoder.Encode(item); err != nil {
			return err
		}
		_, err := out.Write(bytes.TrimSuffix(line.Bytes(), []byte("\n")))
		return err
	})
	out.put("\n]")
	return err
}
