package server

import (
	"context"

	"hearsay/graph"
	"hearsay/graph/analysis/picture"
)

func (s *server) routePicture(r routes) {
	r.queries.GET("/picture", s.answer(s.picture))
	r.queries.POST("/picture", s.answer(s.pictureOf))
}

func (s *server) picture(ctx context.Context, r *request) (any, error) {
	options := picture.Options{
		Nodes: r.count("limit", picture.DefaultNodes, maxEntities), Lines: r.count("lines", 0, maxLines),
		Parts: r.flag("parts"), Background: r.flag("background"),
	}
	evidence, filter := r.flag("evidence"), r.filter(ctx)
	if r.err != nil {
		return nil, r.err
	}
	drawn, err := remember(ctx, s, []any{"picture", options, filter}, func() (picture.Picture, error) { return picture.Draw(ctx, s.Graph, filter, options) })
	if err != nil {
		return nil, err
	}
	return s.showPicture(ctx, drawn, filter, evidence)
}

func (s *server) pictureOf(ctx context.Context, r *request) (any, error) {
	var body struct {
		selection
		Around     []string `json:"around"`
		Lines      int      `json:"lines"`
		Parts      bool     `json:"parts"`
		Background bool     `json:"background"`
		Evidence   bool     `json:"evidence"`
	}
	r.decode(&body)
	r.between("lines", body.Lines, 0, maxLines)
	r.between("the number of entities in around", len(body.Around), 0, maxEntities)
	filter := r.required(ctx, body.selection)
	if r.err != nil {
		return nil, r.err
	}
	drawn, err := picture.Draw(ctx, s.Graph, filter, picture.Options{
		Keep: body.Entities, Around: body.Around, Lines: body.Lines, Parts: body.Parts, Background: body.Background,
	})
	if err != nil {
		return nil, err
	}
	shown, err := s.showPicture(ctx, drawn, filter, body.Evidence)
	if err == nil {
		shown.Redirects, err = s.Graph.Redirects(ctx, body.Entities)
	}
	return shown, err
}

type shownPicture struct {
	shownGraph
	Nodes     []picture.Node    `json:"nodes"`
	Lines     []picture.Line    `json:"lines"`
	LeftOut   picture.LeftOut   `json:"leftOut"`
	Redirects map[string]string `json:"redirects,omitempty"`
}

func (s *server) showPicture(ctx context.Context, drawn picture.Picture, filter graph.Filter, evidence bool) (shownPicture, error) {
	shown, err := s.showEvidenced(ctx, drawn.Subgraph, filter, evidence)
	captions := map[string]string{}
	for _, node := range drawn.Nodes {
		captions[node.ID] = node.Caption
	}
	shown.Entities, shown.Matching, shown.Partial = withCaptions(drawn.Entities, captions), &drawn.Whole.Links, drawn.Whole.Partial
	return shownPicture{shownGraph: shown, Nodes: drawn.Nodes, Lines: drawn.Lines, LeftOut: drawn.LeftOut}, err
}
