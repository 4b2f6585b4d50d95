package source

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestRowsComeAsTheyAre(t *testing.T) {
	const table = "Donors\n\nname;born;paid\nRuiz, Ana;1970-02-09;1200.5\n"
	want := []string{`1 ["Donors"]`, `3 ["name" "born" "paid"]`, `4 ["Ruiz, Ana" "1970-02-09" "1200.5"]`}
	for name, c := range map[string]struct {
		content string
		want    []string
	}{
		"a.csv":     {table, want},
		"a.tsv.gz":  {gzipOf(strings.ReplaceAll(table, ";", "\t")), want},
		"a.xlsx":    {xlsxOf([]any{"Donors"}, nil, []any{"name", "born", "paid"}, []any{"Ruiz, Ana", time.Date(1970, 2, 9, 0, 0, 0, 0, time.UTC), 1200.5}), want},
		"bad.csv":   {"name,id\n\"Ana \"A\" Ruiz\",1\nBerg,2\n", []string{`1 ["name" "id"]`, "bad.csv: line 2: a quote is not closed", `3 ["Berg" "2"]`}},
		"memo.docx": {docxOf(""), []string{"memo.docx: not a table"}},
	} {
		var got []string
		for row, problem := range New(Options{}).Rows(t.Context(), name, strings.NewReader(c.content)) {
			if problem != nil {
				got = append(got, problem.Error())
			} else {
				got = append(got, fmt.Sprintf("%d %q", row.Number, row.Cells))
			}
		}
		expectProblems(t, got, c.want...)
	}
}
