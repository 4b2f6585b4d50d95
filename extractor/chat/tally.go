package chat

import (
	"fmt"
	"strings"
	"sync"
)

// fate is what became of a claim that the model gave.
type fate int

const (
	kept fate = iota
	noQuote
	noEnd
	notInVocabulary
	fates
)

type counts [fates]int

type tally struct {
	sync.Mutex
	counts counts
}

func (t *tally) add(more counts) {
	t.Lock()
	defer t.Unlock()
	for i, n := range more {
		t.counts[i] += n
	}
}

// Account says what was kept and dropped since the Reader was made, and the tokens used. It is empty if nothing was asked.
func (r *Reader) Account() string {
	r.tally.Lock()
	defer r.tally.Unlock()
	n, sent, received, remembered := r.tally.counts, r.client.sent.Load(), r.client.received.Load(), r.client.remembered.Load()
	if n == (counts{}) && sent+received+remembered == 0 {
		return ""
	}
	var account strings.Builder
	dropped := n[noQuote] + n[noEnd] + n[notInVocabulary]
	fmt.Fprintf(&account, "The model's claims: %d kept, %d dropped", n[kept], dropped)
	if dropped > 0 {
		fmt.Fprintf(&account, " (quote not in the article: %d; an end not in it: %d; outside the vocabulary: %d)", n[noQuote], n[noEnd], n[notInVocabulary])
	}
	fmt.Fprintf(&account, ". Tokens: %d sent, %d received.", sent, received)
	if remembered > 0 {
		fmt.Fprintf(&account, " Answers kept from an earlier run: %d.", remembered)
	}
	return account.String()
}
