package extractor

import (
	"regexp"

	"hearsay/extractor/internal/assemble"
	"hearsay/graph"
	"hearsay/graph/names"
)

var (
	// inTitle comes before a place that is only part of a title: a peer's seat, or where an envoy is sent.
	inTitle = regexp.MustCompile(`\b(?:(?:Lord|Lady|Baron|Baroness|Viscount) \p{Lu}[\pL'’-]+|Duke|Duchess) of $|(?i:ambassador|envoy|high commissioner) to (?:the )?$`)
	// lordsOffice is a post that only looks like a peer's name.
	lordsOffice = regexp.MustCompile(`(?:Mayor|Provost|Lieutenant|Chancellor|Justice|Advocate|President|Speaker|Grand Duke|Grand Duchess) of $`)
	continent   = regexp.MustCompile(`Africa|America|Asia|Europe|Middle East`)
	party       = regexp.MustCompile(`\b(?:Party|GOP|Democrats)$`)
	stateOffice = regexp.MustCompile(`(?i)^(?:gov|governor|mayor|sen|senator|rep)\.?$`)
)

// canHold fails a post or membership that cannot be, however near the two names stand.
func (a *article) canHold(c assemble.Claim, subject, object *entity, where *mention) bool {
	post := c.Predicate.Definition().Post
	if object.Type == graph.Organization && party.MatchString(object.Name) {
		return (c.Predicate != graph.MemberOf || subject.Type != graph.Place) && !stateOffice.MatchString(c.Post)
	}
	if object.Type != graph.Place || !post && c.Predicate != graph.PartOf {
		return true
	}
	before, _ := a.around(where)
	return !ungoverned(object.Name) && (!post || !inTitle.MatchString(before) || lordsOffice.MatchString(before))
}

// ungoverned holds for a continent or a stretch of one, which has no government to serve.
func ungoverned(place string) bool {
	listed := names.Place(names.Key(place)).Usual
	return listed != nil && !listed.Country && continent.MatchString(listed.Name)
}
