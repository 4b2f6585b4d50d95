package model

import (
	"slices"
	"strings"
)

// Window is what the network reads at once: at most 254 pieces.
type Window struct {
	Pieces []Piece
	// Sentences holds the index of each sentence's first piece, in order, from 0.
	Sentences []int
	// Context is how many pieces at the start are only there for references and
	// running quotations to reach back to. They get no claims.
	Context int
	// FirstSentence is how many sentences of the text come before the window.
	FirstSentence int
	// Figures holds the index of the first piece of each sum or percentage.
	Figures []int
}

// Stretch is a part of the text, in code points.
type Stretch struct{ Start, End int }

// Mention is a name, date, description or pronoun.
type Mention struct {
	Stretch
	Type     MentionType
	Sentence Stretch
	// Antecedent is set for a type that Refers, past the window's context.
	Antecedent Choice
	// Referent is what Model.Antecedent needs, to look beyond the window.
	Referent *Referent
}

// Claim joins two mentions by their index. A happening whose doer is not given
// has its victim at both ends. The numbers are probabilities.
type Claim struct {
	Subject, Object int
	Predicate       string
	Probability     float32
	// Stance is for stated, reported, alleged and denied.
	Stance              [stances]float32
	Former, Event       float32
	Source, Date, Place Choice
	// Post is empty when the claim has no post's title.
	Post Stretch
	// Acts has the probability of each act, whether or not it suits the predicate.
	Acts map[string]float32
	// Figure chooses among the window's figures, and not its mentions.
	Figure Choice
	// Matter is the wrongdoing that a step is about, or empty.
	Matter Stretch
}

// Findings is what one window holds.
type Findings struct {
	Mentions []Mention
	Claims   []Claim
	// Singles have one mention at both ends, and Step, Pursues or Rebuts for a predicate.
	// Their Acts hold the one step that they tell of.
	Singles []Claim
}

// What a single says of its mention.
const (
	Step    = "INVOLVED_IN" // a step was taken in its case
	Pursues = "PURSUES"     // it took a step in a case whose party the sentence leaves out
	Rebuts  = "REBUTS"      // it says that something told before is untrue
)

// passage is a window on its way through the heads.
type passage struct {
	pieces []Piece
	ids    []int32 // by position, from [CLS] to [SEP]
	fresh  int     // the first position past the context
	spans  []span

	firstSentence int
	figures       []int // positions

	mentions, candidates matrix // by mention
	words, deedWords     matrix // by position
}

func (p *passage) stretch(first, last int) Stretch {
	return Stretch{p.pieces[first-1].Start, p.pieces[last-1].End}
}

// Read finds a window's mentions, and its claims of at least the given probability.
func (m *Model) Read(w *Workspace, window Window, least float32) (Findings, error) {
	p, h, err := m.encode(w, window)
	if err != nil {
		return Findings{}, err
	}
	return m.relate(w, p, h, inSentences(m.spans(w, h, window.Pieces), window), least), nil
}

func (m *Model) encode(w *Workspace, window Window) (*passage, matrix, error) {
	w.used = 0
	p := &passage{pieces: window.Pieces, ids: make([]int32, len(window.Pieces)+2), fresh: window.Context + 1}
	p.firstSentence = window.FirstSentence
	for _, piece := range window.Figures {
		p.figures = append(p.figures, piece+1)
	}
	shapes := make([]int32, len(p.ids))
	p.ids[0], p.ids[len(p.ids)-1] = m.tokenizer.CLS, m.tokenizer.SEP
	for i, piece := range window.Pieces {
		p.ids[i+1], shapes[i+1] = piece.id, piece.shape(i == 0)
	}
	h, err := m.encoder.Encode(&w.encoder, p.ids, shapes)
	return p, matrix{h, m.encoder.Width()}, err
}

// inSentences gives each span its sentence. A break inside a mention is the splitter's mistake.
func inSentences(spans []span, window Window) []span {
	var firsts []int
	for _, piece := range window.Sentences {
		if !slices.ContainsFunc(spans, func(s span) bool { return s.first <= piece && piece < s.last }) {
			firsts = append(firsts, piece+1)
		}
	}
	firsts = append(firsts, len(window.Pieces)+1)
	for i := range spans {
		next, _ := slices.BinarySearch(firsts, spans[i].first+1)
		spans[i].sentence, spans[i].sentenceFirst, spans[i].sentenceLast = next-1, firsts[next-1], firsts[next]-1
	}
	return spans
}

func (m *Model) relate(w *Workspace, p *passage, h matrix, spans []span, least float32) Findings {
	p.spans, p.mentions, p.words = spans, m.mention.vectors(w, h, spans), w.apply(m.pair.word, h)
	p.candidates = w.apply(m.detail.candidate, p.mentions)
	var found Findings
	if m.deed.acts != nil {
		p.deedWords = w.apply(m.deed.word, h)
	}
	referents := m.antecedent.referents(w, p)
	for i, s := range spans {
		mention := Mention{Stretch: p.stretch(s.first, s.last), Type: s.kind, Sentence: p.stretch(s.sentenceFirst, s.sentenceLast), Referent: referents[i]}
		if s.kind.Refers() && s.first >= p.fresh {
			mention.Antecedent = m.Antecedent(w, referents, i)
		}
		found.Mentions = append(found.Mentions, mention)
	}
	pairs := p.pairs(found.Mentions)
	vectors := m.pair.vectors(w, p, pairs)
	logits := w.apply(m.pair.predicates, vectors)
	for i, two := range pairs {
		for finding, logit := range logits.row(i) {
			single := finding - len(m.predicates)
			if logit < hopelessLogit || single >= 0 && two.s != two.o {
				continue
			}
			probability := sigmoid(logit)
			if probability < least {
				continue
			}
			claim := m.describe(w, p, two, vectors.row(i), finding)
			if claim.Probability = probability; single < 0 {
				claim.Predicate = m.predicates[finding]
				found.Claims = append(found.Claims, claim)
				continue
			}
			predicate, step, _ := strings.Cut(m.singles[single], ":")
			claim.Predicate, claim.Acts = predicate, map[string]float32{step: 1}
			found.Singles = append(found.Singles, claim)
		}
	}
	return found
}

const (
	// hopelessLogit spares the sigmoid for nearly every pair. It is a probability of 0.02.
	hopelessLogit = -4
	// strayPronoun is how likely a pronoun must be to stand for nothing before its pairs are skipped.
	strayPronoun = 0.98
)

// pairs lists the ordered pairs within each sentence past the context.
func (p *passage) pairs(mentions []Mention) []pair {
	var ends []int
	for i, s := range p.spans {
		if s.first >= p.fresh && s.kind != Date && (s.kind != Pronoun || mentions[i].Antecedent.None() < strayPronoun) {
			ends = append(ends, i)
		}
	}
	var pairs []pair
	rank := ranks(p.spans)
	for _, i := range ends {
		for _, j := range ends {
			s, o := p.spans[i], p.spans[j]
			if s.sentence == o.sentence && max(rank[i]-rank[j], rank[j]-rank[i]) <= farthestPair && (i == j || !s.overlaps(o)) {
				pairs = append(pairs, pair{i, j})
			}
		}
	}
	return pairs
}
