package source

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"
	"time"

	"hearsay/graph"
)

func TestJSONLinesKeepTheirIDAndText(t *testing.T) {
	const text = "  Jose\u0301 met Nor\u00advik &amp; <p>Ana</p>\r\nin Oslo.\n"
	documents, problems := upload(t, Options{}, "a.jsonl", "\ufeff"+jsonOf(map[string]any{"id": " a1", "text": text, "Text": "no", "extra": []int{1}})+
		"\r\n\r\n"+`{"id": 12345678901234567890, "text": "Ana Ruiz."}`+"\n"+`{"text": "No id."}`)
	expectProblems(t, problems)
	expect(t, documents, graph.Document{ID: " a1", Name: " a1", Text: text},
		graph.Document{ID: "12345678901234567890", Name: "12345678901234567890", Text: "Ana Ruiz."},
		graph.Document{ID: graph.DocumentID("No id."), Name: "a.jsonl", Text: "No id."})
}

func TestARowOnAPipeIsReadBeforeTheNextArrives(t *testing.T) {
	pipe, writer := io.Pipe()
	defer writer.Close()
	next, stop := iter.Pull(New(Options{Stdin: pipe}).Read(t.Context(), List("-")...))
	defer stop()
	for _, id := range []string{"a", "b"} {
		go fmt.Fprintf(writer, "{\"id\": %q, \"text\": \"Ana Ruiz heads Norvik.\"}\n", id)
		item, _ := next()
		expect(t, []string{item.Document.ID}, id)
	}
}

func TestBadRowsAreNamedAndTheRestIsRead(t *testing.T) {
	for name, c := range map[string]struct {
		content  string
		problems []string
	}{
		"a.jsonl": {`{"text": "cut` + "\n" + `{"text": "One."}` + "\n[1]\n" + `{"note": "x"}` + "\n" + `{"text": null}` + "\n}\n" + `{"text": "Two."}`, []string{
			"a.jsonl: line 1: invalid JSON", "a.jsonl: line 3: not a JSON object", `a.jsonl: line 4: no "text" column among ["note"]`,
			"a.jsonl: line 5: no text", "a.jsonl: line 6: invalid JSON"}},
		"a.json": {`[{"text": "One."}, 7, {"text": "Two."}, {"text": "Thr`, []string{"a.json: item 2: not a JSON object", "a.json: item 4: invalid JSON"}},
		"a.csv": {"id,text\n\n1,\"a \"b\" c\"\n2,One.\n3,a,b\n4\n,\n5,NULL\nid,text\n6,\"Two.\"\n7,\"cut", []string{
			"a.csv: line 3: a quote is not closed", "a.csv: line 5: 3 fields, but the header has 2", "a.csv: line 6: no text",
			"a.csv: line 8: no text", "a.csv: line 11: a quote is not closed"}},
		"a.xlsx": {xlsxOf([]any{"id", "text"}, []any{1, "One."}, nil, []any{2}, []any{3, "Two."}), []string{`a.xlsx: sheet "Sheet1", row 4: no text`}},
	} {
		t.Run(name, func(t *testing.T) {
			documents, problems := upload(t, Options{}, name, c.content)
			expect(t, each(documents, textOf), "One.", "Two.")
			expectProblems(t, problems, c.problems...)
		})
	}
}

func TestQuotesThatAreNotEscapedStayText(t *testing.T) {
	documents, problems := upload(t, Options{}, "a.tsv", "id\ttext\n1\t\"We won,\" she said.\n2\tShe said \"no\".\n")
	expectProblems(t, problems)
	expect(t, each(documents, textOf), `"We won," she said.`, `She said "no".`)
}

func TestColumnsWithOtherNamesNeedAFlag(t *testing.T) {
	const table = "Ref;Words;When\nr1;Ana Ruiz heads Norvik.;2012-02\n"
	_, problems := upload(t, Options{}, "a.csv", table)
	expectProblems(t, problems, `a.csv: no "text" column among ["Ref", "Words", "When"]; for a list of names or links use "hearsay import"; for articles name it with --text-column`)

	options := Options{Columns: Columns{Text: "words", ID: "REF", Date: "when", URL: "where"}}
	want := graph.Document{ID: "r1", Name: "r1", Date: "2012-02", Text: "Ana Ruiz heads Norvik."}
	documents, problems := upload(t, options, "a.csv", table)
	expect(t, documents, want)
	expectProblems(t, problems, `a.csv: no column "where", which --url-column names`)

	options.Columns.Text = "doc.words"
	documents, _ = upload(t, options, "a.json", `[{"ref": "r1", "when": "Feb 2012", "doc": {"words": "Ana Ruiz heads Norvik."}}]`)
	expect(t, documents, want)
}

func TestDatesInAColumn(t *testing.T) {
	for _, c := range []struct {
		order          DateOrder
		cells          string
		want, problems []string
	}{
		{"", "01/02/2024 25/02/2024", []string{"2024-02-01", "2024-02-25"}, nil},
		{"", "02/25/2024 01/02/2024", []string{"2024-02-25", "2024-01-02"}, nil},
		{MonthFirst, "01/02/2024", []string{"2024-01-02"}, nil},
		{"", "01/02/2024 2024-03-04", []string{"", "2024-03-04"}, []string{`a.csv: line 2: ambiguous date left out: "01/02/2024"`}},
		{"", "25/02/2024 02/25/2024 01/02/2024", []string{"2024-02-25", "2024-02-25", ""}, []string{"a.csv: line 4: ambiguous date"}},
		{"", "soon N/A", []string{"", ""}, []string{`a.csv: line 2: date left out: "soon"`}},
	} {
		documents, problems := upload(t, Options{DateOrder: c.order}, "a.csv", "text,date\nNews.,"+strings.ReplaceAll(c.cells, " ", "\nNews.,"))
		expect(t, each(documents, dateOf), c.want...)
		expectProblems(t, problems, c.problems...)
	}
	book := xlsxOf([]any{"text", "date"}, []any{"News.", time.Date(2024, 2, 1, 18, 0, 0, 0, time.UTC)})
	expect(t, []string{only(t, "a.xlsx", book).Date}, "2024-02-01")
}
