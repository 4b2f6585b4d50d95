package graph

// Passage is the sentence, or sentences, that a decision rests on. A document's id changes
// with any edit of its text, and the passage finds the same words in its other versions.
type Passage struct {
	Document string `json:"document"`
	// Name and Fingerprint tell a version of the document from another that has the same sentence.
	Name        string   `json:"name,omitempty"`
	Fingerprint []string `json:"fingerprint"`
	Quote       string   `json:"quote"`
	// Start is where Quote stands in Document.
	Start int `json:"start"`
	// Of is set when the passage is there for one of the decision's names that has a Scope. It is that name's id.
	Of string `json:"of,omitempty"`
}

// MentionRef is one mention in a document.
type MentionRef struct {
	Document string `json:"document"`
	Span
}

// DocumentEdit is what the analyst says of an article, in place of what its file says. A nil field stays as it is.
type DocumentEdit struct {
	Title  *string `json:"title,omitempty"`
	Date   *string `json:"date,omitempty"`
	Outlet *string `json:"outlet,omitempty"`
}
