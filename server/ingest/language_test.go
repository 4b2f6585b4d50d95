package ingest

import (
	"strings"
	"testing"

	"hearsay/extractor/source"
)

func TestAForeignTextIsKeptUnreadUntilAnyLanguageIsAskedFor(t *testing.T) {
	for name, again := range map[string]func(*bench) (Summary, error){
		"ingest": func(b *bench) (Summary, error) { return b.Ingest(t.Context(), source.List(b.folder), b.report) },
		"reread": func(b *bench) (Summary, error) { return b.Reread(t.Context(), b.report) },
	} {
		b := newBench(t)
		use := func(options source.Options) {
			b.Pipeline = New(Options{Graph: b.graph, Reader: b.reader, Source: options, Rereads: func(string) bool { return false }})
		}
		b.write("port.txt", strings.Repeat("Le ministre a déclaré que les ports de la région ne seront pas fermés pendant la grève. ", 5))
		use(source.Options{KeepUnread: true})
		b.ingest(Summary{Added: 1})
		if got, err := again(b); err != nil || got.Replaced != 0 || b.model.Reads.Load() != 0 {
			t.Errorf("%s without the option gave %+v, %v", name, got, err)
		}
		use(source.Options{KeepUnread: true, AnyLanguage: true})
		if got, err := again(b); err != nil || got != (Summary{Replaced: 1}) {
			t.Errorf("%s with the option gave %+v, %v", name, got, err)
		}
	}
}
