package report

import (
	"slices"
	"strconv"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
	"hearsay/graph/wording"
)

// citer gives the numbers of some claims' quotes.
type citer = func(...graph.Evidence) []Span

// finding sets a finding with its denials, the answers to its charges, and its notes.
func (w *writing) finding(f finding, cite citer) []Block {
	blocks := w.assertion(f, cite)
	against := w.denialBlocks(f, cite)
	var unanswered bool
	for _, party := range parties(f.claims) {
		theirs, own := w.bearing(party, f.claims)
		answers, outcomes := w.sequel(theirs, f.claims)
		for _, group := range byPassage(answers) {
			against = append(against, w.answerBlock(group, own, cite))
		}
		blocks[1].Spans = sentences(blocks[1].Spans, w.steps(party, outcomes, Plain, cite))
		unanswered = unanswered || w.index.Entity(party).Type.Named() && !w.answered(theirs) && !w.denied[party]
	}
	if unanswered && against == nil && f.entries[0].Status != graph.StatusDenied {
		blocks[1].Spans = sentences(blocks[1].Spans, text(Quiet, "The program found no denial."))
	}
	blocks = append(blocks, against...)
	for i := range blocks[1:] {
		blocks[i].WithNext = true
	}
	for _, e := range f.all() {
		blocks = append(blocks, w.notesOn(e.ID)...)
	}
	return blocks
}

// assertion is two blocks. The quote leads, unless the analyst has confirmed what it was read as.
func (w *writing) assertion(f finding, cite citer) []Block {
	lead, quote := f.entries[0], w.sourced(f.claims, cite)
	if !lead.Confirmed {
		return []Block{{Kind: Finding, Spans: quote}, {Kind: Detail, Spans: sentences(stopped(w.reading(f.claims, Plain)), w.support(f, cite))}}
	}
	checked := lead.Link
	checked.Claims = slices.DeleteFunc(slices.Clone(lead.Claims), func(claim graph.Evidence) bool { return !wording.Checked(claim) })
	account := wording.Tell(checked, w.index.Entity)
	said := worded(Plain, account.Asserted)
	if len(said) > 0 && len(account.Denied) > 0 {
		said = append(said, Span{Text: "; "})
	}
	return []Block{
		{Kind: Finding, Spans: stopped(append(said, worded(Dispute, account.Denied)...))},
		{Kind: Detail, Spans: sentences(quote, w.support(f, cite), text(Quiet, english.Capital(lead.review)+"."))},
	}
}

func (w *writing) denialBlocks(f finding, cite citer) (blocks []Block) {
	first, others := denials(f.all()...)
	for i, group := range first {
		words := w.reading(group, Dispute)
		if len(f.alike) == 0 && len(group) == len(f.entries) && group[0].Act == "" {
			words = text(Dispute, wording.Credit(group[0], w.index.Entity))
		}
		spans := sentences(text(StrongDispute, "Denial:"), w.sourced(group, cite), stopped(words))
		if i == len(first)-1 {
			spans = sentences(spans, also("Also denied in", others, cite))
		}
		blocks = append(blocks, Block{Kind: Against, Spans: spans, quote: passageOf(group[0])})
	}
	return blocks
}

// answerBlock quotes an answer once. Under later findings it says only what it is.
func (w *writing) answerBlock(claims []graph.Evidence, own bool, cite citer) Block {
	label := text(StrongDispute, "Answer:")
	if !own {
		label = text(StrongDispute, "Answer, perhaps on another matter:")
	}
	if number := w.quotedIn[passageOf(claims[0])]; number > 0 {
		return Block{Kind: Against, Spans: sentences(label, w.steps(claims[0].Subject, claims, Dispute, cite), text(Quiet, "Quoted in finding "+strconv.Itoa(number)+"."))}
	}
	return Block{Kind: Against, Spans: sentences(label, w.sourced(claims, cite), stopped(w.reading(claims, Dispute))), quote: passageOf(claims[0])}
}

// sourced is a quote with its article and its number.
func (w *writing) sourced(claims []graph.Evidence, cite citer) []Span {
	claim := claims[0]
	article := w.article(claim.Document, shortTitle)
	if d := w.index.Document(claim.Document); claim.Quote != "" && (claim.Quote == d.Title || claim.Quote == w.headlines[d.ID]) {
		article = english.Joined(", ", "Headline", w.outlet(d), english.Date(d.Date))
	}
	if denial(claim) || claim.Answers() {
		claim.Quote = abridged(claim.Quote)
	}
	return append(sentences(quoted(claim), text(Quiet, "— "+article)), cite(claims...)...)
}

// abridged keeps the start and the end of a long denial, which runs from the claim to the words that deny it. The list of quotes has it whole.
func abridged(quote string) string {
	const opening, closing, longest = 24, 45, 90
	words := strings.Fields(quote)
	if len(words) <= longest {
		return quote
	}
	return strings.Join(slices.Concat(words[:opening], []string{"[…]"}, words[len(words)-closing:]), " ")
}
