package graph

import (
	"encoding/json"
	"time"
)

// View is a named screen that the analyst saved.
type View struct {
	Name string `json:"name"`
	// Entities are the ids on the screen; the links are those among them that pass Filter.
	Entities []string `json:"entities"`
	Filter   Filter   `json:"filter"`
	// Positions places entities, by id, as x and y.
	Positions map[string][2]float64 `json:"positions,omitempty"`
	Camps     []Camp                `json:"camps,omitempty"`
	Note      string                `json:"note,omitempty"`
	// State is the explorer's own.
	State json.RawMessage `json:"state,omitempty"`
	Saved time.Time       `json:"saved"`
	// Author is who saved it last.
	Author string `json:"author,omitempty"`

	// Redirects and Missing are set on the way out. Redirects maps the ids that it was saved with, which State
	// may hold, to today's. Missing names those of its entities that are not in the graph now.
	Redirects map[string]string `json:"redirects,omitempty"`
	Missing   []string          `json:"missing,omitempty"`
}

// Camp is some entities that the analyst grouped under a name and a colour.
type Camp struct {
	Name string `json:"name"`
	// Colour is "#rrggbb".
	Colour   string   `json:"colour"`
	Entities []string `json:"entities"`
}
