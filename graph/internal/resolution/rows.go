package resolution

import (
	"hearsay/graph/identity"
	"hearsay/graph/internal/listed"
)

// joinRecords joins the records of lists that are one row, or share an identifier.
func (c *clustering) joinRecords() {
	holders := map[string][]int{}
	for i, p := range c.profiles {
		if !listed.Is(p.Name) {
			continue
		}
		for _, key := range p.Keys {
			for _, j := range holders[key] {
				if c.Find(i) == c.Find(j) {
					continue
				}
				if reason := listed.Same(c.profiles[j].Name, p.Name); reason != "" {
					c.join(identity.Join{A: j, B: i, Score: 1, Reason: reason}, 0)
				}
			}
			holders[key] = append(holders[key], i)
		}
	}
}
