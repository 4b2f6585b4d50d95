package ingest

import (
	"context"
	"io"
	"os"
	"path"
	"strings"

	"hearsay/extractor/source"
	"hearsay/graph"
)

// Received is the outcome of an upload, with what the analyst may want to do next.
type Received struct {
	Summary
	// Restorable holds its articles that the analyst had removed.
	Restorable []Restorable
	// Namesakes are older articles that its new ones may be corrections of.
	Namesakes []Namesake
}

// Restorable is a removed article, and the decision to undo.
type Restorable struct {
	Document graph.Document `json:"document"`
	Decision int            `json:"decision"`
}

// Namesake is an article from an earlier file of the same name.
type Namesake struct {
	graph.Document
	// ReplacedBy is the id of the new article of its name.
	ReplacedBy string `json:"replacedBy"`
}

// mostOffered bounds each list of a Received.
const mostOffered = 1000

// SourceOptions are those that the pipeline was made with.
func (p *Pipeline) SourceOptions() source.Options { return p.options }

// Upload stores one file's content. It replaces nothing, since two uploads may share a name.
func (p *Pipeline) Upload(ctx context.Context, name string, content io.Reader, report Report) (Summary, error) {
	received, err := p.Receive(ctx, name, content, p.options, report)
	return received.Summary, err
}

// Receive is Upload with options of its own. The content goes to a scratch file first, so that its rows can be counted for Progress.
func (p *Pipeline) Receive(ctx context.Context, name string, content io.Reader, options source.Options, report Report) (received Received, err error) {
	scratch, err := os.CreateTemp("", "hearsay-upload-")
	if err != nil {
		return received, err
	}
	defer os.Remove(scratch.Name())
	defer scratch.Close()
	size, err := io.Copy(scratch, content)
	if err != nil {
		return received, err
	}

	ctx, run := p.meter.start(ctx)
	defer run.end()
	sources := source.New(options)
	run.estimate(1, func() int { return sources.CountUpload(ctx, name, io.NewSectionReader(scratch, 0, size)) })
	var documents []graph.Document
	w := &writer{Pipeline: p, run: run, report: report, unnamed: "upload:" + name, stored: func(d graph.Document) {
		documents = append(documents, graph.Document{ID: graph.DocumentID(d.Text), Name: d.Name, Title: d.Title, Date: d.Date, Outlet: d.Outlet, URL: d.URL})
	}}
	items := sources.Upload(ctx, name, io.NewSectionReader(scratch, 0, size))
	if received.Summary, err = w.store(ctx, p.inOrder(ctx, fromItems(items), p.readUnlessStored)); err != nil {
		return received, err
	}
	if received.Restorable, err = p.restorable(ctx, documents); err != nil || received.Added == 0 {
		received.Namesakes = []Namesake{}
		return received, err
	}
	received.Namesakes, err = p.namesakes(ctx, name, documents)
	return received, err
}

func (p *Pipeline) restorable(ctx context.Context, documents []graph.Document) ([]Restorable, error) {
	removals, err := p.graph.Removals(ctx)
	found := []Restorable{}
	for _, document := range documents {
		if decision := removals[document.ID]; decision > 0 && len(found) < mostOffered {
			found = append(found, Restorable{document, decision})
			delete(removals, document.ID)
		}
	}
	return found, err
}

// namesakes goes by a document's name where that holds the file's. A row's own id, such as "1", counts only with the same title.
func (p *Pipeline) namesakes(ctx context.Context, file string, documents []graph.Document) ([]Namesake, error) {
	key := func(d graph.Document) string {
		if at := strings.Index(d.Name, path.Base(file)); at == 0 || at > 0 && strings.ContainsRune(`/\`, rune(d.Name[at-1])) {
			return d.Name[at:]
		}
		if d.Title == "" {
			return d.ID
		}
		return d.Name + "\x00" + d.Title
	}
	newer, own := map[string]string{}, map[string]bool{}
	for _, document := range documents {
		newer[key(document)], own[document.ID] = document.ID, true
	}
	found := []Namesake{}
	err := p.graph.EachDocument(ctx, func(document graph.Document) error {
		if id := newer[key(document)]; id != "" && !own[document.ID] && len(found) < mostOffered {
			found = append(found, Namesake{document, id})
		}
		return nil
	})
	return found, err
}
