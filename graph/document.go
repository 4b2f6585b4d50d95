package graph

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
)

// Document is one article.
type Document struct {
	// ID is DocumentID(Text) in a store, and the input's own id in the output
	// of "hearsay extract".
	ID string `json:"id"`
	// Name is the file's name, or the row's id in a table of articles.
	Name  string `json:"name"`
	Title string `json:"title"`
	// Date is YYYY, YYYY-MM or YYYY-MM-DD, or empty when unknown.
	Date   string `json:"date"`
	Outlet string `json:"outlet"`
	Author string `json:"author,omitempty"`
	URL    string `json:"url"`
	// OCR is set when the text, or some of it, was recognised from images, so that a quote may be misspelt.
	OCR bool `json:"ocr,omitempty"`
	// Language is the English name of the text's language, when that is known not to be English.
	Language string `json:"language,omitempty"`
	// Unread is set on a text that is kept and searched, but that the reader could not read because of its Language.
	Unread bool `json:"unread,omitempty"`
	// List is set on the row of a list, which is evidence but no article. Name is then its place there.
	List string `json:"list,omitempty"`
	Text string `json:"text,omitempty"`
}

// Label is what a message calls the document.
func (d Document) Label() string { return cmp.Or(d.Name, d.Title, d.ID) }

// DocumentID derives an id from a text, so that reading it twice changes nothing.
func DocumentID(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}
