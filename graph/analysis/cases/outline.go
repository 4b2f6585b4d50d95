package cases

import (
	"strings"

	"hearsay/graph/internal/index"
)

// outline is a case as the index has it.
type outline struct {
	id, party int32
	// own joins the party to the case. It is nil where only PROSECUTES claims tell of it.
	own   *index.Link
	parts []part
	// next is the party's next case.
	next      *outline
	documents int
	passes    bool
}

// part is the claims of a PROSECUTES link that join a case, by their places among those that the link shows.
type part struct {
	link   *index.Link
	places []int
}

// outlines finds the cases that have a claim which one selection chooses within a scope. Each has all its claims in the
// other, which must show whatever the first does, and no link whose predicate does not tell of cases.
func outlines(chosen *index.Selection, scope index.Scope, whole *index.Selection) (all []*outline) {
	// Lists by entity take the place of maps, as a large archive has many parties.
	places, dockets := make([]int32, len(chosen.Entities)), make([]docket, 1)
	var passing []*index.Link
	parties := make([]bool, len(places))
	for link, shown := range chosen.Links(scope) {
		if party := chosen.Party(link, shown); party != 0 {
			if passing = append(passing, link); places[party] == 0 {
				places[party], parties[party], dockets = int32(len(dockets)), true, append(dockets, docket{party: party})
			}
		}
	}
	for link := range whole.Candidates(parties) {
		passes := len(passing) > 0 && passing[0] == link // the whole has them all, in the same order
		if passes {
			passing = passing[1:]
		}
		if link.Predicate != index.InvolvedIn {
			if place := places[link.Object]; place != 0 {
				dockets[place].prosecutions = append(dockets[place].prosecutions, prosecution{link, passes})
			}
		} else if place := places[link.Subject]; place != 0 {
			if shown := whole.Pass(link); shown != nil && whole.Party(link, shown) != 0 {
				dockets[place].open(&outline{id: link.Object, own: link, passes: passes})
			}
		}
	}
	finder := &finder{Selection: whole, chosen: chosen}
	for i := range dockets {
		finder.sortOut(&dockets[i])
		for c := dockets[i].first; c != nil; c = c.next {
			if c.passes {
				c.documents, all = c.countDocuments(whole), append(all, c)
			}
		}
	}
	return all
}

// docket is one party's cases, the strongest first, and the links of those who prosecute it.
type docket struct {
	party        int32
	first, last  *outline
	prosecutions []prosecution
}

type prosecution struct {
	link   *index.Link
	passes bool
}

func (d *docket) open(c *outline) *outline {
	if c.party = d.party; d.first == nil {
		d.first = c
	} else {
		d.last.next = c
	}
	d.last = c
	return c
}

// finder finds the case of each PROSECUTES claim, for one party at a time.
type finder struct {
	*index.Selection
	chosen *index.Selection
	cases  []*outline
	// Each of these has the place of the first case with such a claim.
	byDocument map[int32]int
	byMatter   firsts[string]
	byAct      firsts[index.Act]
}

type firsts[K comparable] []struct {
	key   K
	place int
}

func (f firsts[K]) find(key K, same func(a, b K) bool) *int {
	for i := range f {
		if same(f[i].key, key) {
			return &f[i].place
		}
	}
	return nil
}

// note passes over the zero key, which is no likeness.
func (f *firsts[K]) note(key K, place int, same func(a, b K) bool) {
	var none K
	if key == none {
		return
	}
	if known := f.find(key, same); known != nil {
		*known = min(*known, place)
		return
	}
	*f = append(*f, firsts[K]{{key, place}}...)
}

func sameAct(a, b index.Act) bool { return a == b }

func (f *finder) note(claim *index.Claim, place int) {
	if known, has := f.byDocument[claim.Document]; !has || place < known {
		f.byDocument[claim.Document] = place
	}
	f.byMatter.note(f.Details(claim).Matter, place, strings.EqualFold)
	f.byAct.note(claim.Act, place, sameAct)
}

// caseOf gives the place of the first case that has the claim's article, or else its matter, or else its step, or else -1.
func (f *finder) caseOf(claim *index.Claim) int {
	if place, has := f.byDocument[claim.Document]; has {
		return place
	}
	if place := f.byMatter.find(f.Details(claim).Matter, strings.EqualFold); place != nil {
		return *place
	}
	if place := f.byAct.find(claim.Act, sameAct); place != nil {
		return *place
	}
	return -1
}

// sortOut adds each of a party's PROSECUTES claims to its case. Those that have none make one more.
func (f *finder) sortOut(d *docket) {
	if d.prosecutions == nil {
		return
	}
	const cheapToClear = 64
	if f.byDocument == nil || len(f.byDocument) > cheapToClear {
		f.byDocument = map[int32]int{}
	}
	clear(f.byDocument)
	f.cases, f.byMatter, f.byAct = f.cases[:0], f.byMatter[:0], f.byAct[:0]
	for c := d.first; c != nil; c = c.next {
		shown := f.Show(c.own)
		for i := range shown {
			f.note(&shown[i], len(f.cases))
		}
		f.cases = append(f.cases, c)
	}
	var rest *outline
	for _, p := range d.prosecutions {
		var passed []index.Claim
		if p.passes {
			passed = f.chosen.Show(p.link)
		}
		shown := f.Pass(p.link)
		for i := range shown {
			c := rest
			if place := f.caseOf(&shown[i]); place >= 0 {
				c = f.cases[place]
				f.note(&shown[i], place)
			} else if c == nil {
				rest = d.open(&outline{id: d.party})
				c = rest
			}
			if len(c.parts) == 0 || c.parts[len(c.parts)-1].link != p.link {
				c.parts = append(c.parts, part{link: p.link})
			}
			last := &c.parts[len(c.parts)-1]
			if last.places = append(last.places, i); len(passed) > 0 && passed[0].Is(&shown[i]) { // they are in the same order
				c.passes, passed = true, passed[1:]
			}
		}
	}
}

// eachClaim visits the case's own claims, and then those that joined it.
func (c *outline) eachClaim(whole *index.Selection, visit func(*index.Claim)) {
	if c.own != nil {
		shown := whole.Show(c.own)
		for i := range shown {
			visit(&shown[i])
		}
	}
	for _, p := range c.parts {
		shown := whole.Show(p.link)
		for _, place := range p.places {
			visit(&shown[place])
		}
	}
}

func (c *outline) countDocuments(whole *index.Selection) int {
	documents := whole.Scratch()
	c.eachClaim(whole, func(claim *index.Claim) { documents.Add(claim.Document) })
	return documents.Len()
}
