package annotation

import (
	"strings"
	"unicode/utf8"

	"hearsay/graph"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/records"
)

// rowEnds are the ids, within a row, of its Ends.
var rowEnds = []string{"subject", "object", "source"}

// spellOut gives the reading of a row its entities and its claim.
func spellOut(reading graph.Reading) graph.Reading {
	if reading.Row == nil {
		return reading
	}
	for i, name := range namesOfRow(reading) {
		reading.Entities = append(reading.Entities, graph.ReadingEntity{ID: rowEnds[i], Type: name.Type, Name: name.Text})
		if before, _, found := strings.Cut(reading.Text, name.Text); found {
			start := utf8.RuneCountInString(before)
			reading.Mentions = append(reading.Mentions, graph.Mention{
				Start: start, End: start + utf8.RuneCountInString(name.Text), Type: name.Type, Kind: graph.NameMention, Entity: rowEnds[i],
			})
		}
	}
	if link := reading.Row.Link; link != nil {
		claim := graph.Claim{
			Subject: rowEnds[0], Predicate: link.Predicate, Object: rowEnds[1], Phrase: link.Phrase, Stance: link.Stance, Confidence: 1,
			Former: link.Former, Post: link.Post, Role: link.Role, Details: link.Details, Date: link.Date, End: utf8.RuneCountInString(reading.Text),
		}
		if len(reading.Entities) == len(rowEnds) {
			claim.Source = &rowEnds[2]
		}
		reading.Claims = []graph.Claim{claim}
	}
	return reading
}

func namesOfRow(reading graph.Reading) []graph.Name {
	if record := reading.Row.Record; record != nil {
		return []graph.Name{listed.Name(reading.ID, record)}
	}
	return reading.Row.Ends
}

// describeRow is describe for a row. All the rows of a list are one report, unless they cite reports of their own.
func (a *Document) describeRow() {
	a.Names = map[string]graph.Name{}
	for i, name := range namesOfRow(a.Reading) {
		a.Names[rowEnds[i]] = name
	}
	if link := a.Row.Link; link != nil {
		a.Report, a.Copied = records.ListOfRow(a.ID)+graph.Digest(link.Origin), true
	}
	for _, d := range a.Decisions {
		if d.Added != nil {
			a.nameEnds(d)
		}
	}
}
