package identity

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/names"
)

// cluster is an entity in the making.
type cluster struct {
	into   *cluster
	kind   graph.EntityType
	traits traits
	// size counts its profiles, which stands in for how well known it is.
	size     int
	profiles []*Profile
	// institution marks a name such as "White House", which is a place and an organization at once.
	institution       bool
	oneWord, campaign bool
	// legal marks a name with a legal form.
	legal bool
	// spread is how widely the store uses the name that it began with, whichever entities bear it.
	spread spread
}

func (c *cluster) root() *cluster {
	for c.into != nil {
		c = c.into
	}
	return c
}

// member is a profile, by index, with the cluster that it began.
type member struct {
	index int
	*cluster
}

// group is the profiles whose names are written alike.
type group struct {
	naming
	keys    []string
	indexes []int
	// first is the least of the indexes that it began with.
	first int
	// variants are the fuller names that it resembles, the closest first.
	variants []variant
	// entities has one member of each of its clusters.
	entities []member
}

type clustering struct {
	profiles  []*Profile
	partition Partition
	// began has the cluster that each profile began.
	began []*cluster
}

// Cluster joins the profiles that are one entity, the surest joins first. The
// profiles are distinct, sorted by Name.ID, and closed under Related.
func Cluster(profiles []*Profile, partition Partition) { Recluster(profiles, partition, Earlier{}) }

// Recluster does what Cluster does, with less work. It returns the resemblances, for the next time.
func Recluster(profiles []*Profile, partition Partition, earlier Earlier) []Resemblance {
	c := clustering{profiles, partition, make([]*cluster, len(profiles))}
	groups := c.groups()
	found := findVariants(groups, len(profiles), earlier)
	parts := c.takeParts(groups)
	for _, g := range groups {
		if g.bare {
			continue
		}
		variants := g.variants
		c.joinNamesakes(g, g.common() && !c.worldwide(g, variants) || rivals(variants))
		for _, entity := range g.entities {
			c.joinVariants(g, entity, variants)
		}
	}
	c.joinBareNames(groups)
	c.joinParts(parts)
	c.joinCopies()
	c.joinFormerUses()
	return found
}

// joinCopies joins the names that copies of one text write alike, though a copy that is cut short gives less context.
func (c clustering) joinCopies() {
	first := map[[3]string]member{}
	for i, p := range c.profiles {
		if p.Name.Scope == "" {
			continue
		}
		key, m := [3]string{string(p.Name.Type), p.Name.Text, p.Name.Scope}, member{i, c.began[i]}
		// Two that have each found a bearer must not make those one.
		if other, seen := first[key]; !seen {
			first[key] = m
		} else if min(other.root().size, m.root().size) == 1 && conflict(other.root(), m.root(), false) == "" && !m.traits.differs(honorific, &other.traits) {
			c.join(other, m, 1, "the same name in copies of one text")
		}
	}
}

// groups gathers equal names, the fullest first.
func (c clustering) groups() []*group {
	groups, byID := make([]*group, 0, len(c.profiles)), make(map[string]*group, len(c.profiles))
	for i, p := range c.profiles {
		g := byID[p.id]
		if g == nil {
			g = &group{naming: p.naming, keys: slices.Clip(p.keys), first: i}
			g.aliases, g.acronyms = nil, nil
			byID[p.id], groups = g, append(groups, g)
		}
		// A handle such as "AnaRuiz" has the key of the name, and must not make a single word of it.
		if g.bare && !p.bare {
			g.text, g.person, g.bare = p.text, p.person, false
		}
		g.indexes, g.keys = append(g.indexes, i), union(g.keys, p.keys)
		g.aliases, g.acronyms = union(g.aliases, p.aliases), union(g.acronyms, p.acronyms)
		g.acronym = g.acronym || p.acronym
	}
	slices.SortFunc(groups, func(a, b *group) int { return fuller(&a.naming, &b.naming) })
	return groups
}

// common reports whether unrelated things are likely to share the name.
func (n *naming) common() bool {
	switch {
	case n.kind == graph.Person:
		return len(n.person.Words) == 2 && commonName(n.person.Words)
	case n.known != "" || n.listed != nil || n.generic || !n.kind.Named():
		return false
	case n.kind == graph.Place:
		return n.acronym
	}
	stock := !slices.ContainsFunc(n.core, func(word string) bool { return !stockWords[word] && !names.Idle.Has(word) && !names.Joiner.Has(word) })
	return stock || n.acronym && len(strings.Replace(n.key, "and", "", strings.Count(n.text, "&"))) < 4
}

func (c clustering) begin(index int) member {
	p := c.profiles[index]
	fresh := &cluster{kind: p.kind, size: 1, profiles: []*Profile{p}, oneWord: len(p.core) == 1}
	fresh.campaign, fresh.legal = isCampaign(p.core), p.parsed.Form != ""
	for kind := range p.traits {
		fresh.traits[kind] = slices.Clip(p.traits[kind])
	}
	fresh.institution = len(p.core) > 1 && slices.ContainsFunc(p.core, (names.Body|names.Site|names.Unit).Has) || p.acronym
	c.began[index] = fresh
	return member{index, fresh}
}

// join reports whether the two are now one: the analyst may have ruled that out.
func (c clustering) join(a, b member, score float64, reason string) bool {
	large, small := a.root(), b.root()
	if large == small {
		return true
	}
	if large.traits.opposes(&small.traits) || !c.partition.Join(Join{A: a.index, B: b.index, Score: score, Reason: reason}) {
		return false
	}
	if large.size < small.size {
		large, small = small, large
	}
	small.into, large.size = large, large.size+small.size
	large.profiles, small.profiles = append(large.profiles, small.profiles...), nil
	large.traits.addAll(&small.traits)
	large.legal = large.legal || small.legal
	return true
}

func (c clustering) suggest(a, b member, score float64, reason string) {
	if a.root() != b.root() {
		c.partition.Join(Join{A: a.index, B: b.index, Score: score, Doubtful: true, Reason: reason})
	}
}

// dominance is how many times better known than the next a candidate must be to win by that alone.
const dominance = 4

// choose picks the candidate that the context favours, or else the one that is far the best known.
func choose(candidates []member, t *traits) (member, bool) {
	for _, favoured := range []func(*traits) bool{
		func(other *traits) bool { return t.tie(other) != "" },
		t.sharesRegion,
		func(other *traits) bool { return t.shares(ownCountry, other) },
		func(other *traits) bool { return t.shares(walkOfLife, other) },
		func(other *traits) bool { return t.sharedCountry(other) != "" },
	} {
		if len(candidates) < 2 {
			break
		}
		if kept := slices.DeleteFunc(slices.Clone(candidates), func(m member) bool { return !favoured(&m.root().traits) }); len(kept) > 0 {
			candidates = kept
		}
	}
	if len(candidates) == 0 {
		return member{}, false
	}
	candidates = bestKnownFirst(candidates)
	return candidates[0], len(candidates) == 1 || candidates[0].root().size >= dominance*candidates[1].root().size
}

func bestKnownFirst(members []member) []member {
	return slices.SortedStableFunc(slices.Values(members), func(a, b member) int { return cmp.Compare(b.root().size, a.root().size) })
}

// distinct keeps one member of each cluster.
func distinct(members []member) []member {
	seen := map[*cluster]bool{}
	return slices.DeleteFunc(slices.Clone(members), func(m member) bool {
		known := seen[m.root()]
		seen[m.root()] = true
		return known
	})
}
