package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"hearsay/extractor/source"
)

// Limits on a request. The description and docs/api.md state them.
const (
	maxBody    = 4 << 20
	maxAliases = 32 << 20
	maxUpload  = source.MaxFileSize

	maxPage     = 1000
	maxEntities = 5000
	maxDepth    = 8
	maxQuery    = 500
	maxCypher   = 200_000

	maxLines = 20_000
	slowTime = 15 * time.Minute
)

// within ends a request's work after a time.
func within(limit time.Duration) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), limit)
		defer cancel()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	}
}

// atMost caps the size of a request's body.
func atMost(bytes int64) gin.HandlerFunc {
	return func(c *gin.Context) {
		if c.Request.ContentLength > bytes {
			refuse(c, http.StatusRequestEntityTooLarge, tooLarge(bytes))
			return
		}
		c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, bytes)
	}
}

func tooLarge(limit int64) string {
	return fmt.Sprintf("the body is larger than this route's limit of %d MiB", limit>>20)
}
