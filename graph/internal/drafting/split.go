package drafting

import (
	"fmt"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
	"hearsay/graph/internal/words"
)

func (s *drafter) split(request Request) (d graph.Decision, err error) {
	entities, err := s.chosen(request, 1, 1)
	if err != nil {
		return d, err
	}
	names, err := s.members(entities[0])
	switch {
	case err != nil:
		return d, err
	case min(len(request.Names), 1)+min(len(request.Documents), 1)+min(len(request.Mentions), 1) != 1:
		return d, graph.Invalidf("a split takes either the names, or the documents, or the mentions that leave")
	case len(request.Documents) > 0:
		return s.splitDocuments(entities[0], names, sets.Sorted(sets.Of(request.Documents...)))
	case len(request.Mentions) > 0:
		return s.splitMentions(entities[0], names, request.Mentions)
	}
	return s.splitNames(entities[0], names, lists.Map(request.Names, func(text string) string { return asWritten(text, entities[0], names) }))
}

// asWritten gives the articles' usual name for an entity in place of one that only the graph shows: a new name, or one with a qualifier.
func asWritten(text string, entity graph.Entity, names []graph.Name) string {
	if !among([]string{entity.Name})(text) || among(spellings(names))(text) {
		return text
	}
	uses := totals.Uses(entity)
	return slices.MaxFunc(names, func(a, b graph.Name) int { return uses[a.ID()] - uses[b.ID()] }).Text
}

func among(texts []string) func(string) bool {
	return func(text string) bool { return words.SameName([]string{text}, texts) }
}

func not[T any](holds func(T) bool) func(T) bool { return func(item T) bool { return !holds(item) } }

func spellings(names []graph.Name) (all []string) {
	for _, name := range names {
		all = append(all, name.Spellings()...)
	}
	return all
}

// splitNames takes away whole the articles' entities that go by one of some texts. A text that is
// only ever a second name is taken out of the articles that use it.
func (s *drafter) splitNames(entity graph.Entity, names []graph.Name, texts []string) (d graph.Decision, err error) {
	leaves := func(name graph.Name) bool { return among(texts)(name.Text) }
	leaving, staying := lists.Filter(names, leaves), lists.Filter(names, not(leaves))
	aliases := lists.Filter(texts, not(among(spellings(leaving))))
	if len(staying) == 0 { // it is the main name everywhere, so the others make way
		leaving, staying, aliases = nil, names, lists.Filter(spellings(names), not(among(texts)))
	}
	if unused := lists.Filter(texts, not(among(spellings(names)))); len(unused) > 0 {
		return d, graph.Invalidf("no article calls %s %q; choose among %s, or undo the decision that gave it that name",
			entity.Name, unused[0], enumerate(sets.Sorted(sets.Of(spellings(names)...))))
	}
	if len(leaving)+len(aliases) == 0 {
		return d, graph.Invalidf("that would leave nothing of %s; split by documents or mentions to part namesakes", entity.Name)
	}
	d.Names = [][]graph.Name{leaving, oneOfEach(staying)}
	d.Summary = fmt.Sprintf("Split %s from %s", enumerate(texts), entity.Name)
	if len(aliases) > 0 {
		err = s.takeAliases(&d, entity, staying, sets.Sorted(sets.Of(aliases...)))
	}
	return d, err
}

// takeAliases has a split take the mentions by some second names too. It points at the first of them in each article.
func (s *drafter) takeAliases(d *graph.Decision, entity graph.Entity, names []graph.Name, aliases []string) error {
	users := sets.Of(lists.Map(lists.Filter(names, func(name graph.Name) bool { return words.SameName(name.Aliases, aliases) }), graph.Name.ID)...)
	appearances, err := s.Appearances([]string{entity.ID})
	if err != nil {
		return err
	}
	for _, appearance := range appearances {
		if slices.ContainsFunc(appearance.Names, func(id string) bool { return users[id] }) {
			d.Documents = append(d.Documents, appearance.Document)
		}
	}
	err = s.eachDocument(d.Documents, func(document *annotation.Document, _ map[string]string) error {
		for _, local := range document.Entities {
			mentions := document.MentionsOf[local.ID]
			first := slices.IndexFunc(mentions, func(m graph.Mention) bool { return document.Spells(m, aliases) })
			if first >= 0 && users[document.Names[local.ID].ID()] {
				d.Mentions = append(d.Mentions, graph.MentionRef{Document: document.ID, Span: graph.Span{Start: mentions[first].Start, End: mentions[first].End}})
			}
		}
		return nil
	})
	if err == nil && len(d.Mentions)+len(d.Names[0]) == 0 {
		return graph.Invalidf("no article has a mention %q of %s; split by documents or mentions", aliases[0], entity.Name)
	}
	off := s.splitOffName(names[0].Type, aliases)
	d.Documents, d.Aliases, d.Names[0] = nil, aliases, slices.Insert(d.Names[0], 0, off)
	// A full name draws the later articles that use it. A bare surname must not.
	if len(words.Split(off.Text)) > 1 || off.Type != graph.Person {
		d.Names[0] = append(d.Names[0], graph.Name{Type: off.Type, Text: off.Text})
	}
	d.Names[1] = s.without(d.Names[1], names, aliases)
	return err
}

// without takes some aliases off the names that stay. Those that earlier decisions point at stay as they are too.
func (s *drafter) without(staying, all []graph.Name, aliases []string) []graph.Name {
	kept := lists.Map(staying, func(name graph.Name) graph.Name {
		name.Aliases = lists.Filter(name.Aliases, not(among(aliases)))
		return name
	})
	return append(kept, lists.Filter(all, func(name graph.Name) bool {
		return s.log.Pinned[name.ID()].Type != "" && words.SameName(name.Aliases, aliases)
	})...)
}

// splitOffName is a name that only the decision in the making joins to another. It goes by the longest of its texts.
func (s *drafter) splitOffName(kind graph.EntityType, texts []string) graph.Name {
	text := slices.MaxFunc(texts, func(a, b string) int { return len(a) - len(b) })
	return graph.Name{Type: kind, Text: text, Aliases: lists.Filter(texts, not(among([]string{text}))), Scope: records.SplitScope(len(s.log.All) + 1)}
}

// splitMentions makes a new entity of some single mentions.
func (s *drafter) splitMentions(entity graph.Entity, names []graph.Name, refs []graph.MentionRef) (d graph.Decision, err error) {
	byDocument, texts := map[string][]graph.Span{}, sets.Set{}
	for _, ref := range refs {
		byDocument[ref.Document] = append(byDocument[ref.Document], ref.Span)
	}
	err = s.eachDocument(sets.Sorted(byDocument), func(document *annotation.Document, entities map[string]string) error {
		for _, mention := range document.Mentions {
			ref := graph.MentionRef{Document: document.ID, Span: graph.Span{Start: mention.Start, End: mention.End}}
			if entities[mention.Entity] != entity.ID || !slices.Contains(byDocument[document.ID], ref.Span) || slices.Contains(d.Mentions, ref) {
				continue
			}
			d.Mentions = append(d.Mentions, ref)
			if text := string(document.Runes[mention.Start:mention.End]); mention.Kind != graph.ReferenceMention || len(words.Split(text)) > 1 {
				texts.Add(text)
			}
		}
		return nil
	})
	if err != nil {
		return d, err
	}
	if i := slices.IndexFunc(refs, func(ref graph.MentionRef) bool { return !slices.Contains(d.Mentions, ref) }); i >= 0 {
		return d, graph.Invalidf("document %q has no mention of %s from %d to %d", refs[i].Document, entity.Name, refs[i].Start, refs[i].End)
	}
	if len(d.Mentions) >= entity.Mentions {
		return d, graph.Invalidf("that would leave nothing of %s", entity.Name)
	}
	if len(texts) == 0 { // a pronoun has no name to give, and must not carry off the entity's own
		texts.Add("an unnamed " + strings.ToLower(string(entity.Type)))
	}
	d.Names = [][]graph.Name{{s.splitOffName(names[0].Type, sets.Sorted(texts))}, names[:1]}
	d.Summary = fmt.Sprintf("Split %d of the %d mentions of %s from the rest", len(d.Mentions), entity.Mentions, entity.Name)
	return d, nil
}

// splitDocuments makes a new name that stands, in these documents, for all that they call the entity.
func (s *drafter) splitDocuments(entity graph.Entity, names []graph.Name, documents []string) (d graph.Decision, err error) {
	projections, err := records.Projections.Load(s.store, documents)
	if err != nil {
		return d, err
	}
	used := sets.Set{}
	for _, id := range documents {
		share := maybe.Value(projections[id]).Shares[entity.ID]
		if share == nil {
			return d, graph.Invalidf("document %q does not mention %s", id, entity.Name)
		}
		used.Add(share.Names...)
	}
	if len(documents) >= entity.Documents {
		return d, graph.Invalidf("that would leave nothing of %s", entity.Name)
	}
	leaving := lists.Filter(names, func(name graph.Name) bool { return used[name.ID()] })
	off := leaving[0]
	off.Scope = records.SplitScope(len(s.log.All) + 1)
	off.Aliases = lists.Filter(sets.Sorted(sets.Of(spellings(leaving)...)), not(among([]string{off.Text})))
	d.Names, d.Documents = [][]graph.Name{{off}, names[:1]}, documents
	d.Summary = fmt.Sprintf("Split %s in %d of its %d articles from the rest", entity.Name, len(documents), entity.Documents)
	err = s.eachDocument(documents, func(document *annotation.Document, entities map[string]string) error {
		d.Passages = append(d.Passages, passagesOn(document, func(local string) bool { return entities[local] == entity.ID })...)
		return nil
	})
	return d, err
}
