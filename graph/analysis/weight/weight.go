// Package weight says how much a link matters to a reader, and how much harm it would do if it were misread.
// It goes by the table of predicates, and names none of them.
package weight

import (
	"math"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/wording"
)

// The gravity of each kind of link.
const (
	wrongdoing = 3.0 // force, fraud, bribes, arms
	legal      = 2.0
	dealing    = 1.5 // money and backing
	talk       = 0.7 // accusing, criticising, meeting
	background = 0.15
)

// Deed reports whether a link tells of something done, and not of who or where someone is.
// What the analyst thought worth a phrase of their own is a deed.
func Deed(link graph.Link) bool { return link.Family() != graph.Background || link.Phrase != "" }

// Remark reports whether a link is its subject's word against its object, which makes the subject a source more than an actor.
func Remark(link graph.Link) bool {
	d := link.Predicate.Definition()
	return d.Family == graph.Hostile && !d.Victim
}

// Gravity is how much a link of this kind matters, however often it is reported.
func Gravity(link graph.Link) float64 {
	switch family := link.Family(); {
	case !Deed(link):
		return background
	case family == graph.Legal:
		return legal
	case link.Wrongdoer() == link.Subject, link.Role == graph.Victim:
		return wrongdoing
	case family == graph.Hostile, link.Predicate.Definition().Event.Kind == graph.Meeting:
		return talk
	}
	return dealing
}

// Of is how much a link matters: its gravity, times how far articles lead with it and repeat it.
// Without its claims it goes by their counts alone.
func Of(link graph.Link) float64 {
	largest := 0.0
	if len(link.Amounts) > 0 {
		largest = link.Amounts[0].Value
	}
	return merit(Gravity(link), link.Confidence, link.Confirmed, link.Status, largest) * damped(attention(link))
}

func merit(gravity, confidence float64, confirmed bool, status graph.Status, largestAmount float64) float64 {
	weight := gravity * (0.5 + confidence/2)
	if confirmed {
		weight *= 1.5
	}
	switch status {
	case graph.StatusContested:
		weight *= 1.3
	case graph.StatusDenied:
		weight *= 0.6
	}
	if largestAmount > 0 {
		weight *= 1 + math.Log10(1+largestAmount)/20
	}
	return weight
}

// damped is attention to the power of three quarters.
func damped(attention float64) float64 { return math.Sqrt(attention * math.Sqrt(attention)) }

// attention adds up, for each independent report, its most prominent claim and a little for its others.
func attention(link graph.Link) float64 {
	switch len(link.Claims) {
	case 0:
		return typicalProminence * float64(max(1, link.Origins+link.DenialOrigins))
	case 1:
		return prominence(link.Claims[0].Start)
	}
	place := map[string]int{}
	var best, count []float64
	for _, claim := range link.Claims {
		origin := claims.Origin(claim)
		if _, known := place[origin]; !known {
			place[origin], best, count = len(best), append(best, 0), append(count, 0)
		}
		i := place[origin]
		best[i], count[i] = max(best[i], Prominence(claim)), count[i]+1
	}
	return attentionOf(best, count)
}

func attentionOf(best, count []float64) (total float64) {
	for i := range best {
		total += best[i] * (1 + 0.4*math.Log(min(count[i], 8)))
	}
	return total
}

const typicalProminence = 0.6

// Prominence runs from 1, for a claim that opens its article, down towards 0.2. It is 0.6 some 250 words in.
func Prominence(claim graph.Evidence) float64 { return prominence(claim.Start) }

func prominence(start int) float64 { return 0.2 + 0.8/(1+float64(start)/1500) }

// Harm orders links for checking: wrongdoing by a named person, then by a body, then by anyone, then the rest.
// Within each, the graver and less sure come first.
func Harm(link graph.Link, names wording.Names) float64 {
	tier := 0.0
	if wrongdoer := link.Wrongdoer(); wrongdoer != "" && link.Status != graph.StatusDenied {
		tier = tierOf(names(wrongdoer).Type)
	}
	return harm(tier, Gravity(link), link.Confidence)
}

func tierOf(wrongdoer graph.EntityType) float64 {
	switch wrongdoer {
	case graph.Person:
		return 3
	case graph.Organization:
		return 2
	}
	return 1
}

func harm(tier, gravity, confidence float64) float64 { return 10*tier + gravity*(2-confidence) }
