// Package cases names a party's case, and says which accounts are of one matter.
//
// A case's name holds its party's whole name. It is resolved in the party's block, after the party,
// so two accounts are one case only if their parties are one entity, the analyst's decisions included.
package cases

import (
	"encoding/json"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
)

const (
	kindTrait   = "kind=" + string(graph.Case)
	partyTrait  = "party="
	matterTrait = "matter="
)

// Account is a case as one document tells it.
type Account struct {
	Party graph.Name
	// Topics are those of its matters. There may be none.
	Topics []string
}

// Name is the name by which the graph knows the account.
func (a Account) Name() graph.Name {
	context := []string{kindTrait}
	for _, topic := range a.Topics {
		context = append(context, matterTrait+topic)
	}
	return graph.Name{Type: graph.Event, Text: "Case against " + a.Party.Text, Context: append(context, partyTrait+records.Encode(a.Party))}
}

// Read unpacks what Account.Name made, and gives nil for any other name.
func Read(name graph.Name) *Account {
	if name.Type != graph.Event || len(name.Context) < 2 || name.Context[0] != kindTrait {
		return nil
	}
	account := &Account{}
	for _, trait := range name.Context[1:] {
		if topic, is := strings.CutPrefix(trait, matterTrait); is {
			account.Topics = append(account.Topics, topic)
		} else if party, is := strings.CutPrefix(trait, partyTrait); is && json.Unmarshal([]byte(party), &account.Party) == nil {
			return account
		}
	}
	return nil
}

// SameMatter reports whether two accounts of one party's cases name the same wrongdoing, or both name none.
func SameMatter(a, b *Account) bool {
	return lists.Overlap(a.Topics, b.Topics) || len(a.Topics)+len(b.Topics) == 0
}
