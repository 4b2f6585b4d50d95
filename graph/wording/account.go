package wording

import (
	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Piece is a stretch of a sentence.
type Piece struct {
	Text string
	// End is set on the name of the link's subject or object.
	End bool
}

// Account is a link in words, with who says so.
type Account struct {
	// Asserted and Denied are the halves of one sentence, without the punctuation between and after them. Either may be empty.
	Asserted, Denied []Piece
	// Post and Role are those of the strongest stance alone.
	Post string
	Role graph.Role
}

// Tell words a link from its claims. Each clause takes its verb and details only from the claims
// behind it. The reader may have misread, so only what the analyst has confirmed is put in
// anyone's mouth. The rest is "A quote was read as alleging that…".
func Tell(link graph.Link, names Names) Account {
	var account Account
	var said []*clause
	for _, c := range clauses(link, names) {
		half := &account.Asserted
		if c.stance == graph.Denied {
			half = &account.Denied
		}
		if len(*half) > 0 {
			*half = append(*half, Piece{Text: "; "})
		}
		pieces := c.words(link, names, len(said) > 0 && c.repeats(said))
		if len(said) == 0 {
			first := &pieces[0]
			if first.Text == "" {
				first = &pieces[1]
			}
			first.Text, account.Post, account.Role = english.Capital(first.Text), c.post, c.role
		}
		*half, said = append(*half, pieces...), append(said, c)
	}
	return account
}

// Sentence is the whole account as text.
func (a Account) Sentence() string {
	return english.Stop(english.Joined("; ", Text(a.Asserted), Text(a.Denied)))
}
