package graph

import "context"

// Store saves and loads. It holds no logic: package derive decides what to
// write, and package storetest checks an implementation. It is safe for
// concurrent use.
type Store interface {
	// Update runs change in one transaction, which is durable once Update
	// returns nil and leaves no trace otherwise. Updates run one at a time, across
	// processes too. The store may call change again after a passing failure.
	Update(ctx context.Context, change func(Tx) error) error
	// View runs read once, without waiting for an Update. Its queries see only
	// committed changes, though a later query may see more than an earlier one.
	View(ctx context.Context, read func(Queries) error) error
	// Snapshot is View with every query seeing one state. It may hold up updates.
	Snapshot(ctx context.Context, read func(Queries) error) error
	// Verify checks the store's own files or indexes.
	Verify(ctx context.Context) error
	Close() error
}

// Tx is a transaction. Its queries see its writes.
type Tx interface {
	Queries
	Write(ctx context.Context, change Change) error
}

// Queries are the questions that need a store's indexes. An id or key that is
// not there is left out of the answer, and one that is asked twice comes once.
// Strings sort by their bytes. A nil list in a query sets no condition, an empty
// one matches nothing, and a Limit of 0 sets no limit. They are used by one
// goroutine at a time.
type Queries interface {
	// Readings returns whole readings, by ascending id.
	Readings(ctx context.Context, ids []string) ([]Reading, error)
	// Documents returns documents without their text, unless that is asked for.
	Documents(ctx context.Context, query DocumentQuery) ([]Document, error)
	Entities(ctx context.Context, query EntityQuery) ([]Entity, error)
	Links(ctx context.Context, query LinkQuery) ([]Link, error)
	Evidence(ctx context.Context, query EvidenceQuery) ([]Evidence, error)
	Records(ctx context.Context, query RecordQuery) ([]Record, error)
}

// Change is a batch of writes. Each put replaces what has that id or key, and no
// id or key comes twice in one Change. A store applies the puts of entities first
// and their deletions last: a link's ends exist whenever the link does.
type Change struct {
	Readings []Reading
	Entities []Entity
	// Links have no Claims. One id always has the same ends and predicate.
	Links    []Link
	Evidence []Evidence
	Records  []Record

	DeleteReadings, DeleteEntities, DeleteLinks, DeleteEvidence, DeleteRecords []string
}

// Record is an entry in an ordered map, where package derive keeps decisions,
// saved views and its own indexes. A key is at most 200 printable ASCII
// characters. A value is UTF-8 text of any length, and may be empty.
type Record struct {
	Key, Value string
}

// RecordQuery asks for records by Keys or by Prefixes, in ascending order of key.
// No prefix is empty, or is the start of another.
type RecordQuery struct {
	Keys     []string
	Prefixes []string
	// After and Limit page through a single prefix.
	After string
	Limit int
}

// DocumentQuery asks for documents in ascending order of id, or best first when it has Words.
type DocumentQuery struct {
	IDs []string
	// Words must all be whole words of the title or text, whatever their case
	// and accents. Each is lower-case letters and digits. It excludes IDs and After.
	Words []string
	// Match is a fuller condition, in place of Words.
	Match *TextMatch
	// OnlyIDs lets a store that is given Words or a Match, and no Limit, leave out all but the ids, and give them in any order.
	OnlyIDs bool
	// WithText lets a store that is given IDs fill in the texts, if that costs it less than whole readings do.
	WithText bool
	After    string
	Limit    int
}

// Position is a place in a list that is ordered by descending score, then by ascending id.
type Position struct {
	Score int
	ID    string
}

// EntityQuery asks for entities by descending Rank, then id.
type EntityQuery struct {
	IDs []string
	// Words must each be the start of one of the entity's Terms.
	Words []string
	Types []EntityType
	// Speakers keeps those with Said above 0, and orders by Said in place of Rank.
	Speakers bool
	After    *Position
	Limit    int
}

// LinkQuery asks for links by descending Weight, then id. At most one of IDs,
// Touching and Among is set.
type LinkQuery struct {
	IDs []string
	// Touching keeps links with an end among these entities. Limit then holds
	// for each entity: the answer is the union of each one's strongest links.
	Touching []string
	// Among keeps links with both ends among these entities.
	Among      []string
	Predicates []Predicate
	Statuses   []Status
	After      *Position
	Limit      int
}

// EvidenceQuery asks for claims in ascending order of id. At most one list is
// set, but for Naming. A claim's id starts with its link's id and a hyphen.
type EvidenceQuery struct {
	IDs       []string
	Links     []string
	Documents []string
	Sources   []string
	// Naming lets a store that is given Documents, and no Limit, leave out the claims that have none of these entities as an end or as their source.
	Naming []string
	After  string
	Limit  int
}
