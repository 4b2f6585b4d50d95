package graph

// A reading keeps claims down to LowestConfidence, so that an analyst can move
// the cut without reading again. Views apply DefaultConfidence unless told otherwise.
const (
	LowestConfidence  = 0.2
	DefaultConfidence = 0.5
)

// Reading is what one document says. Nothing edits it once it is stored.
// Its offsets count code points in Text, and its entity ids hold within it alone.
type Reading struct {
	Document
	// Model is the version of the reader that made it.
	Model    string          `json:"model"`
	Entities []ReadingEntity `json:"entities"`
	Mentions []Mention       `json:"mentions"`
	Claims   []Claim         `json:"claims"`
	// Row is set by the graph on the reading that stands for a list's row.
	Row *Row `json:"-"`
}

// ReadingEntity is one thing as one document knows it. Its other names are the
// texts of its mentions of kind NameMention.
type ReadingEntity struct {
	ID   string     `json:"id"`
	Type EntityType `json:"type"`
	Name string     `json:"name"`
	// Kind and Date are set on an Event alone. It has no mentions; its
	// participants and place are the subjects of INVOLVED_IN claims.
	Kind EventKind `json:"kind,omitempty"`
	Date string    `json:"date,omitempty"`
}

// MentionKind is the way in which a text points at an entity.
type MentionKind string

// The kinds of mention.
const (
	NameMention        MentionKind = "name"
	NationalityMention MentionKind = "nationality" // "Kenyan", typed Place
	ReferenceMention   MentionKind = "reference"   // a pronoun or a description, a Group's too
)

// Mention is a span of text that stands for an entity. A description may hold
// a name inside it: "U.S. officials".
type Mention struct {
	Start  int         `json:"start"`
	End    int         `json:"end"`
	Type   EntityType  `json:"type"`
	Kind   MentionKind `json:"kind"`
	Entity string      `json:"entity"`
}

// Claim is one assertion or denial. Its span is its quote.
type Claim struct {
	Subject   string    `json:"subject"`
	Predicate Predicate `json:"predicate"`
	Object    string    `json:"object"`
	// Phrase words a RELATED_TO claim, and no other: "is the guarantor of".
	Phrase string `json:"phrase,omitempty"`
	Stance Stance `json:"stance"`
	// Source is the entity that the text credits, or nil when it credits nobody.
	Source *string `json:"source"`
	// Former marks a post or tie that has ended.
	Former bool `json:"former"`
	// Post is the post's own title: "deputy director".
	Post string `json:"post,omitempty"`
	// Role is set on an INVOLVED_IN claim alone.
	Role Role `json:"role,omitempty"`
	Details
	// Date is when it happened, at the precision that the text gives.
	Date       string  `json:"date,omitempty"`
	Confidence float64 `json:"confidence"`
	Start      int     `json:"start"`
	End        int     `json:"end"`
}
