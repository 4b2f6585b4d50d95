package server

import (
	"context"
	"errors"
	"net/http"
	"runtime/debug"

	"github.com/gin-gonic/gin"

	"hearsay/graph"
	"hearsay/graph/neo4j"
)

// handler works out the body of an answer.
type handler func(ctx context.Context, r *request) (any, error)

func (s *server) answer(handle handler) gin.HandlerFunc { return s.respond(http.StatusOK, handle) }

func (s *server) respond(status int, handle handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := s.newRequest(c)
		if r.err != nil {
			s.fail(c, r.err)
			return
		}
		body, err := handle(c.Request.Context(), r)
		if err != nil {
			s.fail(c, err)
			return
		}
		c.JSON(status, body)
	}
}

func (s *server) fail(c *gin.Context, err error) {
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		refuse(c, http.StatusRequestEntityTooLarge, tooLarge(large.Limit))
		return
	}
	// A store's own words for an interrupted query vary, so the context is asked.
	switch stopped := c.Request.Context().Err(); {
	case errors.Is(stopped, context.DeadlineExceeded):
		refuse(c, http.StatusServiceUnavailable, "the query ran out of time; narrow it with a filter")
	case stopped != nil:
		refuse(c, http.StatusServiceUnavailable, "the request was cancelled")
	case errors.Is(err, graph.ErrInvalid):
		refuse(c, http.StatusBadRequest, err.Error())
	case errors.Is(err, graph.ErrNotFound):
		refuse(c, http.StatusNotFound, err.Error())
	case errors.Is(err, graph.ErrReadOnly):
		refuse(c, http.StatusForbidden, err.Error())
	case errors.Is(err, neo4j.ErrUnavailable):
		refuse(c, http.StatusServiceUnavailable, err.Error())
	default:
		s.Log.Printf("%s %s: %v", c.Request.Method, c.FullPath(), err)
		refuse(c, http.StatusInternalServerError, err.Error())
	}
}

func refuse(c *gin.Context, status int, message string) {
	c.AbortWithStatusJSON(status, gin.H{"error": message})
}

// survive answers a panic in JSON. Gin's own recovery would log the request's headers, and the token with them.
func (s *server) survive(c *gin.Context) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Printf("%s %s: %v\n%s", c.Request.Method, c.FullPath(), cause, debug.Stack())
			refuse(c, http.StatusInternalServerError, "the server hit a bug; its log has the details")
		}
	}()
	c.Next()
}
