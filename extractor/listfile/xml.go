package listfile

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"hearsay/graph"
)

// readXML gives the record that each element with one of some names makes.
func readXML[T any](r *reader, file File, elements []string, record func(element string, entry T) *graph.ListRecord) error {
	return file.withText(func(text *bufio.Reader) error {
		decoder := xml.NewDecoder(text)
		decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
			if strings.HasPrefix(strings.ToLower(label), "utf-16") { // its byte order mark has seen to that
				return input, nil
			}
			return charset.NewReaderLabel(label, input)
		}
		for !r.stopped {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			if start, ok := token.(xml.StartElement); ok && slices.Contains(elements, start.Name.Local) {
				line, _ := decoder.InputPos()
				var entry T
				if err = decoder.DecodeElement(&entry, &start); err == nil {
					r.give(at(file, fmt.Sprint("line ", line), graph.ListItem{Record: record(start.Name.Local, entry)}))
				}
			}
			if err != nil {
				return fmt.Errorf("its XML is damaged or cut short: %w", err)
			}
		}
		return nil
	})
}
