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
	places, count := make([]int32, len(chosen.Entities)), int32(0)
	var passing []*index.Link
	parties := make([]bool, len(places))
	for link, shown := range chosen.Links(scope) {
		if party := chosen.Party(link, shown); party != 0 {
			if passing = append(passing, link); places[party] == 0 {
				count++
				places[party], parties[party] = count, true
			}
		}
	}
	dockets := make([]docket, count+1)
	var room []outline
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
				if len(room) == 0 {
					room = make([]outline, min(len(dockets), 1000))
				}
				room[0] = outline{id: link.Object, party: link.Subject, own: link, passes: passes}
				dockets[place].open(&room[0]).countDocuments(whole) // now, while its claims are in the processor's cache
				room = room[1:]
			}
		}
	}
	finder := &finder{Selection: whole, chosen: chosen}
	for i := range dockets {
		finder.sortOut(&dockets[i])
		for c := dockets[i].first; c != nil; c = c.next {
			if c.passes {
				if all = append(all, c); c.parts != nil {
					c.countDocuments(whole)
				}
			}
		}
	}
	return all
}

// docket is one party's cases, the strongest first, and the links of those who prosecute it.
type docket struct {
	first, last  *outline
	prosecutions []prosecution
}

type prosecution struct {
	link   *index.Link
	passes bool
}

func (d *docket) open(c *outline) *outline {
	if d.first == nil {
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
				rest = d.open(&outline{id: p.link.Object, party: p.link.Object})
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

func (c *outline) countDocuments(whole *index.Selection) {
	documents := whole.Scratch()
	c.eachClaim(whole, func(claim *index.Claim) { documents.Add(claim.Document) })
	c.documents = documents.Len()
}
