package listfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// format is one kind of file.
type format struct {
	name string
	// family is shared by the formats whose files make one list, which are read by order.
	family string
	order  int
	read   func(*reader, File) error
}

var (
	entityTable    = &format{"table", "table", 0, (*reader).readTable}
	linkTable      = &format{"table", "table", 1, (*reader).readTable}
	followTheMoney = &format{"FollowTheMoney", "", 0, (*reader).readFollowTheMoney}
	ownGraph       = &format{"Hearsay's JSON", "", 0, (*reader).readOwnGraph}
	unitedNations  = &format{"UN consolidated list", "", 0, (*reader).readUN}
	ofacXML        = &format{"OFAC SDN", "", 0, (*reader).readOFACXML}
	ofacAliases    = &format{"OFAC SDN", "OFAC", 2, (*reader).readOFACAliases}
	ofacAddresses  = &format{"OFAC SDN", "OFAC", 2, (*reader).readOFACAddresses}
	ofacComments   = &format{"OFAC SDN", "OFAC", 2, (*reader).readOFACComments}
	ofacEntries    = &format{"OFAC SDN", "OFAC", 1, (*reader).readOFACEntries}
	icijNodes      = &format{"ICIJ Offshore Leaks", "ICIJ", 1, (*reader).readICIJNodes}
	icijEdges      = &format{"ICIJ Offshore Leaks", "ICIJ", 2, (*reader).readICIJEdges}
)

var ownGraphStart = regexp.MustCompile(`^\{\s*"(entities|documents|links)"\s*:`)

// recognise tells a file's format by its content.
func (r *reader) recognise(file File) (*format, error) {
	var start []byte
	err := file.withText(func(text *bufio.Reader) error {
		peeked, _ := text.Peek(8 << 10)
		start = bytes.TrimSpace(bytes.Clone(peeked))
		return nil
	})
	has := func(text string) bool { return bytes.Contains(start, []byte(text)) }
	switch {
	case err != nil:
		return nil, err
	case len(start) == 0:
		return nil, errors.New("it is empty")
	case start[0] == '<' && has("<CONSOLIDATED_LIST"):
		return unitedNations, nil
	case start[0] == '<' && has("<sdnList"):
		return ofacXML, nil
	case start[0] == '<':
		return nil, errors.New("of XML, only the UN's consolidated list and OFAC's SDN.XML are read; save it as a table")
	case ownGraphStart.Match(start):
		return ownGraph, nil
	case (start[0] == '{' || start[0] == '[') && (has(`"schema"`) || has(`"properties"`)):
		return followTheMoney, nil
	case start[0] == '{' || bytes.HasPrefix(start, []byte("[{")):
		return nil, errors.New(`of JSON, only FollowTheMoney and Hearsay's own export are read; for articles, use "hearsay ingest"`)
	case slices.Contains(jsonExtensions, strings.ToLower(filepath.Ext(file.Name))) && has("{"):
		line, _, _ := bytes.Cut(start, []byte("\n"))
		return nil, fmt.Errorf("it starts with %.40q, which is not JSON; remove what stands before the first bracket", bytes.TrimSpace(line))
	}
	return r.recogniseTable(file)
}

func (r *reader) recogniseTable(file File) (*format, error) {
	top, err := r.topRows(file, headerWithin)
	if err != nil || len(top) == 0 {
		return nil, errors.Join(err, errorIf(err == nil, "it has no rows"))
	}
	if found := ofacFormat(file, top[0].Cells); found != nil {
		return found, nil
	}
	for _, row := range top {
		if nodes, edges := icijHolds(row.Cells); edges {
			return icijEdges, nil
		} else if nodes {
			return icijNodes, nil
		}
	}
	switch sheet, _ := r.findHeader(top); {
	case sheet != nil && sheet.links:
		return linkTable, nil
	case sheet != nil:
		return entityTable, nil
	}
	// Someone may have put a title, or headers of their own, above OFAC's rows.
	for _, row := range top {
		if found := ofacFormat(file, row.Cells); found != nil {
			return found, nil
		}
	}
	return entityTable, nil
}

func errorIf(failed bool, text string) error {
	if failed {
		return errors.New(text)
	}
	return nil
}

// eachRow visits a table's rows until visit says no. A row that cannot be read goes to spoilt.
func (r *reader) eachRow(file File, visit func(source.Row) bool, spoilt func(place, cause string) bool) error {
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	for row, problem := range source.New(source.Options{Encoding: r.Encoding}).Rows(r.ctx, file.base(), content) {
		switch {
		case problem == nil:
			if len(row.Cells) == 1 && row.Cells[0] == "\x1a" { // the end-of-file mark of DOS
				continue
			}
			if !visit(row) {
				return nil
			}
		case problem.Warning:
		case problem.Place == "":
			return errors.New(problem.Cause)
		case !spoilt(problem.Place, problem.Cause):
			return nil
		}
	}
	return r.ctx.Err()
}

// readRows is eachRow that reports what is spoilt.
func (r *reader) readRows(file File, visit func(source.Row) bool) error {
	return r.eachRow(file, visit, func(place, cause string) bool { return r.give(at(file, place, graph.ListItem{Problem: cause})) })
}

func (r *reader) topRows(file File, most int) (top []source.Row, err error) {
	err = r.eachRow(file, func(row source.Row) bool {
		top = append(top, row)
		return len(top) < most
	}, func(string, string) bool { return true })
	return top, err
}
