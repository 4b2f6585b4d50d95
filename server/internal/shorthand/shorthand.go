// Package shorthand lets tests say what an article claims without running a model.
// Semicolons part the claims, and each may have a stance, source and date:
//
//	Ana Ruiz (Person) | LEADS | Norvik; Norvik | FUNDS | Harbour Party | denied | Ana Ruiz (Person) | 2012-02
//
// A name without a type is an Organization's.
package shorthand

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"hearsay/graph"
)

// Reader reads shorthand, and passes over text that is not.
type Reader struct {
	Model string
	// Before, if set, runs before each document is read, and may fail it.
	Before func(context.Context, graph.Document) error
	// Reads counts the documents that it was given.
	Reads atomic.Int64
}

// Version is Model, or a default.
func (r *Reader) Version() string { return cmp.Or(r.Model, "shorthand") }

// Read returns the document's claims.
func (r *Reader) Read(ctx context.Context, document graph.Document) (graph.Reading, error) {
	r.Reads.Add(1)
	if r.Before != nil {
		if err := r.Before(ctx, document); err != nil {
			return graph.Reading{}, err
		}
	}
	reading := graph.Reading{Document: document, Model: r.Version(), Entities: []graph.ReadingEntity{}}
	start := 0
	for clause := range strings.SplitSeq(document.Text, "; ") {
		if fields := strings.Split(clause, " | "); len(fields) >= 3 {
			addClaim(&reading, clause, start, append(fields, "", "", ""))
		}
		start += utf8.RuneCountInString(clause) + len("; ")
	}
	return reading, nil
}

func addClaim(reading *graph.Reading, clause string, start int, fields []string) {
	mention := func(field string) string {
		name, kind, _ := strings.Cut(strings.TrimSuffix(field, ")"), " (")
		entity := graph.ReadingEntity{Type: cmp.Or(graph.EntityType(kind), graph.Organization), Name: name}
		index := slices.IndexFunc(reading.Entities, func(e graph.ReadingEntity) bool { return e.Name == name })
		if index < 0 {
			index, entity.ID = len(reading.Entities), fmt.Sprint("e", len(reading.Entities)+1)
			reading.Entities = append(reading.Entities, entity)
		}
		at := start + utf8.RuneCountInString(clause[:strings.Index(clause, name)])
		reading.Mentions = append(reading.Mentions, graph.Mention{
			Start: at, End: at + utf8.RuneCountInString(name), Type: entity.Type, Kind: graph.NameMention, Entity: reading.Entities[index].ID,
		})
		return reading.Entities[index].ID
	}
	claim := graph.Claim{
		Subject: mention(fields[0]), Predicate: graph.Predicate(fields[1]), Object: mention(fields[2]),
		Stance: cmp.Or(graph.Stance(fields[3]), graph.Stated), Date: fields[5],
		Confidence: 0.9, Start: start, End: start + utf8.RuneCountInString(clause),
	}
	if fields[4] != "" {
		claim.Source = new(mention(fields[4]))
	}
	reading.Claims = append(reading.Claims, claim)
}
