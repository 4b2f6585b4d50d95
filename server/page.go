package server

import (
	"cmp"
	"io/fs"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"
)

// page serves the explorer's files, and is the end of every path that is no route.
func (s *server) page(c *gin.Context) {
	name := cmp.Or(strings.TrimPrefix(c.Request.URL.Path, "/"), "index.html")
	info, err := fs.Stat(s.Page, name)
	if err != nil || info.IsDir() || c.Request.Method != http.MethodGet && c.Request.Method != http.MethodHead {
		refuse(c, http.StatusNotFound, "no such route; "+apiRoot+"/openapi.json lists them")
		return
	}
	http.ServeFileFS(c.Writer, c.Request, s.Page, name)
}
