package export

import (
	"bufio"
	"io"
)

// output keeps its first error, and gives it at each later write and at Flush.
// So a format need check only once a row, in order to stop early.
type output struct{ *bufio.Writer }

func newOutput(w io.Writer) output { return output{bufio.NewWriterSize(w, 64<<10)} }

func (o output) put(text string) { _, _ = o.WriteString(text) }
