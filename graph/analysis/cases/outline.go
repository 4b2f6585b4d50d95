package cases

import (
	"strings"

	"hearsay/graph/internal/index"
)

// outline is a case as the index has it.
type outline struct {
	id, party int32
	// own joins the party to the case. It is nil where only PROSECUTES claims tell of it.
	own *index.Link
	// ownKey, like a part's key, saves a look at the link.
	ownKey    int32
	parts     []part
	documents int
}

// part is the claims of a PROSECUTES link that join a case, by their places among those that the link shows.
type part struct {
	link   *index.Link
	key    int32
	places []int
}

// outlines finds the cases of the parties that are marked by number, or for nil of all. The selection must show no link whose predicate does not tell of cases.
func outlines(whole *index.Selection, parties []bool) (all []*outline) {
	links := byParty(whole, parties)
	finder, warm := &finder{Selection: whole, documents: whole.NewNumbering()}, 0
	var d docket
	for i, link := range links {
		if i == warm {
			warm = min(len(links), i+128)
			whole.Warm(links[i:warm])
		}
		if link.Predicate != index.InvolvedIn {
			d.prosecutions = append(d.prosecutions, link)
		} else if shown := whole.Pass(link); shown != nil && whole.Party(link, shown) != 0 {
			d.open(outline{id: link.Object, party: link.Subject, own: link, ownKey: link.Key()})
		}
		if i+1 < len(links) && against(links[i+1]) == against(link) {
			continue
		}
		finder.sortOut(&d)
		for _, c := range d.cases {
			c.countDocuments(whole)
		}
		all = append(all, d.cases...)
		d.cases, d.prosecutions = d.cases[:0], d.prosecutions[:0]
	}
	return all
}

// against is the end that is the party, if the link tells of a case.
func against(link *index.Link) int32 {
	if link.Predicate == index.InvolvedIn {
		return link.Subject
	}
	return link.Object
}

// byParty lists the links against some parties, or all. Each party's lie together, the strongest first. It sorts by counting, as a large archive has many.
func byParty(whole *index.Selection, parties []bool) []*index.Link {
	type charge struct {
		link  *index.Link
		party int32
	}
	var found []charge
	if parties == nil {
		count, _ := whole.Size()
		found = make([]charge, 0, count/2)
	}
	starts := make([]int32, len(whole.Entities)+1)
	for link := range whole.Candidates(parties) {
		if party := against(link); parties == nil || parties[party] {
			found = append(found, charge{link, party})
			starts[party+1]++
		}
	}
	for party := range whole.Entities {
		starts[party+1] += starts[party]
	}
	links := make([]*index.Link, len(found))
	for _, c := range found {
		links[starts[c.party]] = c.link
		starts[c.party]++
	}
	return links
}

// docket is one party's cases, the strongest first, and the links of those who prosecute it.
type docket struct {
	cases        []*outline
	prosecutions []*index.Link
	// room is for the cases of any party.
	room []outline
}

func (d *docket) open(c outline) *outline {
	if len(d.room) == cap(d.room) {
		d.room = make([]outline, 0, min(2*len(d.room)+8, 1000))
	}
	d.room = append(d.room, c)
	d.cases = append(d.cases, &d.room[len(d.room)-1])
	return d.cases[len(d.cases)-1]
}

// finder finds the case of each PROSECUTES claim, for one party at a time.
type finder struct {
	*index.Selection
	// documents has the places in byDocument.
	documents index.Numbering
	// Each of these has the place of the first case with such a claim.
	byDocument []int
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
	var zero K
	if key == zero {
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
	if f.documents.Add(claim.Document) {
		f.byDocument = append(f.byDocument, place)
	} else if known := &f.byDocument[f.documents.Place(claim.Document)]; place < *known {
		*known = place
	}
	f.byMatter.note(f.Details(claim).Matter, place, strings.EqualFold)
	f.byAct.note(claim.Act, place, sameAct)
}

// caseOf gives the place of the first case that has the claim's article, or else its matter, or else its step, or else -1.
func (f *finder) caseOf(claim *index.Claim) int {
	if f.documents.Has(claim.Document) {
		return f.byDocument[f.documents.Place(claim.Document)]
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
	if len(d.prosecutions) == 0 {
		return
	}
	f.documents.Clear()
	f.byDocument, f.byMatter, f.byAct = f.byDocument[:0], f.byMatter[:0], f.byAct[:0]
	for place, c := range d.cases {
		shown := f.Show(c.own)
		for i := range shown {
			f.note(&shown[i], place)
		}
	}
	var rest *outline
	for _, link := range d.prosecutions {
		shown := f.Pass(link)
		for i := range shown {
			c := rest
			if place := f.caseOf(&shown[i]); place >= 0 {
				c = d.cases[place]
				f.note(&shown[i], place)
			} else if c == nil {
				rest = d.open(outline{id: link.Object, party: link.Object})
				c = rest
			}
			if len(c.parts) == 0 || c.parts[len(c.parts)-1].link != link {
				c.parts = append(c.parts, part{link: link, key: link.Key()})
			}
			last := &c.parts[len(c.parts)-1]
			last.places = append(last.places, i)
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
