package records

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/sets"
)

// A projection is found again through these indexes.
const (
	appearancePrefix = "d/in/"       // + entity or everything / age / document: the names used
	weakPrefix       = "d/weak/"     // + entity or everything / link / document: the other end
	rejectedPrefix   = "d/rejected/" // + link / document
	// everything takes an entity's place in an index that covers the whole graph.
	everything = "all"
)

// Projection is one document's share of the graph. It is stored so that it can be taken back.
type Projection struct {
	Date   string `json:"date,omitempty"`
	Outlet string `json:"outlet,omitempty"`
	// Shares are by entity.
	Shares map[string]*Share `json:"shares"`

	// Claims are stored as rows of their own.
	Claims []graph.Evidence `json:"-"`
	// Copied is set on a new projection whose document has copies.
	Copied bool `json:"-"`
}

// Share is what one document gives one entity.
type Share struct {
	Names    []string `json:"n"`
	Mentions int      `json:"m,omitempty"`
	// Hidden is set when the entity is, so that its claims are left out.
	Hidden bool `json:"h,omitempty"`
}

// WholeProjections returns the projections of some documents with their claims.
func (r *Reader) WholeProjections(ids []string) (map[string]*Projection, error) {
	found, err := Projections.Load(r, ids)
	if err != nil {
		return nil, err
	}
	return found, r.LoadClaims(found, nil)
}

// LoadClaims gives some projections their claims. Given entities, it gives only those that have one as an end or as their source.
func (r *Reader) LoadClaims(projections map[string]*Projection, entities []string) error {
	wanted := sets.Of(entities...)
	for documents := range slices.Chunk(sets.Sorted(projections), Batch) {
		claims, err := r.FindEvidence(graph.EvidenceQuery{Documents: documents, Naming: entities})
		if err != nil {
			return err
		}
		for _, claim := range claims {
			if entities == nil || wanted[claim.Subject] || wanted[claim.Object] || wanted[maybe.Value(claim.Source)] {
				projections[claim.Document].Claims = append(projections[claim.Document].Claims, claim)
			}
		}
	}
	return nil
}

// ReplaceProjection writes a projection and its index entries, but not its claims. Either may be nil.
func (w *Writer) ReplaceProjection(document string, before, after *Projection) {
	w.altered.note(w.altered.documents, document)
	if after != nil {
		Projections.Put(w, document, *after)
	} else if before != nil {
		Projections.Drop(w, document)
	}
	old := before.postings(document, after)
	for key, value := range after.postings(document, before) {
		if known, stored := old[key]; !stored || known != value {
			w.put(key, value)
		}
		delete(old, key)
	}
	for key := range old {
		w.drop(key)
	}
}

// postings returns the index entries of a projection, less those of the shares that another of the document has too.
func (p *Projection) postings(document string, other *Projection) map[string]string {
	postings := map[string]string{}
	if p == nil {
		return postings
	}
	dated := "/" + age(p.Date) + "/" + document
	if graph.IsRow(document) {
		dated = "/" + rowAge + "/" + document
	} else {
		postings[appearancePrefix+everything+dated] = ""
	}
	for entity, share := range p.Shares {
		if other != nil && other.Date == p.Date && other.Shares[entity] != nil && slices.Equal(other.Shares[entity].Names, share.Names) {
			continue
		}
		postings[appearancePrefix+entity+dated] = strings.Join(share.Names, " ")
	}
	for _, claim := range p.Claims {
		tail := claim.Link + "/" + document
		if claim.Review == graph.Rejected {
			postings[rejectedPrefix+tail] = ""
		} else if !claim.Counts(graph.DefaultConfidence) {
			postings[weakPrefix+everything+"/"+tail] = ""
			postings[weakPrefix+claim.Subject+"/"+tail] = claim.Object
			postings[weakPrefix+claim.Object+"/"+tail] = claim.Subject
		}
	}
	return postings
}

// age sorts dates newest first, and the undated last.
func age(date string) string {
	return strings.Map(func(r rune) rune { return '0' + '9' - r }, digits(date, '0'))
}

// Appearance is an entity in a document, with the ids of its names there.
type Appearance struct {
	Entity, Document string
	Names            []string
}

// Appearances returns where some entities are, in order of entity and then the newest document first.
func (r *Reader) Appearances(entities []string) ([]Appearance, error) {
	stored, err := r.under(appearancePrefix, entities)
	return lists.Map(stored, func(record graph.Record) Appearance {
		return Appearance{segment(record.Key, 2), segment(record.Key, 0), strings.Fields(record.Value)}
	}), err
}

// DocumentPage returns a page of the documents that mention an entity, or of all for "", newest first.
func (r *Reader) DocumentPage(entity string, page Page) (List[string], error) {
	stored, next, err := r.page(appearancePrefix+cmp.Or(entity, everything)+"/", page)
	if i := slices.IndexFunc(stored, func(record graph.Record) bool { return segment(record.Key, 1) == rowAge }); i >= 0 {
		stored, next = stored[:i], ""
	}
	return List[string]{lists.Map(stored, func(record graph.Record) string { return segment(record.Key, 0) }), next}, err
}

// WeakLinksAmong lists in order the links between some entities that have a claim below the default confidence.
func (r *Reader) WeakLinksAmong(entities []string) ([]string, error) {
	stored, err := r.under(weakPrefix, entities)
	among, links := sets.Of(entities...), sets.Set{}
	for _, record := range stored {
		if among[record.Value] {
			links.Add(segment(record.Key, 1))
		}
	}
	return sets.Sorted(links), err
}

// WeakLinksAfter lists up to limit such links of an entity, or of all for "", whose ids come after one.
func (r *Reader) WeakLinksAfter(entity, link string, limit int) ([]string, error) {
	prefix := weakPrefix + cmp.Or(entity, everything) + "/"
	stored, err := r.scan(prefix, prefix+link+"/~", limit)
	return linksIn(stored), err
}

// RejectedPage returns a page of the links that have a rejected claim.
func (r *Reader) RejectedPage(page Page) (List[string], error) {
	stored, next, err := r.page(rejectedPrefix, page)
	links := linksIn(stored)
	if next != "" {
		next = links[len(links)-1] + "/~"
	}
	return List[string]{links, next}, err
}

func linksIn(postings []graph.Record) []string {
	return slices.Compact(lists.Map(postings, func(record graph.Record) string { return segment(record.Key, 1) }))
}
