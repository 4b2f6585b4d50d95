package identity

// Resemblance says how two different names are alike. Each is the index of the first profile that is written so.
type Resemblance struct {
	Full, Short int
	How         Likeness
}

// Likeness is for a caller to keep and give back, under the same rules.
type Likeness struct {
	Reason string `json:"r"`
	Needs  int    `json:"n,omitempty"`
	Short  bool   `json:"s,omitempty"`
}

// Earlier is what a clustering of some of the same profiles found. Comparing names is most of the
// work, and hundreds may share a key, so those that were compared then are not compared again.
type Earlier struct {
	// Had marks the profiles that it had, by today's indexes. It may be nil.
	Had []bool
	// Lost are those that it had, and that no longer exist.
	Lost []*Profile
	// Resemblances are those that it found among the profiles that are left, by today's indexes.
	Resemblances []Resemblance
}

// findVariants gives each group its variants, and returns them all. The groups come the fullest first.
func findVariants(groups []*group, profiles int, earlier Earlier) (found []Resemblance) {
	settled := settledGroups(groups, profiles, earlier)
	for _, r := range earlier.Resemblances {
		if full, short := settled[r.Full], settled[r.Short]; full != nil && short != nil {
			short.variants = append(short.variants, variant{full, likeness{reason: r.How.Reason, needs: proof(r.How.Needs), short: r.How.Short}})
		}
	}
	// holders are the groups so far that have a key, and those of them that are not settled.
	type holders struct{ all, fresh []*group }
	byKey := map[string]*holders{}
	for _, g := range groups {
		if !g.bare && settled[g.first] == nil {
			for _, key := range g.keys {
				byKey[key] = &holders{}
			}
		}
	}
	lastMet := make([]*group, profiles)
	for _, g := range groups {
		if g.bare {
			continue
		}
		for _, key := range g.keys {
			h := byKey[key]
			if h == nil {
				continue
			}
			others := h.fresh
			if settled[g.first] == nil {
				others, h.fresh = h.all, append(h.fresh, g)
			}
			h.all = append(h.all, g)
			for _, other := range others {
				if lastMet[other.first] == g {
					continue
				}
				lastMet[other.first] = g
				if like := resemble(&other.naming, &g.naming); like.reason != "" {
					g.variants = append(g.variants, variant{other, like})
				}
			}
		}
		closestFirst(g.variants)
		for _, v := range g.variants {
			found = append(found, Resemblance{v.first, g.first, Likeness{v.reason, int(v.needs), v.short}})
		}
	}
	return found
}

// settledGroups has each group that is as it was in the earlier clustering, at the index of its first profile.
func settledGroups(groups []*group, profiles int, earlier Earlier) []*group {
	settled := make([]*group, profiles)
	if earlier.Had == nil {
		return settled
	}
	lost := map[string]bool{}
	for _, p := range earlier.Lost {
		lost[p.id] = true
	}
	for _, g := range groups {
		same := !lost[g.id]
		for _, index := range g.indexes {
			same = same && earlier.Had[index]
		}
		if same {
			settled[g.first] = g
		}
	}
	return settled
}
