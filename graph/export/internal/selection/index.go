package selection

import (
	"encoding/binary"

	"hearsay/graph"
)

// Index finds the entities and documents that links name. It is all that an
// export of the whole graph keeps in memory, so each is packed into one string.
type Index struct{ entities, documents map[string]string }

// Index reads the entities and documents.
func (s *Selection) Index() (*Index, error) {
	index := &Index{map[string]string{}, map[string]string{}}
	err := s.Entities(func(e graph.Entity) error {
		index.entities[e.ID] = pack(e.Name, string(e.Type), e.Kind, e.Date)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return index, s.Documents(func(d graph.Document) error {
		index.documents[d.ID] = pack(d.Name, d.Title, d.Date, d.Outlet, d.Author, d.URL)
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
		d.ID = id
		unpack(packed, &d.Name, &d.Title, &d.Date, &d.Outlet, &d.Author, &d.URL)
	}
	return d
}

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
