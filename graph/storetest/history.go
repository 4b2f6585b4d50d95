package storetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/internal/maybe"
)

// A small cast, so that names, links and events collide often.
var (
	people  = []string{"Ana Ruiz/P", "Ana Ruiz=Ruiz/P", "Ana Maria Ruiz=Ana Ruiz/P", "Ruiz/P", "Pablo Ruiz/P", "Bo Lindqvist/P", "Bo Lindqvsit/P", "Ida Berg/P"}
	bodies  = []string{"Norvik Shipping/O", "Norvik Shipping=Norvik/O", "Norvik/O", "Harbour Party=HP/O", "Harbour Party/O", "Foreign Ministry/O", "Kenya/L"}
	voices  = []string{"U.S. officials/G", "officials/G", "Ida Berg/P", "Ana Ruiz/P", "Reuters/O"}
	outlets = []string{"", "", "Reuters", "NBC News", "Harbour Post"}
	dates   = []string{"", "2011", "2012-01", "2012-01-11", "2012-01-12"}
)

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func randomClaim(random *rand.Rand) string {
	line := pick(random, []string{
		pick(random, bodies) + " FUNDS " + pick(random, bodies),
		"Norvik Shipping/O FUNDS Harbour Party/O",
		pick(random, people) + " LEADS " + pick(random, bodies),
		pick(random, people) + " MET " + pick(random, people),
		pick(random, bodies) + " KILLED " + pick(random, people),
		"Norvik Shipping/O FUNDS:" + pick(random, []string{"paid", "bribed"}) + " Harbour Party/O" + pick(random, []string{"", " $500", " $9000"}),
		pick(random, people) + " INVOLVED_IN:" + string(pick(random, graph.Steps())) + " case" +
			pick(random, []string{"", ` over "wire fraud"`, ` over "Fraud"`, ` over "arson"`}),
	}) + pick(random, []string{"", "", " alleged", " denied"})
	if random.IntN(2) == 0 {
		line += " by " + pick(random, voices) + pick(random, []string{"", " told Reuters/O", " told NBC/O"})
	}
	if date := pick(random, dates); date != "" {
		line += " on " + date
	}
	return line + pick(random, []string{"", "", " @0.9", " @0.25"})
}

// Tangle returns n short readings, from a seed, that share their names, links and events, and copy one another.
func Tangle(seed uint64, n int) []graph.Reading {
	random := rand.New(rand.NewPCG(seed, 1))
	var readings []graph.Reading
	var lines []string
	for i := range n {
		if i == 0 || random.IntN(4) > 0 {
			lines = []string{prose(random, 40)}
		}
		for range 1 + random.IntN(3) {
			lines = append(lines, randomClaim(random))
		}
		reading := Article(fmt.Sprint(i, ".txt"), lines...)
		reading.Outlet, reading.Date = pick(random, outlets), pick(random, dates)
		readings = append(readings, reading)
	}
	return readings
}

// Play makes a seeded run of changes to a graph: it adds, re-reads and removes
// documents, makes every kind of decision, and undoes some. after runs after each.
func Play(t TB, g *derive.Graph, seed uint64, steps int, after func()) {
	t.Helper()
	ctx, random, readings := t.Context(), rand.New(rand.NewPCG(seed, 2)), Tangle(seed, 10)
	for step := range steps {
		var err error
		switch move := random.IntN(10); {
		case step < 3 || move < 2:
			_, err = g.AddReadings(ctx, pick(random, readings), pick(random, readings))
		case move == 2:
			reread := pick(random, readings)
			reread.Model, reread.Claims = fmt.Sprint("model ", step), reread.Claims[1:]
			_, err = g.AddReadings(ctx, reread)
		case move == 3:
			_, err = g.Remove(ctx, pick(random, readings).ID)
		case move == 4:
			_, err = g.Undo(ctx, random.IntN(1+step/3), "")
		case move == 5 && step%3 == 0:
			_, err = g.ImportAliases(ctx, strings.NewReader("Norvik,Harbour Party\nIda Berg,Bo Lindqvist"), "")
		default:
			_, err = g.Decide(ctx, randomRequest(t, g, random, readings))
		}
		// A request made at random is often one to refuse.
		if !errors.Is(err, graph.ErrInvalid) && !errors.Is(err, graph.ErrNotFound) {
			ok(t, err)
		}
		after()
	}
}

func randomRequest(t TB, g *derive.Graph, random *rand.Rand, readings []graph.Reading) derive.Request {
	var links []graph.Link
	ok(t, g.EachLink(t.Context(), graph.Filter{Confidence: graph.LowestConfidence}, func(link graph.Link) error {
		links = append(links, link)
		return nil
	}))
	if links == nil {
		return derive.Request{Kind: graph.RemoveDocument, Documents: []string{pick(random, readings).ID}}
	}
	link := pick(random, links)
	claim, one, other := pick(random, link.Claims), []string{link.Subject}, pick(random, links).Subject
	mention := maybe.Value(claim.SubjectSpan)
	subject, err := g.Entity(t.Context(), link.Subject)
	ok(t, err)
	return pick(random, []derive.Request{
		{Kind: graph.Merge, Entities: append(slices.Clone(one), other)},
		{Kind: graph.Merge, Entities: []string{other, link.Object}},
		{Kind: graph.NotSame, Entities: append(slices.Clone(one), other)},
		{Kind: graph.Split, Entities: one, Names: []string{pick(random, append(subject.Aliases, subject.Name))}},
		{Kind: graph.Split, Entities: one, Documents: []string{claim.Document}},
		{Kind: graph.Rename, Entities: []string{*pick(random, slices.DeleteFunc([]*string{claim.Source, &link.Subject}, func(id *string) bool { return id == nil }))}, Name: "Renamed"},
		{Kind: graph.Retype, Entities: one, Type: graph.Place},
		{Kind: graph.Hide, Entities: one},
		{Kind: graph.Confirm, Claim: claim.ID},
		{Kind: graph.Reject, Claim: claim.ID},
		{Kind: graph.Reject, Link: link.ID},
		{Kind: graph.Correct, Claim: claim.ID, Stance: graph.Denied},
		{Kind: graph.Correct, Claim: claim.ID, Subject: derive.End{ID: other}, Clear: []string{"amount"}},
		{Kind: graph.AddLink, Subject: derive.End{ID: other}, Predicate: graph.InvolvedIn, Details: graph.Details{Act: graph.ActCleared}},
		{Kind: graph.AddLink, Subject: derive.End{ID: other}, Object: derive.End{Name: "Ida Berg", Type: graph.Person}, Phrase: "knows", Note: "by phone"},
		{Kind: graph.RemoveDocument, Documents: []string{claim.Document}},
		{Kind: graph.AddNote, Link: link.ID, Note: "ask again"},
		{Kind: graph.Correct, Claim: claim.ID, Date: "2012-03-04"},
		{Kind: graph.Split, Entities: one, Mentions: []graph.MentionRef{{Document: claim.Document, Span: graph.Span{Start: claim.Start + mention.Start, End: claim.Start + mention.End}}}},
		{Kind: graph.AddLink, Subject: derive.End{ID: other}, Object: derive.End{ID: link.Subject}, Documents: []string{claim.Document}, Start: claim.Start, End: claim.End},
		{Kind: graph.EditDocument, Documents: []string{claim.Document}, Date: pick(random, dates), Outlet: pick(random, outlets)},
	})
}

// Agree checks that the same seeded changes leave two kinds of store with the same bytes after every step.
func Agree(t *testing.T, a, b Open) {
	const steps = 16
	seeds := uint64(4)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			var exports [2][]string
			for i, open := range []Open{a, b} {
				g := derive.New(open(t))
				Play(t, g, seed, steps, func() { exports[i] = append(exports[i], Export(t, g)) })
			}
			for step := range steps {
				equal(t, fmt.Sprint("the export after step ", step), exports[1][step], exports[0][step])
			}
		})
	}
}
