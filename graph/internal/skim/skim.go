// Package skim takes a document out of a stored reading, at a fraction of the cost of decoding it all.
package skim

import (
	"encoding/json"
	"io"

	"hearsay/graph"
)

// Document reads the JSON of a reading only as far as its text, which comes after the document's other fields.
func Document(reading io.Reader) (document graph.Document, err error) {
	decoder, fields := json.NewDecoder(reading), map[string]json.RawMessage{}
	for _, err = decoder.Token(); err == nil && decoder.More(); {
		var key json.Token
		if key, err = decoder.Token(); err != nil {
			break
		}
		name, _ := key.(string)
		if name == "text" {
			err = decoder.Decode(&document.Text)
			break
		}
		var value json.RawMessage
		err = decoder.Decode(&value)
		fields[name] = value
	}
	if err != nil {
		return document, err
	}
	rest, err := json.Marshal(fields)
	if err == nil {
		err = json.Unmarshal(rest, &document)
	}
	return document, err
}
