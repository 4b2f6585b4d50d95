package query

import (
	"fmt"
	"maps"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/passages"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
)

// Lapsed lists the decisions in force that have lost what they were about, newest first.
func (r *Reader) Lapsed() ([]graph.Decision, error) {
	log, err := r.Log()
	if err != nil {
		return nil, err
	}
	all := slices.Clone(log.All)
	slices.Reverse(all)
	err = r.markLapsed(log, all)
	return append([]graph.Decision{}, lists.Filter(all, func(d graph.Decision) bool { return d.Lapsed != "" })...), err
}

// markLapsed sets Lapsed on some copies of the log's decisions.
func (r *Reader) markLapsed(log *decisions.Log, all []graph.Decision) error {
	var open []*graph.Decision
	for i, d := range all {
		if !d.Undone && d.Kind != graph.ImportAliases {
			open = append(open, &all[i])
		}
	}
	for _, check := range []func(*decisions.Log, []*graph.Decision) error{r.markLostDocuments, r.markLostNames, r.markLostNotes} {
		if err := check(log, open); err != nil {
			return err
		}
		open = slices.DeleteFunc(open, func(d *graph.Decision) bool { return d.Lapsed != "" })
	}
	return nil
}

// departure is a document of a decision that has left the graph.
type departure struct {
	// erased is false for one that the analyst removed.
	erased bool
	// holds are the decision's on it, and versions the documents that have each.
	holds    []*decisions.Hold
	versions [][]string
}

// followed reports whether the decision holds in another version. A split needs only one of its sentences.
func (gone *departure) followed(d *graph.Decision) bool {
	found := len(lists.Filter(gone.versions, func(ids []string) bool { return len(ids) > 0 }))
	return found > 0 && (found == len(gone.holds) || d.Kind == graph.Split && d.Mentions == nil)
}

// restsOn lists the documents that a decision is about. A review of the analyst's own claim rests on that claim's decision.
func restsOn(d *graph.Decision) []string {
	ids := sets.Of(d.Documents...)
	for _, ref := range d.Claims {
		if ref.Added == 0 {
			ids.Add(ref.Document)
		}
	}
	for _, mention := range d.Mentions {
		ids.Add(mention.Document)
	}
	ids.Add(maybe.Value(d.Added).Document)
	delete(ids, "")
	delete(ids, graph.AnalystDocument)
	return sets.Sorted(ids)
}

// departures finds the documents of some decisions that have left the graph, by decision and document, and their other versions.
func (r *Reader) departures(log *decisions.Log, all []*graph.Decision) (map[int]map[string]*departure, error) {
	ids := sets.Set{}
	for _, d := range all {
		ids.Add(restsOn(d)...)
	}
	stored, err := r.DocumentsByID(sets.Sorted(ids))
	if err != nil {
		return nil, err
	}
	departures := map[int]map[string]*departure{}
	var sought []passages.Sought
	var seekers []*departure
	for _, d := range all {
		gone := map[string]*departure{}
		for _, id := range restsOn(d) {
			if erased := stored[id].ID == ""; erased || log.Removed[id] && d.Kind != graph.RemoveDocument {
				gone[id] = &departure{erased: erased}
			}
		}
		if departures[d.ID] = gone; len(gone) == 0 {
			continue
		}
		for _, hold := range decisions.HoldsOf(d) {
			if one := gone[hold.Document]; one != nil && hold.Of == "" {
				one.holds, sought, seekers = append(one.holds, hold), append(sought, hold.Sought), append(seekers, one)
			}
		}
	}
	found, err := passages.Search(r.Reader, sought, nil)
	for i, versions := range found {
		seekers[i].versions = append(seekers[i].versions, versions)
	}
	return departures, err
}

func (r *Reader) markLostDocuments(log *decisions.Log, all []*graph.Decision) error {
	departures, err := r.departures(log, all)
	for _, d := range all {
		// A removal does not follow, so it has lapsed just when the article is back.
		lost := lists.Filter(slices.Collect(maps.Values(departures[d.ID])), func(gone *departure) bool {
			return gone.followed(d) == (d.Kind == graph.RemoveDocument)
		})
		if len(lost) == 0 {
			continue
		}
		switch {
		case d.Kind == graph.RemoveDocument:
			d.Lapsed = "the article's file has changed, and its new version is in the graph"
		case !slices.ContainsFunc(lost, func(gone *departure) bool { return gone.erased }):
			d.Lapsed = "the article was removed"
		case d.Kind == graph.AddNote || d.Kind == graph.EditDocument:
			d.Lapsed = "the article is gone, or has been rewritten"
		default:
			d.Lapsed = "the sentence has changed, or its article is gone"
		}
		if articles := len(restsOn(d)); len(lost) < articles {
			d.Lapsed = fmt.Sprintf("in %d of its %d articles, %s", len(lost), articles, d.Lapsed)
		}
	}
	return err
}

// subjects lists the things that a decision on entities is about, each by its names.
func subjects(d *graph.Decision) [][]graph.Name {
	switch d.Kind {
	case graph.AddNote:
		return nil
	case graph.Split:
		return d.Names[:1]
	}
	return d.Names
}

func (r *Reader) markLostNames(log *decisions.Log, all []*graph.Decision) error {
	var ids []string
	for _, d := range all {
		ids = append(ids, lists.Map(slices.Concat(subjects(d)...), graph.Name.ID)...)
	}
	entities, err := r.owners(ids)
	uses := map[string]map[string]int{}
	// A name with a scope draws no others to it, so an article must use that very name.
	inUse := func(name graph.Name) bool {
		entity, exists := entities[name.ID()]
		if exists && name.Scope != "" && uses[entity.ID] == nil {
			uses[entity.ID] = totals.Uses(entity)
		}
		return exists && (name.Scope == "" || uses[entity.ID][name.ID()] > 0 || log.Carried(name))
	}
	for _, d := range all {
		for _, names := range subjects(d) {
			if !slices.ContainsFunc(names, inUse) {
				d.Lapsed = fmt.Sprintf("no article has this %s any more", names[0].Text)
			}
		}
	}
	return err
}

func (r *Reader) markLostNotes(log *decisions.Log, all []*graph.Decision) error {
	all = lists.Filter(all, func(d *graph.Decision) bool { return d.Kind == graph.AddNote && d.Documents == nil })
	notes, err := r.place(log, all)
	if err != nil {
		return err
	}
	entities, err := r.EntitiesByID(lists.Map(notes, func(note graph.Note) string { return note.Entity }))
	if err != nil {
		return err
	}
	links, err := r.LinksByID(lists.Map(notes, func(note graph.Note) string { return note.Link }))
	if err != nil {
		return err
	}
	// A link with only weak or rejected claims can still be opened, with its notes.
	uncounted := lists.Filter(notes, func(note graph.Note) bool { return note.Link != "" && links[note.Link].ID == "" })
	claims, err := r.ClaimsByLink(lists.Map(uncounted, func(note graph.Note) string { return note.Link }))
	for i, note := range notes {
		switch {
		case note.Link == "" && entities[note.Entity].ID == "":
			all[i].Lapsed = fmt.Sprintf("no article has this %s any more", all[i].Names[0][0].Text)
		case note.Link != "" && links[note.Link].ID == "" && len(claims[note.Link]) == 0:
			all[i].Lapsed = "the link is not in the graph any more"
		}
	}
	return err
}
