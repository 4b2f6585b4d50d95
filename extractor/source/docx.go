package source

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"hearsay/extractor/source/internal/plain"
	"hearsay/graph"
)

func (f *file) readDOCX(body *zip.File) error {
	content, err := f.open(body)
	if err != nil {
		return broken("Word file", err)
	}
	defer func() { _ = content.Close() }()
	var w wordText
	if err := w.read(f.budget.unpacking(content)); err != nil {
		return broken("Word file", err)
	}
	if f.splitDownload(strings.Join(w.paragraphs, "\n\n")) {
		return nil
	}
	var document graph.Document
	if w.headed && len(w.paragraphs) > 1 {
		document.Title, w.paragraphs = w.paragraphs[0], w.paragraphs[1:]
	}
	// Text pasted into Word may be hard-wrapped, with a paragraph for each line.
	separator := "\n\n"
	if isWrapped(w.paragraphs) {
		separator = "\n"
	}
	document.Text = plain.Text(strings.Join(w.paragraphs, separator))
	f.keepProse("", document)
	return nil
}

func isWrapped(paragraphs []string) bool {
	broken := 0
	for i := 1; i < len(paragraphs); i++ {
		if plain.Continues(strings.TrimSpace(paragraphs[i-1]), strings.TrimSpace(paragraphs[i])) {
			broken++
		}
	}
	return 3*broken > len(paragraphs)
}

// wordText gathers the paragraphs of a Word file's body as they read with all changes accepted.
type wordText struct {
	paragraphs []string
	// headed means that the first paragraph has a title's style.
	headed bool

	// open holds the unfinished paragraphs: a text box puts one inside another.
	open           [][]byte
	titled         bool
	inText, hidden bool
	size           int
}

func (w *wordText) read(content io.Reader) error {
	// The cap is for each token, so that one endless element cannot fill memory.
	limit := &capped{content: content, err: errArticleTooLarge}
	decoder := xml.NewDecoder(limit)
	for w.size <= maxArticle {
		limit.left = maxArticle
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			w.size++
			if name := token.Name.Local; name == "del" || name == "moveFrom" || name == "Fallback" || name == "tabs" {
				err = decoder.Skip()
			} else {
				w.start(token)
			}
		case xml.EndElement:
			w.end(token.Name.Local)
		case xml.CharData:
			if w.inText {
				w.write(string(token))
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return errArticleTooLarge
}

func (w *wordText) start(element xml.StartElement) {
	value := ""
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "val" {
			value = strings.ToLower(attribute.Value)
		}
	}
	switch element.Name.Local {
	case "p":
		w.open, w.titled = append(w.open, nil), false
	case "pStyle":
		w.titled = value == "title" || value == "heading1"
	case "r":
		w.hidden = false
	case "vanish":
		w.hidden = value != "0" && value != "false"
	case "t":
		w.inText = true
	case "br", "cr":
		w.write("\n")
	case "tab", "ptab":
		w.write(" ")
	case "noBreakHyphen":
		w.write("-")
	}
}

func (w *wordText) end(name string) {
	w.inText = false
	if last := len(w.open) - 1; name == "p" && last >= 0 {
		if text := string(w.open[last]); strings.TrimSpace(text) != "" {
			w.headed = w.headed || w.titled && len(w.paragraphs) == 0
			w.paragraphs = append(w.paragraphs, text)
		}
		w.open = w.open[:last]
	}
}

func (w *wordText) write(text string) {
	if last := len(w.open) - 1; last >= 0 && !w.hidden {
		w.open[last] = append(w.open[last], text...)
		w.size += len(text)
	}
}
