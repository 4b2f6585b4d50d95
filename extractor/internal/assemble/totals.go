package assemble

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hearsay/extractor/internal/figures"
	"hearsay/graph"
)

// apiece says that a sum is everyone's own, or that everyone owes all of it.
var apiece = regexp.MustCompile(`(?i)\b(?:each|apiece|jointly)\b`)

// shareTotals mends the sums and stakes that several parties have in common.
func (d *Draft) shareTotals() {
	text := sync.OnceValue(func() []rune { return []rune(d.Document.Text) })
	sentenceOf := func(c *Claim) string { return string(text()[c.Start:c.End]) }
	d.shareSums(sentenceOf)
	d.shareStakes(sentenceOf)
}

// shareSums mends a sum that one sentence gives to several payees, victims or people who must pay it.
// It is their total and none's own, unless the sentence says "each", or lists their sums "respectively".
func (d *Draft) shareSums(sentenceOf func(*Claim) string) {
	for _, shared := range d.sharedSums() {
		sentence := sentenceOf(shared.claims[0])
		own := d.respectiveSums(sentence, shared)
		if own == nil && apiece.MatchString(sentence) {
			continue
		}
		for _, c := range shared.claims {
			c.Amount = own[c.sharer()]
		}
	}
}

// inConcert says that a stake is several holders' total.
var inConcert = regexp.MustCompile(`(?i)\b(?:together|combined|collectively|jointly|between them)\b`)

// shareStakes takes from each of several holders a stake that they hold together.
func (d *Draft) shareStakes(sentenceOf func(*Claim) string) {
	type stake struct {
		held     string
		share    float64
		sentence int
	}
	holders := map[stake][]*Claim{}
	for i, c := range d.Claims {
		if c.Share != 0 && c.Confidence >= graph.DefaultConfidence {
			key := stake{c.Object, c.Share, c.Start}
			holders[key] = append(holders[key], &d.Claims[i])
		}
	}
	for _, claims := range holders {
		if len(claims) > 1 && inConcert.MatchString(sentenceOf(claims[0])) {
			for _, c := range claims {
				c.Share = 0
			}
		}
	}
}

// sharedSum is the claims of one sentence that have one sum, and the named parties who share it.
type sharedSum struct {
	claims  []*Claim
	parties []string
}

// sharer is the end of a claim of which there can be several to one sum. A step has no other.
func (c Claim) sharer() string { return cmp.Or(c.Object, c.Subject) }

func (d *Draft) sharedSums() []*sharedSum {
	type sum struct {
		payer    string
		money    graph.Predicate
		amount   graph.Amount
		sentence int
	}
	var all []*sharedSum
	byKey := map[sum]*sharedSum{}
	for _, claims := range [][]Claim{d.Claims, d.Steps} {
		for i, c := range claims {
			if c.Amount.IsZero() {
				continue
			}
			key, counts := sum{amount: c.Amount, sentence: c.Start}, d.named(c.sharer())
			if c.Predicate.Definition().Family == graph.Money {
				key.payer, key.money = c.Subject, c.Predicate
			} else {
				counts = counts && d.byID[c.sharer()].Type == graph.Person // a firm and its arms or owner settle as one
			}
			if byKey[key] == nil {
				byKey[key] = &sharedSum{}
				all = append(all, byKey[key])
			}
			shared := byKey[key]
			shared.claims = append(shared.claims, &claims[i])
			if counts && c.Confidence >= graph.DefaultConfidence && !slices.Contains(shared.parties, c.sharer()) {
				shared.parties = append(shared.parties, c.sharer())
			}
		}
	}
	return slices.DeleteFunc(all, func(shared *sharedSum) bool { return len(shared.parties) < 2 })
}

// respectiveSums pairs the parties, as the sentence names them, with as many sums before its "respectively". Otherwise it gives nil.
func (d *Draft) respectiveSums(sentence string, shared *sharedSum) map[string]graph.Amount {
	listed, _, found := strings.Cut(sentence, "respectively")
	if !found {
		return nil
	}
	sums, first := figures.Find(listed), shared.claims[0]
	var inOrder []string
	from, _ := slices.BinarySearchFunc(d.Mentions, first.Start, func(m graph.Mention, at int) int { return m.Start - at })
	for _, m := range d.Mentions[from:] {
		if m.Start >= first.End {
			break
		}
		if m.Kind == graph.NameMention && slices.Contains(shared.parties, m.Entity) && !slices.Contains(inOrder, m.Entity) {
			inOrder = append(inOrder, m.Entity)
		}
	}
	if len(inOrder) != len(shared.parties) || len(sums) != len(inOrder) {
		return nil
	}
	own := map[string]graph.Amount{}
	for i, party := range inOrder {
		if sums[i].Usable() {
			own[party] = sums[i].Amount
		}
	}
	return own
}
