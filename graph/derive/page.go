package derive

// Page asks for part of a list. Its zero value is the first 50.
type Page struct {
	// Cursor is the Next of the page before.
	Cursor string
	Limit  int
}

// List is a page of items. Next is empty on the last page.
type List[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty"`
}
