package annotation

import (
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/cases"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/words"
	"hearsay/graph/provenance"
)

// describe names the reading's entities and the ends of the analyst's claims.
func (a *Document) describe() {
	parties := a.separateCases()
	// A name that means nothing elsewhere means the same in all the copies of a text.
	report := a.Reading
	report.ID = a.Report
	a.Names = identity.Describe(report)
	maps.Copy(a.Names, provenance.DescribeEvents(report, a.Names))
	a.keepPinned()
	maps.Copy(a.Names, a.splitNames)
	for local, name := range a.Names {
		a.Names[local] = a.afterSplits(name)
	}
	a.nameCases(parties)
	for _, d := range a.Decisions {
		if d.Added != nil {
			a.nameEnds(d)
		}
	}
}

func (a *Document) nameEnds(d *graph.Decision) {
	for _, name := range decisions.NamesOf(d) {
		end := name
		if account := cases.Read(name); account != nil && !records.IsSplitOff(name) {
			end = cases.Account{Party: a.afterSplits(account.Party), Topics: account.Topics}.Name()
		}
		a.Names[addedEnd(name)] = a.afterSplits(end)
	}
}

// keepPinned puts back the names that decisions point at and that mean something in this
// report alone. A re-read or an edit gives one another context or scope, and identity would not join the two.
func (a *Document) keepPinned() {
	taken := lists.ByKey(a.pinned, graph.Name.ID)
	for _, pinned := range a.pinned {
		var candidates []string
		present := false
		for local, name := range a.Names {
			if name.Scope == "" || name.Type != pinned.Type || words.Key(name.Text) != words.Key(pinned.Text) {
				continue
			}
			present = present || name.ID() == pinned.ID()
			if taken[name.ID()].Type == "" {
				candidates = append(candidates, local)
			}
		}
		if !present && len(candidates) == 1 {
			a.Names[candidates[0]] = pinned
		}
	}
}

// afterSplits returns the name that the latest split of this document puts in a name's place.
func (a *Document) afterSplits(name graph.Name) graph.Name {
	for _, d := range slices.Backward(a.Decisions) {
		if d.Kind == graph.Split && d.Documents != nil && !a.splitLater(name, d) {
			if off := d.Names[0][0]; off.Type.Named() == name.Type.Named() && words.SameName([]string{name.Text}, off.Spellings()) {
				return off
			}
		}
	}
	return name
}

// splitLater reports whether a name is one that some mentions were given after a split of the whole document.
func (a *Document) splitLater(name graph.Name, whole *graph.Decision) bool {
	return records.IsSplitOff(name) && slices.ContainsFunc(a.Decisions, func(d *graph.Decision) bool {
		return d.ID > whole.ID && d.Mentions != nil && records.SplitScope(d.ID) == name.Scope
	})
}

// addedEnd is the id, within a document, of an end of the analyst's claim.
func addedEnd(name graph.Name) string { return added + name.ID() }

// ClaimOf turns the analyst's claim into one of the document's.
func ClaimOf(a *graph.AddedClaim) graph.Claim {
	claim := graph.Claim{
		Subject: addedEnd(a.Subject), Predicate: a.Predicate, Object: addedEnd(a.Object), Phrase: a.Phrase, Stance: a.Stance, Confidence: 1,
		Former: a.Former, Post: a.Post, Role: a.Role, Details: a.Details, Date: a.Date, Start: a.Span.Start, End: a.Span.End,
	}
	if a.Source != nil {
		claim.Source = new(addedEnd(*a.Source))
	}
	return claim
}
