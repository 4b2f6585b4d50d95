package model

import "hearsay/extractor/model/kernel"

// The columns of the verdicts layer. The three pointers are source, date and place.
const (
	stances      = 4
	formerColumn = stances
	eventColumn  = formerColumn + 1
	nobodyColumn = eventColumn + 1
	pointers     = 3
	noPostColumn = nobodyColumn + pointers

	zones          = 3  // before, between and after a claim's ends
	longestStretch = 14 // pieces
)

type detailHead struct {
	pair, cues, verdicts, post, claim, candidate, pointers *kernel.Linear
	predicate, subjectSide, objectSide, sentence           matrix
}

func (l *loader) detailHead() detailHead {
	return detailHead{
		pair:        l.linear("detail.pair", pairWidth, choiceWidth),
		cues:        l.linear("detail.cues", 2*l.width+zones*wordWidth, choiceWidth),
		verdicts:    l.linear("detail.verdicts", choiceWidth, noPostColumn+1),
		post:        l.linear("detail.post", choiceWidth, 2*wordWidth),
		claim:       l.linear("detail.claim", choiceWidth, choiceWidth),
		candidate:   l.linear("detail.candidate", l.width, choiceWidth),
		pointers:    l.linear("detail.pointers", choiceWidth, pointers),
		predicate:   l.table("detail.predicate", l.findings, choiceWidth),
		subjectSide: l.table("detail.subject_side", sides, choiceWidth),
		objectSide:  l.table("detail.object_side", sides, choiceWidth),
		sentence:    l.table("detail.sentence", sentenceOffsets, choiceWidth),
	}
}

// describe gives a claim its stance, source, date, place and post, and passes it to the deed head.
func (m *Model) describe(w *Workspace, p *passage, two pair, vector []float32, finding int) Claim {
	head, s, o := m.detail, p.spans[two.s], p.spans[two.o]
	seen := w.matrix(len(p.ids), wordWidth)
	first, last := m.pair.surroundings(s, o)
	m.pair.see(seen, p.words, s, o, first, last)
	state := w.apply(head.pair, matrix{vector, pairWidth})
	add(state.values, w.apply(head.cues, cues(w, p, two, seen, first, last)).values, head.predicate.row(finding))
	kernel.GELU(state.values)
	verdicts := w.apply(head.verdicts, state).values

	asked, inner := w.apply(head.claim, state).values, w.matrix(len(p.spans), choiceWidth)
	for i, candidate := range p.spans {
		add(inner.row(i), asked, p.candidates.row(i), head.sentence.row(sentenceOffset(s.sentence, candidate.sentence)),
			head.subjectSide.row(s.side(candidate.first)), head.objectSide.row(o.side(candidate.first)))
	}
	kernel.GELU(inner.values)
	scores := w.apply(head.pointers, inner)

	claim := Claim{
		Subject: two.s, Object: two.o,
		Stance: [stances]float32(verdicts), Former: sigmoid(verdicts[formerColumn]), Event: sigmoid(verdicts[eventColumn]),
		Source: choose(verdicts[nobodyColumn], scores, 0),
		Date:   choose(verdicts[nobodyColumn+1], scores, 1),
		Place:  choose(verdicts[nobodyColumn+2], scores, 2),
		Post:   bestStretch(p, seen, first, last, w.apply(head.post, state).values, verdicts[noPostColumn]),
	}
	kernel.Softmax(claim.Stance[:])
	if m.deed.acts != nil {
		m.particularise(w, p, &claim, state)
	}
	return claim
}

// cues is the two ends and the strongest words of each zone. "Denied" and
// "former" mostly stand outside the ends, where the pair's vector only glances.
func cues(w *Workspace, p *passage, two pair, seen matrix, first, last int) matrix {
	s, o, width := p.spans[two.s], p.spans[two.o], p.mentions.width
	all := w.matrix(1, 2*width+zones*wordWidth)
	copy(all.values, p.mentions.row(two.s))
	copy(all.values[width:], p.mentions.row(two.o))
	strongestByZone(matrix{all.values[2*width:], wordWidth}, seen, s, o, first, last)
	return all
}

func strongestByZone(strongest, seen matrix, s, o span, first, last int) {
	for at := first; at <= last; at++ {
		if s.side(at) > 0 && o.side(at) > 0 {
			raise(strongest.row(s.side(at)/firstSideAfter+o.side(at)/firstSideAfter), seen.row(at))
		}
	}
}

// bestStretch finds the stretch whose first and last piece best answer the two queries, if it beats having none.
func bestStretch(p *passage, seen matrix, first, last int, queries []float32, none float32) Stretch {
	best, found := 2*none, Stretch{}
	for from := first; from <= last; from++ {
		opening := kernel.Dot(queries[:wordWidth], seen.row(from))
		for to := from; to <= min(last, from+longestStretch); to++ {
			whole := p.pieces[from-1].StartsWord() && (to == len(p.pieces) || p.pieces[to].StartsWord())
			if score := opening + kernel.Dot(queries[wordWidth:], seen.row(to)); whole && score > best {
				best, found = score, p.stretch(from, to)
			}
		}
	}
	return found
}
