package extractor

import (
	"regexp"

	"hearsay/extractor/internal/assemble"
	"hearsay/graph"
)

var (
	lifted = regexp.MustCompile(`(?i)\b(?:lifted|delisted|rescinded|repealed)\b|\b(?:removed|dropped|struck|taken|took)\b.+\b(?:from|off) (?:the|its|their|an?)\b.{0,60}list\b`)
	// notLifted is a lifting that has not come, or that leaves a sanction in force.
	notLifted = regexp.MustCompile(`(?i)\b(?:be|being|not|never|until|unless|if|when|once)\b.{0,40}\b(?:lifted|delisted|rescinded|repealed|removed|dropped|struck|taken)\b|` +
		`n['’]t\b|\b(?:new|fresh|further|re-?impos\w+|remain\w*|kept|still|added|some|partly|partially)\b`)
	imposed = regexp.MustCompile(`(?i)\b(?:imposed|placed|put|banned|designated \w+ (?:in|as))\b`)
)

// heedLifting ends a sanction whose sentence tells of its lifting. The date and sum there are then the lifting's.
func (a *article) heedLifting(c *assemble.Claim) {
	sentence := a.quote(*c)
	if c.Stance == graph.Denied || c.Act == graph.ActFined || c.Act == graph.ActExpelled || !lifted.MatchString(sentence) || notLifted.MatchString(sentence) {
		return
	}
	c.Former, c.Happening, c.Amount = true, false, graph.Amount{}
	if !imposed.MatchString(sentence) {
		c.Date = ""
	}
}
