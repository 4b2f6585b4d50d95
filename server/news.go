package server

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/news"
)

const feedPath = "/news.atom"

func (s *server) routeNews(r routes) {
	r.queries.GET("/follows", s.answer(whole(func(ctx context.Context) ([]graph.Follow, error) { return news.Follows(ctx, s.Graph) })))
	r.queries.GET("/news", s.answer(s.news))
	r.queries.GET(feedPath, s.feed)
	r.personal.POST("/follows", s.respond(http.StatusCreated, s.follow))
	r.personal.DELETE("/follows/:id", s.respond(http.StatusNoContent, s.unfollow))
	r.personal.POST("/news/seen", s.respond(http.StatusNoContent, s.markSeen))
}

func (s *server) follow(ctx context.Context, r *request) (any, error) {
	var asked struct {
		Kind graph.FollowKind `json:"kind"`
		What string           `json:"what"`
	}
	r.decode(&asked)
	if r.between("the length of what", len([]rune(asked.What)), 1, maxQuery); r.err != nil {
		return nil, r.err
	}
	return news.Follow(ctx, s.Graph, asked.Kind, asked.What)
}

func (s *server) unfollow(ctx context.Context, r *request) (any, error) {
	return nil, news.Unfollow(ctx, s.Graph, r.id)
}

func (s *server) markSeen(ctx context.Context, r *request) (any, error) {
	return nil, news.MarkSeen(ctx, s.Graph, r.query.Get("mark"))
}

// shownNews names its link and claims by id, as the answer has them with their words.
type shownNews struct {
	news.Item
	Label  string   `json:"label"`
	Link   string   `json:"link,omitempty"`
	Claims []string `json:"claims,omitempty"`
}

func (s *server) news(ctx context.Context, r *request) (any, error) {
	w := r.window()
	if r.err != nil {
		return nil, r.err
	}
	found, err := news.Read(ctx, s.Graph)
	if err != nil {
		return nil, err
	}
	items := []shownNews{}
	for _, item := range found.Items {
		shown := shownNews{Item: item, Label: item.Change.Label()}
		if item.Link != nil {
			shown.Link = item.Link.ID
			for _, claim := range item.Link.Claims {
				shown.Claims = append(shown.Claims, claim.ID)
			}
		}
		items = append(items, shown)
	}
	cited, err := cite(ctx, s, surveyed[shownNews]{items, found.Partial}.page(w), graph.Filter{}, func(item shownNews) (links, entities []string) {
		if item.Match != nil {
			return nil, []string{item.Match.Entity.ID}
		}
		return []string{item.Link}, nil
	})
	return struct {
		citing[shownNews]
		Mark string `json:"mark"`
	}{cited, found.Mark}, err
}

func (s *server) feed(c *gin.Context) {
	ctx, page := c.Request.Context(), url.URL{Scheme: "http", Host: c.Request.Host, Path: "/", Fragment: "page=news"}
	if overTLS(c) {
		page.Scheme = "https"
	}
	var feed bytes.Buffer
	found, err := news.Read(ctx, s.Graph)
	if err == nil {
		found.Items = found.Items[:min(len(found.Items), maxPage)]
		err = found.WriteAtom(&feed, page.String(), graph.Author(ctx), time.Now())
	}
	if err != nil {
		s.fail(c, err)
		return
	}
	c.Data(http.StatusOK, "application/atom+xml; charset=utf-8", feed.Bytes())
}
