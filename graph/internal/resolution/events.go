package resolution

import (
	"slices"

	"hearsay/graph/identity"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/lists"
	"hearsay/graph/provenance"
)

func (c *clustering) joinEvents(events []int) {
	event := func(i int) *provenance.Event { return c.profiles[i].Event }
	// An undated account must not bridge two that differ in date.
	clash := func(a, b int) bool {
		return slices.ContainsFunc(c.Members(a), func(i int) bool {
			return slices.ContainsFunc(c.Members(b), func(j int) bool { return !provenance.DatesAgree(event(i), event(j)) })
		})
	}
	for n, a := range events {
		for _, b := range events[:n] {
			if c.Find(a) != c.Find(b) && lists.Overlap(c.profiles[a].Keys, c.profiles[b].Keys) && provenance.SameEvent(event(a), event(b)) && !clash(a, b) {
				c.join(identity.Join{A: b, B: a, Score: 1, Reason: "the same kind of event and the same parties, on dates that agree"}, 0)
			}
		}
	}
}

// joinCases makes one case of a party's accounts of one matter.
func (c *clustering) joinCases() {
	byParty := map[int][]int{}
	var parties []int
	for i, p := range c.profiles {
		if position, known := c.position[p.Party]; known {
			party := c.Find(position)
			if byParty[party] == nil {
				parties = append(parties, party)
			}
			byParty[party] = append(byParty[party], i)
		}
	}
	for _, party := range parties {
		accounts := byParty[party]
		for n, a := range accounts {
			for _, b := range accounts[:n] {
				if cases.SameMatter(c.profiles[a].Case, c.profiles[b].Case) {
					c.join(identity.Join{A: b, B: a, Score: 1, Reason: "the same party and the same matter"}, 0)
				}
			}
		}
		c.placeVagueAccounts(accounts)
	}
}

// placeVagueAccounts puts the accounts that name no matter with their party's only case.
// If there are several, the analyst is asked: an acquittal must not clear the wrong charge.
func (c *clustering) placeVagueAccounts(accounts []int) {
	var vague, named []int
	for _, i := range accounts {
		if len(c.profiles[i].Case.Topics) == 0 {
			vague = append(vague, i)
		} else if !slices.ContainsFunc(named, func(j int) bool { return c.Find(j) == c.Find(i) }) {
			named = append(named, i)
		}
	}
	for _, i := range vague {
		for _, j := range named {
			c.join(identity.Join{
				A: j, B: i, Score: 1 / float64(len(named)), Doubtful: len(named) > 1,
				Reason: "the same party, and one account does not name the matter",
			}, 0)
		}
	}
}
