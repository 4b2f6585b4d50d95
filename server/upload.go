package server

import (
	"context"
	"strings"

	"github.com/gin-gonic/gin"

	"hearsay/extractor/source"
	"hearsay/graph/derive"
	"hearsay/server/ingest"
)

// shownSkip is a problem without its advice about flags. Option is the upload's parameter that does the same.
type shownSkip struct {
	derive.Skip
	Option string `json:"option,omitempty"`
}

var parameterOfFlag = map[string]string{
	"any-language": "anyLanguage", "text-column": "textColumn", "date-order": "dateOrder", "encoding": "encoding", "ocr-language": "ocrLanguage",
}

func showSkip(skip derive.Skip) shownSkip {
	problem := source.Problem{Cause: skip.Cause}
	skip.Cause = problem.Plain()
	return shownSkip{skip, parameterOfFlag[problem.Option()]}
}

func (s *server) upload(ctx context.Context, r *request) (any, error) {
	name, options := r.text("name"), s.Pipeline.SourceOptions()
	r.between("the length of name", len([]rune(name)), 1, 255)
	options.AnyLanguage = r.flag("anyLanguage") || options.AnyLanguage
	for parameter, set := range map[string]func(string) error{
		"textColumn":  func(header string) error { options.Columns.Text = header; return nil },
		"ocrLanguage": func(languages string) error { options.OCRLanguage = languages; return nil },
		"dateOrder":   options.DateOrder.Set,
		"encoding":    options.Encoding.Set,
	} {
		if strings.TrimSpace(r.query.Get(parameter)) == "" {
			continue
		}
		if err := set(r.text(parameter)); err != nil {
			r.reject("%s: %v", parameter, err)
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	skipped, warnings := []shownSkip{}, []shownSkip{}
	received, err := s.Pipeline.Receive(ctx, name, r.body, options, func(problem source.Problem) {
		list := &skipped
		if problem.Warning {
			list = &warnings
		}
		if len(*list) < maxPage {
			*list = append(*list, showSkip(ingest.AsSkip(problem)))
		}
	})
	return gin.H{
		"added": received.Added, "replaced": received.Replaced, "unchanged": received.Unchanged, "removed": received.Removed,
		"skipped": skipped, "warnings": warnings, "restorable": received.Restorable, "namesakes": received.Namesakes,
	}, err
}

func wantedInputs(_ context.Context, r *request) (any, error) {
	var body struct {
		Names []string `json:"names"`
	}
	r.decode(&body)
	return gin.H{"names": append([]string{}, source.Wanted(body.Names)...)}, r.err
}

func (s *server) skipped(ctx context.Context, r *request) (any, error) {
	page, err := counted(ctx, r, s.Graph.Skipped, func(stats derive.Stats) int { return stats.Skipped })
	var shown []shownSkip
	for _, skip := range page.Items {
		shown = append(shown, showSkip(skip))
	}
	return withItems(page, shown), err
}

func (s *server) dismissSkipped(ctx context.Context, r *request) (any, error) {
	if !r.query.Has("input") {
		r.reject("the parameter input is missing")
		return nil, r.err
	}
	return nil, s.Graph.DismissSkipped(ctx, r.query.Get("input"))
}
