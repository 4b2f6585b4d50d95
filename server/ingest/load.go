package ingest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// longestReading is the most bytes on one line of a file of readings.
const longestReading = 256 << 20

// unknownModel marks a reading that does not say what made it.
const unknownModel = "unknown"

// Load stores ready-made readings, one JSON object a line as Extract gives
// them, without a model. name is for messages.
func (p *Pipeline) Load(ctx context.Context, name string, readings io.Reader, report Report) (Summary, error) {
	ctx, run := p.meter.start(ctx)
	defer run.end()
	if file, ok := readings.(io.ReaderAt); ok {
		run.estimate(0, func() int { return countLines(file) })
	}
	w := &writer{Pipeline: p, run: run, report: report}
	tasks := p.shard.mark(fromLines(name, readings), map[string]bool{"": true})
	return w.store(ctx, p.inOrder(ctx, tasks, func(context.Context, *task) error { return nil }))
}

// countLines does not move the file's position. It gives 0 for a pipe.
func countLines(file io.ReaderAt) (lines int) {
	buffer := make([]byte, 1<<20)
	for offset := int64(0); ; {
		n, err := file.ReadAt(buffer, offset)
		lines, offset = lines+bytes.Count(buffer[:n], []byte("\n")), offset+int64(n)
		if err != nil {
			return lines
		}
	}
}

func fromLines(name string, content io.Reader) iter.Seq[*task] {
	return func(yield func(*task) bool) {
		// Windows PowerShell saves redirected output as UTF-16.
		lines := bufio.NewScanner(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, longestReading)
		number := 1
		onLine := func(reading graph.Reading, err error) *task {
			t := &task{reading: reading, at: source.Problem{File: name, Place: fmt.Sprint("line ", number)}}
			if err != nil {
				t.skip(err)
			}
			return t
		}
		for ; lines.Scan(); number++ {
			if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 && !yield(onLine(parseReading(line))) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(onLine(graph.Reading{}, err))
		}
	}
}

func parseReading(line []byte) (graph.Reading, error) {
	var parsed struct {
		ID json.RawMessage `json:"id"`
		graph.Reading
	}
	if err := json.Unmarshal(line, &parsed); err != nil {
		return graph.Reading{}, fmt.Errorf("not a reading: %w", err)
	}
	reading := parsed.Reading
	if json.Unmarshal(parsed.ID, &reading.ID) != nil {
		reading.ID = string(parsed.ID)
	}
	if reading.Text == "" || reading.Entities == nil {
		return reading, errors.New(`not a reading: it needs "text" and "entities"; make readings with "hearsay extract"`)
	}
	// The graph compares dates as text, so another spelling would sort and filter wrongly.
	dates := []string{reading.Date}
	for _, claim := range reading.Claims {
		dates = append(dates, claim.Date)
	}
	for _, entity := range reading.Entities {
		dates = append(dates, entity.Date)
	}
	for _, date := range dates {
		if err := (graph.Filter{From: date}).Validate(); err != nil {
			return reading, err
		}
	}
	reading.Name = cmp.Or(reading.Name, reading.ID)
	reading.Model = cmp.Or(reading.Model, unknownModel)
	return reading, nil
}
