package annotation

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
	"hearsay/graph/names"
)

// Spells reports whether a mention is one of these names, with or without a title.
func (a *Document) Spells(mention graph.Mention, spellings []string) bool {
	text := names.Clean(string(a.Runes[mention.Start:mention.End]))
	forms := []string{text}
	if mention.Type == graph.Person {
		forms = append(forms, names.ParsePerson(text).Name)
	}
	return mention.Kind == graph.NameMention && words.SameName(forms, spellings)
}

// mentionAt returns the place in Mentions of the mention that has a span or, as readers differ on where a name ends, nearly has it.
func (a *Document) mentionAt(span graph.Span) int {
	best, least := -1, 0
	for i, m := range a.Mentions {
		off := max(m.Start-span.Start, span.Start-m.Start) + max(m.End-span.End, span.End-m.End)
		if m.Start < span.End && span.Start < m.End && (best < 0 || off < least) {
			best, least = i, off
		}
	}
	return best
}

// splitMentions gives the mentions that the analyst split off an entity of their own, and with them their claims.
func (a *Document) splitMentions() {
	for _, d := range a.Decisions {
		chosen := map[string][]graph.Mention{}
		for _, ref := range d.Mentions {
			if i := a.mentionAt(ref.Span); ref.Document == a.ID && i >= 0 {
				chosen[a.Mentions[i].Entity] = append(chosen[a.Mentions[i].Entity], a.Mentions[i])
			}
		}
		for _, entity := range slices.Clone(a.Entities) {
			if leaving := chosen[entity.ID]; leaving != nil {
				a.splitOff(entity, append(leaving, a.mentionsBy(entity.ID, d.Aliases)...), d)
			}
		}
	}
}

// mentionsBy lists an entity's mentions by some of its names, and the pronouns that follow those.
func (a *Document) mentionsBy(entity string, spellings []string) []graph.Mention {
	leaves := false
	return lists.Filter(a.MentionsOf[entity], func(m graph.Mention) bool {
		if m.Kind != graph.ReferenceMention {
			leaves = a.Spells(m, spellings)
		}
		return leaves
	})
}

func (a *Document) splitOff(entity graph.ReadingEntity, leaving []graph.Mention, d *graph.Decision) {
	all := a.MentionsOf[entity.ID]
	leaves := func(m graph.Mention) bool { return slices.Contains(leaving, m) }
	if !slices.ContainsFunc(all, func(m graph.Mention) bool { return !leaves(m) }) {
		a.splitNames[entity.ID] = d.Names[0][0]
		return
	}
	off := graph.ReadingEntity{ID: fmt.Sprint(entity.ID, separated, d.ID), Type: entity.Type, Name: d.Names[0][0].Text}
	a.addEntity(off)
	a.splitNames[off.ID] = d.Names[0][0]
	for i, claim := range a.Claims {
		move := func(end, other string) string {
			if end == entity.ID && leaves(a.meant(claim, end, other)) {
				return off.ID
			}
			return end
		}
		a.Claims[i].Subject, a.Claims[i].Object = move(claim.Subject, claim.Object), move(claim.Object, claim.Subject)
		if claim.Source != nil {
			a.Claims[i].Source = new(move(*claim.Source, claim.Subject))
		}
	}
	for i, m := range a.Mentions {
		if leaves(m) {
			a.Mentions[i].Entity = off.ID
		}
	}
	a.indexMentions()
	a.renameIfLeft(entity)
}

// meant returns the mention of an entity that a claim is about: the one in its quote that is nearest the other end, or else the last before it.
func (a *Document) meant(claim graph.Claim, entity, other string) graph.Mention {
	quoted := func(entity string) []graph.Mention {
		return lists.Filter(a.MentionsOf[entity], func(m graph.Mention) bool { return claim.Start <= m.Start && m.End <= claim.End })
	}
	if own := quoted(entity); len(own) > 0 {
		gap := func(m graph.Mention) int {
			least := claim.End
			for _, end := range quoted(other) {
				least = min(least, max(m.Start-end.End, end.Start-m.End))
			}
			return least
		}
		return slices.MinFunc(own, func(x, y graph.Mention) int { return gap(x) - gap(y) })
	}
	all := a.MentionsOf[entity]
	before := lists.Filter(all, func(m graph.Mention) bool { return m.Start < claim.Start })
	return all[max(0, len(before)-1)]
}

// renameIfLeft calls an entity by the longest name that it still has, if its own went with the mentions that left.
func (a *Document) renameIfLeft(entity graph.ReadingEntity) {
	longest := ""
	for _, m := range a.MentionsOf[entity.ID] {
		if a.Spells(m, []string{entity.Name}) {
			return
		}
		if text := names.Clean(string(a.Runes[m.Start:m.End])); m.Kind == graph.NameMention && len(text) > len(longest) {
			longest = text
		}
	}
	if longest != "" {
		at := slices.IndexFunc(a.Entities, func(e graph.ReadingEntity) bool { return e.ID == entity.ID })
		a.Entities[at].Name, a.NameOf[entity.ID] = longest, longest
	}
}
