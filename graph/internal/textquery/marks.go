package textquery

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// Mark is a place where a text meets a term.
type Mark struct {
	graph.Span
	Term *Term
	// Typed is false for another form of the word.
	Typed bool
}

// Text is a text cut into words.
type Text struct {
	words []words.Word
	plain []string
}

// NewText cuts a text into words.
func NewText(text string) Text {
	all := slices.Collect(words.Scan(text))
	return Text{all, lists.Map(all, func(word words.Word) string { return words.Plain(word.Text) })}
}

// Marks finds the phrases of some terms.
func (t Text) Marks(terms []*Term) (marks []Mark) {
	for _, term := range terms {
		for form, typed := range term.Phrases {
			phrase := lists.Map(typed, words.Plain)
			for i := 0; i+len(phrase) <= len(t.plain); i++ {
				if slices.Equal(t.plain[i:i+len(phrase)], phrase) || term.Prefix && strings.HasPrefix(t.plain[i], phrase[0]) {
					marks = append(marks, Mark{graph.Span{Start: t.words[i].Start, End: t.words[i+len(phrase)-1].End}, term, form == 0})
				}
			}
		}
	}
	return marks
}

// Score says how much the text is about some terms. As in BM25, each repeat adds less, and a long text needs more.
func (t Text) Score(terms []*Term) (score float64) {
	const usualLength = 500
	counts := map[*Term]float64{}
	for _, mark := range t.Marks(terms) {
		if counts[mark.Term] += 0.5; mark.Typed {
			counts[mark.Term] += 0.5
		}
	}
	for _, term := range terms {
		score += counts[term] / (counts[term] + 0.3 + 0.9*float64(len(t.words))/usualLength)
	}
	return score
}

// Scorer gives Score for many short texts. It cuts into words only those that have the letters of a term.
func Scorer(terms []*Term) func(text string) float64 {
	var starts []string
	for _, term := range terms {
		for _, phrase := range term.Phrases {
			starts = append(starts, words.Plain(phrase[0]))
		}
	}
	starts = slices.Compact(slices.Sorted(slices.Values(starts)))
	return func(text string) float64 {
		plain := words.Plain(strings.ToLower(text))
		if !slices.ContainsFunc(starts, func(start string) bool { return strings.Contains(plain, start) }) {
			return 0
		}
		return NewText(text).Score(terms)
	}
}

// Snippet places the run of words that meets the most terms, and the marks within that run, which do not overlap.
func (t Text) Snippet(marks []Mark) (snippet graph.Span, within []graph.Span) {
	const lead, length = 8, 30
	if len(t.words) == 0 {
		return snippet, []graph.Span{}
	}
	slices.SortFunc(marks, func(a, b Mark) int { return a.Start - b.Start })
	window := func(first int) graph.Span {
		return graph.Span{Start: t.words[first].Start, End: t.words[min(len(t.words), first+length)-1].End}
	}
	snippet, most := window(0), 0
	for i, mark := range marks {
		at, _ := slices.BinarySearchFunc(t.words, mark.Start, func(word words.Word, start int) int { return word.Start - start })
		run, met := window(max(0, at-lead)), map[*Term]bool{}
		for _, other := range marks[i:min(len(marks), i+length)] {
			if other.Start < run.End {
				met[other.Term], run.End = true, max(run.End, other.End)
			}
		}
		if len(met) > most {
			snippet, most = run, len(met)
		}
	}
	within = []graph.Span{}
	for _, mark := range marks {
		span := graph.Span{Start: mark.Start - snippet.Start, End: mark.End - snippet.Start}
		switch last := len(within) - 1; {
		case mark.Start < snippet.Start || mark.End > snippet.End:
		case last >= 0 && span.Start < within[last].End:
			within[last].End = max(within[last].End, span.End)
		default:
			within = append(within, span)
		}
	}
	return snippet, within
}
