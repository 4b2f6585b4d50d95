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

	"hearsay/graph"
	"hearsay/graph/export"
)

func (s *server) routeExport(r routes) {
	r.slow.POST("/export", s.export)
	r.queries.POST("/export/preview", s.answer(s.previewExport))
}

// export writes to a temporary file first. So a failure is an error and not
// half a download, and a slow client does not keep the store's snapshot open.
func (s *server) export(c *gin.Context) {
	if err := s.download(c); err != nil {
		s.fail(c, err)
	}
}

func (s *server) download(c *gin.Context) error {
	wanted, err := s.exportRequest(c.Request.Context(), s.newRequest(c))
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

func (s *server) previewExport(ctx context.Context, r *request) (any, error) {
	wanted, err := s.exportRequest(ctx, r)
	if err != nil {
		return nil, err
	}
	outlook, err := export.Preview(ctx, s.Graph, wanted)
	if err != nil {
		return nil, err
	}
	unchecked, err := s.show(ctx, outlook.Unchecked)
	return struct {
		export.Outlook
		Unchecked shownGraph `json:"unchecked"`
	}{outlook, unchecked}, err
}

func (s *server) exportRequest(ctx context.Context, r *request) (export.Request, error) {
	var body struct {
		selection
		Format        string                `json:"format"`
		Title         string                `json:"title"`
		Note          string                `json:"note"`
		View          string                `json:"view"`
		Depth         int                   `json:"depth"`
		Links         []string              `json:"links"`
		Positions     map[string][2]float64 `json:"positions"`
		Scope         string                `json:"scope"`
		Hidden        []string              `json:"hidden"`
		Folds         []export.Fold         `json:"folds"`
		Camps         []graph.Camp          `json:"camps"`
		OnlyConfirmed bool                  `json:"onlyConfirmed"`
		Everything    bool                  `json:"everything"`
		WithoutNotes  bool                  `json:"withoutNotes"`
		Figure        string                `json:"figure"`
	}
	r.decode(&body)
	r.between("depth", body.Depth, 0, maxDepth)
	r.between("the number of links", len(body.Links), 0, maxLines)
	r.between("the number of hidden entities", len(body.Hidden), 0, maxEntities)
	wanted := export.Request{
		Format: body.Format, Title: body.Title, Note: body.Note, Entities: body.Entities, Depth: body.Depth, Links: body.Links,
		Filter: r.chosen(ctx, body.selection, 0, maxEntities), Positions: body.Positions,
		Scope: body.Scope, Hidden: body.Hidden, Folds: body.Folds, Camps: body.Camps,
		OnlyConfirmed: body.OnlyConfirmed, Everything: body.Everything, WithoutNotes: body.WithoutNotes, Figure: body.Figure,
	}
	if r.err != nil || body.View == "" {
		return wanted, r.err
	}
	view, err := s.Graph.View(ctx, body.View)
	return wanted.WithView(view), err
}

// fileName keeps the first words of a title.
func fileName(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), 60)]), "hearsay")
}
