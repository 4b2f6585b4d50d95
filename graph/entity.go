package graph

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Kinds of entity that link to nearly everything. An Event's kind is an EventKind.
const (
	CountryKind = "country"
	OutletKind  = "outlet"
)

// Entity is one thing as all the documents together know it.
type Entity struct {
	ID   string     `json:"id"`
	Type EntityType `json:"type"`
	Name string     `json:"name"`
	// Aliases are its other names, the commonest first. It is never nil.
	Aliases []string `json:"aliases"`
	// Kind is CountryKind, OutletKind, an Event's EventKind, or empty.
	Kind string `json:"kind,omitempty"`
	// Date is when an Event happened.
	Date      string `json:"date,omitempty"`
	Documents int    `json:"documents"`
	Mentions  int    `json:"mentions"`
	// Links counts its links, and Said the claims whose source it is, at DefaultConfidence.
	Links int `json:"links"`
	Said  int `json:"said"`
	// Rank orders entities by how much they matter. Hubs are marked down.
	Rank int `json:"rank"`
	// Hidden is set by the analyst. A hidden entity has no links.
	Hidden bool `json:"hidden,omitempty"`
	// Records are those of lists that it is known to be, and Matches those that it may be, the likeliest first.
	Records []Listing `json:"records,omitempty"`
	Matches []Match   `json:"matches,omitempty"`
	// ListOnly is set when only lists name it: no article does, and no link of the analyst's. First screens leave it out.
	ListOnly bool `json:"listOnly,omitempty"`

	// Terms are the lower-case words, without accents, that find it in a search.
	Terms []string `json:"-"`
	// State is text that a store keeps and gives back without reading it.
	State string `json:"-"`
}

// Hub reports whether e is a country or an outlet, which paths and first screens avoid.
func (e Entity) Hub() bool { return e.Kind == CountryKind || e.Kind == OutletKind }

// Name is a thing as one or more documents name it, with the context that tells
// it from its namesakes. An Entity is a cluster of names. Decisions point at
// names, which is how they outlive a re-read.
type Name struct {
	Type EntityType `json:"type"`
	Text string     `json:"text"`
	// Aliases are the other names that the same document gives it, sorted.
	Aliases []string `json:"aliases,omitempty"`
	// Context holds sorted traits, such as a country, a post or an event's victim.
	Context []string `json:"context,omitempty"`
	// Scope is set on a name that means nothing elsewhere, such as a bare
	// surname. It is then a document's id.
	Scope string `json:"scope,omitempty"`
}

// ID derives an id from all of the name's fields. An entity takes the id of one
// of its names, and the ids of the others redirect to it.
func (n Name) ID() string {
	return Digest(string(n.Type), n.Text, strings.Join(n.Aliases, "\x01"), strings.Join(n.Context, "\x01"), n.Scope)
}

// Spellings lists the name's text and then its aliases.
func (n Name) Spellings() []string { return append([]string{n.Text}, n.Aliases...) }

// Digest derives a short id from some strings.
func Digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// Suggestion is a pair of entities that may be one, for the analyst to review.
type Suggestion struct {
	// Entities has the better-known one first.
	Entities [2]Entity `json:"entities"`
	// Score runs from 0 to 1.
	Score  float64 `json:"score"`
	Reason string  `json:"reason"`
}
