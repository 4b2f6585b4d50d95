package derive

import (
	"encoding/json"
	"fmt"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/sets"
)

// The keys of the store's records. These hold what the user gave, and are part of the stored format.
const (
	headKey      = "head"      // head
	decisionKeys = "decision/" // + id: graph.Decision
	viewKeys     = "view/"     // + digest of name: viewRecord
	inputKeys    = "input/"    // + digest of path: Input, without its skips
	skipKeys     = "skip/"     // + digest of path / position: Skip
	holdingKeys  = "holding/"  // + document: holding
	heldKeys     = "held/"     // + digest of path / document
)

// These are derived, and a rebuild makes them afresh.
const (
	derivedKeys    = "d/"
	totalsKey      = "d/totals"    // totals
	nameKeys       = "d/name/"     // + name: nameRecord
	blockingKeys   = "d/key/"      // + digest of blocking key / name
	blockKeys      = "d/block/"    // + block: blockRecord
	rulingKeys     = "d/ruling/"   // + entity: ruling
	suggestionKeys = "d/suggest/"  // + doubt / entity / entity: suggestion
	textKeys       = "d/text/"     // + document: textRecord
	shingleKeys    = "d/shingle/"  // + fingerprint key / document
	projectionKeys = "d/shown/"    // + document: projection
	appearanceKeys = "d/in/"       // + entity or everything / age / document: the names used
	weakKeys       = "d/weak/"     // + entity or everything / link / document: the other end
	rejectedKeys   = "d/rejected/" // + link / document
	outletKeys     = "d/outlet/"   // + digest of name: Count
)

// everything takes an entity's place in an index that covers the whole graph.
const everything = "all"

// batch is how many rows are asked for at a time.
const batch = 500

// segment returns the part of a key that is back places from its end.
func segment(key string, back int) string {
	for range back {
		key = key[:max(0, strings.LastIndexByte(key, '/'))]
	}
	return key[strings.LastIndexByte(key, '/')+1:]
}

func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // every value has been validated, so this is a bug
	}
	return string(data)
}

func decode[T any](record graph.Record) (*T, error) {
	value := new(T)
	if err := json.Unmarshal([]byte(record.Value), value); err != nil {
		return nil, fmt.Errorf("the store is damaged at %s; run \"hearsay check\": %w", record.Key, err)
	}
	return value, nil
}

func decodeAll[T any](records []graph.Record) ([]T, error) {
	all := make([]T, len(records))
	for i, record := range records {
		value, err := decode[T](record)
		if err != nil {
			return nil, err
		}
		all[i] = *value
	}
	return all, nil
}

// load returns the records under prefix with these ids, by id.
func load[T any](r *reader, prefix string, ids []string) (map[string]*T, error) {
	found := make(map[string]*T, len(ids))
	if len(ids) == 0 {
		return found, nil
	}
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = prefix + id
	}
	records, err := r.queries.Records(r.ctx, graph.RecordQuery{Keys: keys})
	if err != nil {
		return nil, err
	}
	for _, record := range records {
		if found[record.Key[len(prefix):]], err = decode[T](record); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// loadOne returns the zero value when there is no such record.
func loadOne[T any](r *reader, key string) (value T, found bool, err error) {
	records, err := load[T](r, key, []string{""})
	if records[""] != nil {
		value, found = *records[""], true
	}
	return value, found, err
}

// under returns all the records in some folders of keys. Each folder is given without its last slash.
func (r *reader) under(prefix string, folders []string) ([]graph.Record, error) {
	if len(folders) == 0 {
		return nil, nil
	}
	prefixes := sets.Set{}
	for _, folder := range folders {
		prefixes.Add(prefix + folder + "/")
	}
	return r.queries.Records(r.ctx, graph.RecordQuery{Prefixes: sets.Sorted(prefixes)})
}

func (r *reader) scan(prefix, after string, limit int) ([]graph.Record, error) {
	return r.queries.Records(r.ctx, graph.RecordQuery{Prefixes: []string{prefix}, After: after, Limit: limit})
}

// walk visits the records under a prefix, a batch at a time.
func (r *reader) walk(prefix string, visit func([]graph.Record) error) error {
	return pages(func(last *graph.Record) ([]graph.Record, error) {
		return r.scan(prefix, valueOf(last).Key, batch)
	}, visit)
}

// pages visits what next returns until it returns nothing. next gets the last item so far, or nil.
func pages[T any](next func(last *T) ([]T, error), visit func([]T) error) error {
	var last *T
	for {
		page, err := next(last)
		if err != nil || len(page) == 0 {
			return err
		}
		last = new(page[len(page)-1])
		if err := visit(page); err != nil {
			return err
		}
	}
}

func valueOf[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func indexed[T any](items []T, id func(T) string) map[string]T {
	index := make(map[string]T, len(items))
	for _, item := range items {
		index[id(item)] = item
	}
	return index
}

func entityID(e graph.Entity) string     { return e.ID }
func linkID(l graph.Link) string         { return l.ID }
func documentID(d graph.Document) string { return d.ID }
func evidenceID(e graph.Evidence) string { return e.ID }
func recordKey(r graph.Record) string    { return r.Key }

// The methods below spare the store a question when the list is empty.

func (r *reader) entities(ids []string) (map[string]graph.Entity, error) {
	if len(ids) == 0 {
		return map[string]graph.Entity{}, nil
	}
	entities, err := r.queries.Entities(r.ctx, graph.EntityQuery{IDs: ids})
	return indexed(entities, entityID), err
}

func (r *reader) links(ids []string) (map[string]graph.Link, error) {
	if len(ids) == 0 {
		return map[string]graph.Link{}, nil
	}
	links, err := r.queries.Links(r.ctx, graph.LinkQuery{IDs: ids})
	return indexed(links, linkID), err
}

func (r *reader) documents(ids []string) (map[string]graph.Document, error) {
	if len(ids) == 0 {
		return map[string]graph.Document{}, nil
	}
	documents, err := r.queries.Documents(r.ctx, graph.DocumentQuery{IDs: ids})
	return indexed(documents, documentID), err
}

func (r *reader) readings(ids []string) (map[string]graph.Reading, error) {
	if len(ids) == 0 {
		return map[string]graph.Reading{}, nil
	}
	readings, err := r.queries.Readings(r.ctx, ids)
	return indexed(readings, func(r graph.Reading) string { return r.ID }), err
}

// claimsOf returns all the evidence of some links, by link.
func (r *reader) claimsOf(links []string) (map[string][]graph.Evidence, error) {
	byLink := map[string][]graph.Evidence{}
	if len(links) == 0 {
		return byLink, nil
	}
	claims, err := r.queries.Evidence(r.ctx, graph.EvidenceQuery{Links: links})
	for _, claim := range claims {
		byLink[claim.Link] = append(byLink[claim.Link], claim)
	}
	return byLink, err
}
