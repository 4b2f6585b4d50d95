package released

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hearsay/graph/derive"
	"hearsay/graph/neo4j"
	"hearsay/graph/neo4j/neo4jtest"
	"hearsay/graph/sqlite"
)

var recordIn = flag.String("record", "", "record what today's code offers and writes in this folder")

func (r release) write(t *testing.T, name string, content []byte) {
	if strings.HasSuffix(name, ".gz") {
		var packed bytes.Buffer
		packer := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))(t)
		must(packer.Write(content))(t)
		check(t, packer.Close())
		content = packed.Bytes()
	}
	check(t, os.WriteFile(filepath.Join(string(r), name), content, 0o600))
}

func (r release) writeJSON(t *testing.T, name string, value any) {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	check(t, encoder.Encode(value))
	r.write(t, name, content.Bytes())
}

var cypherBlock = regexp.MustCompile("(?s)```cypher\n(.*?)\n```")

func TestRecord(t *testing.T) {
	if *recordIn == "" {
		t.Skip(".ci/record-release runs this")
	}
	r, path := release(*recordIn), filepath.Join(t.TempDir(), "hearsay.db")
	g := derive.New(must(sqlite.Open(t.Context(), path, sqlite.Options{}))(t))
	fill(t, g)
	r.writeJSON(t, contentsFile, contents(t, g, nil))

	// A copy has the same times in its log, so one list of contents serves for both stores.
	onServer := closedAtEnd(t, must(neo4j.Open(t.Context(), neo4jtest.Empty(t)))(t))
	check(t, g.CopyTo(t.Context(), derive.New(onServer), nil))
	r.writeJSON(t, neo4jFile, dumpNeo4j(t))
	var queries []query
	for _, block := range cypherBlock.FindAllSubmatch(must(os.ReadFile("../../docs/cypher.md"))(t), -1) {
		queries = append(queries, runQuery(t, onServer, string(block[1])))
	}
	r.writeJSON(t, queriesFile, queries)

	check(t, g.Close())
	r.write(t, sqliteFile, must(os.ReadFile(path))(t))
	s := newSite(r.onSQLite(t)(false))
	r.write(t, descriptionFile, s.call(t, "GET /openapi.json").Body.Bytes())
	var answers []answer
	for _, request := range requests {
		answers = append(answers, s.answer(t, request))
	}
	r.writeJSON(t, answersFile, answers)
}

func dumpNeo4j(t *testing.T) dump {
	d := dump{
		Schema: map[string]string{},
		Nodes:  neo4jtest.Run(t, "MATCH (n) RETURN labels(n) AS labels, properties(n) AS properties ORDER BY elementId(n)", nil),
		Relationships: neo4jtest.Run(t, `MATCH (n) WITH n ORDER BY elementId(n) WITH collect(n) AS nodes
			MATCH (a)-[r]->(b) RETURN type(r) AS type, properties(r) AS properties,
				[i IN range(0, size(nodes) - 1) WHERE nodes[i] = a][0] AS from, [i IN range(0, size(nodes) - 1) WHERE nodes[i] = b][0] AS to`, nil),
	}
	for _, index := range neo4jtest.Run(t, listSchema, nil) {
		d.Schema[fmt.Sprint(index["name"])] = fmt.Sprint(index["createStatement"])
	}
	for _, rows := range []any{d.Nodes, d.Relationships} {
		mapValues(rows, func(leaf any) any {
			switch value := leaf.(type) {
			case float64:
				return json.Number(strconv.FormatFloat(value, 'e', -1, 64))
			case []byte:
				return fmt.Sprintf("%s%x", bytesMark, value)
			}
			return leaf
		})
	}
	return d
}
