package extractor

import (
	"regexp"

	"hearsay/extractor/internal/assemble"
	"hearsay/extractor/model"
	"hearsay/graph"
)

var (
	// negation matches, generously, any word by which a sentence can deny something itself.
	negation = regexp.MustCompile(`(?i)n['’]t\b|\b(no|not|no\w+|never|neither|without|but|except|apart|other|den\w+|dis\w+|re[jfbt]\w+|un\w+|mis\w+|in(n|co|ac|ve)\w+|` +
		`fals\w+|wrong\w*|err\w+|li(e|ed|es|ar)|lying|\w+less|acquit\w+|clear\w+|exoner\w+|drop\w+|over\w+|quash\w+|ruled|myth|smear|absurd|ridic\w+|fabric\w+|rubbish)\b`)
	// callsItFalse matches a sentence that calls the one before it false.
	callsItFalse = regexp.MustCompile(`(?i)\b(that|this|it)(['’]s| is| was)( \w+ly| just| all)? (false|untrue|not true|wrong|a lie|nonsense)\b`)
)

// splitRebuttal mends a claim into which the network has read the next sentence's "That is false", which would
// make the accuser the denier. The claim becomes hearsay again, and the next sentence's first speaker rebuts it.
func (a *article) splitRebuttal(c *assemble.Claim, f model.Claim, w window) {
	if c.Stance != graph.Denied || negation.MatchString(a.words(model.Stretch{Start: c.Start, End: c.End})) {
		return
	}
	for _, m := range w.mentions {
		if m.Sentence.Start < c.End || m.entity() == nil {
			continue
		}
		if m.Sentence.Start > c.End+nextSentenceGap || !callsItFalse.MatchString(a.words(m.Sentence)) {
			return
		}
		if c.Source != nil && *c.Source == m.entity().ID {
			return
		}
		c.Stance, c.Confidence = graph.Reported, c.Confidence/float64(f.Stance[3])
		rebuttal := assemble.Rebuttal{Speaker: m.entity().ID, Start: m.Sentence.Start, End: m.Sentence.End, Confidence: 1}
		a.draft.Rebuttals = append(a.draft.Rebuttals, rebuttal)
		return
	}
}

// nextSentenceGap is in code points: room for a paragraph's break.
const nextSentenceGap = 4
