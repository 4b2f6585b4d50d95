package assistant

import (
	"context"
	"slices"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/derive"
	"hearsay/graph/questions"
)

// These keep a result small enough for an assistant's context. Each result says what it leaves out.
const (
	pageSize       = 20
	quotesOfALink  = 3
	quotesInFull   = 40
	charactersRead = 20_000
)

type searchInput struct {
	Query string `json:"query" jsonschema:"a name, or words with \"phrases\", OR, -word, brackets, word*, title:, outlet:, date:2019..2021 and entity:"`
	Skip  uint16 `json:"skip,omitempty" jsonschema:"how many articles to leave out, for the next page"`
}

type searchResult struct {
	Entities []entity `json:"entities"`
	Articles []hit    `json:"articles"`
	Total    int      `json:"total" jsonschema:"how many articles match, on all pages"`
}

type hit struct {
	graph.Document
	Quote string `json:"quote"`
}

func (t tools) search(ctx context.Context, in searchInput) (result searchResult, err error) {
	g := t.asker.Graph
	ids, err := g.SearchDocuments(ctx, in.Query)
	if err != nil {
		return result, err
	}
	rest := ids[min(int(in.Skip), len(ids)):]
	hits, err := g.Hits(ctx, in.Query, rest[:min(len(rest), pageSize)])
	if err != nil {
		return result, err
	}
	named, err := g.Search(ctx, in.Query, nil, pageSize/2)
	result = searchResult{entities(named), make([]hit, len(hits)), len(ids)}
	for i, h := range hits {
		result.Articles[i] = hit{h.Document, h.Snippet}
	}
	return result, err
}

type askInput struct {
	Question string `json:"question" jsonschema:"an entity's id may stand for its name"`
}

type askResult struct {
	Understood string   `json:"understood"`
	Problem    string   `json:"problem,omitempty" jsonschema:"why there is no answer: put it another way, or choose an entity"`
	Choices    []entity `json:"choices,omitempty" jsonschema:"what an ambiguous name may stand for"`
	Summary    string   `json:"summary,omitempty"`
	Answers    []entity `json:"answers"`
	Links      []link   `json:"links"`
	Total      int      `json:"total" jsonschema:"how many links answer or are denied, with those left out"`
	Partial    bool     `json:"partial,omitempty" jsonschema:"only the strongest links of a very large graph were searched"`
}

func (t tools) ask(ctx context.Context, in askInput) (result askResult, err error) {
	t.asker.Limit = pageSize
	answer, err := t.asker.Ask(ctx, in.Question)
	if err != nil {
		return result, err
	}
	result = askResult{Understood: answer.Understood, Problem: answer.Problem, Summary: answer.Summary, Answers: entities(answer.Answers), Total: answer.Total, Partial: answer.Partial}
	if answer.Choice != nil {
		result.Choices = entities(answer.Choice.Entities)
	}
	result.Links, err = t.links(ctx, answer.Subgraph, quotesOfALink)
	for i, finding := range answer.Findings {
		result.Links[i].Kind, result.Links[i].Sentence = finding.Kind, finding.Sentence
	}
	return result, err
}

type entityInput struct {
	Name   string `json:"name" jsonschema:"its name or id"`
	Cursor string `json:"cursor,omitempty" jsonschema:"the next of the page before"`
}

type entityResult struct {
	Entity entity `json:"entity"`
	Links  []link `json:"links"`
	Next   string `json:"next,omitempty" jsonschema:"set when there are more links"`
}

func (t tools) entity(ctx context.Context, in entityInput) (result entityResult, err error) {
	found, err := t.asker.Graph.Find(ctx, in.Name)
	if err != nil {
		return result, err
	}
	sub, err := t.asker.Graph.Neighbours(ctx, found.ID, graph.Filter{}, derive.Page{Cursor: in.Cursor, Limit: pageSize})
	if err != nil {
		return result, err
	}
	links, err := t.evidenced(ctx, sub, quotesOfALink)
	return entityResult{entities([]graph.Entity{found})[0], links, sub.Next}, err
}

type ends struct {
	From string `json:"from" jsonschema:"a name or id"`
	To   string `json:"to" jsonschema:"another name or id"`
}

func (t tools) ids(ctx context.Context, names ...string) (ids []string, err error) {
	for _, name := range names {
		found, err := t.asker.Graph.Find(ctx, name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, found.ID)
	}
	return ids, nil
}

type evidenceInput struct {
	From string `json:"from,omitempty" jsonschema:"a name or id"`
	To   string `json:"to,omitempty" jsonschema:"another name or id"`
	Link string `json:"link,omitempty" jsonschema:"a link's id, in place of the two"`
}

type evidenceResult struct {
	Links []link `json:"links"`
}

func (t tools) evidence(ctx context.Context, in evidenceInput) (result evidenceResult, err error) {
	var sub graph.Subgraph
	var ids []string
	switch {
	case in.Link != "":
		sub, err = t.asker.Graph.Link(ctx, in.Link, graph.Filter{}, derive.Page{Limit: 1})
	case in.From == "" || in.To == "":
		err = graph.Invalidf("give a link, or both from and to")
	default:
		if ids, err = t.ids(ctx, in.From, in.To); err == nil {
			sub, err = t.asker.Graph.Among(ctx, ids, graph.Filter{})
		}
	}
	if err == nil {
		result.Links, err = t.evidenced(ctx, sub, quotesInFull)
	}
	return result, err
}

type pathsResult struct {
	Paths    []path `json:"paths"`
	Complete bool   `json:"complete" jsonschema:"false when only the strongest links of busy entities were followed"`
}

type path struct {
	Entities []entity `json:"entities"`
	Links    []link   `json:"links"`
}

func (t tools) paths(ctx context.Context, in ends) (result pathsResult, err error) {
	ids, err := t.ids(ctx, in.From, in.To)
	if err != nil {
		return result, err
	}
	found, complete, err := analysis.Paths(ctx, t.asker.Graph, analysis.PathQuery{From: ids[0], To: ids[1], Limit: 3})
	result = pathsResult{make([]path, len(found)), complete}
	for i := 0; i < len(found) && err == nil; i++ {
		result.Paths[i].Entities = entities(found[i].Entities)
		result.Paths[i].Links, err = t.evidenced(ctx, graph.Subgraph{Entities: found[i].Entities, Links: found[i].Links}, quotesOfALink)
	}
	return result, err
}

type articleInput struct {
	ID     string `json:"id" jsonschema:"the id of an article that search found, or the article of a claim"`
	Offset uint32 `json:"offset,omitempty" jsonschema:"the next of the part before"`
}

type articleResult struct {
	Article graph.Document       `json:"article"`
	Claims  []questions.Citation `json:"claims" jsonschema:"those whose quote starts in this part"`
	Next    int                  `json:"next,omitempty" jsonschema:"set when the text goes on"`
}

func (t tools) article(ctx context.Context, in articleInput) (result articleResult, err error) {
	article, err := t.asker.Graph.Article(ctx, in.ID)
	if err != nil {
		return result, err
	}
	if article.Removed {
		return result, graph.NotFoundf("the analyst has removed article %q", in.ID)
	}
	text := []rune(article.Text)
	start := min(int(in.Offset), len(text))
	end := min(start+charactersRead, len(text))
	if end < len(text) {
		result.Next = end
	}
	claims := slices.DeleteFunc(article.Claims, func(c graph.Evidence) bool {
		return !c.Counts(graph.DefaultConfidence) || c.Start < start || c.Start >= end
	})
	result.Claims = questions.Cite(claims, graph.Subgraph{Entities: article.Entities, Documents: []graph.Document{article.Document}}, len(claims))
	result.Article = article.Document
	result.Article.Text = string(text[start:end])
	return result, nil
}
