package projection

import (
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/resolution"
	"hearsay/graph/internal/sets"
)

// Moving lists the entities of a projection that are now others, or hidden, or shown. Only their claims
// can change, unless it reports that two of its entities are now one, whose claims may then be twins.
func Moving(old *records.Projection, directory resolution.Directory) (entities []string, joined bool) {
	today := make(sets.Set, len(old.Shares))
	for was, share := range old.Shares {
		now := directory.Entities[share.Names[0]]
		if today.Add(now); now != was || share.Hidden != directory.Hidden[now] {
			entities = append(entities, was)
		}
	}
	return entities, len(today) < len(old.Shares)
}

// Move gives what Of would for a document that is as it was, when its entities have only been merged, hidden or given
// another id. It needs no reading, which makes such a change to a hub cheap. It gives nil when it cannot tell.
// Claims that cannot change may be left out of the old projection, and are then left out of the new.
func Move(old *records.Projection, directory resolution.Directory) *records.Projection {
	p := *old
	p.Shares, p.Claims = make(map[string]*records.Share, len(old.Shares)), make([]graph.Evidence, 0, len(old.Claims))
	today := make(map[string]string, len(old.Shares))
	for was, share := range old.Shares {
		now := directory.Entities[share.Names[0]]
		parted := slices.ContainsFunc(share.Names, func(name string) bool { return directory.Entities[name] != now })
		if now == "" || parted || share.Hidden && !directory.Hidden[now] { // claims that were left out may come back
			return nil
		}
		today[was] = now
		addShare(&p, now, directory, share.Mentions, share.Names...)
	}
	for _, claim := range old.Claims {
		if records.AddedBy(claim.ID) != 0 { // its highlights follow the entities
			return nil
		}
		moved := today[claim.Subject] != claim.Subject || today[claim.Object] != claim.Object
		if claim.Source != nil && today[*claim.Source] != *claim.Source {
			claim.Source, moved = new(today[*claim.Source]), true
		}
		if claim.Subject, claim.Object = today[claim.Subject], today[claim.Object]; moved {
			claim = records.Identified(oriented(claim), 0)
		}
		if shown(claim, directory) {
			p.Claims = append(p.Claims, claim)
		}
	}
	slices.SortFunc(p.Claims, func(a, b graph.Evidence) int { return strings.Compare(a.ID, b.ID) })
	for i := 1; i < len(p.Claims); i++ {
		if p.Claims[i].ID == p.Claims[i-1].ID { // the reading's order says which twin stays
			return nil
		}
	}
	return &p
}
