package source

import (
	"context"
	"io"
	"iter"

	"hearsay/extractor/source/internal/file"
	"hearsay/extractor/source/internal/format/archive"
	"hearsay/extractor/source/internal/format/office"
	"hearsay/extractor/source/internal/format/refused"
	"hearsay/extractor/source/internal/format/table"
)

// Row is a row of a table, whatever its columns mean.
type Row struct {
	// Sheet is empty for a file that has none.
	Sheet string
	// Number is the row's in its sheet, or that of its first line, from 1.
	Number int
	// Place names the row as a Problem would.
	Place string
	// Cells are UTF-8, and rows may differ in length. A workbook's date is YYYY-MM-DD, and its numbers have no formatting.
	Cells []string
}

// Rows streams the rows of a CSV or TSV file, or of each visible sheet of a workbook, but for the
// blank ones. Titles and headers are rows too. Each step gives either a row or a problem.
func (r *Reader) Rows(ctx context.Context, name string, content io.Reader) iter.Seq2[Row, *Problem] {
	return func(yield func(Row, *Problem) bool) {
		run := r.start(ctx, nil)
		run.Formats = []file.Format{refused.Empty, table.WorkbookRows, office.ODS, office.Legacy, archive.Gzip, refused.NoTable, table.DelimitedRows}
		run.Yield = func(item file.Item) bool { return yield(Row(item.Row), (*Problem)(item.Problem)) }
		f := run.Open("", name)
		f.Read(f.Budget.Input(content))
	}
}
