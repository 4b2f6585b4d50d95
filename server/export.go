package server

import (
	"cmp"
	"context"
	"io"
	"mime"
	"net/http"
	"os"
	"strings"
	"unicode"

	"github.com/gin-gonic/gin"

	"hearsay/graph/export"
)

// export writes to a temporary file first. So a failure is an error and not
// half a download, and a slow client does not keep the store's snapshot open.
func (s *server) export(c *gin.Context) {
	if err := s.download(c); err != nil {
		s.fail(c, err)
	}
}

func (s *server) download(c *gin.Context) error {
	wanted, err := s.exportRequest(c.Request.Context(), newRequest(c))
	if err != nil {
		return err
	}
	format, err := export.FormatNamed(wanted.Format)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "hearsay-export-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := export.Write(c.Request.Context(), file, s.Graph, wanted); err != nil {
		return err
	}
	size, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	c.DataFromReader(http.StatusOK, size, format.MediaType, io.NewSectionReader(file, 0, size), map[string]string{
		"Content-Disposition": mime.FormatMediaType("attachment", map[string]string{"filename": fileName(wanted.Title) + format.Extension}),
	})
	return nil
}

func (s *server) exportRequest(ctx context.Context, r *request) (export.Request, error) {
	var body struct {
		selection
		Format    string                `json:"format"`
		Title     string                `json:"title"`
		View      string                `json:"view"`
		Depth     int                   `json:"depth"`
		Links     []string              `json:"links"`
		Positions map[string][2]float64 `json:"positions"`
	}
	r.decode(&body)
	r.between("depth", body.Depth, 0, maxDepth)
	r.between("the number of links", len(body.Links), 0, maxExportLinks)
	if r.check(body.selection, 0, maxEntities); r.err != nil {
		return export.Request{}, r.err
	}
	wanted := export.Request{
		Format: body.Format, Title: body.Title, Entities: body.Entities, Depth: body.Depth,
		Links: body.Links, Filter: body.Filter, Positions: body.Positions,
	}
	if body.View == "" {
		return wanted, nil
	}
	view, err := s.Graph.View(ctx, body.View)
	wanted.Title, wanted.Entities, wanted.Filter, wanted.Positions = cmp.Or(body.Title, view.Name), view.Entities, view.Filter, view.Positions
	return wanted, err
}

// fileName keeps the first words of a title.
func fileName(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), 60)]), "hearsay")
}
