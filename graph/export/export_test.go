package export

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/export/internal/selection"
)

func TestARequestChoosesLinksAndAllThatTheyCite(t *testing.T) {
	g := harbour(t)
	for name, c := range map[string]struct {
		request  Request
		links    []graph.Predicate
		entities int
	}{
		"one entity":         {Request{Entities: ids(t, g, "Kenya")}, nil, 1},
		"nothing":            {Request{Entities: []string{}}, nil, 0},
		"its neighbours":     {Request{Entities: ids(t, g, "Kenya"), Depth: 1}, []graph.Predicate{graph.LocatedIn}, 2},
		"a view":             {Request{Entities: append(ids(t, g, "Norvik", "Harbour Party"), "gone")}, []graph.Predicate{graph.Funds}, 5},
		"a path":             {Request{Entities: ids(t, g, "Norvik", "Delta Front"), Links: []string{linkID(t, g, graph.Met)}}, []graph.Predicate{graph.Met}, 3},
		"a page of no rows":  {Request{Scope: "contested", Links: []string{}}, nil, 0},
		"without the hidden": {Request{Entities: ids(t, g, "Kenya"), Depth: 1, Hidden: ids(t, g, "Norvik")}, nil, 1},
		"one link":           {Request{Links: []string{linkID(t, g, graph.Owns)}}, []graph.Predicate{graph.Owns}, 2},
		"a filtered graph":   {Request{Filter: graph.Filter{Statuses: []graph.Status{graph.StatusContested}}}, []graph.Predicate{graph.Funds}, 5},
		"weak claims":        {Request{Filter: graph.Filter{Confidence: 0.25, Predicates: []graph.Predicate{graph.Supports}}}, []graph.Predicate{graph.Supports}, 2},
	} {
		sub := exportedGraph(t, g, c.request)
		var links []graph.Predicate
		for _, link := range sub.Links {
			links = append(links, link.Predicate)
			for _, claim := range link.Claims {
				if !slices.ContainsFunc(sub.Documents, func(d graph.Document) bool { return d.ID == claim.Document }) ||
					claim.Source != nil && !slices.ContainsFunc(sub.Entities, func(e graph.Entity) bool { return e.ID == *claim.Source }) {
					t.Errorf("%s: the document or source of %q is missing", name, claim.Quote)
				}
			}
		}
		if !slices.Equal(links, c.links) || len(sub.Entities) != c.entities {
			t.Errorf("%s: got %v and %d entities, want %v and %d", name, links, len(sub.Entities), c.links, c.entities)
		}
	}
}

func TestABadRequestWritesNothing(t *testing.T) {
	g := harbour(t)
	for want, request := range map[string]Request{
		"graphml":   {Format: "wav"},
		"negative":  {Format: "csv", Depth: -1},
		"no entity": {Format: "svg", Entities: []string{"gone"}},
		"date":      {Format: "json", Filter: graph.Filter{From: "May"}},
		"position":  {Format: "png", Positions: map[string][2]float64{"a": {math.NaN(), 0}}},
	} {
		var file bytes.Buffer
		err := Write(t.Context(), &file, g, request)
		if !errors.Is(err, graph.ErrInvalid) && !errors.Is(err, graph.ErrNotFound) || !strings.Contains(err.Error(), want) || file.Len() > 0 {
			t.Errorf("got %v and %d bytes, want an error about %q", err, file.Len(), want)
		}
	}
}

// text is all that a file says, unzipped if need be.
func text(file string) string {
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		return file
	}
	var all strings.Builder
	for _, part := range archive.File {
		must(io.Copy(&all, must(part.Open())))
	}
	return all.String()
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestEveryFormat(t *testing.T) {
	g := harbour(t)
	request := Request{Entities: ids(t, g, "Norvik", "Harbour Party", "Rejected Brigade")}
	for _, format := range Formats() {
		t.Run(format.Name, func(t *testing.T) {
			request.Format = format.Name
			file := exported(t, g, format.Name, request)
			if file != exported(t, g, format.Name, request) {
				t.Error("two exports differ")
			}
			if said := strings.ToLower(text(file)); format.Name != "png" &&
				(!strings.Contains(said, "ali sadr") || !strings.Contains(said, "contested") && !strings.Contains(said, "denial:") || strings.Contains(said, "trains")) {
				t.Error("it must name the denier, mark the dispute, and leave out the rejected link")
			}
			if err := Write(t.Context(), fullDisk{}, g, request); !errors.Is(err, errFull) {
				t.Errorf("a full disk gave %v", err)
			}
			cancelled, cancel := context.WithCancel(t.Context())
			defer cancel()
			chosen := must(selection.Choose(cancelled, g, selection.Request{Entities: request.Entities}))
			if cancel(); !errors.Is(format.to(io.Discard, chosen), context.Canceled) {
				t.Error("it went on after it was cancelled")
			}
		})
	}
}

func TestAPositionOutlivesAMerge(t *testing.T) {
	g := harbour(t)
	pair := ids(t, g, "Norvik", "Tidewater")
	must(g.Decide(t.Context(), derive.Request{Kind: graph.Merge, Entities: pair}))
	gone := pair[1]
	if ids(t, g, "Norvik")[0] == gone {
		gone = pair[0]
	}
	file := exported(t, g, "graphml", Request{Entities: []string{gone}, Positions: map[string][2]float64{gone: {12.5, -40}}})
	if !strings.Contains(file, `"node-x">12.5</data><data key="node-y">-40<`) {
		t.Error(file)
	}
}

func TestAFullSheetGoesOnInAnother(t *testing.T) {
	g := harbour(t)
	chosen := must(selection.Choose(t.Context(), g, selection.Request{}))
	rows := func(most int) (sheets, count int) {
		var file bytes.Buffer
		out := newOutput(&file)
		if err := errors.Join(writeWorkbook(out, chosen, most), out.Flush()); err != nil {
			t.Fatal(err)
		}
		book := text(file.String())
		sheets = strings.Count(book, "<sheet ")
		return sheets, strings.Count(book, "<row ") - sheets
	}
	_, want := rows(1000)
	if sheets, got := rows(6); sheets < want/5 || got != want {
		t.Errorf("got %d rows on %d sheets, want %d at five a sheet", got, sheets, want)
	}
}
