package released

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// contents lists all that a store holds, each thing under a key that says what it is. Entities
// go by name, as their ids may change, and derived figures are left out, as they may be mended.
// The entities are those that formerIDs lead to, or without them all.
func contents(t *testing.T, g *derive.Graph, formerIDs []string) any {
	ctx, all := t.Context(), derive.Page{Limit: 1000}
	name := func(id string) string { return must(g.Entity(ctx, id))(t).Name }
	things := map[string]map[string]any{}
	keep := func(kind string, key, thing any) {
		if things[kind] == nil {
			things[kind] = map[string]any{}
		}
		things[kind][fmt.Sprint(key)] = thing
	}

	check(t, g.EachReading(ctx, func(reading graph.Reading) error {
		input, _, err := g.Input(ctx, inputOf(reading.Name))
		keep("readings", reading.Name, []any{reading, input, must(g.Article(ctx, reading.ID))(t).Removed})
		return err
	}))
	for _, decision := range must(g.Decisions(ctx, all))(t).Items {
		keep("decisions", decision.ID, decision)
	}
	for _, skip := range must(g.Skipped(ctx, all))(t).Items {
		keep("skipped", skip.Input, skip)
	}
	if formerIDs == nil {
		for _, entity := range append(must(g.ListEntities(ctx, nil, all))(t).Items, must(g.Find(ctx, "Photo Desk"))(t)) {
			formerIDs = append(formerIDs, entity.ID)
		}
	}
	for _, id := range formerIDs {
		entity := must(g.Entity(ctx, id))(t)
		keep("entities", id, []any{entity.Name, entity.Type, entity.Hidden, entity.Documents})
	}

	said := map[string]string{}
	keepClaims := func(link graph.Link) error {
		ends := []string{name(link.Subject), name(link.Object)}
		if link.Predicate.Symmetric() {
			slices.Sort(ends)
		}
		said[link.ID] = fmt.Sprint(ends[0], " ", link.Predicate, " ", ends[1])
		for _, claim := range link.Claims {
			source := ""
			if claim.Source != nil {
				source = name(*claim.Source)
			}
			keep("claims", fmt.Sprint(said[link.ID], " in ", claim.Document, " at ", claim.Start), []any{
				link.Status, claim.Quote, claim.Stance, source, claim.Phrase, claim.Date, claim.Post, claim.Role, claim.Former, claim.Review, claim.Note,
			})
		}
		return nil
	}
	check(t, g.EachLink(ctx, graph.Filter{Confidence: graph.LowestConfidence}, keepClaims))
	for _, link := range must(g.Rejected(ctx, all))(t).Links {
		check(t, keepClaims(link))
	}
	for _, note := range must(g.Notes(ctx))(t) {
		about := said[note.Link] + note.Document
		if note.Entity != "" {
			about = name(note.Entity)
		}
		keep("notes", note.Decision, []any{about, note.Text, note.Time})
	}
	for _, listed := range must(g.Views(ctx))(t) {
		view, places := must(g.View(ctx, listed.Name))(t), map[string][2]float64{}
		for _, id := range view.Entities {
			places[name(id)] = view.Positions[id]
		}
		keep("views", view.Name, []any{places, view.Filter, view.Note, view.State, view.Saved})
	}
	return decode[any](t, must(json.Marshal(things))(t))
}

// losses says where a JSON value of today lacks something of the released one. New keys are no loss.
func losses(at string, released, today any) (found []string) {
	switch was := released.(type) {
	case map[string]any:
		now, _ := today.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(was)) {
			found = append(found, losses(at+"/"+key, was[key], now[key])...)
		}
		return found
	case []any:
		if now, isList := today.([]any); isList && len(now) == len(was) {
			for i := range was {
				found = append(found, losses(fmt.Sprint(at, "/", i), was[i], now[i])...)
			}
			return found
		}
	default:
		if released == today {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", at, released, today)}
}

func TestALostOrChangedValueIsFoundAndANewOneIsNot(t *testing.T) {
	released := decode[any](t, []byte(`{"a": [1, {"b": "x"}], "c": true}`))
	for today, want := range map[string]int{
		`{"a": [1, {"b": "x", "new": 1}], "c": true}`: 0,
		`{"a": [1, {"b": "y"}], "c": true}`:           1,
		`{"a": [1]}`:                                  2,
	} {
		if got := losses("", released, decode[any](t, []byte(today))); len(got) != want {
			t.Errorf("%s gave %q, want %d losses", today, got, want)
		}
	}
}
