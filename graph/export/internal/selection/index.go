package selection

import (
	"encoding/binary"
	"strconv"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// Index finds the entities and documents that links name. It is all that an
// export of the whole graph keeps in memory, so each is packed into one string.
type Index struct {
	entities, documents map[string]string
	// answers has, by party, what became of its cases.
	answers map[string]string
	actors  int
}

// Index reads the entities and documents.
func (s *Selection) Index() (*Index, error) {
	index := &Index{entities: map[string]string{}, documents: map[string]string{}, answers: map[string]string{}}
	err := s.Entities(func(e graph.Entity) error {
		index.entities[e.ID] = pack(e.Name, string(e.Type), e.Kind, e.Date)
		if !s.SourceOnly(e) {
			index.actors++
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = s.Answered(func(link graph.Link) error {
		words := wording.OfLink(link, index.Entity)
		if words.Details != "" {
			words.Sentence += " (" + words.Details + ")"
		}
		index.answers[link.Subject] = english.Joined(" ", index.answers[link.Subject], english.Stop(words.Sentence))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return index, s.Documents(func(d graph.Document) error {
		index.documents[d.ID] = pack(d.Name, d.Title, d.Date, d.Outlet, d.Author, d.URL, d.List, strconv.FormatBool(d.OCR))
		return nil
	})
}

// Entity has only its id, name, type, kind and date. Its id is empty if it is not in the selection.
func (x *Index) Entity(id string) (e graph.Entity) {
	if packed, known := x.entities[id]; known {
		e.ID = id
		unpack(packed, &e.Name, (*string)(&e.Type), &e.Kind, &e.Date)
	}
	return e
}

// Document has an empty id if it is not in the selection.
func (x *Index) Document(id string) (d graph.Document) {
	if packed, known := x.documents[id]; known {
		var ocr string
		unpack(packed, &d.Name, &d.Title, &d.Date, &d.Outlet, &d.Author, &d.URL, &d.List, &ocr)
		d.ID, d.OCR = id, ocr == "true"
	}
	return d
}

// Answer tells the cases of the party that a link charges, if they have an answer or an outcome.
func (x *Index) Answer(link graph.Link) string { return x.answers[Charged(link)] }

// Actors counts the entities that are not there only as sources.
func (x *Index) Actors() int { return x.actors }

// EntityCount counts the entities.
func (x *Index) EntityCount() int { return len(x.entities) }

func pack(texts ...string) string {
	packed := make([]byte, 0, 256)
	for _, text := range texts {
		packed = append(binary.AppendUvarint(packed, uint64(len(text))), text...)
	}
	return string(packed)
}

func unpack(packed string, texts ...*string) {
	for _, text := range texts {
		length, size := binary.Uvarint([]byte(packed[:min(len(packed), binary.MaxVarintLen64)]))
		*text, packed = packed[size:size+int(length)], packed[size+int(length):]
	}
}
