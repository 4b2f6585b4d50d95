package extractor

import (
	"regexp"
	"strings"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/model"
	"hearsay/graph"
)

// What follows a claim can say whose word it is, or deny it.

var (
	// negation matches, generously, any word by which a sentence can deny something itself.
	negation = regexp.MustCompile(`(?i)n['’]t\b|\b(no|not|no\w+|never|neither|without|but|except|apart|other|den\w+|dis\w+|re[jfbt]\w+|un\w+|mis\w+|in(n|co|ac|ve)\w+|` +
		`fals\w+|wrong\w*|err\w+|li(e|ed|es|ar)|lying|\w+less|acquit\w+|clear\w+|exoner\w+|drop\w+|over\w+|quash\w+|ruled|myth|smear|absurd|ridic\w+|fabric\w+|rubbish)\b`)
	// callsItFalse matches a sentence that calls the one before it false.
	callsItFalse = regexp.MustCompile(`(?i)\b(that|this|it)(['’]s| is| was)( \w+ly| just| all)? (false|untrue|not true|wrong|a lie|nonsense)\b`)
	// creditsIt matches a sentence that only says whose word the one before it is.
	creditsIt = regexp.MustCompile(`^(?:At least, )?(?:(?i:that|this)(?:, [a-z ]+,)? (?:is|was) what|Or so) [^,.]+ (claim|allege|believe|say|said|told)\w*[^,]{0,24}$|^So (claim|say)s? `)
	// deniesIt matches what follows the "he" of ", which he has denied".
	deniesIt = regexp.MustCompile(`^(?: ha(?:s|ve|d))?(?: \w+ly| always)? den(?:y|ies|ied)[.,;]`)
)

// nextSentenceGap is in code points: room for a paragraph's break.
const nextSentenceGap = 4

// nextSpeaker is the first one whom the sentence after a claim mentions, or nil.
func nextSpeaker(c assemble.Claim, w window) *mention {
	for _, m := range w.mentions {
		if m.Sentence.Start >= c.End && m.Sentence.Start <= c.End+nextSentenceGap && m.entity() != nil {
			return m
		}
	}
	return nil
}

// heedNextSentence credits a claim to whoever the next sentence says made it. It also mends one into which the
// network has read the next sentence's "That is false", which would make the accuser the denier.
func (a *article) heedNextSentence(c *assemble.Claim, f model.Claim, w window) {
	speaker := nextSpeaker(*c, w)
	if speaker == nil || c.Source != nil && *c.Source == speaker.entity().ID {
		return
	}
	next := a.words(speaker.Sentence)
	switch {
	case c.Stance == graph.Denied && callsItFalse.MatchString(next) && !negation.MatchString(a.quote(*c)):
		c.Stance, c.Confidence = graph.Reported, c.Confidence/float64(f.Stance[3])
		a.addRebuttal(speaker, 1)
	case c.Stance != graph.Denied && c.Source == nil && c.Predicate.Definition().Deniable && creditsIt.MatchString(next):
		c.Stance, c.Source, c.End = graph.Alleged, &speaker.entity().ID, speaker.Sentence.End
	}
}

// addPlainRebuttals finds each ", which he denies", and each turn of a transcript that opens with "That is false".
func (a *article) addPlainRebuttals() {
	for _, m := range a.mentions {
		if m.entity() == nil || m.End >= m.Sentence.End {
			continue
		}
		closes, opens := strings.HasSuffix(string(a.text[max(m.Start-len(which), 0):m.Start]), which), m.Start == m.Sentence.Start && a.speakerAt(m.Start) == m.entity()
		if closes && deniesIt.MatchString(string(a.text[m.End:m.Sentence.End])) || opens && callsItFalse.MatchString(a.words(m.Sentence)) {
			a.addRebuttal(m, m.certainty)
		}
	}
}

const which = ", which "

func (a *article) addRebuttal(speaker *mention, probability float32) {
	for _, e := range speaker.entities {
		rebuttal := assemble.Rebuttal{Speaker: e.ID, Start: speaker.Sentence.Start, End: speaker.Sentence.End, Confidence: float64(probability)}
		a.draft.Rebuttals = append(a.draft.Rebuttals, rebuttal)
	}
}
