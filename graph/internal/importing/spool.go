package importing

import (
	"bufio"
	"encoding/json"
	"io"
	"os"

	"hearsay/graph"
)

// spool keeps items in a temporary file. Its zero value is empty.
type spool struct {
	file   *os.File
	buffer *bufio.Writer
	count  int
}

func (s *spool) add(item graph.ListItem) (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "hearsay-import-"); err != nil {
			return err
		}
		s.buffer = bufio.NewWriter(s.file)
	}
	s.count++
	return json.NewEncoder(s.buffer).Encode(item)
}

// each visits the items in order, a Batch at a time.
func (s *spool) each(visit func([]graph.ListItem) error) error {
	if s.file == nil {
		return nil
	}
	if err := s.buffer.Flush(); err != nil {
		return err
	}
	if _, err := s.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	decoder := json.NewDecoder(bufio.NewReader(s.file))
	for left := s.count; left > 0; left -= Batch {
		items := make([]graph.ListItem, min(left, Batch))
		for i := range items {
			if err := decoder.Decode(&items[i]); err != nil {
				return err
			}
		}
		if err := visit(items); err != nil {
			return err
		}
	}
	return nil
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}
