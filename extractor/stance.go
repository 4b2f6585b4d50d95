package extractor

import (
	"regexp"

	"hearsay/extractor/model"
	"hearsay/graph"
)

// Saying more than the text does is the worse mistake, so doubt goes to the weaker stance.
// The network is too sure of itself, so even a small chance of hearsay is a real doubt.
const (
	leastDenial  = 0.35
	leastHearsay = 0.06
	leastSource  = 0.3
)

// stanceOf also gives how likely it is that the claim is asserted, or for a denial that it is denied.
func stanceOf(f model.Claim) (graph.Stance, float32) {
	stated, reported, alleged, denied := f.Stance[0], f.Stance[1], f.Stance[2], f.Stance[3]
	switch {
	case denied >= leastDenial:
		return graph.Denied, denied
	case reported+alleged < leastHearsay*(stated+reported+alleged):
		return graph.Stated, 1 - denied
	case alleged >= reported:
		return graph.Alleged, 1 - denied
	}
	return graph.Reported, 1 - denied
}

func sourceOf(f model.Claim, stance graph.Stance, mentions []*mention) *entity {
	if stance == graph.Stated {
		return nil
	}
	source, p := likeliest(f.Source, mentions, anyEntity)
	if stance == graph.Reported {
		// Something reported nearly always has a speaker, so the choice is among those present.
		p /= max(1-f.Source.None(), 0.3)
	}
	if p < leastSource {
		return nil
	}
	return source
}

// exception opens a sentence whose "no" is not about the name that follows: "No bank but Norvik lent…".
var exception = regexp.MustCompile(`^(No \w+|Nobody|None( of the \w+)?),? (except( for)?|but|other than|apart from) (the )?$`)

func (a *article) soleException(m *mention) bool {
	before, _ := a.around(m)
	return exception.MatchString(before)
}

var selfClaim = regexp.MustCompile(`(?i)\b(claim|boast)`)

// confesses holds for an allegation whose source is taken to be its own subject, though the sentence
// has nobody claim the deed. A suspicion must not read as an admission.
func confesses(c graph.Claim, sentence string) bool {
	return c.Stance == graph.Alleged && c.Source != nil && *c.Source == c.Subject && !selfClaim.MatchString(sentence)
}
