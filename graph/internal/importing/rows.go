package importing

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/update"
	"hearsay/graph/internal/words"
)

// digest is graph.Digest as a number, which a million rows can afford to keep.
func digest(parts ...string) uint64 { return digestOfRow(graph.Digest(parts...)) }

func digestOfRow(id string) uint64 {
	number, _ := strconv.ParseUint(id[len(id)-16:], 16, 64) // every row's id ends in a graph.Digest
	return number
}

func (m *importer) recordRow(number uint64) string {
	return records.RecordRowID(m.id, fmt.Sprintf("%016x", number))
}

// identities gives each record a digest that is the same in every import, so that decisions find it again.
type identities struct {
	// namesakes says, of each makeshift id, whether several records have it.
	namesakes map[uint64]bool
	// partOf has the file or sheet that first used each id.
	partOf map[uint64]uint64
	// byName has each name's record, or 0 when several have it. It is kept if byNameToo is set.
	byName    map[uint64]uint64
	byNameToo bool
}

func newIdentities() identities {
	return identities{namesakes: map[uint64]bool{}, partOf: map[uint64]uint64{}, byName: map[uint64]uint64{}}
}

// makeshiftID has the birth date in it, so that a decision about one person never passes to a namesake who replaces them.
func makeshiftID(record *graph.ListRecord) string {
	if born := record.Attributes[graph.BirthDateAttribute]; len(born) > 0 {
		return record.Name + " (" + born[0] + ")"
	}
	return record.Name
}

func (ids identities) meet(record *graph.ListRecord) {
	if record.ID == "" {
		key := digest(makeshiftID(record))
		_, met := ids.namesakes[key]
		ids.namesakes[key] = met
	}
}

// assign gives a record an id if it has none, and returns its digest. Two tables of a list may each number their rows from 1.
func (ids identities) assign(item graph.ListItem) uint64 {
	record, part := item.Record, digest(item.Part)
	if record.ID == "" {
		if record.ID, part = makeshiftID(record), 0; ids.namesakes[digest(record.ID)] {
			record.ID += " #" + graph.Digest(records.Encode(record))[:6]
		}
	}
	key := digest(record.ID)
	if first, used := ids.partOf[key]; used && first != part {
		key = digest(record.ID, item.Part)
	} else {
		ids.partOf[key] = part
	}
	if name := digest(words.Key(record.Name)); ids.byNameToo {
		if other, taken := ids.byName[name]; taken && other != key {
			ids.byName[name] = 0
		} else {
			ids.byName[name] = key
		}
	}
	return key
}

// putRecords stores a batch. The rows of one table that share an id are one record.
func (m *importer) putRecords(items []graph.ListItem) error {
	rows, again := map[string]*graph.Row{}, sets.Set{}
	for _, item := range items {
		key := digest(item.Record.ID)
		if !item.Extends {
			key = m.ids.assign(item)
		} else if !m.keeps(m.recordRow(key)) {
			m.skip(item, fmt.Sprintf("the list has no record with the id %q", item.Record.ID))
			continue
		}
		id := m.recordRow(key)
		if rows[id] != nil {
			extend(rows[id].Record, item.Record)
			continue
		}
		rows[id] = &graph.Row{List: m.list.Name, Place: item.Where(), Record: item.Record}
		if m.keeps(id) {
			again.Add(id)
		} else {
			m.count(key, item.Record)
		}
	}
	defer m.advance(len(items))
	return m.store(func(t *update.Transaction) error {
		earlier, err := records.Rows.Load(t.Reader, sets.Sorted(again))
		whole := maps.Clone(rows)
		for id, row := range earlier {
			extend(row.Record, rows[id].Record)
			whole[id] = row
		}
		return cmp.Or(err, t.PutRows(whole))
	})
}

func (m *importer) count(key uint64, record *graph.ListRecord) {
	m.kept[key] = struct{}{}
	m.list.Records++
	m.list.Types[record.Type]++
}

func extend(record, more *graph.ListRecord) {
	addAliases(record, append([]string{more.Name}, more.Aliases...)...)
	for name, values := range more.Attributes {
		record.Attributes.Add(name, values...)
	}
}

// find returns the row of a link's end. It adds one to made for a name that no record has.
func (m *importer) find(item graph.ListItem, end graph.ListEnd, types []graph.EntityType, made map[string]*graph.Row) (row, problem string) {
	for _, id := range []string{end.ID, end.Name} {
		if _, known := m.ids.partOf[digest(id)]; known && id != "" {
			return m.recordRow(digest(id)), ""
		}
	}
	key, known := m.ids.byName[digest(words.Key(end.Name))]
	switch {
	case end.Name == "":
		return "", fmt.Sprintf("the list has no record with the id %q", end.ID)
	case known && end.ID == "" && key == 0:
		return "", fmt.Sprintf("several records have the name %q; give the id of one", end.Name)
	case known && end.ID == "":
		return m.recordRow(key), ""
	}
	record := &graph.ListRecord{ID: end.ID, Name: end.Name, Type: end.Type}
	if end.Type == "" && len(types) == 1 {
		record.Type = types[0]
	}
	acceptRecord(record, false)
	key = m.ids.assign(graph.ListItem{Part: item.Part, Record: record})
	m.count(key, record)
	made[m.recordRow(key)] = &graph.Row{List: m.list.Name, Place: item.Where(), Record: record}
	return m.recordRow(key), ""
}

// pendingLink is a link's row that waits for the names of its ends.
type pendingLink struct {
	id   string
	item graph.ListItem
	ends []string
}

func (m *importer) placeLink(item graph.ListItem, made map[string]*graph.Row) (p pendingLink, problem string) {
	link, definition := item.Link, item.Link.Predicate.Definition()
	types := [][]graph.EntityType{definition.Subjects, definition.Objects, nil}
	for i, end := range []graph.ListEnd{link.Subject, link.Object, link.Source} {
		if end.ID+end.Name == "" {
			continue
		}
		row, problem := m.find(item, end, types[i], made)
		if problem != "" {
			return p, problem
		}
		p.ends = append(p.ends, row)
	}
	if p.ends[0] == p.ends[1] {
		return p, "it links a record to itself"
	}
	// Two equal payments are two rows.
	for n := 0; p.id == "" || m.keeps(p.id); n++ {
		p.id = records.LinkRowID(m.id, graph.Digest(strings.Join(p.ends, ""), string(link.Predicate), link.Phrase, string(link.Stance), link.Date,
			records.Encode(link.Details), link.Cites.Title, link.Cites.URL, link.Origin, strconv.Itoa(n)))
	}
	p.item, m.kept[digestOfRow(p.id)] = item, struct{}{}
	m.list.Links++
	return p, ""
}

func (m *importer) putLinks(items []graph.ListItem) error {
	var pending []pendingLink
	made, ends := map[string]*graph.Row{}, sets.Set{}
	for _, item := range items {
		p, problem := m.placeLink(item, made)
		if problem != "" {
			m.skip(item, problem)
			continue
		}
		pending = append(pending, p)
		ends.Add(p.ends...)
	}
	defer m.advance(len(items))
	return m.store(func(t *update.Transaction) error {
		known, err := records.Rows.Load(t.Reader, sets.Sorted(ends))
		if err != nil {
			return err
		}
		maps.Copy(known, made)
		rows := maps.Clone(made)
		for _, p := range pending {
			row := &graph.Row{List: m.list.Name, Place: p.item.Where(), Link: new(*p.item.Link)}
			for _, end := range p.ends {
				if known[end] == nil {
					return fmt.Errorf("%s was changed by someone else during the import; import it again", m.list.Name)
				}
				row.Ends = append(row.Ends, listed.Name(end, known[end].Record))
			}
			rows[p.id] = row
			finish(row)
		}
		return t.PutRows(rows)
	})
}

// finish words a link that has no quote, and drops what Ends now says.
func finish(row *graph.Row) {
	link := row.Link
	link.Subject, link.Object, link.Source = graph.ListEnd{}, graph.ListEnd{}, graph.ListEnd{}
	if link.Quote != "" {
		return
	}
	cells := []string{row.Ends[0].Text, cmp.Or(link.Phrase, link.Post, link.Predicate.Phrase()), row.Ends[1].Text}
	for _, cell := range []string{link.Amount.Text, link.Date} {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	if link.Stance != graph.Stated {
		cells = append(cells, string(link.Stance))
	}
	link.Quote = strings.Join(cells, " | ")
}
