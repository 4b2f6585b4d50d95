package chat

import (
	"slices"

	"hearsay/extractor/internal/assemble"
	"hearsay/graph"
	"hearsay/graph/glossary"
)

// A model gives no measure of its doubt, so confidence says how many ends the quote itself names.
// With none, a reader could not check the claim from its quote, and it falls under the default cut.
var confidenceByEndsNamed = [...]float64{0.4, 0.7, 0.9}

// article gathers the model's answers, part by part, into one draft.
type article struct {
	draft  assemble.Draft
	text   *text
	cast   cast
	own    glossary.Glossary
	seen   map[fact]bool
	counts counts
}

// fact tells a repeat, as where two parts overlap.
type fact struct {
	subject, predicate, object string
	act                        graph.Act
	stance                     graph.Stance
	quote                      span
	amount                     graph.Amount
}

func newArticle(document graph.Document, text *text, own glossary.Glossary) *article {
	a := &article{draft: assemble.Draft{Document: document}, text: text, own: own, seen: map[fact]bool{}}
	a.cast = cast{text: text, draft: &a.draft, byName: map[string]*member{}, byAlias: map[string]*member{}}
	return a
}

func (a *article) add(got answer, part span) {
	for _, e := range got.Entities {
		a.cast.add(e)
	}
	for _, given := range got.Claims {
		c, outcome := a.ground(given, part)
		f := fact{c.Subject, given.Predicate, c.Object, c.Act, c.Stance, span{c.Start, c.End}, c.Amount}
		if outcome == kept && a.seen[f] {
			continue
		}
		a.counts[outcome]++
		if outcome != kept {
			continue
		}
		if a.seen[f] = true; c.Predicate == graph.InvolvedIn {
			a.draft.Steps = append(a.draft.Steps, c)
		} else {
			a.draft.Claims = append(a.draft.Claims, c)
		}
	}
}

// ground finds a claim's quote and ends in the article, and holds it to the vocabulary.
func (a *article) ground(given answeredClaim, part span) (assemble.Claim, fate) {
	var c assemble.Claim
	found := a.text.find(given.Quote, part)
	if len(found) == 0 {
		return c, noQuote
	}
	quote := a.text.sentences(found[0])
	c.Start, c.End, c.Predicate, c.Stance, c.Former = quote.start, quote.end, graph.Predicate(given.Predicate), given.Stance, given.Former
	takes := c.Predicate.Takes
	if term, own := a.own.Find(given.Predicate); own && !c.Predicate.Valid() {
		c.Predicate, c.Phrase, takes = graph.RelatedTo, term.Phrase, term.Takes
	} else if !c.Predicate.Valid() || c.Predicate == graph.RelatedTo {
		return c, notInVocabulary
	}
	if _, known := c.Predicate.Act(given.Act); known {
		c.Act = given.Act
	}
	subject, object := a.cast.find(given.Subject), a.cast.find(given.Object)
	step, doerless := c.Predicate == graph.InvolvedIn, given.Subject == "" && c.Predicate.Definition().Event.Subject == graph.Perpetrator
	switch {
	case subject == nil && !doerless || object == nil && !step:
		return c, noEnd
	case !c.Stance.Valid(), step && (c.Act == "" || !subject.Type.Named()):
		return c, notInVocabulary
	case step:
		c.Subject, object = subject.ID, subject
	case doerless && takes(graph.Group, object.Type):
		c.Object, subject = object.ID, object
	case doerless || subject == object || !takes(subject.Type, object.Type) || !subject.Type.Named() && !object.Type.Named():
		return c, notInVocabulary
	default:
		c.Subject, c.Object = subject.ID, object.ID
	}
	c.Confidence = a.confidence(quote, subject, object)
	a.addParticulars(&c, given, quote)
	return c, kept
}

func (a *article) confidence(quote span, subject, object *member) float64 {
	named := 0
	for _, end := range []*member{subject, object} {
		if a.names(quote, end) {
			named++
		}
	}
	if subject == object { // "She pleaded guilty" is how a step is often told
		named = max(named, 1)
	}
	return confidenceByEndsNamed[named]
}

func (a *article) names(quote span, m *member) bool {
	for alias, bearer := range a.cast.byAlias {
		if bearer == m && len(a.text.find(alias, quote)) > 0 {
			return true
		}
	}
	return slices.ContainsFunc(m.places, quote.holds)
}

func (a *article) reading() graph.Reading {
	a.draft.Mentions = a.cast.mentions()
	return a.draft.Reading()
}
