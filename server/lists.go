package server

import (
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"

	"hearsay/extractor/listfile"
	"hearsay/graph"
	"hearsay/graph/derive"
)

// maxListFiles is how many files one import takes.
const maxListFiles = 100

func (s *server) routeLists(r routes) {
	r.queries.GET("/lists", s.answer(whole(s.Graph.Lists)))
	r.queries.GET("/lists/records", s.answer(s.listRecords))
	r.queries.GET("/matches", s.answer(s.matches))
	r.changes.POST("/lists", atMost(maxUpload), s.withLists(s.importLists))
	r.changes.POST("/lists/preview", atMost(maxUpload), s.withLists(previewLists))
	r.changes.DELETE("/lists", s.answer(s.removeList))
	s.routeNews(r)
}

func (s *server) listRecords(ctx context.Context, r *request) (any, error) {
	name, page := r.text("name"), r.page()
	if r.err != nil {
		return nil, r.err
	}
	found, err := s.Graph.List(ctx, name)
	if err != nil {
		return nil, err
	}
	entities, err := s.Graph.ListRecords(ctx, name, page)
	return list[graph.Entity]{Items: entities.Items, Next: entities.Next, Total: found.Records}, err
}

func (s *server) removeList(ctx context.Context, r *request) (any, error) {
	name := r.text("name")
	if r.err != nil {
		return nil, r.err
	}
	return s.Graph.RemoveList(context.WithoutCancel(ctx), name) // a closed tab must not leave half a list
}

type shownMatch struct {
	derive.Match
	Entity shownEntity `json:"entity"`
	// Listing is what the list says of the record.
	Listing graph.Listing `json:"listing"`
}

func (s *server) matches(ctx context.Context, r *request) (any, error) {
	w, query := r.window(), derive.MatchQuery{Lists: r.query["list"], Confirmed: r.flag("confirmed")}
	if r.err != nil {
		return nil, r.err
	}
	all, err := s.Graph.Matches(ctx, query)
	if err != nil {
		return nil, err
	}
	page, shown := pageOf(all, w), []shownMatch{}
	var entities []graph.Entity
	for _, match := range page.Items {
		entities = append(entities, match.Entity)
	}
	captioned, err := s.captioned(ctx, entities)
	if err != nil {
		return nil, err
	}
	for i, match := range page.Items {
		other, err := s.Graph.Entity(ctx, match.Record.Entity)
		if err != nil && !errors.Is(err, graph.ErrNotFound) { // as it is while its list is replaced
			return nil, err
		}
		for _, listing := range other.Records {
			if listing.List == match.Record.List && listing.ID == match.Record.ID {
				shown = append(shown, shownMatch{match, captioned[i], listing})
				break
			}
		}
	}
	return withItems(page, shown), nil
}

// withLists keeps the files of a multipart body for as long as a handler needs the lists in them.
func (s *server) withLists(handle func(context.Context, *listfile.Found) (any, error)) gin.HandlerFunc {
	return func(c *gin.Context) {
		s.answer(func(ctx context.Context, r *request) (any, error) {
			options := r.listOptions()
			options.Glossary = *s.Glossary
			_, parameters, _ := mime.ParseMediaType(c.GetHeader("Content-Type"))
			if parameters["boundary"] == "" {
				r.reject("send the files as multipart/form-data")
			}
			if r.err != nil {
				return nil, r.err
			}
			folder, err := os.MkdirTemp("", "hearsay-upload-")
			if err != nil {
				return nil, err
			}
			defer os.RemoveAll(folder)
			names, paths, err := keepParts(multipart.NewReader(r.body, parameters["boundary"]), folder)
			if err != nil {
				return nil, err
			}
			found := listfile.FindUpload(ctx, names, paths, strings.TrimSpace(r.query.Get("name")), options)
			defer found.Close()
			return handle(ctx, found)
		})(c)
	}
}

func (r *request) listOptions() listfile.Options {
	options := listfile.Options{Type: graph.EntityType(r.query.Get("type")), Predicate: r.query.Get("predicate")}
	if name := r.query.Get("encoding"); name != "" {
		if err := options.Encoding.Set(name); err != nil {
			r.reject("encoding is %q; %v", name, err)
		}
	}
	for _, column := range r.query["column"] {
		r.note(options.SetColumn(column))
	}
	r.note(options.Validate())
	return options
}

// keepParts stores each file under a number, since its name is the client's.
func keepParts(parts *multipart.Reader, folder string) (names []string, paths map[string]string, err error) {
	paths = map[string]string{}
	for {
		part, err := parts.NextPart()
		if _, large := errors.AsType[*http.MaxBytesError](err); large {
			return nil, nil, err
		}
		switch {
		case errors.Is(err, io.EOF) && len(names) > 0:
			return names, paths, nil
		case err != nil:
			return nil, nil, graph.Invalidf("the body has no whole file: %v", err)
		case part.FileName() == "" || paths[part.FileName()] != "" || len(names) == maxListFiles:
			return nil, nil, graph.Invalidf("send up to %d files, each with a name of its own", maxListFiles)
		}
		path := filepath.Join(folder, strconv.Itoa(len(names)))
		file, err := os.Create(path)
		if err != nil {
			return nil, nil, err
		}
		_, err = io.Copy(file, part)
		if err = errors.Join(err, file.Close()); errors.Is(err, io.ErrUnexpectedEOF) {
			err = graph.Invalidf("%s was cut short", part.FileName())
		}
		if err != nil {
			return nil, nil, err
		}
		names, paths[part.FileName()] = append(names, part.FileName()), path
	}
}

func messages(problems []error) []string {
	all := []string{}
	for _, problem := range problems {
		all = append(all, problem.Error())
	}
	return all
}

func previewLists(ctx context.Context, found *listfile.Found) (any, error) {
	previews := []listfile.Preview{}
	for _, list := range found.Lists {
		preview, err := list.Preview(ctx)
		if err != nil {
			return nil, err
		}
		previews = append(previews, preview)
	}
	return gin.H{"lists": previews, "problems": messages(found.Problems), "entityFields": listfile.EntityFields(), "linkFields": listfile.LinkFields()}, nil
}

func (s *server) importLists(ctx context.Context, found *listfile.Found) (any, error) {
	ctx = context.WithoutCancel(ctx) // a closed tab must not leave half a list
	stored, problems, skipped := []graph.List{}, found.Problems, []string{}
	for _, list := range found.Lists {
		imported, err := s.Graph.Import(ctx, derive.Import{Name: list.Name, Format: list.Format(), Items: list.Items(ctx), Skipped: func(where, cause string) {
			if len(skipped) < maxPage {
				skipped = append(skipped, where+": "+cause)
			}
		}})
		switch {
		case err == nil:
			stored = append(stored, imported)
		case errors.Is(err, graph.ErrInvalid):
			problems = append(problems, err)
		default:
			return nil, err
		}
	}
	if len(stored) == 0 {
		return nil, graph.Invalidf("%s", strings.Join(append(messages(problems), skipped[:min(len(skipped), 3)]...), "; "))
	}
	return gin.H{"lists": stored, "problems": messages(problems), "skipped": skipped}, nil
}
